// The one thing that Assist most needs to say, under the board.

import * as assist from "../state/assist.js";
import { gameOf, needsFirstLetter } from "../state/games.js";
import { colourName, lettersOf, upper } from "../state/letters.js";
import { boardCount, rowsOf } from "../state/state.js";
import { Button, classes, dayText, forReader, fullSentence, html, modeName } from "./parts.js";

export function Message(page) {
  const { text, alarm, actions = [] } = whatToSay(page);
  return html`<div class=${classes("message", alarm && "alarm")}>
    <p role="status" aria-busy=${page.state.job?.doing && true}>${text}</p>
    ${actions.map(([label, ...transition]) => html`<${Button} key=${label} onClick=${() => page.act(...transition)}>${label}<//>`)}
  </div>`;
}

// Such as "In row 2, did you mean the T yellow?"
function slipQuestion(slip, state) {
  const letters = lettersOf(upper(slip.word, state.setup));
  const changes = slip.tiles.map((tile) => {
    const isDouble = letters.filter((one) => one === letters[tile - 1]).length > 1;
    const name = isDouble ? `tile ${tile}` : `the ${letters[tile - 1]}`;
    return `${name} ${colourName(state.setup, slip.pattern[tile - 1])}`;
  });
  const board = boardCount(state) > 1 ? ` of board ${slip.board}` : "";
  return `In row ${slip.row}${board}, did you mean ${changes.join(" and ")}?`;
}

// A question about the rows comes before any note, which would otherwise hide it.
function whatToSay(page) {
  const { state } = page;
  const { doing, error, message } = ["read", "sync"].includes(state.job?.name) ? state.job : {};
  const news = doing ?? error ?? message;
  const said = news && fullSentence(forReader(news));
  const asked = !doing && question(page);
  if (asked) return error ? { ...asked, text: `${said} ${asked.text}` } : asked;
  if (said) return { text: said, alarm: error };
  if (assist.awaitsColours(state)) return askForColours(state);
  const isDated = state.settings.date && state.settings.date !== state.today;
  const isOtherDay = isDated && !state.mine && !state.edit && !state.draft.word;
  const actions = isOtherDay ? [["Back to today", assist.backToToday]] : [];
  return { text: state.note || guidance(page), actions };
}

function askForColours(state) {
  const isGrey = !/[12]/.test(assist.inHand(state).patterns[state.board]);
  const how = state.note || `Tap the tiles to match board ${state.board + 1}.`;
  return { text: how, actions: [[isGrey ? "All grey" : "They match", assist.leaveAsItIs]] };
}

function question({ state, hint, slip, words }) {
  const hand = assist.inHand(state);
  const own = hand && assist.isFull(state, hand) && words[hand.index];
  const typo = words.findLastIndex((word) => word && !word.known);
  if (own && !own.known) return misspelt(state, hand.index, own);
  if (typo >= 0 && hint.error) return misspelt(state, typo, words[typo]);
  if (own?.breach) return { text: `${own.breach}.`, alarm: true };
  if (state.edit) return null;
  if (assist.hasDoubts(state)) {
    const text = "The marked tiles were hard to read. Tap one to mend it.";
    return { text, alarm: true, actions: [["They are right", assist.confirm]] };
  }
  if (hint.error?.breach)
    return { text: `${hint.error.breach}. Tap a row to change it.`, alarm: true };
  const replies = [
    ["Yes", assist.mend, slip],
    ["No", assist.declineSlip],
  ];
  if (hint.error?.slips) {
    const where = boardCount(state) > 1 ? `board ${hint.error.board}` : "these colours";
    const advice = slip ? slipQuestion(slip, state) : "Tap a row to check it.";
    return {
      text: `No ${state.setup.noun ?? "word"} fits ${where}. ${advice}`,
      alarm: true,
      actions: slip && replies,
    };
  }
  if (!own && typo >= 0 && typo === rowsOf(state).length - 1)
    return misspelt(state, typo, words[typo]);
  if (!slip) return null;
  const cause = gameOf(state.setup).adversary
    ? "That is how it usually answers."
    : "A far likelier word would fit.";
  const text = `${slipQuestion(slip, state)} ${cause}`;
  return { text, alarm: true, actions: replies };
}

function guidance({ state, hint }) {
  const hand = assist.inHand(state);
  if (needsFirstLetter(state.setup)) return "Choose the length, then tap the first letter.";
  if (state.edit) return "Tap a tile to recolour it. Type to replace the underlined letter.";
  if (!hand) return assist.isSolved(state) ? "" : "Every guess has been used.";
  if (assist.isFull(state, hand)) {
    const next = assist.nextBoard(state) === undefined ? "Enter" : "Next";
    const where = boardCount(state) > 1 ? `board ${state.board + 1}` : "your game";
    return `Tap the tiles to match ${where}, then ${next}.`;
  }
  const first = `Type the ${state.setup.noun ?? "word"} that you played${state.steps ? "" : ", or tap a hint"}.`;
  const next = rowsOf(state).length ? "Type your next guess. Tap a row to change it." : first;
  const friends = hint.value?.friends?.grids && hint.value.friends.summary;
  return `${unusualRules(state)} ${friends || (state.settings.date ? "" : next)}`.trim();
}

// A link can bring these, and they are easy to forget.
function unusualRules({ settings, setup }) {
  const isHard = setup.hard && !(settings.boards > 1);
  const named = settings.game && settings.boards ? `${gameOf(setup).title}. ` : "";
  const goal = setup.target ? `The game must end on ${upper(setup.target, setup)}. ` : "";
  return `${named}${goal}${isHard ? `${fullSentence(modeName(setup))} ` : ""}${settings.date ? `The puzzle of ${dayText(settings.date)}.` : ""}`;
}

function misspelt(state, index, { word, nearest }) {
  const actions = nearest
    .slice(0, 2)
    .map((other) => [upper(other, state.setup), assist.respell, index, other]);
  const fault = state.setup.noun === "equation" ? "a true equation" : "in the word list";
  const text = `${upper(word, state.setup)} is not ${fault}.${actions.length ? " Did you mean:" : ""}`;
  return { text, alarm: true, actions };
}
