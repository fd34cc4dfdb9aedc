// What each state asks of the service, as [route, question].

import { boardClues, clueTexts } from "./assist.js";
import { withoutGame } from "./games.js";
import { wordsOf } from "./play.js";

const HINTS = 8;

// There is no hard mode on several boards, and no goal but the mean.
const ON_SEVERAL = { hard: false, strict: false, objective: "mean" };
const onBoards = (settings) => (settings.boards > 1 ? { ...settings, ...ON_SEVERAL } : settings);
const onOneBoard = ({ boards, target, ...settings }) => settings;

export const about = (state, route, question = {}) => [
  route,
  { ...onOneBoard(state.settings), ...question },
];
export const setup = ({ boards, ...settings }) => ["setup", settings];
export const reading = (state, source) =>
  about(state, "read", { ...source, boards: state.settings.boards, known: undefined });
export function spelling(state, word, index) {
  const isBound = state.setup.hard && !(state.settings.boards > 1);
  return about(state, "spell", { word, earlier: isBound ? clueTexts(state).slice(0, index) : [] });
}
export const known = (state) => about(state, "known", { board_clues: boardClues(state) });

export function review(state) {
  const { game } = state.review;
  const rules = game.boards
    ? ON_SEVERAL
    : { boards: 1, ...(game.hard === false && { strict: false }) };
  // A game's own words show its first letter, and its length.
  const { known, target, ...usual } = state.settings;
  const settings = game.game === "wordle" ? withoutGame(usual) : usual;
  // What a game carries as `answered` is from its player's journal.
  const own = { answered: undefined, played: game.answered };
  const [route, { date, ...question }] = about({ settings }, "review", {
    ...game,
    ...rules,
    ...own,
  });
  // The form always has a day, which gives way to a shared result's own.
  return [route, { ...question, [game.share ? "default_date" : "date"]: date }];
}

export const journal = (state) => [
  "journal",
  { kept: state.journal, kept_undo: state.journalUndo },
];
export const coach = (state) => ["coach", { kept: state.journal }];
export const drill = ({ journal, drills, settings: { lexicon } }) => [
  "drill",
  { kept: journal, kept_drills: drills, lexicon },
];
// What the Journal's open tab needs to know of the games.
export const digest = (state) => ({ games: journal, coach, drill })[state.tab]?.(state);

export function cheatSheet({ sheet, settings, setup }) {
  const { lexicon, lang, length, fold_accents } = withoutGame(settings);
  const words = { lexicon, lang, length, fold_accents };
  const asked = { opener: sheet.opener.trim(), size: Number(sheet.size), printable: true };
  return ["cheatsheet", { ...words, hard: sheet.hard ?? setup.hard, ...asked }];
}

export function league({ league: { scores, period, from, to } }) {
  const days = period === "days" ? { from: from || undefined, to: to || undefined } : { period };
  return ["league", { text: scores, ...days }];
}

export function hint(state) {
  const friends = state.friends.trim() || undefined;
  const others = { friends, me: (friends && state.me) || undefined };
  return [
    "suggest",
    { ...onBoards(state.settings), clues: clueTexts(state), top: HINTS, ...others },
  ];
}

export function rating(state) {
  const [route, question] = hint(state);
  return [route, { ...question, guess: state.rating.word }];
}

function hosted({ settings, seed, adversary, start }, question) {
  const target = adversary ? settings.target : undefined;
  return ["play", { ...settings, target, seed, adversary, clues: start, ...question }];
}

export const playStart = (game) => hosted(game, {});

export function guess(game) {
  const words = [...wordsOf(game), game.queue[0]];
  return hosted(game, { words, earlier_hints: [...game.levels, game.level] });
}

export function playHint(game) {
  return hosted(game, { words: wordsOf(game), hint: game.level, earlier_hints: game.levels });
}

// A practice word is graded under the prior that it was drawn from, and a past day's like any
// daily game.
export function playedGame(game, memory) {
  const { answer, prior, day, hints } = game.reply;
  const forgets = prior === "editor" && day && !game.settings.prior && !memory;
  return {
    words: wordsOf(game),
    clues: game.start,
    answer,
    date: day ?? game.settings.date,
    prior: forgets || prior === "custom" ? undefined : prior,
    hints: hints?.some(Boolean) && !game.adversary ? hints : undefined,
  };
}

export function playReview(game, memory) {
  const [, { seed, ...rules }] = hosted(game, {});
  return ["review", { ...rules, ...playedGame(game, memory) }];
}
