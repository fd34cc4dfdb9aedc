// Which game is being played. The service's `setup` lists them, and knows their rules.

import { propose } from "./state.js";

const WORDLE = { name: "wordle", title: "Wordle", boards: 1 };

export const gameOf = ({ games, game }) => games?.find((one) => one.name === game) ?? WORDLE;
export const needsFirstLetter = (setup) =>
  setup.first_letter_lengths?.length > 0 && !setup.known.length;

// A game brings its own words, so any that were chosen give way.
export function chooseGame(state, name) {
  const { boards } = gameOf({ ...state.setup, game: name });
  const words = { lexicon: "", lang: "", length: "", fold_accents: "", prior: "", date: "" };
  const game = { game: name === "wordle" ? "" : name, boards: boards > 1 ? boards : "" };
  return propose(state, { ...words, ...game, known: "", target: "" });
}

// The game that has so many boards, with the same language.
export function withBoards(state, count) {
  const named = count > 1 && state.setup.games.find((one) => one.boards === count);
  const ownWords = state.settings.game && gameOf(state.setup).boards === 1 && { length: "" };
  const game = { game: named?.name ?? "", boards: count > 1 ? count : "", known: "", target: "" };
  return propose(state, { ...game, ...ownWords });
}

// For the views that are about Wordle, whatever Assist is on.
export function withoutGame({ game, known, target, ...settings }) {
  return game && !settings.lang ? { ...settings, length: undefined } : settings;
}
