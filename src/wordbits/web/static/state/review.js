// Review. What is typed in the form is apart from the game that is being graded.

import { boardsOf, clueTexts, cluesOn, isSolved } from "./assist.js";
import { recentAnswers } from "./journal.js";
import { grid, isWin } from "./letters.js";
import { EMPTY_FORM, boardCount, change, endVisit, rowsOf } from "./state.js";

export const fillIn = (state, fields) => ({
  ...state,
  form: { ...state.form, ...fields, error: null },
});
const dayOf = (state) => state.form.date || state.setup.day;

const wordsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

// The game names all that its grades rest on, so that its link gives the same review tomorrow.
function gameOf(state) {
  const { answer, share, practice, hard, help } = state.form;
  const [words, answers] = [wordsIn(state.form.words), wordsIn(answer).length];
  const chosen = state.settings.game || share ? boardCount(state) : 1;
  const boards =
    (share && state.form.boards) || (answers > 1 && !share ? answers : Math.max(chosen, answers));
  if (boards > 1) return { words, answer, boards, share: share.trim() || undefined, hard: false };
  const game = {
    words,
    answer: answer.trim() || undefined,
    share: share.trim() || undefined,
    target: state.settings.target,
    hard: hard ?? state.setup.hard,
    ...(help?.isOn && { ...help.terms, hints: help.terms.hints?.slice(0, words.length) }),
  };
  if (state.setup.prior !== "editor") return { ...game, date: state.form.date ?? undefined };
  if (practice) return { ...game, prior: "answers" };
  return withMemory(state, { ...game, date: dayOf(state) }, state.memory);
}

export function withMemory(state, game, memory) {
  const answered = memory || game.assisted ? recentAnswers(state, game.date) : undefined;
  return { ...game, prior: memory ? "editor" : undefined, answered };
}

export function withoutAssist(state) {
  const { assisted, hints, friends, ...game } = state.review.game;
  const plain = game.date ? withMemory(state, game, state.memory) : game;
  return change(state, { review: { ...state.review, game: plain } });
}

// The setting applies to the review on screen too.
export function setMemory(state, memory) {
  const game = state.review?.game;
  if (!game?.date || game.prior === "answers") return change(state, { memory });
  const review = { ...state.review, game: withMemory(state, game, memory) };
  return change(state, { memory, review });
}

export function fromJournal(state, { guesses: words, answer, date, hard, ...saved }) {
  const hints = saved.hints?.length ? saved.hints : undefined;
  const game = {
    game: "wordle",
    words,
    answer,
    date,
    hard,
    hints,
    friends: saved.friends ?? undefined,
  };
  if (saved.assisted) game.assisted = true;
  const terms = Object.entries({ prior: saved.prior, lexicon: saved.lexicon }).filter(([, x]) => x);
  const graded = {
    ...withMemory(state, game, saved.prior === "editor"),
    ...Object.fromEntries(terms),
  };
  const review = { game: graded, stage: "shown" };
  return change(state, { view: "review", review, form: EMPTY_FORM });
}

export const submit = (state) =>
  change(state, { review: { game: gameOf(state), stage: "shown", isLink: state.form.isLink } });
export const reveal = (state) => change(state, { review: { ...state.review, stage: "shown" } });
// The player's replies on saving: `isLink`, the day that they are `sureOf`, and `isReplacing`.
export const reply = (state, replies) => change(state, { review: { ...state.review, ...replies } });

// A shared result names a day of its own, so what else it said is taken from its review.
export function onDay(state, date, { turns, answer, hard }) {
  const { share, ...game } = state.review.game;
  const told = share && { words: turns.map((turn) => turn.word), answer, hard };
  const dated = { ...game, ...told, date };
  const answered = game.answered && recentAnswers(state, date);
  const review = { game: { ...dated, answered }, stage: "shown", isLink: state.review.isLink };
  return change(state, { review });
}

export function startOver(state) {
  const own = state.mine?.view === "review" ? endVisit(state) : state;
  return change(own, { review: null, form: EMPTY_FORM });
}

// From the form. A shared result's number would name the other day again.
export function submitAsOf(state, date) {
  const share = state.form.share.replace(/wordle\W*\d[\d,.]*( \d{3}\b)?/i, "wordbits");
  return submit(fillIn(state, { date, share }));
}

export function reopen(state, error = null) {
  const { words, answer = "", share = "", date = null, prior, hard } = state.review.game;
  const { assisted, hints, friends } = state.review.game;
  const form = {
    help: (assisted || hints) && { isOn: true, terms: { assisted, hints, friends } },
    words: words.join(" "),
    answer,
    share,
    date,
    hard,
    practice: prior === "answers",
    boards: state.review.game.boards,
    isLink: state.review.isLink,
    error,
  };
  return change(state, { review: null, form });
}

// A lost game needs its answer, so it goes to the form.
export function fromAssist(state, friends) {
  const rows = rowsOf(state).slice(0, clueTexts(state).length);
  const form = { ...EMPTY_FORM, words: rows.map((row) => row.word).join(" ") };
  const hints = rows.map((row) => row.help ?? 0);
  form.help = { isOn: true, terms: { assisted: true, hints, friends: friends || undefined } };
  const winner = (_, board) => rows.find((row) => isWin(row.patterns[board]))?.word;
  if (boardCount(state) > 1 && isSolved(state))
    form.answer = rows[0].patterns.map(winner).join(" ");
  else if (boardCount(state) > 1)
    form.share = boardsOf(state)
      .map((board) => grid(cluesOn(state, board)))
      .join("\n\n");
  // A link's rules go with its rows.
  const mine = state.mine && { review: state.review, ...state.mine, view: "review" };
  if (mine) form.isLink = true;
  const next = change(state, { view: "review", review: null, form, mine });
  const missing = boardCount(state) > 1 ? "answers that you missed" : "answer";
  return isSolved(state)
    ? submit(next)
    : { ...next, note: `Add the ${missing}, to review this game.` };
}

// A day or a mode that is chosen in the settings applies to the review on screen too.
export function followSettings(state, before) {
  const changed = ["date", "hard", "prior"].filter((x) => state.settings[x] !== before.settings[x]);
  if (!state.review?.game || !changed.length) return state;
  const now = { date: state.setup.day ?? undefined, hard: state.setup.hard, prior: undefined };
  const game = { ...state.review.game, ...Object.fromEntries(changed.map((x) => [x, now[x]])) };
  return { ...state, review: { ...state.review, game } };
}
