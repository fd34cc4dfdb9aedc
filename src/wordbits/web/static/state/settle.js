// The transitions that wait for an answer from the service. `ask` only looks one up.

import { boardClues, clueTexts, likeliestSlip, press } from "./assist.js";
import { addBatch, nextBatch } from "./explore.js";
import { gameOf, needsFirstLetter } from "./games.js";
import { applyLink } from "./links.js";
import * as play from "./play.js";
import * as questions from "./questions.js";
import { followSettings, reopen } from "./review.js";
import { adopt, endVisit, boardCount, propose, rowsOf, same } from "./state.js";

const NAMES = {
  lang: "language",
  fold_accents: "accent setting",
  prior: "choice of likely answers",
  lexicon: "word list",
  pool: "choice of hints",
  objective: "goal",
  known: "first letter",
  target: "challenge word",
};

export function settle(state, ask, seed) {
  const hasLeft = state.mine && state.mine.view !== state.view;
  const started = settlePlay(settleProposal(hasLeft ? endVisit(state) : state, ask), seed);
  const steps = [
    settleGiven,
    settleGuess,
    settleReview,
    settleKnown,
    settleQuestion,
    settleDigest,
    settleRace,
  ];
  const next = steps.reduce((now, step) => step(now, ask), started);
  return next === state ? state : settle(next, ask, seed);
}

function settleProposal(state, ask) {
  if (!state.proposal) return state;
  const { settings, link, repair, keys = [] } = state.proposal;
  const { value, error, down } = ask(questions.setup(settings));
  // One that cannot be had now must not wait, or it would take effect in the middle of a game.
  if ((error || down) && !repair) {
    const settingsError = error ?? { error: `${down} Your settings are as they were.` };
    const note = state.settingsOpen ? state.note : settingsError.error;
    return { ...state, proposal: null, settingsError, note };
  }
  // An address may name a game without its number of boards.
  const boards = value && gameOf(value).boards;
  if (boards > 1 && !settings.boards) return propose(state, { boards }, repair);
  const found = error ? repaired(settings, ask) : value && { settings, setup: value };
  if (!found) return state;
  const adopted = keys.reduce(
    (now, key) => press(now, key),
    adopt(state, found.settings, found.setup),
  );
  const next = link ? applyLink(adopted, link, state) : followSettings(adopted, state);
  return found.note ? { ...next, note: found.note } : next;
}

// Drops the one setting that is at fault, or else all of them.
function repaired(settings, ask) {
  for (const name of [...Object.keys(settings).reverse(), null]) {
    const { [name]: _, ...others } = name ? settings : {};
    const { value, error } = ask(questions.setup(others));
    if (error) continue;
    const note = `The ${NAMES[name] ?? name ?? "choice of settings"} could not be used, so the usual one is.`;
    return value && { settings: others, setup: value, note };
  }
  return null;
}

// Until a game has begun, it follows the settings.
function settlePlay(state, seed) {
  if (state.view !== "play" || !state.setup || state.proposal?.link) return state;
  if (state.play && (play.isBegun(state.play) || !play.hasOldRules(state))) return state;
  return { ...play.newGame(state, seed()), note: state.note };
}

// The host of a game that gives the first letter says which it is.
function settleGiven(state, ask) {
  const game = state.view === "play" && state.play;
  if (!game || !needsFirstLetter(game.setup)) return state;
  const { known } = ask(questions.playStart(game)).value ?? {};
  return known ? { ...state, play: { ...game, setup: { ...game.setup, known } } } : state;
}

function settleGuess(state, ask) {
  if (!state.play?.queue.length) return state;
  const { value, error } = ask(questions.guess(state.play));
  if (error) return play.refuse(state, error.error);
  return value ? play.accept(state, value) : state;
}

// It is asked before the hint, as soon as a row is entered, so that it is there for the next word.
function settleKnown(state, ask) {
  const clues =
    state.view === "assist" &&
    state.setup &&
    (rowsOf(state).length || state.setup.known?.length) &&
    boardClues(state);
  const given = state.settings.known;
  if (!clues || same([clues, given], [state.known?.clues, state.known?.given])) return state;
  const { value } = ask(questions.known(state));
  return value ? { ...state, known: { clues, given, boards: value.boards } } : state;
}

// A question about a board is asked over that board.
function settleQuestion(state, ask) {
  if (state.view !== "assist" || !state.setup || boardCount(state) === 1) return state;
  const hint = ask(questions.hint(state));
  const slip = likeliestSlip(state, hint);
  const board = slip?.board ?? (hint.error?.slips && hint.error.board);
  const asked = board ? JSON.stringify([clueTexts(state), slip]) : null;
  if (!board || asked === state.asked || state.edit) return state;
  return { ...state, asked, board: board - 1 };
}

function settleDigest(state, ask) {
  const question = state.view === "journal" && state.journal && questions.digest(state);
  const { of, route } = state.digest ?? {};
  if (!question || (of === state.journal && route === question[0])) return state;
  const { value } = ask(question);
  return value ? { ...state, digest: { ...value, route: question[0], of: state.journal } } : state;
}

function settleRace(state, ask) {
  const question = state.setup && nextBatch(state);
  const batch = question && ask(question).value;
  return batch ? addBatch(state, batch) : state;
}

// A game that cannot be graded goes back to the form, with the reason.
function settleReview(state, ask) {
  if (state.view !== "review" || state.review?.stage !== "shown" || state.proposal) return state;
  const { error } = ask(questions.review(state));
  return error ? reopen(state, error) : state;
}
