// A finished review: the two games, the waterfall from par to the score, and a sentence a turn.

import { inlineRow, row, shout } from "./board.js";
import { meters } from "./charts.js";
import { counted, el, figures, number, sentence, signed } from "./dom.js";

export function reviewReport(review, setup) {
  const board = (title, steps) =>
    el(
      "div.board.small",
      {},
      el("h3", {}, title),
      steps.map(({ word, pattern }) => row(word, pattern)),
    );
  const score = review.solved ? review.turns.length : "X";
  const penalised = review.still_to_go + review.guesses_lost > 5;
  return el(
    "div.columns",
    {},
    el(
      "div.stack",
      {},
      el(
        "section.panel",
        { "aria-label": "Summary" },
        figures(
          [`${score}/${review.max_guesses}${review.hard ? "*" : ""}`, "score"],
          [review.skill, "skill of 99"],
          [review.luck, "luck of 99"],
        ),
        el("p", {}, el("b", {}, review.summary)),
        !review.solved && el("p", {}, `The answer was ${shout(review.answer)}.`),
        el("div.boards", {}, board("You", review.turns), board("The engine", review.engine)),
      ),
      el(
        "section.panel",
        {},
        el("h2", {}, "From par to your score"),
        waterfall(review),
        el(
          "p.soft",
          {},
          "Par is what the best play needs on average. A choice can only add to it; luck goes either way.",
          penalised && ` A lost game counts as ${setup.penalty} more guesses.`,
        ),
      ),
    ),
    el(
      "section.panel",
      {},
      el("h2", {}, "Turn by turn"),
      review.turns.map(turnCard),
      el(
        "p.soft",
        {},
        review.proven ? "Every figure is exact." : "Figures marked “about” are estimates.",
      ),
      review.remarks.map((remark) => el("p.soft", {}, `${sentence(remark)}.`)),
    ),
  );
}

function waterfall(review) {
  let level = review.par;
  const steps = [{ label: "Par", from: 0, to: level, text: level.toFixed(2), kind: "level" }];
  const add = (label, change) => {
    if (Math.abs(change) < 0.005) return;
    steps.push({
      label,
      from: level,
      to: (level += change),
      text: signed(change),
      kind: change > 0 ? "cost" : "",
    });
  };
  for (const turn of review.turns) {
    add(`${shout(turn.word)} choice`, turn.guesses_lost);
    add(`${shout(turn.word)} luck`, -turn.guesses_gained);
  }
  add("Still to go", -review.still_to_go);
  steps.push({
    label: "Guesses",
    from: 0,
    to: review.turns.length,
    text: review.turns.length.toFixed(2),
    kind: "level",
  });
  const top = Math.max(...steps.map((step) => step.to));
  return meters(
    steps.map((step) => ({ ...step, from: step.from / top, to: step.to / top })),
    "waterfall",
  );
}

function turnCard(turn) {
  const mark = turn.proven ? "" : "about ";
  const left = turn.remaining.length > 1 ? `: ${turn.remaining.map(shout).join(", ")}` : "";
  return el(
    "div.turn",
    {},
    el(
      "div.line",
      {},
      inlineRow(turn.word, turn.pattern),
      el("span", {}, `skill ${turn.skill} · luck ${turn.luck}`),
    ),
    el(
      "p",
      {},
      turn.comment,
      turn.ignored.length > 0 &&
        turn.skill < 99 &&
        ` It set aside what was known: ${turn.ignored.join(", ")}.`,
    ),
    turn.candidates_before > 1 &&
      el(
        "p.soft",
        {},
        `${counted(turn.candidates_before, "word")} → ${number(turn.candidates_after)}${left}. `,
        `Bits: ${turn.bits_expected.toFixed(2)} expected, ${turn.bits_received.toFixed(2)} received. `,
        `Best: ${shout(turn.best)}. Guesses lost ${mark}${turn.guesses_lost.toFixed(2)}, gained ${mark}${signed(turn.guesses_gained)}.`,
      ),
  );
}
