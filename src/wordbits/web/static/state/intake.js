// Where a screenshot or a pasted result goes.

import { isWin } from "./letters.js";
import { fillIn, submit } from "./review.js";
import { EMPTY_FORM, NO_DRAFT, boardCount, change, gameKey, undoable } from "./state.js";

const SQUARES = ["⬛", "🟨", "🟩"];
const gridOf = ({ clues }) =>
  clues.map(({ pattern }) => [...pattern].map((colour) => SQUARES[colour]).join("")).join("\n");

export const hasSquares = (text) => /[⬛⬜🟩🟨🟧🟦🟪]|_square:/u.test(text);
export const setFriends = (state, friends) => change(state, { friends });

// Doubtful tiles go to Assist's board, where they can be mended.
export function takeReading(state, reading) {
  const hasWords = reading.clues.every((clue) => clue.word);
  if (hasWords && (state.view !== "review" || reading.doubts.length))
    return onBoard(state, reading);
  return inForm(state, reading, hasWords ? "" : gridOf(reading));
}

// During a game, a result with no words is a friend's.
export function takeText(state, text, reading) {
  if (state.view === "review") return inForm(state, reading, text);
  if (reading?.clues.every((clue) => clue.word))
    return isWin(reading.clues.at(-1).pattern)
      ? inForm(state, reading, text)
      : onBoard(state, reading);
  const friends = state.friends.includes(text) ? state.friends : `${state.friends}\n\n${text}`;
  return change(state, { view: "assist", friends: friends.trim() });
}

function onBoard(state, { clues, doubts }) {
  if (boardCount(state) > 1)
    return change(state, { view: "assist", note: "A picture is read on one board only." });
  const rows = clues.map(({ word, pattern }, index) => {
    const tiles = doubts.filter(({ row }) => row === index + 1).map(({ tile }) => tile);
    return { word, patterns: [pattern], ...(tiles.length && { doubts: tiles }) };
  });
  const games = { ...state.games, [gameKey(state)]: rows };
  const note = doubts.length ? "" : "The board is filled in. Tap a row to change it.";
  const shown = { view: "assist", games, draft: NO_DRAFT, edit: null, note };
  return undoable(state, "reading the game", shown);
}

function inForm(state, reading, share) {
  const read = reading?.clues.every((clue) => clue.word) && reading.clues.map(({ word }) => word);
  const typed = state.review ? EMPTY_FORM : state.form;
  const form = read ? { ...typed, words: read.join(" "), answer: "" } : typed;
  const next = fillIn(change(state, { view: "review", review: null, form }), { share });
  if (read && isWin(reading.clues.at(-1).pattern)) return submit(next);
  const wanted = read ? "Add the answer, to review this game." : "Add the words that you played.";
  return { ...next, note: form.words && !read ? "" : wanted };
}
