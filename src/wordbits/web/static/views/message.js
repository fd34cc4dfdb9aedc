// The one thing that Assist most needs to say, under the board.

import * as assist from "../state/assist.js";
import { COLOURS, lettersOf, upper } from "../state/letters.js";
import { boardCount, rowsOf } from "../state/state.js";
import { Button, classes, forReader, fullSentence, html, modeName } from "./parts.js";

export function Message(page) {
  const { text, alarm, actions = [], job } = whatToSay(page);
  return html`<div class=${classes("message", alarm && "alarm")}>
    <p role="status" aria-busy=${page.state.job?.doing && true}>${text}</p>
    ${actions.map(([label, ...transition]) => html`<${Button} key=${label} onClick=${() => page.act(...transition)}>${label}<//>`)}
    ${job && html`<${Button} onClick=${job[1]}>${job[0]}<//>`}
  </div>`;
}

// Such as "In row 2, did you mean the T yellow?"
function slipQuestion(slip, state) {
  const letters = lettersOf(upper(slip.word, state.setup));
  const changes = slip.tiles.map((tile) => {
    const isDouble = letters.filter((one) => one === letters[tile - 1]).length > 1;
    const name = isDouble ? `tile ${tile}` : `the ${letters[tile - 1]}`;
    return `${name} ${COLOURS[slip.pattern[tile - 1]]}`;
  });
  const board = boardCount(state) > 1 ? ` of board ${slip.board}` : "";
  return `In row ${slip.row}${board}, did you mean ${changes.join(" and ")}?`;
}

function whatToSay({ state, hint, slip, typos, sync }) {
  const hand = assist.inHand(state);
  const isFull = hand && assist.isFull(state, hand);
  const typo = isFull && typos[hand.index] ? hand.index : typos.findLastIndex(Boolean);
  const { doing, error, message, name } = state.job ?? {};
  if (["read", "sync"].includes(name))
    return { text: fullSentence(forReader(doing ?? error ?? message)), alarm: error };
  if (state.note) return { text: state.note };
  if (typo >= 0 && (typo === hand?.index || hint.error)) return misspelt(state, typo, typos[typo]);
  if (state.edit) return { text: "Tap tiles to recolour them, or retype the word." };
  if (assist.hasDoubts(state)) {
    const text = "The marked tiles were hard to read. Tap a row to mend it.";
    return { text, alarm: true, actions: [["They are right", assist.confirm]] };
  }
  if (hint.error?.slips) return impossible(state, hint.error, slip);
  if (isFull) {
    const next = assist.nextBoard(state) === undefined ? "Enter" : "Next";
    const where = boardCount(state) > 1 ? `board ${state.board + 1}` : "your game";
    return { text: `Tap the tiles to match ${where}, then ${next}.` };
  }
  if (typo >= 0 && typo === rowsOf(state).length - 1) return misspelt(state, typo, typos[typo]);
  if (slip) {
    const actions = [
      ["Yes", assist.mend, slip],
      ["No", assist.trust],
    ];
    const text = `${slipQuestion(slip, state)} A far likelier word would fit.`;
    return { text, alarm: true, actions };
  }
  if (!hand) return { text: assist.isSolved(state) ? "" : "Every guess has been used." };
  if (hint.value?.friends?.grids)
    return { text: `${unusualRules(state)} ${hint.value.friends.summary}`.trim() };
  if (state.setup.missing_days && !rowsOf(state).length && boardCount(state) === 1) {
    const text = `${unusualRules(state)} Type your guess. Hints are sharper with the latest past answers.`;
    return { text: text.trim(), job: ["Fetch them", sync] };
  }
  const first = `Type the word that you played${state.steps ? "" : ", or tap a hint"}.`;
  const next = rowsOf(state).length ? "Type your next guess. Tap a row to change it." : first;
  return { text: `${unusualRules(state)} ${next}`.trim() };
}

// A link can bring these, and they are easy to forget.
function unusualRules({ settings, setup }) {
  const isHard = setup.hard && !(settings.boards > 1);
  return `${isHard ? `${fullSentence(modeName(setup))} ` : ""}${settings.date && setup.day ? `Puzzle of ${setup.day}.` : ""}`;
}

function misspelt(state, index, { word, nearest }) {
  const actions = nearest
    .slice(0, 2)
    .map((other) => [upper(other, state.setup), assist.respell, index, other]);
  const text = `${upper(word, state.setup)} is not in the word list.${actions.length ? " Did you mean:" : ""}`;
  return { text, alarm: true, actions };
}

function impossible(state, error, slip) {
  const cause = error.objection
    ? `By row ${error.row}, ${modeName(state.setup)} forbids ${upper(error.word, state.setup)}.`
    : `No word fits${boardCount(state) > 1 ? ` board ${error.board}` : " these colours"}.`;
  const advice = slip ? slipQuestion(slip, state) : "Tap a row to check it.";
  const actions = slip ? [["Yes", assist.mend, slip]] : [];
  return { text: `${cause} ${advice}`, alarm: true, actions };
}
