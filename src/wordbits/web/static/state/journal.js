// The journal is kept as the text of its exported file. Only the service changes it.

import { same } from "./state.js";

export function gamesIn(text) {
  try {
    return [...JSON.parse(text).games];
  } catch {
    return [];
  }
}

// The past answers that this browser has fetched or been taught, and that the engine may lack.
export function answeredBefore(today, { journal, fetched }, knownThrough = "") {
  const played = Object.fromEntries(gamesIn(journal).map((game) => [game.date, game.answer]));
  const pairs = Object.entries({ ...played, ...fetched }).filter(
    ([day]) => knownThrough < day && day < today,
  );
  return pairs.length ? Object.fromEntries(pairs) : undefined;
}

// How a reviewed game stands to the journal: "new", "saved", or "other" if its day is taken.
export function standing(state, day, guesses) {
  const saved = gamesIn(state.journal).find((game) => game.date === day);
  return !saved ? "new" : same(saved.guesses, guesses) ? "saved" : "other";
}
