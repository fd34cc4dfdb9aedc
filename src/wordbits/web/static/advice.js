// What Assist says: the ranked guesses and the likely answers, or the likely slips.

import { inlineRow, shout } from "./board.js";
import { meters } from "./charts.js";
import { button, counted, el, figures, number, percent, sentence, table } from "./dom.js";

export const guessesText = (guess, digits = 3) =>
  (guess.exact ? "" : "~") + guess.expected_guesses.toFixed(digits);

export function advice(hint, setup, hideWords, play) {
  const wordButton = (word, kind) =>
    button(
      shout(word),
      () => play(word),
      { "aria-label": `Play ${shout(word)}`, "data-key": kind + word },
      "word",
    );
  const [best] = hint.suggestions;
  const notes = [...hint.remarks];
  if (setup.approximate)
    notes.push("these words come from frequency lists, and only approximate any site's");
  const summary = figures(
    [number(hint.candidates), hint.candidates === 1 ? "word fits" : "words fit"],
    [hint.bits_left.toFixed(2), "bits left"],
    [guessesText(best, 2), "guesses to go"],
  );
  const boards = hint.boards?.map(
    (board, i) => `${i + 1}: ${board.solved ? "solved" : counted(board.candidates, "word")}`,
  );
  const perBoard = boards && el("p.soft", {}, `Board ${boards.join(" · ")}`);
  if (hideWords)
    return [summary, perBoard, el("p.soft", {}, "The words are hidden. The rest is up to you.")];

  const rows = hint.suggestions.map((guess, place) => [
    [
      wordButton(guess.word, "guess"),
      place === 0 && hint.proven && el("span.proven", {}, "✓ proven"),
    ],
    guess.bits.toFixed(2),
    percent(guess.win_probability),
    guessesText(guess),
  ]);
  const likely = hint.likely.slice(0, 6).map(({ word, probability }, i) => ({
    label: wordButton(word, `answer ${i}`),
    to: probability / hint.likely[0].probability,
    text: percent(probability),
  }));
  const risky = hint.suggestions.some((guess) => guess.loss_probability);
  return [
    summary,
    perBoard,
    table(["Best guesses", "Bits", "Wins now", "Expected guesses"], rows),
    el(
      "p.soft",
      {},
      hint.suggestions.some((guess) => !guess.exact) && "~ marks an estimate. ",
      risky &&
        `The order also weighs the chance of losing, which is ${percent(best.loss_probability).replace("–", "nil")} for the first.`,
    ),
    el("h3", {}, "Likely answers"),
    meters(likely),
    notes.map((note) => el("p.soft", {}, `${sentence(note)}.`)),
  ];
}

export function slipAdvice(slips, mend) {
  const options = slips.map((slip, i) =>
    el(
      "p.line",
      {},
      `Row ${slip.row}`,
      inlineRow(slip.word, slip.pattern),
      button("Use this", () => mend(slip), { "data-key": `slip ${i}` }),
    ),
  );
  return [
    el("h2.error", { role: "alert" }, "No word fits these colours"),
    el("p", {}, "The likeliest slip is ringed. Did you mean:"),
    options,
  ];
}
