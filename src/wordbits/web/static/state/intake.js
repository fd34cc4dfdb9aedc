// Where a screenshot or a pasted result goes.

import { isWin } from "./letters.js";
import { fillIn, submit } from "./review.js";
import { EMPTY_FORM, NO_DRAFT, boardCount, change, endVisit, gameKey, undoable } from "./state.js";

const WHOLE_CHAT =
  "That is a whole chat. Paste it in the Journal to bring in your results, or in its League.";
const SQUARES = ["⬛", "🟨", "🟩"];
const gridOf = ({ clues }) =>
  clues.map(({ pattern }) => [...pattern].map((colour) => SQUARES[colour]).join("")).join("\n");

export const hasSquares = (text) => /[⬛⬜🟩🟨🟧🟦🟪]|_square:/u.test(text);
export const hasSpoilers = (text) => hasSquares(text) && /\|\||>!/.test(text);
export const dropFriends = (state) => change(state, { friends: "", friendsRemarks: [] });

export function addFriends(state, { text, remarks }) {
  const friends = state.friends.includes(text) ? state.friends : `${state.friends}\n\n${text}`;
  return change(state, { view: "assist", friends: friends.trim(), friendsRemarks: remarks });
}

// In Review a picture stays there, and leaves Assist's game alone.
export function takeReading(state, reading) {
  const hasWords = reading.clues.every((clue) => clue.word);
  if (hasWords && state.view !== "review") return onBoard(state, reading);
  return inForm(state, reading, hasWords ? "" : gridOf(reading));
}

// During a game, a result is a friend's if it has no words, or hides them.
export const isFromFriends = (state, reading) =>
  state.view !== "review" && (!reading?.clues.every((clue) => clue.word) || reading.spoiler);

export function takeText(state, text, reading) {
  if (!reading && text.match(/Wordle\W+\d/g)?.length > 1)
    return change(state, { review: null, note: WHOLE_CHAT });
  if (reading?.spoiler) {
    const { review } = submit(inForm(state, reading, text));
    return change(state, {
      review: { ...review, stage: "hidden", isLink: true },
      form: EMPTY_FORM,
    });
  }
  const isOver = state.view === "review" || isWin(reading.clues.at(-1).pattern);
  return isOver ? inForm(state, reading, text) : onBoard(state, reading);
}

function onBoard(last, { clues, doubts }) {
  const state = endVisit(last); // the picture is of the player's own game, under their own rules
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
  const form = read ? { ...typed, words: read.join(" "), answer: "", isLink: false } : typed;
  const next = fillIn(change(state, { view: "review", review: null, form }), { share });
  if (reading?.doubts.length) {
    const rows = [...new Set(reading.doubts.map((doubt) => doubt.row))].join(" and ");
    const check = read ? "Check the words below" : "Check its colours below, add your words";
    return { ...next, note: `Row ${rows} was hard to read. ${check}, then tap Review.` };
  }
  if (read && isWin(reading.clues.at(-1).pattern)) return submit(next);
  const wanted = read ? "Add the answer, to review this game." : "Add the words that you played.";
  return { ...next, note: form.words && !read ? "" : wanted };
}
