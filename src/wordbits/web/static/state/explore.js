// Explore: the lesson's step, and what has been moved in it.

import { withoutGame } from "./games.js";
import { change } from "./state.js";

export const STEPS = ["split", "bits", "words", "cost", "race", "three", "lab"];

// The lesson's own games, so that its figures are the same for every reader.
const CLASSIC = { lexicon: "original", hard: false, strict: false, pool: "all", objective: "mean" };
const LISTS = {
  answers: { ...CLASSIC, prior: "answers" },
  uniform: { ...CLASSIC, prior: "uniform" },
  frequency: { ...CLASSIC, prior: "frequency" },
};

export const stepOf = (state) => Math.max(0, STEPS.indexOf(state.explore.step));

export function listOf({ explore, settings, setup }) {
  if (explore.list === "mine" || Object.hasOwn(LISTS, explore.list ?? "")) return explore.list;
  if (settings.game && !settings.lang) return "answers";
  const isOwnGame = settings.lexicon || settings.prior || settings.hard;
  return isOwnGame || !["nyt", "original"].includes(setup.lexicon) ? "mine" : "answers";
}

export function gameOf(state, changes = {}) {
  const { boards, strategy, ...own } = withoutGame(state.settings);
  return { ...(LISTS[listOf(state)] ?? own), objective: "mean", strategy: "optimal", ...changes };
}

export const cluesOf = (state) => state.explore.at.split(/\s+/).filter(Boolean);

export const formOf = (state) => ({ ...state.explore, ...state.exploreForm });
export const fillIn = (state, fields) => ({
  ...state,
  exploreForm: { ...state.exploreForm, ...fields },
});

export function submit(state, fields = {}) {
  const explore = { ...formOf(state), ...fields };
  return change(state, { explore, exploreForm: null, bars: {}, proving: null, batches: 0 });
}

// Words that were typed for another list may not be in this one.
export function chooseList(state, list) {
  const isSameWords = list !== "mine" && listOf(state) !== "mine";
  const cleared = { guess: "", rival: "", at: "", opener: "", entries: "", answer: "" };
  return submit({ ...state, exploreForm: null }, isSameWords ? { list } : { list, ...cleared });
}

export function goTo(state, index) {
  return change(state, { explore: { ...state.explore, step: STEPS[index] }, exploreForm: null });
}

export const prove = (state, guess) => change(state, { proving: guess });

// So many batches of the race are wanted.
export const runUpTo = (state, batches) => ({ ...state, batches });

export const pointAt = (state, chart, bar) => ({ ...state, bars: { ...state.bars, [chart]: bar } });

export function setBranch(state, path, open) {
  const others = state.branches.filter((one) => one !== path);
  return { ...state, branches: open ? [...others, path] : others };
}
