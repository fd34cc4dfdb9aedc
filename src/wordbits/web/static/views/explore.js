// Explore: entropy, explained on real guesses.

import * as explore from "../state/explore.js";
import { shout } from "../state/letters.js";
import { about } from "../state/questions.js";
import { Row } from "./board.js";
import { BarChart } from "./charts.js";
import {
  Awaited,
  Button,
  Field,
  Figures,
  Form,
  Table,
  counted,
  guessesText,
  html,
  number,
  percent,
} from "./parts.js";
import { Proof } from "./proof.js";
import { Tree } from "./tree.js";

export function Explore(page) {
  const { state, ask, act } = page;
  const clues = state.explore.at.split(/\s+/).filter(Boolean);
  const hint = ask(about(state, "suggest", { clues, top: 8 }));
  const best = hint.value?.suggestions[0]?.word ?? hint.value?.likely[0].word;
  const guess = state.explore.guess || best;
  const bound = (name) => ({
    value: explore.formOf(state)[name],
    change: (text) => act(explore.fillIn, { [name]: text }),
  });
  const example =
    state.setup.length === 5 && !state.setup.language ? "raise:02000" : "word:colours";
  return html`<div class="stack">
    <section>
      <h2>Where the bits come from</h2>
      <p class="prose">
        A guess sorts the possible answers into groups, one for each pattern of colours. A pattern
        that leaves half of the chances gives${" "}<b>1 bit</b>; a quarter, 2 bits; in general
        log₂(1 / chance). You cannot choose the pattern, so a guess is judged by the average:
        its${" "}<b>entropy</b>. The flatter the chart, the higher it is.
      </p>
      <${Form} class="line fields" submit=${() => act(explore.submit)}>
        <${Field} label="Guess" placeholder=${best} ...${bound("guess")} />
        <${Field} label="Compare with" placeholder="another word" ...${bound("rival")} />
        <${Field} label="After these clues" placeholder=${example} ...${bound("at")} />
        <button class="primary">Show</button>
      <//>
    </section>
    ${
      guess
        ? html`<${Comparison} ...${page} clues=${clues} guess=${guess} />`
        : html`<${Awaited} answer=${hint} retry=${page.retry} />`
    }
    <div class="columns">
      <section class="panel">
        <h2>Not all words are alike</h2>
        <p class="prose">
          An editor would not pick a word that nobody knows. The frequency prior ranks the words by
          how common they are, and lets their weight fall smoothly. An unlikely word then adds
          almost nothing to the bits left.
        </p>
        <${Sigmoid} ...${page} />
      </section>
      <section class="panel">
        <h2>Openers</h2>
        <p class="prose">
          The most bits now is a rule of thumb. What counts is the number of guesses in the end,
          which only a search can tell.
        </p>
        <${Openers} ...${page} />
      </section>
    </div>
    <section class="panel">
      <h2>Proof</h2>
      <p class="prose">
        An exhaustive search finds the fewest guesses that the charted word can lead to, over all
        the listed answers.
      </p>
      <div role="status">
        ${guess && html`<${Proof} ...${page} clues=${clues} guess=${guess} />`}
      </div>
    </section>
    <section class="panel">
      <h2>The optimal tree</h2>
      <p class="prose">
        The best guess, and under each of its patterns the best guess after that. Open a row to
        follow its colours.
      </p>
      <div class="tree" role="group" aria-label="The tree" tabindex="0">
        ${!hint.error && html`<${Tree} ...${page} clues=${clues} />`}
      </div>
    </section>
  </div>`;
}

function Comparison({ clues, guess, ...page }) {
  const words = [guess, page.state.explore.rival].filter(Boolean);
  const answers = words.map((word) => page.ask(about(page.state, "explain", { word, clues })));
  const missing = answers.find((answer) => !answer.value);
  if (missing) return html`<${Awaited} answer=${missing} retry=${page.retry} />`;
  const results = answers.map((answer) => answer.value);
  const top = Math.max(...results.map((result) => result.patterns[0].probability));
  const slots = Math.max(...results.map((result) => result.patterns.length));
  return html`<div class="columns">
    ${results.map((result) => html`<${Patterns} ...${{ ...page, result, top, slots }} />`)}
    ${results.length === 1 && html`<${WorkedOut} result=${results[0]} setup=${page.state.setup} />`}
  </div>`;
}

function Patterns({ result, top, slots, state, act }) {
  const word = shout(result.word, state.setup);
  const describe = (i) => {
    const { pattern, count, probability, bits, examples } = result.patterns[i];
    const shown = examples.slice(0, 8);
    const gain = `${percent(probability)} chance → ${bits.toFixed(2)} bits`;
    const words = `${counted(count, "word")}: ${shown.join(", ")}${count > shown.length ? ", …" : ""}`;
    const node = html`<div class="line">
        <${Row} word=${result.word} pattern=${pattern} setup=${state.setup} kind="inline" /><b
          >${gain}</b
        >
      </div>
      <p class="soft">${words}</p>`;
    return { text: `${gain}; ${words}`, node };
  };
  const pairs = [
    [word, "guess"],
    [result.bits.toFixed(2), "bits on average"],
    [number(result.patterns.length), "patterns"],
  ];
  return html`<section class="panel patterns">
    <${Figures} pairs=${pairs} />
    <${BarChart}
      ...${{ state, act, top, slots, describe }}
      heights=${result.patterns.map((part) => part.probability)}
      label=${`Patterns of ${word}`}
      yText=${`${percent(top)} chance`}
      xTexts=${["likely, few bits", "rare, many bits"]}
    />
  </section>`;
}

function WorkedOut({ result, setup }) {
  const rest = result.patterns.slice(4);
  const sum = (term) => rest.reduce((total, part) => total + term(part), 0);
  const rows = result.patterns
    .slice(0, 4)
    .map((part) => [
      html`<${Row} word=${result.word} pattern=${part.pattern} setup=${setup} kind="inline" />`,
      percent(part.probability),
      part.bits.toFixed(2),
      (part.probability * part.bits).toFixed(3),
    ]);
  if (rest.length) {
    const [chance, bits] = [sum((p) => p.probability), sum((p) => p.probability * p.bits)];
    rows.push([`${rest.length} more`, percent(chance), "", bits.toFixed(3)]);
  }
  rows.push([html`<b>Entropy</b>`, "", "", html`<b>${result.bits.toFixed(3)}</b>`]);
  const left = Math.max(0, result.bits_left - result.bits);
  const alike = (bits) => number(Math.round(2 ** bits));
  return html`<section class="panel">
    <h2>The average, worked out</h2>
    <${Table} headings=${["Pattern", "Chance", "Bits", "Chance × bits"]} rows=${rows} />
    <p class="prose">
      ${`There are ${result.bits_left.toFixed(2)} bits to find: as hard as ${alike(result.bits_left)} equally likely words. `}
      ${`On average ${shout(result.word, setup)} leaves ${left.toFixed(2)}: as hard as ${alike(left)}.`}
    </p>
  </section>`;
}

function Sigmoid({ state, ask, act, retry }) {
  const answer = ask(about(state, "sigmoid"));
  if (!answer.value) return html`<${Awaited} answer=${answer} retry=${retry} />`;
  const { points } = answer.value;
  const describe = (i) => {
    const { word, rank, weight } = points[i];
    return {
      text: `${shout(word, state.setup)} is number ${number(rank)}, with a weight of ${weight.toFixed(3)}.`,
    };
  };
  return html`<${BarChart}
    ...${{ state, act, describe }}
    top=${1}
    heights=${points.map((point) => point.weight)}
    label="Weight by frequency rank"
    yText="weight 1"
    xTexts=${["commonest", "rarest"]}
  />`;
}

function Openers({ state, ask, act, retry }) {
  const byBits = ask(about(state, "openers", { top: 8 }));
  const byCost = ask(about(state, "suggest", { clues: [], top: 8 }));
  const missing = [byBits, byCost].find((answer) => !answer.value);
  if (missing) return html`<${Awaited} answer=${missing} retry=${retry} />`;
  const chartButton = (guess) => {
    const word = shout(guess, state.setup);
    const onClick = () => {
      act(explore.submit, { guess, at: "" });
      scrollTo({ top: 0 });
    };
    return html`<${Button} class="word" aria-label=${`Chart ${word}`} onClick=${onClick}
      >${word}<//
    >`;
  };
  const rows = byBits.value.openers.map((opener, i) => {
    const other = byCost.value.suggestions[i];
    return [
      chartButton(opener.word),
      opener.score.toFixed(3),
      other && chartButton(other.word),
      other && guessesText(other),
    ];
  });
  return html`<${Table}
    headings=${["Most bits", "Bits", "The strategy's", "Guesses"]}
    rows=${rows}
  />`;
}
