// The journal is kept as the text of its exported file. Only the service changes it.

import { change, same } from "./state.js";

const MOST_CARRIED = 30;
export const TABS = {
  games: "Games",
  coach: "Coach",
  drill: "Drill",
  sheet: "Cheat sheet",
  league: "League",
};

export const isWord = (text) => /^[a-z]{5}$/.test(text);
export const hasWords = (game) => [game.answer, ...game.guesses].every(isWord);
export const showTab = (state, tab) => change(state, { view: "journal", tab });

// Nothing that is damaged gets through, so that the rest of the page still works.
export function gamesIn(text) {
  const isGame = (game) => /^20\d\d-\d\d-\d\d$/.test(game?.date) && Array.isArray(game.guesses);
  try {
    return JSON.parse(text).games.filter((game) => isGame(game) && !isNaN(new Date(game.date)));
  } catch {
    return [];
  }
}

const orNothing = (pairs) => (pairs.length ? Object.fromEntries(pairs) : undefined);
const answersOf = (games) =>
  games.filter((game) => isWord(game.answer)).map((game) => [game.date, game.answer]);

// The past answers that the engine may lack: those that this browser has fetched, and apart from
// them those of its journal, which may be under a wrong day.
export function pastAnswers(today, { journal, fetched }, knownThrough = "") {
  const isNew = ([day]) => knownThrough < day && day < today;
  const played = answersOf(gamesIn(journal));
  return {
    answered: orNothing(Object.entries(fetched).filter(isNew)),
    earlier: orNothing(played.filter(isNew)),
    played: orNothing(played),
  };
}

// Grades leave this browser's journal out, apart from the answers that their game carries, so that
// a link gives the same review on every device.
export function withPastAnswers(route, question, { answered, earlier, played }) {
  if (route.startsWith("history")) return { ...question, answered, played };
  if (["league", "cheatsheet"].includes(route)) return question;
  const isGraded = ["review", "journal", "coach", "drill"].includes(route);
  return { ...question, answered, played: isGraded ? question.played : earlier };
}

// Those that a game carries when it is graded with memory: as many as suit a link.
export function recentAnswers(state, day) {
  const earlier = gamesIn(state.journal).filter((game) => game.date < day);
  return orNothing(answersOf(earlier).slice(-MOST_CARRIED));
}

// How a reviewed game stands to the journal: "new"; "saved"; "regraded" if it is saved with other
// grades; "wordless" if only its score is; or "other" if its day has another game. With that come
// the day's game, and the latest of another day that had this answer.
export function standing(state, day, guesses, { answer, solved, hard, skill, luck, turns }) {
  const games = gamesIn(state.journal);
  const saved = games.find((game) => game.date === day);
  const elsewhere = games.findLast((game) => game.date !== day && game.answer === answer);
  const as = (place) => ({ place, saved, elsewhere });
  if (!saved) return as("new");
  if (!hasWords(saved)) {
    const fits = saved.guesses.length === guesses.length && isWon(saved) === solved;
    const words = [...saved.guesses, saved.answer];
    const agrees = [...guesses, answer].every((word, i) => word === words[i] || !isWord(words[i]));
    const colours = turns.map((turn) => turn.pattern);
    const isAlike = (hard || !saved.hard) && same(saved.grid ?? colours, colours);
    return as(fits && agrees && isAlike ? "wordless" : "other");
  }
  const isSame = same([saved.guesses, saved.answer, Boolean(saved.hard)], [guesses, answer, hard]);
  if (!isSame) return as("other");
  return as(same([saved.skill, saved.luck], [skill, luck]) ? "saved" : "regraded");
}

export function dayBefore(day) {
  return new Date(new Date(day) - 86_400_000).toISOString().slice(0, 10);
}

// After the third game, and then after every seventh, where the browser may erase them.
export function isBackupDue({ isPersistent, journal, backup }) {
  return isPersistent === false && gamesIn(journal).length >= (backup ? Number(backup) + 7 : 3);
}

export const isWon = (game) => game.guesses.at(-1) === game.answer;
