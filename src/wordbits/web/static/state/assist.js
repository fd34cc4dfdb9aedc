// Assist. Only entered rows are judged; a draft is not, until Enter.

import { needsFirstLetter } from "./games.js";
import { isLetter, isWin, lettersOf, size, spell, typed, withKnownTiles } from "./letters.js";
import { HINT_LEVELS } from "./play.js";
import {
  NO_DRAFT,
  boardCount,
  change,
  endVisit,
  gameKey,
  propose,
  redo,
  rowsOf,
  same,
  undo,
  undoable,
  withoutFirstLetter,
} from "./state.js";

const MOST_SUSPICIONS = 2; // to ask about, while the rows may well be right

export const boardsOf = (state) => [...Array(boardCount(state)).keys()];

// The boards that the rows before `index` have left unsolved.
export function openBoards(state, index = rowsOf(state).length) {
  const earlier = rowsOf(state).slice(0, index);
  return boardsOf(state).filter((board) => !earlier.some((row) => isWin(row.patterns[board])));
}

export function cluesOn(state, board) {
  return rowsOf(state)
    .filter((_, index) => openBoards(state, index).includes(board))
    .map(({ word, patterns }) => ({ word, pattern: patterns[board] }));
}

export function clueTexts(state) {
  return rowsOf(state).flatMap(({ word, patterns }, index) => {
    const shown = openBoards(state, index).map((board) => patterns[board]);
    return shown.length ? [`${word}:${shown}`] : [];
  });
}

export const limitOf = (state) => state.setup.limits[boardCount(state) - 1];
export const isSolved = (state) => !openBoards(state).length;
export const isOver = (state) => isSolved(state) || rowsOf(state).length >= limitOf(state);

// The row that keys and taps go to, or null once the game is over.
export function inHand(state) {
  if (state.edit) return state.edit;
  if (isOver(state)) return null;
  const { word, patterns } = state.draft;
  const known = same(state.known?.clues, boardClues(state)) ? state.known.boards : [];
  const filled = boardsOf(state).map((board) => withKnownTiles(word, known[board]));
  const coloured = filled.map(
    (rest, board) => (patterns?.[board] ?? "") + rest.slice(patterns?.[board].length),
  );
  return { index: rowsOf(state).length, word, patterns: coloured };
}

export function boardClues(state) {
  const text = (clue) => `${clue.word}:${clue.pattern}`;
  return boardsOf(state).map((board) => cluesOn(state, board).map(text).join(" "));
}

export const isFull = (state, row) => size(row.word) === state.setup.length;

// On several boards, one that the player has not coloured is never taken as grey.
export const isColoured = (state, board) =>
  boardCount(state) === 1 || Boolean(state.draft.coloured?.includes(board));

export function nextBoard(state) {
  const waiting = openBoards(state).filter((x) => x !== state.board && !isColoured(state, x));
  if (state.edit) return undefined;
  return waiting.find((board) => board > state.board) ?? waiting[0];
}

export function awaitsColours(state) {
  const row = !state.edit && inHand(state);
  const isOpen = openBoards(state).includes(state.board);
  return Boolean(row && isFull(state, row) && isOpen && !isColoured(state, state.board));
}

export function leaveAsItIs(state) {
  if (!awaitsColours(state)) return state;
  return revise(state, { coloured: [...(state.draft.coloured ?? []), state.board] });
}

function withRows(state, label, rows, changes = {}) {
  const games = { ...state.games, [gameKey(state)]: rows };
  if (same(rows, rowsOf(state))) return change(state, changes);
  // Words that are still on their way must not arrive in the middle of a game.
  const isAwaited =
    state.proposal &&
    !state.proposal.repair &&
    state.proposal.settings.lang !== state.settings.lang;
  // To play on from a link is to keep it. Undo still leads back to the game before.
  const kept = { games, mine: null, ...(isAwaited && { proposal: null }) };
  return undoable(state, label, { ...kept, ...changes });
}

function revise(state, changes) {
  const name = state.edit ? "edit" : "draft";
  return change(state, { [name]: { ...state[name], ...changes } });
}

// A new row is coloured from the first open board on.
const onFirstBoard = (state) => ({ ...state, board: openBoards(state)[0] ?? state.board });

// The first letter is a setting. Any that are typed before it has taken effect wait with it.
function typeFirstWord(state, key) {
  if (!isLetter(key, state.setup)) return state;
  const { settings, keys } = state.proposal ?? {};
  if (!settings?.known)
    return propose(state, { known: key, length: settings?.length ?? state.setup.length });
  return { ...state, proposal: { ...state.proposal, keys: [...(keys ?? [settings.known]), key] } };
}

function type(state, key) {
  const row = inHand(state);
  if (needsFirstLetter(state.setup)) return typeFirstWord(state, key);
  if (key === "Backspace" && !row?.word && !rowsOf(state).length) return withoutFirstLetter(state);
  if (!row) {
    const note = isSolved(state) ? "This game is solved." : "Every guess has been used.";
    return isLetter(key, state.setup) ? change(state, { note }) : state;
  }
  const letter = isLetter(key, state.setup) ? spell(key, state.setup) : "";
  if (state.edit?.cursor >= 0 && isFull(state, row) && size(letter) === 1) {
    const word = lettersOf(row.word).with(row.cursor, letter).join("");
    return revise(state, { word, cursor: Math.min(row.cursor + 1, state.setup.length - 1) });
  }
  const word = typed(row.word, key, state.setup);
  if (word === row.word) return state;
  if (state.edit) return revise(state, { word, cursor: undefined });
  // An erased letter takes its colour with it.
  const patterns = state.draft.patterns?.map((pattern) => pattern.slice(0, size(word))) ?? null;
  const next = change(state, { draft: word ? { word, patterns } : NO_DRAFT });
  return row.word ? next : onFirstBoard(next);
}

function moveCursor(state, step) {
  const cursor = (state.edit?.cursor ?? NaN) + step;
  return cursor >= 0 && cursor < state.setup.length ? revise(state, { cursor }) : state;
}

const isMasked = (word) => word.endsWith("*");

export function choose(state, hinted) {
  const word = spell(hinted, state.setup);
  if (isMasked(hinted))
    return change(state, { note: "We don't offer that word. You can type it." });
  if (state.edit || isOver(state) || word === state.draft.word) return state;
  return onFirstBoard(change(state, { draft: { word, patterns: null } }));
}

// The first tap on an entered row opens it for a change, and a letter that is typed then replaces
// that tile's. On the row in hand, a tap recolours.
export function tap(state, index, tile) {
  const row = inHand(state);
  if (index !== row?.index) {
    const entered = state.edit && rowsOf(state)[row.index];
    const isChanged = entered && !same([row.word, row.patterns], [entered.word, entered.patterns]);
    if (isChanged) return change(state, { note: `Save or cancel row ${row.index + 1} first.` });
    return change(state, { edit: { index, ...rowsOf(state)[index], cursor: tile } });
  }
  if (!isFull(state, row)) return state;
  const colours = [...row.patterns[state.board]];
  const pattern = colours.with(tile, (Number(colours[tile]) + 1) % 3).join("");
  const patterns = row.patterns.with(state.board, pattern);
  return state.edit
    ? revise(state, { patterns, cursor: tile })
    : revise(leaveAsItIs(state), { patterns });
}

export function enter(state) {
  const row = inHand(state);
  if (!row || !(row.word || state.edit)) return state;
  if (!row.word) return remove(state);
  if (!isFull(state, row)) return change(state, { note: "Not enough letters." });
  if (awaitsColours(state))
    return change(state, { note: `Board ${state.board + 1} has no colours yet.` });
  if (nextBoard(state) !== undefined) return change(state, { board: nextBoard(state) });
  const { index, doubts, cursor, ...entered } = row;
  // The level of help that was on show, for the review.
  if (!state.edit) entered.help = state.steps ? state.step + 1 : HINT_LEVELS;
  const rows = rowsOf(state).toSpliced(index, 1, entered);
  if (state.edit) return withRows(state, `the change to row ${index + 1}`, rows, { edit: null });
  return onFirstBoard(withRows(state, `row ${index + 1}`, rows, { draft: NO_DRAFT }));
}

export const cancel = (state) => (state.edit ? change(state, { edit: null }) : state);

export function remove(state) {
  if (!state.edit) return state;
  const { index } = state.edit;
  const note = `Row ${index + 1} is removed. Undo brings it back.`;
  const rows = rowsOf(state).toSpliced(index, 1);
  return withRows(state, `removing row ${index + 1}`, rows, { edit: null, note });
}

// `board` and `row` count from 1, as in the service's slips.
export function mend(state, { board, row, pattern }) {
  const { doubts, patterns, ...rest } = rowsOf(state)[row - 1];
  const mended = { ...rest, patterns: patterns.with(board - 1, pattern) };
  const rows = rowsOf(state).with(row - 1, mended);
  return withRows(state, `the change to row ${row}`, rows, { note: `Row ${row} is mended.` });
}

export function respell(state, index, word) {
  if (index === inHand(state)?.index) return revise(state, { word });
  const rows = rowsOf(state).with(index, { ...rowsOf(state)[index], word });
  return withRows(state, `the change to row ${index + 1}`, rows);
}

export function newGame(state) {
  if (state.mine) return endVisit(state);
  const note = rowsOf(state).length ? "A new game. Undo brings back the last one." : state.note;
  const fresh = { draft: NO_DRAFT, edit: null, board: 0, note };
  return withoutFirstLetter(withRows(state, "the new game", [], fresh));
}

export function backToToday(state) {
  const cleared = {
    games: {},
    draft: NO_DRAFT,
    edit: null,
    board: 0,
    friends: "",
    friendsRemarks: [],
  };
  return propose(undoable(state, "the new game", cleared), { date: "" });
}

export const hasDoubts = (state) => rowsOf(state).some((row) => row.doubts);

export function confirm(state) {
  const rows = rowsOf(state).map(({ doubts, ...row }) => row);
  return withRows(state, "confirming the tiles", rows);
}

export const declinedSlips = (state) =>
  same(state.declined?.clues, clueTexts(state)) ? state.declined.count : 0;

// The likeliest that the player has not said no to. Where the fault is a word, no colour is blamed.
export function likeliestSlip(state, { value, error }) {
  const slips = error ? (error.breach ? [] : error.slips) : value?.slips.slice(0, MOST_SUSPICIONS);
  const isNew = (slip, index) => !slips.slice(0, index).some((one) => isPartOf(one, slip));
  const slip = slips?.filter(isNew)[declinedSlips(state)];
  return slip && { board: error?.board, ...slip };
}

const isPartOf = (part, slip) =>
  part.board === slip.board &&
  part.row === slip.row &&
  part.tiles.every((i) => part.pattern[i - 1] === slip.pattern[i - 1]);

export const declineSlip = (state) =>
  change(state, { declined: { clues: clueTexts(state), count: declinedSlips(state) + 1 } });
export const showBoard = (state, board) => change(state, { board });
export const toggleSteps = (state) => change(state, { steps: !state.steps, step: 0 });
export const revealUpTo = (state, step) => change(state, { step });

export function press(state, key) {
  const command = { Enter: enter, " ": leaveAsItIs, Escape: cancel, Undo: undo, Redo: redo }[key];
  if (command) return command(state);
  if (key.startsWith("Arrow")) return moveCursor(state, { ArrowLeft: -1, ArrowRight: 1 }[key]);
  const row = inHand(state);
  const isTile = /^\d$/.test(key) && row && isFull(state, row);
  const tile = (Number(key) + 9) % 10;
  return isTile && tile < state.setup.length ? tap(state, row.index, tile) : type(state, key);
}

export const typeRating = (state, text) => ({ ...state, rating: { ...state.rating, text } });

export function rate(state) {
  const { text } = state.rating;
  return { ...state, rating: { text, word: text.trim(), clues: clueTexts(state).join(" ") } };
}

export const isRating = (state) =>
  state.rating.word && state.rating.clues === clueTexts(state).join(" ");
