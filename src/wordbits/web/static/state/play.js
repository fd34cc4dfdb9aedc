// Play. A game has its own copy of the settings, so it keeps the rules that it began with.

import { gameOf, withoutGame } from "./games.js";
import { size, typed } from "./letters.js";
import { change, same } from "./state.js";

export const HINT_LEVELS = 3;

// The player's own, without those of the position that the game started from.
export const wordsOf = (game) =>
  game.reply?.clues.slice(game.start?.length).map((clue) => clue.word) ?? [];

export const cluesOf = (game) =>
  game.reply?.clues ??
  (game.start ?? []).map((clue) => ({ word: clue.split(":")[0], pattern: clue.split(":")[1] }));

export const isBegun = (game) =>
  Boolean(game.reply || game.queue.length || game.level || game.linked || game.start);

// Play is on one board, whatever Assist is on. A day that has been played gives way to practice.
export function rulesOf({ settings: { boards, known, date: chosen, ...own }, today, play }) {
  const settings = boards ? withoutGame(own) : own;
  const date = chosen === playedDay(play) ? undefined : chosen;
  return date || settings.prior === "editor" ? { ...settings, date: date ?? today } : settings;
}

const playedDay = (game) => (game?.reply?.over && game.reply.day) || game?.playedDay;

export const hasOldRules = (state) =>
  !state.play.reply?.over && !same(state.play.settings, rulesOf(state));

// The adversary stays from game to game, unless it came with a game that has been left.
const keepsAdversary = ({ setup, play }) =>
  Boolean(gameOf(setup).adversary || (play?.adversary && !gameOf(play.setup).adversary));

export function newGame(state, seed, adversary = keepsAdversary(state)) {
  const play = {
    settings: rulesOf(state),
    setup: { ...state.setup, known: [] },
    seed,
    adversary,
    playedDay: playedDay(state.play),
    reply: null, // the service's, to the guesses that it has taken
    queue: [], // guesses that wait for their colours
    draft: "",
    refusal: null,
    level: 0, // of this turn's hint
    levels: [], // and of the earlier turns'
  };
  return change(state, { play, earlierPlay: state.play?.reply ? state.play : state.earlierPlay });
}

// `start` has the clues, as WORD:PATTERN. The settings and their setup are this game's alone.
export function playFrom(state, seed, start, settings, setup) {
  const next = newGame(state, seed, false);
  return { ...next, view: "play", play: { ...next.play, start, settings, setup } };
}

export const resumeEarlier = (state) =>
  change(state, { play: state.earlierPlay, earlierPlay: null });

const revise = (state, changes) =>
  change(state, { play: { ...state.play, refusal: null, ...changes } });

export const askHint = (state) =>
  revise(state, { level: Math.min(state.play.level + 1, HINT_LEVELS) });

export function press(state, key) {
  const { draft, queue, reply, setup } = state.play;
  if (reply?.over) return state;
  if (key === "Enter" && draft) {
    if (size(draft) < setup.length) return revise(state, { refusal: "Not enough letters" });
    return revise(state, { queue: [...queue, draft], draft: "" });
  }
  const word = typed(draft, key, setup);
  return word === draft ? state : revise(state, { draft: word });
}

export function accept(state, reply) {
  const { queue, level, levels, linked } = state.play;
  const turn = { reply, queue: reply.over ? [] : queue.slice(1), levels: [...levels, level] };
  // A link's hint belongs to the turn after its last guess.
  const pending = linked && !turn.queue.length ? { level: linked.level, linked: { level: 0 } } : {};
  return revise(state, { ...turn, level: 0, ...pending });
}

export const refuse = (state, refusal) =>
  revise(state, { refusal, queue: [], draft: state.play.queue[0] });
