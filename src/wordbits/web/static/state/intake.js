// Where a screenshot or a pasted result goes.

import { withBoards } from "./games.js";
import { grid, isWin } from "./letters.js";
import { fillIn, submit } from "./review.js";
import { EMPTY_FORM, NO_DRAFT, boardCount, change, endVisit, gameKey, undoable } from "./state.js";

const WHOLE_CHAT =
  "That is a whole chat. Paste it in the Journal to bring in your results, or in its League.";
const gridOf = (reading) =>
  boardsIn(reading)
    .map(({ clues }) => grid(clues))
    .join("\n\n");
const boardsIn = (reading) => (reading.boards?.length ? reading.boards : [reading]);
const isSolved = (reading) => boardsIn(reading).every(({ clues }) => isWin(clues.at(-1).pattern));

export const hasSquares = (text) => /[⬛⬜🟩🟨🟧🟦🟪🟥]|_square:/u.test(text);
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
  return inForm(state, reading, hasWords && !reading.boards?.length ? "" : gridOf(reading));
}

// During a game, a result is a friend's if it has no words, or hides them.
export const isFromFriends = (state, reading) =>
  state.view !== "review" &&
  !state.settings.game &&
  !reading?.boards?.length &&
  (!reading?.clues.every((clue) => clue.word) || reading.spoiler);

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
  const hasWords = reading?.clues.every((clue) => clue.word);
  const isOver = state.view === "review" || !hasWords || isSolved(reading);
  return isOver ? inForm(state, reading, text) : onBoard(state, reading);
}

function onBoard(last, reading) {
  const own = endVisit(last); // the picture is of the player's own game, under their own rules
  const boards = boardsIn(reading);
  const rows = reading.clues.map(({ word }, index) => {
    const patterns = boards.map(
      ({ clues }) => clues[index]?.pattern ?? "0".repeat(own.setup.length),
    );
    const doubts = boards.flatMap((one) => one.doubts).filter(({ row }) => row === index + 1);
    return { word, patterns, ...(doubts.length && { doubts: doubts.map(({ tile }) => tile) }) };
  });
  const state = boards.length === boardCount(own) ? own : withBoards(own, boards.length);
  const key = gameKey({ ...state, settings: (state.proposal ?? state).settings });
  const note = rows.some((row) => row.doubts)
    ? ""
    : "The board is filled in. Tap a row to change it.";
  const games = { ...state.games, [key]: rows };
  const shown = { view: "assist", games, draft: NO_DRAFT, edit: null, note };
  return undoable(state, "reading the game", shown);
}

function inForm(state, reading, share) {
  const read = reading?.clues.every((clue) => clue.word) && reading.clues.map(({ word }) => word);
  const typed = state.review ? EMPTY_FORM : state.form;
  const form = read ? { ...typed, words: read.join(" "), answer: "", isLink: false } : typed;
  const next = fillIn(change(state, { view: "review", review: null, form }), {
    share,
    boards: reading?.boards?.length,
  });
  if (reading?.doubts.length) {
    const rows = [...new Set(reading.doubts.map((doubt) => doubt.row))].join(" and ");
    const check = read ? "Check the words below" : "Check its colours below, add your words";
    return { ...next, note: `Row ${rows} was hard to read. ${check}, then tap Review.` };
  }
  if (read && isSolved(reading)) return submit(next);
  const wanted = read ? "Add the answer, to review this game." : "Add the words that you played.";
  return { ...next, note: form.words && !read ? "" : wanted };
}
