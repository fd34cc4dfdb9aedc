// Explore: the lesson's step, and what has been moved in it.

import { withoutGame } from "./games.js";
import { NO_CLUE, change, same } from "./state.js";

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

// What has been typed stays in `exploreForm` until its own form is submitted, on whatever step.
export const formOf = (state) => ({ ...state.explore, ...state.exploreForm });
export const fillIn = (state, fields) => ({
  ...state,
  exploreForm: { ...state.exploreForm, ...fields },
});

export function set(state, fields) {
  const typed = Object.entries(state.exploreForm ?? {}).filter(([name]) => !(name in fields));
  const explore = { ...state.explore, ...fields };
  return change(state, { explore, exploreForm: Object.fromEntries(typed) });
}

export const submit = (state, names) =>
  set(state, Object.fromEntries(names.map((name) => [name, (formOf(state)[name] ?? "").trim()])));

export const refuse = (state, note) => change(state, { note });

// A clue is typed as a word, and coloured by tapping its tiles.

const withClues = (state, clues) => ({ ...set(state, { at: clues.join(" ") }), proving: null });
const nextColour = (pattern, tile) =>
  [...pattern].map((colour, i) => (i === tile ? (Number(colour) + 1) % 3 : colour)).join("");

export const typeClue = (state, word) => ({ ...state, clue: { ...state.clue, word } });
export const cluePattern = ({ clue }, length) => clue.pattern.padEnd(length, "0").slice(0, length);
export function colourClue(state, tile, length) {
  return {
    ...state,
    clue: { ...state.clue, pattern: nextColour(cluePattern(state, length), tile) },
  };
}

export function addClue(state, word, pattern) {
  const added = withClues(state, [...cluesOf(state), `${word}:${pattern}`]);
  return { ...added, clue: NO_CLUE };
}

// The guess has been played, so the next one is the engine's until the reader types another.
export const playBar = (state, word, pattern) =>
  set({ ...addClue(state, word, pattern), clue: state.clue }, { guess: "" });

export const removeClue = (state, index) => withClues(state, cluesOf(state).toSpliced(index, 1));

// Words that were typed for another list may not be in this one.
export function chooseList(state, list) {
  const isSameWords = list !== "mine" && listOf(state) !== "mine";
  const cleared = { guess: "", rival: "", at: "", opener: "", entries: "", answer: "" };
  return { ...set(state, isSameWords ? { list } : { list, ...cleared }), proving: null };
}

export const goTo = (state, index) => set(state, { step: STEPS[index] });

export const prove = (state, guess) => change(state, { proving: guess });

// The race keeps its batches itself, since the answers of other steps would crowd them out.

function raceSettings(state) {
  return { ...gameOf(state, { prior: "answers" }), opener: state.explore.opener || undefined };
}

export function raceOf(state) {
  const settings = raceSettings(state);
  return same(state.race?.settings, settings) ? state.race : { settings, batches: [], isOn: false };
}

export const runRace = (state, isOn) => ({ ...state, race: { ...raceOf(state), isOn } });
export const clearRace = (state) => ({ ...state, race: null });

// The question of the next batch, while the race is on and in view.
export function nextBatch(state) {
  if (state.view !== "explore" || state.explore.step !== "race" || !state.race?.isOn) return null;
  const { settings, batches, isOn } = raceOf(state);
  return isOn ? ["race", { ...settings, heat: batches.length }] : null;
}

export function addBatch(state, batch) {
  const batches = [...state.race.batches, batch];
  return { ...state, race: { ...state.race, batches, isOn: batches.length < batch.heats } };
}

export const pointAt = (state, chart, bar) => ({ ...state, bars: { ...state.bars, [chart]: bar } });

export function setBranch(state, path, open) {
  const others = state.branches.filter((one) => one !== path);
  return { ...state, branches: open ? [...others, path] : others };
}
