// Explore: entropy, explained on real guesses.

import { guessesText } from "./advice.js";
import { ask, load } from "./api.js";
import { inlineRow, shout } from "./board.js";
import { barChart } from "./charts.js";
import { button, counted, el, field, figures, fill, form, number, percent, table } from "./dom.js";
import { go, state } from "./state.js";
import { treeBranches } from "./tree.js";

const prose = (...text) => el("p.prose", {}, text);

export function exploreView(setup) {
  const [controls, charts, sigmoid, openers, tree] = [
    "div",
    "div.columns",
    "div",
    "div",
    "div.tree",
  ].map((name) => el(name));
  const clues = () => (state().at ?? "").split(/\s+/).filter(Boolean);
  const chartButton = (word) =>
    button(
      shout(word),
      () => {
        go({ guess: word, at: "" });
        controls.scrollIntoView();
      },
      { "aria-label": `Chart ${shout(word)}` },
      "word",
    );

  async function compare(wanted) {
    const guess =
      state().guess ?? (await ask("suggest", { clues: clues(), top: 8 })).suggestions[0]?.word;
    if (!guess) throw new Error("These clues have already won the game.");
    if (wanted()) controls.querySelector("[name=guess]").placeholder = guess;
    const words = [guess, state().rival].filter(Boolean);
    const results = await Promise.all(
      words.map((word) => ask("explain", { word, clues: clues() })),
    );
    const top = Math.max(...results.map((result) => result.patterns[0].probability));
    const slots = Math.max(...results.map((result) => result.patterns.length));
    return [
      results.map((result) => patternChart(result, top, slots)),
      results.length === 1 && lesson(results[0]),
    ];
  }

  function update() {
    const now = state();
    fill(
      controls,
      form(
        "line",
        go,
        field("Guess", "guess", now.guess),
        field("Compare with", "rival", now.rival, "another word"),
        field(
          "After these clues",
          "at",
          now.at,
          setup.length === 5 && !setup.language ? "raise:02000" : "word:colours",
        ),
        el("button.primary", { "data-key": "show" }, "Show"),
      ),
    );
    load(charts, compare);
    load(tree, () => treeBranches(clues()));
  }

  load(sigmoid, async () => sigmoidChart((await ask("sigmoid")).points));
  load(openers, async () => {
    const [byBits, byCost] = await Promise.all([
      ask("openers", { top: 8 }),
      ask("suggest", { clues: [], top: 8 }),
    ]);
    const rows = byBits.openers.map((opener, i) => {
      const other = byCost.suggestions[i];
      return [
        chartButton(opener.word),
        opener.score.toFixed(3),
        other && chartButton(other.word),
        other && guessesText(other),
      ];
    });
    return table(["Most bits", "Bits", "Fewest guesses", "Guesses"], rows);
  });

  const node = el(
    "div.stack",
    {},
    el(
      "section",
      {},
      el("h2", {}, "Where the bits come from"),
      prose(
        "A guess sorts the possible answers into groups, one for each pattern of colours. A pattern that leaves half of the chances gives ",
        el("b", {}, "1 bit"),
        "; a quarter, 2 bits; in general log₂(1\u00a0/\u00a0chance). You cannot choose the pattern, so a guess is judged by the average: its ",
        el("b", {}, "entropy"),
        ". The flatter the chart, the higher it is.",
      ),
      controls,
    ),
    charts,
    el(
      "div.columns",
      {},
      el(
        "section.panel",
        {},
        el("h2", {}, "Not all words are alike"),
        prose(
          "An editor would not pick a word that nobody knows. The frequency prior ranks the words by how common they are, and lets their weight fall smoothly. An unlikely word then adds almost nothing to the bits left.",
        ),
        sigmoid,
      ),
      el(
        "section.panel",
        {},
        el("h2", {}, "Openers"),
        prose(
          "The most bits now is a rule of thumb. What counts is the number of guesses in the end, which only a search can tell.",
        ),
        openers,
      ),
    ),
    el(
      "section.panel",
      {},
      el("h2", {}, "The optimal tree"),
      prose(
        "The best guess, and under each of its patterns the best guess after that. Open a row to follow its colours.",
      ),
      tree,
    ),
  );
  return { node, update };
}

function patternChart(result, top, slots) {
  const describe = (i) => {
    const { pattern, count, probability, bits, examples } = result.patterns[i];
    const words = examples.slice(0, 8);
    return [
      el(
        "div.line",
        {},
        inlineRow(result.word, pattern),
        el("b", {}, `${percent(probability)} chance → ${bits.toFixed(2)} bits`),
      ),
      el(
        "p.soft",
        {},
        `${counted(count, "word")}: ${words.join(", ")}${count > words.length ? ", …" : ""}`,
      ),
    ];
  };
  return el(
    "section.panel",
    {},
    figures(
      [shout(result.word), "guess"],
      [result.bits.toFixed(2), "bits on average"],
      [number(result.patterns.length), "patterns"],
    ),
    barChart({
      heights: result.patterns.map((part) => part.probability),
      label: `Patterns of ${shout(result.word)}`,
      yText: `${percent(top)} chance`,
      xTexts: ["likely, few bits", "rare, many bits"],
      ...{ top, slots, describe },
    }),
  );
}

function lesson(result) {
  const first = result.patterns.slice(0, 4);
  const rest = result.patterns.slice(4);
  const sum = (term) => rest.reduce((total, part) => total + term(part), 0);
  const rows = first.map((part) => [
    inlineRow(result.word, part.pattern),
    percent(part.probability),
    part.bits.toFixed(2),
    (part.probability * part.bits).toFixed(3),
  ]);
  if (rest.length)
    rows.push([
      `${rest.length} more`,
      percent(sum((p) => p.probability)),
      "",
      sum((p) => p.probability * p.bits).toFixed(3),
    ]);
  rows.push([el("b", {}, "Entropy"), "", "", el("b", {}, result.bits.toFixed(3))]);
  return el(
    "section.panel",
    {},
    el("h2", {}, "The average, worked out"),
    table(["Pattern", "Chance", "Bits", "Chance × bits"], rows),
    prose(
      `There are ${result.bits_left.toFixed(2)} bits to find: as hard as ${number(Math.round(2 ** result.bits_left))} equally likely words. `,
      `On average ${shout(result.word)} leaves ${Math.max(0, result.bits_left - result.bits).toFixed(2)}: as hard as ${number(Math.round(2 ** (result.bits_left - result.bits)))}.`,
    ),
  );
}

function sigmoidChart(points) {
  return barChart({
    heights: points.map((point) => point.weight),
    top: 1,
    label: "Weight by frequency rank",
    yText: "weight 1",
    xTexts: ["commonest", `rarest of ${number(points.at(-1).rank)}`],
    kind: "short",
    describe: (i) =>
      el(
        "p",
        {},
        el("b", {}, shout(points[i].word)),
        ` is number ${number(points[i].rank)}, and weighs ${points[i].weight.toFixed(3)}.`,
      ),
  });
}
