// The page's one state, and the transitions that all views share. Every transition in this folder
// is a pure function from a state to the next.

const VERSION = 2;
const MOST_STEPS = 60;

export const VIEWS = ["assist", "review", "play", "journal", "explore"];
export const NO_DRAFT = { word: "", patterns: null };
export const EMPTY_FORM = { words: "", answer: "", share: "", date: null, practice: false };

export const NO_CLUE = { word: "", pattern: "" };
export const NO_DRILL = { guess: "", showsWords: false, card: null, marking: null };
export const NO_LEAGUE = { scores: "", remarks: [], period: "all", from: "", to: "", player: "" };

const STORED = {
  view: "assist",
  today: null,
  look: { theme: "", contrast: null },
  settings: {}, // as the service takes them
  setup: null, // what the service said of them
  games: {}, // Assist's entered rows, for each length of word and number of boards
  draft: NO_DRAFT, // the next row; no `patterns` until a tile is tapped, on the boards `coloured`
  edit: null, // a draft that would replace the entered row at its `index`
  board: 0,
  steps: false, // whether help comes a step at a time
  step: 0,
  declined: null, // how many of the slips of some `clues` the player has said no to
  friends: "", // their results for this puzzle, as the service picked them from what was pasted
  past: [],
  future: [],
  play: null,
  earlierPlay: null,
  form: EMPTY_FORM,
  review: null,
  memory: false, // whether grades assume that the player remembers past answers
  mine: null, // while a link is being looked at: what it stands in for, and the `view` that it opened
  tab: "games", // of the journal
  me: "", // the player's name in their chats
  explore: { guess: "", rival: "", at: "" },
};

export const INITIAL = {
  ...STORED,
  proposal: null, // settings that wait for the service's word
  settingsOpen: false,
  settingsError: null,
  note: "", // on the last change; the next one clears it
  copied: null,
  job: null, // the last of jobs.js: its name, and `doing`, `error` or `message`
  journal: "", // as last loaded, like the next four
  journalUndo: "",
  drills: "", // when each position comes back
  backup: "", // how many games the last export had
  damaged: "", // a journal that was set aside
  digest: null, // the service's last word on the journal, its `route`, and the text that it was `of`
  isPersistent: null, // whether the browser has promised to keep its storage
  isInstalled: false,
  showsFriends: false,
  friendsRemarks: [], // on what was left out of the last paste
  drill: NO_DRILL,
  sheet: { opener: "", size: "4", result: null },
  league: NO_LEAGUE, // never stored, nor put in an address
  importQuestion: null, // the service's, on who the player is or which day a game is of
  importDay: "",
  showsAllGames: false,
  exploreForm: null,
  clue: NO_CLUE, // the one that a student is entering
  proving: null, // the guess whose proof has been asked for
  branches: [],
  bars: {},
  race: null,
  asked: null, // the question whose board has been brought into view
  known: null, // what the service says that some `clues` have made certain on the `boards`
  rating: { text: "", word: "", clues: null }, // the player's own word, and the rows that it is for
};

export function toStored(state) {
  const pairs = Object.keys(STORED).map((name) => [name, state[name]]);
  return { version: VERSION, ...Object.fromEntries(pairs) };
}

export function fromStored({ version, ...stored }) {
  if (version !== 1) return version === VERSION ? { ...INITIAL, ...stored } : INITIAL;
  const [past, future] = [stored.past, stored.future].map((steps = []) => steps.map(withLanguage));
  const { trusted, ...state } = withLanguage(stored);
  const declined = trusted ? { clues: trusted, count: 2 } : null; // as many as are ever asked
  return { ...INITIAL, ...state, past, future, declined };
}

// Version 1 kept one game for all languages. The one on screen is of the language in use; any
// other may be of that or of English, so both get it.
function withLanguage(old) {
  if (!old.setup || !languageOf(old.setup)) return old;
  const suffix = languageOf(old.setup);
  const games = Object.entries(old.games ?? {}).flatMap(([key, rows]) =>
    [key + suffix, ...(key + suffix === gameKey(old) ? [] : [key])].map((name) => [name, rows]),
  );
  return { ...old, games: Object.fromEntries(games) };
}

export function change(state, changes) {
  const job = state.job?.doing ? state.job : null;
  return { ...state, note: "", copied: null, job, ...changes };
}

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const boardCount = (state) => state.settings?.boards ?? 1;
const languageOf = ({ language }) => ((language ?? "en") === "en" ? "" : `-${language}`);
const ownGameOf = ({ settings }) => (settings?.game && !settings.boards ? `-${settings.game}` : "");
export const gameKey = (state) =>
  `${state.setup.length}x${boardCount(state)}${languageOf(state.setup)}${ownGameOf(state)}`;
export const rowsOf = (state) => state.games[gameKey(state)] ?? [];
export const hasDraft = (state) => Boolean(state.draft.word || state.edit);

export const show = (state, view) => change(state, { view, settingsOpen: false });
export const setLook = (state, look) => ({ ...state, look: { ...state.look, ...look } });
export const showSettings = (state, open) => ({
  ...state,
  settingsOpen: open,
  settingsError: null,
});

// Undo and Redo move between snapshots. One is labelled with the change that followed it.

function snapshot({ settings, setup, games, draft, edit }, label) {
  return { label, settings, setup, games, draft, edit };
}

export function undoable(state, label, changes) {
  const before = snapshot({ ...state, draft: NO_DRAFT, edit: null }, label);
  const past = [...state.past, before].slice(-MOST_STEPS);
  return change(state, { past, future: [], step: 0, ...changes });
}

function restore(state, { label, ...restored }, verb, stacks) {
  const board = Math.min(state.board, boardCount(restored) - 1);
  const isOwnAgain =
    state.mine?.view === "assist" &&
    same([restored.settings, restored.games], [state.mine.settings, state.mine.games]);
  const mine = isOwnAgain ? null : state.mine;
  return change(state, { ...restored, ...stacks, mine, board, step: 0, note: `${verb} ${label}.` });
}

export function undo(state) {
  const [past, target] = hasDraft(state)
    ? [state.past, snapshot({ ...state, draft: NO_DRAFT, edit: null }, "the unfinished row")]
    : [state.past.slice(0, -1), state.past.at(-1)];
  if (!target) return state;
  const future = [...state.future, snapshot(state, target.label)];
  return restore(state, target, "Undid", { past, future });
}

export function redo(state) {
  const target = state.future.at(-1);
  if (!target) return state;
  const isStep = !same([target.settings, target.games], [state.settings, state.games]);
  const past = isStep ? undoable(state, target.label, {}).past : state.past;
  return restore(state, target, "Redid", { past, future: state.future.slice(0, -1) });
}

// A link is for looking. What it would change is put aside, and comes back when the visit ends.
const MINE = "settings setup games draft edit board steps past future".split(" ");
const MINE_IN = { play: ["play", "earlierPlay"], review: ["review"] };

export function beginVisit(state, before, showsAnswer = false) {
  const names = [...MINE, ...(MINE_IN[state.view] ?? [])];
  const mine = Object.fromEntries(names.map((name) => [name, before[name]]));
  const isHidden =
    state.view === "assist" && (before.steps || showsAnswer) && rowsOf(state).length > 0;
  return { ...state, mine: { ...mine, view: state.view, isHidden } };
}

export function endVisit(state) {
  if (!state.mine) return state;
  const { view, isHidden, ...mine } = state.mine;
  // What the player did meanwhile is not lost either.
  if (view === "play" && state.play?.reply && state.play.seed !== mine.play?.seed)
    mine[mine.play?.reply ? "earlierPlay" : "play"] = state.play;
  if (!state.review?.isLink) delete mine.review;
  return propose({ ...state, ...mine, mine: null, proposal: null }, {}, "repair");
}

export const revealVisit = (state) => change(state, { mine: { ...state.mine, isHidden: false } });
export const keepVisit = (state) => change(state, { mine: null });

// A new day has a new puzzle, so no board may keep yesterday's rows. One that was set to a date of
// its own stays as it is.
export function startDay(last, today) {
  if (!last.today || last.today === today) return { ...last, today };
  const state = { ...endVisit(last), today, form: EMPTY_FORM };
  if (state.settings.date) return state;
  const fresh = { ...state, friends: "", friendsRemarks: [] };
  if (!Object.values(state.games).flat().length)
    return withoutFirstLetter({ ...fresh, draft: NO_DRAFT });
  const note = "A new day, a new board. Undo brings back your last game.";
  const cleared = { games: {}, draft: NO_DRAFT, edit: null, board: 0, note };
  return withoutFirstLetter(undoable(fresh, "the new day's board", cleared));
}

// The letter belongs to one puzzle, so it goes with that puzzle's rows.
export function withoutFirstLetter(state) {
  const { known, ...settings } = state.settings;
  if (!known) return state;
  const kept = { settings, setup: { ...state.setup, known: [] } };
  return state.proposal ? propose({ ...state, ...kept }, { known: "" }) : { ...state, ...kept };
}

// Settings take effect only once the service has accepted them, so a bad one spoils nothing.
// With `repair`, those that it refuses are dropped; otherwise the whole change is.
export function propose(state, changes, repair = false) {
  const all = { ...(state.proposal ?? state).settings, ...changes };
  const settings = Object.fromEntries(Object.entries(all).filter(([, x]) => (x ?? "") !== ""));
  const proposal = { ...state.proposal, settings, repair: Boolean(repair || !state.setup) };
  return { ...state, proposal, settingsError: null };
}

export function adopt(state, settings, setup) {
  const adopted = { settings, setup, proposal: null };
  if (!state.setup || same(settings, state.settings)) return { ...state, ...adopted };
  if (settings.date !== state.settings.date) adopted.form = { ...state.form, date: null };
  if (setup.alphabet !== state.setup.alphabet) adopted.draft = NO_DRAFT;
  if (gameKey(adopted) !== gameKey(state)) {
    const note = rowsOf(state).length ? "Your game is kept, for when you switch back." : "";
    Object.assign(adopted, { draft: NO_DRAFT, edit: null, board: 0, note });
  }
  return undoable(state, "a change of settings", adopted);
}
