// Joins the state, the answers and the views to the browser. Only this and the jobs have effects.

import { createAnswers } from "./answers.js";
import { createJobs } from "./jobs.js";
import * as assist from "./state/assist.js";
import { isChat } from "./files.js";
import { hasSpoilers, hasSquares } from "./state/intake.js";
import { pastAnswers, withPastAnswers } from "./state/journal.js";
import { linkTo, openLink, placeOf, returnTo } from "./state/links.js";
import * as play from "./state/play.js";
import { settle } from "./state/settle.js";
import { change, propose, same, show, startDay } from "./state/state.js";
import { isShared, load, loadShared, save } from "./storage.js";
import * as http from "./transports/http.js";
import * as worker from "./transports/worker.js";
import { render } from "./vendor/preact.js";
import { html, sentence } from "./views/parts.js";
import { Page } from "./views/page.js";

const today = () => new Date().toLocaleDateString("sv");
const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];
const root = document.getElementById("page");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
// The static site's page names the engine's files. Without them, there is a server.
const site = JSON.parse(document.getElementById("site")?.textContent ?? "null");
const transport = (site ? worker : http).connect({ site, today, changed: update, renewed: renew });
const send = (route, question, signal) =>
  transport.send(route, withPastAnswers(route, question, past), signal);
const answers = createAnswers({ ...transport, send }, update);
const jobs = createJobs({ transport, send, act, current: () => state, reload });
const first = (...selectors) => selectors.map((one) => document.querySelector(one)).find(Boolean);
const focusBoard = () => first(".table", "main").focus({ preventScroll: true });

const isInstalled = matchMedia("(display-mode: standalone)").matches;
let state = { ...startDay(load(), today()), isInstalled };
let past;
takeShared();
let [saved, isOnSettingsStep] = [null, false];
let awaitsShare = site && location.hash === "#shared";
// An entry of our own has an address that may be older than the stored game.
state =
  history.state?.own && state.setup
    ? propose(returnTo(state, location.search), {}, "repair")
    : openLink(state, location.search, history.state === "revealed");

function act(transition, ...inputs) {
  const [before, wasOpen] = [placeOf(state), state.settingsOpen];
  state = transition(state, ...inputs);
  // Only a change of place is a step in the browser's history, so Back never alters a game.
  const hasMoved = placeOf(state) !== before;
  if (hasMoved) {
    history[isOnSettingsStep ? "replaceState" : "pushState"]({ own: true }, "", linkTo(state));
    scrollTo(0, 0);
  } else if (state.settingsOpen && !wasOpen && !isOnSettingsStep) {
    history.pushState({ own: true }, "", location.href); // for Back, which closes them
  }
  if (hasMoved || state.settingsOpen) isOnSettingsStep = state.settingsOpen;
  update();
}

// Returns whether the past answers have changed.
function takeShared() {
  const [shared, before] = [loadShared(), past];
  past = pastAnswers(today(), shared, site?.through);
  const { journal, undo: journalUndo, drills, backup, damaged } = shared;
  state = { ...state, journal, journalUndo, drills, backup, damaged };
  return !same([past.answered, past.earlier], [before?.answered, before?.earlier]);
}

function reload(afresh = false) {
  takeShared() || afresh ? renew() : update();
}

function renew() {
  takeShared();
  state = propose(startDay(state, today()), {}, "repair");
  answers.forget();
}

async function copy(text, name) {
  try {
    await navigator.clipboard.writeText(text);
    act((now) => ({ ...now, copied: name }));
  } catch {
    prompt("Copy this:", text);
  }
}

function update() {
  if (!root) return; // browser_check.js has said why
  state = settle(state, answers.read, seed);
  const focused = [];
  for (let one = document.activeElement; one && one !== document.body; one = one.parentElement)
    focused.push(one);
  const contrast = state.look.contrast ?? state.setup?.high_contrast ?? false;
  const page = { state, site, loading: transport.loading(), contrast, act, copy, seed, focusBoard };
  render(html`<${Page} ...${page} ...${jobs} ask=${answers.read} retry=${answers.retry} />`, root);
  answers.sync();

  const dialog = document.querySelector("dialog");
  if (dialog.open !== state.settingsOpen) dialog[dialog.open ? "close" : "showModal"]();
  if (focused.length && document.activeElement === document.body) keepFocusNear(focused);
  document.title = `${sentence(state.view)} · wordbits`;
  const theme = state.look.theme || (prefersDark.matches ? "dark" : "light");
  Object.assign(document.documentElement.dataset, { theme, contrast: contrast ? "high" : "" });
  paintTiles(contrast);
  if (state !== saved) store();
  if (state.digest?.kept && state.digest.of === state.journal) jobs.keepGraded(state.digest);
  if (awaitsShare && state.setup) {
    awaitsShare = false;
    takeFromShareSheet().catch(() => act(change, { note: "Nothing arrived; share it again." }));
  }
}

// A game with colours of its own has them wherever it is played.
function paintTiles(contrast) {
  const { setup, review } = state.view === "play" && state.play ? state.play : state;
  const isWordle =
    ["journal", "explore"].includes(state.view) ||
    (state.view === "review" && review?.game?.game === "wordle");
  const hasOwn =
    !isWordle && !contrast && setup?.colours?.some((one) => !/grey|yellow|green/.test(one.name));
  ["grey", "yellow", "green"].forEach((name, index) => {
    const { fill = "", ink = "" } = hasOwn ? setup.colours[index] : {};
    document.documentElement.style.setProperty(`--${name}`, fill);
    document.documentElement.style.setProperty(`--on-${name}`, ink);
  });
}

// The control that had the focus is gone, so the nearest part that is left takes it.
function keepFocusNear(ancestors) {
  const part = ancestors.find((one) => one.isConnected && one.matches("main :is(section, div)"));
  if (!part || part.closest(".table")) return focusBoard();
  if (!part.hasAttribute("tabindex")) part.tabIndex = -1;
  part.focus({ preventScroll: true });
}

function store() {
  saved = state;
  save(state);
  const rows = document.querySelector(".board");
  const inHand = rows?.querySelector(".in-hand") ?? (state.view === "play" && rows?.lastChild);
  if (inHand) rows.scrollTop = inHand.offsetTop + inHand.offsetHeight - rows.clientHeight + 4;
  // Until a link has been opened, its address is the only copy of it.
  const isCurrent = history.state?.own && location.search === linkTo(state);
  if (!state.proposal?.link && !isCurrent) history.replaceState({ own: true }, "", linkTo(state));
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const press = { assist: assist.press, play: play.press }[state.view];
  if (
    target.closest("textarea, form") ||
    !press ||
    state.mine?.isHidden ||
    !state.setup ||
    state.settingsOpen ||
    event.altKey
  )
    return;
  const undoing = { z: event.shiftKey ? "Redo" : "Undo", y: "Redo" }[key.toLowerCase()];
  const name = event.ctrlKey || event.metaKey ? undoing : key;
  if (!name || (["Enter", " "].includes(key) && target.closest("button, a, summary, input")))
    return;
  if (press(state, name) === state) return;
  event.preventDefault();
  // Typing takes the focus off a button, so that Enter then enters the row.
  focusBoard();
  act(press, name);
});

const isJournal = (text) => state.view === "journal" && text.includes("wordbits-journal");

// Returns whether there was a picture or a result among what was pasted, dropped or shared.
function takeIn(files, text) {
  if (!state.setup || state.settingsOpen || !(files.length || hasSquares(text) || isJournal(text)))
    return false;
  const given = files.length ? [...files] : [text];
  if (state.view === "journal") (state.tab === "league" ? jobs.readLeague : jobs.bringIn)(given);
  else if (!files.length) jobs.readText(text);
  else if (isChat(files[0])) jobs.readFriends(files[0]);
  else jobs.readPicture(files[0], files.length - 1);
  return true;
}

for (const [name, data] of Object.entries({ paste: "clipboardData", drop: "dataTransfer" })) {
  document.addEventListener(name, (event) => {
    // A text box takes its own paste, unless it would show words that are meant to be hidden.
    const pasted = event[data].getData("text");
    const text = event.target.closest?.("textarea") && !hasSpoilers(pasted) ? "" : pasted;
    if (takeIn(event[data].files, text)) event.preventDefault();
  });
}
document.addEventListener("dragover", (event) => event.preventDefault());

// The site's service worker holds what the phone's share sheet sent, until it is asked once.
async function takeFromShareSheet() {
  const form = await (await fetch("shared-item")).formData();
  const files = form.getAll("picture").filter((file) => file.size);
  const text = form.get("text") ?? "";
  const lost =
    "No picture arrived: some phones drop it on the way. Add the screenshot here instead.";
  if (!takeIn(files, text))
    act(change, { note: text ? "What was shared holds no picture and no result." : lost });
}

addEventListener("storage", ({ key }) => isShared(key) && reload());
addEventListener("popstate", () => {
  const earlier = returnTo(state, location.search);
  // If the settings have been closed already, this Back would seem to do nothing.
  if (isOnSettingsStep && !state.settingsOpen && placeOf(earlier) === placeOf(state))
    history.back();
  isOnSettingsStep = false;
  state = show(earlier, earlier.view);
  update();
});
Promise.resolve(navigator.storage?.persisted?.()).then((is) =>
  act((now) => ({ ...now, isPersistent: Boolean(is) })),
);
addEventListener("online", answers.retry);
prefersDark.addEventListener("change", update);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && state.today !== today()) renew();
});
update();
