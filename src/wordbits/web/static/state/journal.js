// The journal is kept as the text of its exported file. Only the service changes it.

import { same } from "./state.js";

const MOST_CARRIED = 30;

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

// Grades leave this browser's journal out, apart from the answers that their game carries, so that
// a link gives the same review on every device.
export function withPastAnswers(route, question, { all, fetched }) {
  if (route === "history") return question;
  const isGraded = ["review", "journal"].includes(route);
  return { ...question, answered: isGraded ? { ...question.answered, ...fetched } : all };
}

// Those that a game carries when it is graded with memory: as many as suit a link.
export function recentAnswers(state, day) {
  const earlier = gamesIn(state.journal).filter((game) => game.date < day);
  const pairs = earlier.slice(-MOST_CARRIED).map((game) => [game.date, game.answer]);
  return pairs.length ? Object.fromEntries(pairs) : undefined;
}

// How a reviewed game stands to the journal: "new", "saved", "regraded" if it is saved with other
// grades, or "other" if its day is taken.
export function standing(state, day, guesses, { answer, hard, skill, luck }) {
  const saved = gamesIn(state.journal).find((game) => game.date === day);
  if (!saved) return "new";
  const isSame = same([saved.guesses, saved.answer, Boolean(saved.hard)], [guesses, answer, hard]);
  if (!isSame) return "other";
  return same([saved.skill, saved.luck], [skill, luck]) ? "saved" : "regraded";
}
