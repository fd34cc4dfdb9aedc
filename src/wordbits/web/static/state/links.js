// Addresses. Each holds the settings and one view's game, and never another view's words.

import { boardsOf } from "./assist.js";
import { stepOf } from "./explore.js";
import { TABS } from "./journal.js";
import { lettersOf, spell } from "./letters.js";
import * as play from "./play.js";
import {
  NO_DRAFT,
  VIEWS,
  beginVisit,
  endVisit,
  gameKey,
  propose,
  rowsOf,
  same,
  show,
  undoable,
} from "./state.js";

const MOST_ROWS = 40;
const MOST_BOARDS = 32;
const GAME_KEYS = [
  "words",
  "answer",
  "share",
  "date",
  "hard",
  "prior",
  "boards",
  "lexicon",
  "clues",
  "game",
  "target",
];
const HELP_KEYS = ["assisted", "hints", "friends", "answered"];
const EXPLORE_KEYS = "step list guess rival at centre width opener entries answer".split(" ");
const isOn = (text) => text === "1";

// For each setting: its name in an address, and how to read it.
const SETTINGS = {
  game: ["variant", String],
  lexicon: ["lexicon", String],
  lang: ["lang", String],
  length: ["length", Number],
  fold_accents: ["fold", isOn],
  known: ["known", String],
  target: ["target", String],
  boards: ["boards", (text) => Math.min(MOST_BOARDS, Math.max(1, Math.floor(Number(text)) || 1))],
  hard: ["hard", isOn],
  strict: ["strict", isOn],
  objective: ["goal", String],
  pool: ["pool", String],
  strategy: ["strategy", String],
  prior: ["prior", String],
  date: ["date", String],
};

const SETTING_KEYS = Object.values(SETTINGS).map(([key]) => key);
const KEYS = [...SETTING_KEYS, "clues", "nudge", "game", "seed", ...EXPLORE_KEYS];

export function viewOf(search) {
  const view = new URLSearchParams(search).get("view");
  return VIEWS.includes(view) ? view : "assist";
}

// Where the browser's Back leads: to a view, and in the lesson to a step and its clues.
export const placeOf = (state) =>
  state.view === "explore" ? `${stepOf(state)} ${state.explore.at}` : state.view;

export function returnTo(state, search) {
  const link = Object.fromEntries(new URLSearchParams(search));
  if (viewOf(search) !== "explore") return { ...state, view: viewOf(search) };
  const { step = "", at = "", guess = "" } = link;
  const clues = at === state.explore.at ? {} : { at, guess };
  return { ...state, view: "explore", explore: { ...state.explore, step, ...clues } };
}

function address(view, settings, game) {
  const named = Object.entries(SETTINGS).map(([name, [key]]) => [key, settings[name]]);
  const pairs = [["view", view], ...named, ...Object.entries(game)]
    .filter(([, value]) => (value ?? "") !== "")
    .map(([key, value]) => [key, typeof value === "boolean" ? Number(value) : value]);
  return `?${new URLSearchParams(pairs)}`.replaceAll("%3A", ":").replaceAll("%2C", ",");
}

// A review's words are scrambled, so that the link itself spoils nothing.
export const reviewLink = (settings, game) =>
  address("review", settings, { game: game && pack(game) });

export function linkTo(state) {
  const { view, settings, play: game } = state;
  if (view === "review") return reviewLink(settings, state.review?.game);
  if (view === "journal") return address(view, settings, { tab: state.tab });
  if (view === "explore") return address(view, settings, state.explore);
  if (view === "play" && game) {
    const { seed, adversary, level } = game;
    const words = play.wordsOf(game).join(" ");
    return address(view, game.settings, {
      seed,
      adversary: adversary || "",
      start: game.start?.join(" "),
      words,
      hint: level || "",
    });
  }
  const rows = view === "assist" && state.setup ? rowsOf(state) : [];
  const clues = rows.map(({ word, patterns }) => `${word}:${patterns}`).join(" ");
  const day = clues && !settings.date ? state.today : ""; // so that it is not taken for a later one's
  return address(view, settings, { clues, day, nudge: state.steps || "" });
}

// A bare address goes on with what was stored. Any other brings its own settings.
export function openLink(last, search, revealed = false) {
  const { view, ...link } = Object.fromEntries(new URLSearchParams(search));
  const state = endVisit(last);
  const shown = { ...show(state, viewOf(search)), note: state.note };
  if (Object.hasOwn(TABS, link.tab)) shown.tab = link.tab;
  // Chat apps add keys of their own to an address.
  if (!KEYS.some((key) => key in link)) return propose(shown, {}, "repair");
  const given = Object.entries(SETTINGS).filter(([, [key]]) => link[key]);
  const settings = Object.fromEntries(given.map(([name, [key, read]]) => [name, read(link[key])]));
  if (link.clues && link.day < state.today && !settings.date) settings.date = link.day;
  if (isOwnGame(shown, link, settings)) return propose(shown, {}, "repair");
  return { ...shown, proposal: { settings, link: { ...link, revealed }, repair: true } };
}

// The address of the player's own game, as it is or was some rows ago.
function isOwnGame(state, link, settings) {
  if (!state.setup) return false;
  const own = Object.fromEntries(new URLSearchParams(linkTo(state)));
  const key = { assist: "clues", play: "words" }[state.view];
  const isSame = (name) => (own[name] ?? "") === (link[name] ?? "");
  const names = [...SETTING_KEYS, "seed", "adversary", "start"];
  const isOfToday = Boolean(settings.date) === Boolean(link.date);
  const isEarlier = own[key] && (link[key] || link.seed) && own[key].startsWith(link[key] ?? "");
  return isEarlier && isOfToday && names.every(isSame);
}

// Once its settings have been adopted. `before` is the state without them.
export function applyLink(state, link, before) {
  const next = withLink(state, link, before);
  return isVisit(next, link, before) ? beginVisit(next, before, showsAnswer(link)) : next;
}

// The address of a finished game, as this page writes it.
const showsAnswer = ({ clues, day }) => Boolean(day && /[:,]2+(,| |$)/.test(clues));

// Settings alone are a bookmark. A game is a visit, if it stands in for anything of the player's.
function isVisit(state, link, before) {
  const hasOtherSettings = !same(state.settings, before.settings);
  if (link.game || EXPLORE_KEYS.some((key) => link[key])) return hasOtherSettings;
  if (link.seed) return hasOtherSettings || Boolean(before.play?.reply);
  if (!link.clues) return false;
  return (
    hasOtherSettings ||
    before.steps ||
    showsAnswer(link) ||
    (before.setup && rowsOf(before).length > 0)
  );
}

function withLink(state, link, before) {
  let next = link.clues === undefined ? state : withClues(state, link, before);
  if (state.view === "assist") next = { ...next, steps: state.steps || isOn(link.nudge) };
  if (link.game) {
    const game = unpack(link.game);
    const stage = link.revealed && game ? "shown" : "hidden";
    next = { ...next, review: { game, stage, isLink: true } };
  }
  if (link.seed && state.view === "play") next = withPlay(next, link);
  const explore = Object.fromEntries(EXPLORE_KEYS.map((key) => [key, link[key] ?? ""]));
  return state.view === "explore" ? { ...next, explore } : next;
}

function withClues(state, link, before) {
  const { length } = state.setup;
  const isPattern = (text) => text?.length === length && /^[012]+$/.test(text);
  const read = (clue) => {
    const [word, colours = ""] = clue.split(":");
    const patterns = boardsOf(state).map((board) => colours.split(",")[board]);
    return {
      word: lettersOf(spell(word, state.setup)).slice(0, length).join(""),
      patterns: patterns.map((pattern) => (isPattern(pattern) ? pattern : "0".repeat(length))),
    };
  };
  const rows = link.clues.split(" ").filter(Boolean).slice(0, MOST_ROWS).map(read);
  const entered = rowsOf(state).map(({ word, patterns }) => ({ word, patterns }));
  if (same(rows, entered)) return state;
  const opened = { games: { ...state.games, [gameKey(state)]: rows }, draft: NO_DRAFT, edit: null };
  // One Undo takes back the link's settings and its rows together.
  const { past } = before.setup ? undoable(before, "opening the link", {}) : before;
  return { ...state, ...opened, past, future: [], step: 0, note: "" };
}

function withPlay(state, link) {
  const seed = /^\d{1,15}$/.test(link.seed) ? Number(link.seed) : 0;
  const queue = (link.words ?? "").split(" ").filter(Boolean).slice(0, MOST_ROWS);
  const level = [1, 2, 3].find((one) => one === Number(link.hint)) ?? 0;
  const next = play.newGame(state, seed, isOn(link.adversary));
  const start = link.start?.match(/[^\s:]+:[012]+/g)?.slice(0, MOST_ROWS);
  return {
    ...next,
    play: { ...next.play, start, queue, level: queue.length ? 0 : level, linked: { level } },
  };
}

function pack(game) {
  const bytes = new TextEncoder().encode(JSON.stringify(game));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(text) {
  try {
    const base64 = text.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
    const read = JSON.parse(new TextDecoder().decode(bytes));
    const game = Object.fromEntries(
      Object.entries(read).filter(([key]) => [...GAME_KEYS, ...HELP_KEYS].includes(key)),
    );
    const texts = [...game.words, game.answer ?? "", game.share ?? "", game.date ?? ""];
    return Array.isArray(game.words) && texts.every((one) => typeof one === "string") ? game : null;
  } catch {
    return null;
  }
}
