// Explore.

import { change } from "./state.js";

export const formOf = (state) => state.exploreForm ?? state.explore;
export const fillIn = (state, fields) => ({
  ...state,
  exploreForm: { ...formOf(state), ...fields },
});

export function submit(state, fields = {}) {
  const explore = { ...formOf(state), ...fields };
  return change(state, { explore, exploreForm: null, bars: {}, proving: null });
}

export const prove = (state, guess) => change(state, { proving: guess });

export const pointAt = (state, chart, bar) => ({ ...state, bars: { ...state.bars, [chart]: bar } });

export function setBranch(state, path, open) {
  const others = state.branches.filter((one) => one !== path);
  return { ...state, branches: open ? [...others, path] : others };
}
