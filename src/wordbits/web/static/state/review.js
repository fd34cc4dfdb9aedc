// Review. What is typed in the form is apart from the game that is being graded.

import { clueTexts, isSolved } from "./assist.js";
import { isWin } from "./letters.js";
import { EMPTY_FORM, boardCount, change, rowsOf } from "./state.js";

export const fillIn = (state, fields) => ({
  ...state,
  form: { ...state.form, ...fields, error: null },
});
const dayOf = (state) => state.form.date || state.setup.day;

// The game names its day or its prior, so that its link gives the same review tomorrow.
function gameOf(state) {
  const { words, answer, share, practice, hard } = state.form;
  const boards = answer.split(/[\s,;]+/).filter(Boolean).length;
  if (boards > 1)
    return { words: words.split(/[\s,;]+/).filter(Boolean), answer, boards, hard: false };
  const daily = practice ? { prior: "answers" } : { date: dayOf(state) };
  return {
    words: words.split(/[\s,;]+/).filter(Boolean),
    answer: answer.trim() || undefined,
    share: share.trim() || undefined,
    hard: hard ?? state.setup.hard,
    ...(state.setup.prior === "editor" && daily),
  };
}

export const submit = (state) => change(state, { review: { game: gameOf(state), stage: "shown" } });
export const reveal = (state) => change(state, { review: { ...state.review, stage: "shown" } });
export const onDay = (state, date) =>
  change(state, { review: { game: { ...state.review.game, date }, stage: "shown" } });
export const startOver = (state) => change(state, { review: null, form: EMPTY_FORM });

export function reopen(state, error = null) {
  const { words, answer = "", share = "", date = null, prior, hard } = state.review.game;
  const form = {
    words: words.join(" "),
    answer,
    share,
    date,
    hard,
    practice: prior === "answers",
    error,
  };
  return change(state, { review: null, form });
}

// A lost game needs its answer, so it goes to the form.
export function fromAssist(state) {
  const rows = rowsOf(state).slice(0, clueTexts(state).length);
  const form = { ...EMPTY_FORM, words: rows.map((row) => row.word).join(" ") };
  const winner = (_, board) => rows.find((row) => isWin(row.patterns[board]))?.word;
  if (boardCount(state) > 1) form.answer = rows[0].patterns.map(winner).join(" ");
  const next = change(state, { view: "review", review: null, form });
  return isSolved(state) ? submit(next) : { ...next, note: "Add the answer, to review this game." };
}

// A day or a mode that is chosen in the settings applies to the review on screen too.
export function followSettings(state, before) {
  const changed = ["date", "hard", "prior"].filter((x) => state.settings[x] !== before.settings[x]);
  if (!state.review?.game || !changed.length) return state;
  const now = { date: state.setup.day ?? undefined, hard: state.setup.hard, prior: undefined };
  const game = { ...state.review.game, ...Object.fromEntries(changed.map((x) => [x, now[x]])) };
  return { ...state, review: { ...state.review, game } };
}
