// Joins the state, the answers and the views to the browser. Nothing else has an effect.

import { createAnswers } from "./answers.js";
import * as assist from "./state/assist.js";
import { linkTo, openLink, viewOf } from "./state/links.js";
import * as play from "./state/play.js";
import { settle } from "./state/settle.js";
import { propose, show, startDay } from "./state/state.js";
import { load, save } from "./storage.js";
import * as http from "./transports/http.js";
import * as worker from "./transports/worker.js";
import { render } from "./vendor/preact.js";
import { html, sentence } from "./views/parts.js";
import { Page } from "./views/page.js";

const today = () => new Date().toLocaleDateString("sv");
const seed = () => crypto.getRandomValues(new Uint32Array(1))[0];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
// The static site's page names the engine's files. Without them, there is a server.
const site = JSON.parse(document.getElementById("site")?.textContent ?? "null");
const transport = (site ? worker : http).connect({ site, today, changed: update, renewed: renew });
const answers = createAnswers(transport, update);
const first = (...selectors) => selectors.map((one) => document.querySelector(one)).find(Boolean);
const focusBoard = () => first(".table", "main").focus({ preventScroll: true });

let state = startDay(load(), today());
let saved = null;
// An entry of our own has an address that may be older than the stored game.
state =
  history.state?.own && state.setup
    ? propose(show(state, viewOf(location.search)), {}, "repair")
    : openLink(state, location.search, history.state === "revealed");

function act(transition, ...inputs) {
  const before = state.view;
  state = transition(state, ...inputs);
  // Only a change of view is a step in the browser's history, so Back never alters a game.
  if (state.view !== before) {
    history.pushState({ own: true }, "", linkTo(state));
    scrollTo(0, 0);
  }
  update();
}

function renew() {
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
  state = settle(state, answers.read, seed);
  const hadFocus = document.activeElement !== document.body;
  const contrast = state.look.contrast ?? state.setup?.high_contrast ?? false;
  const page = { state, site, loading: transport.loading(), contrast, act, copy, seed, focusBoard };
  render(
    html`<${Page} ...${page} ask=${answers.read} retry=${answers.retry} />`,
    document.getElementById("page"),
  );
  answers.sync();

  const dialog = document.querySelector("dialog");
  if (dialog.open !== state.settingsOpen) dialog[dialog.open ? "close" : "showModal"]();
  if (hadFocus && document.activeElement === document.body) focusBoard();
  document.title = `${sentence(state.view)} · wordbits`;
  const theme = state.look.theme || (prefersDark.matches ? "dark" : "light");
  Object.assign(document.documentElement.dataset, { theme, contrast: contrast ? "high" : "" });
  if (state !== saved) keep();
}

function keep() {
  saved = state;
  save(state);
  const rows = document.querySelector(".board");
  const inHand = rows?.querySelector(".in-hand");
  if (inHand) rows.scrollTop = inHand.offsetTop + inHand.offsetHeight - rows.clientHeight + 4;
  // Until a link has been opened, its address is the only copy of it.
  const isCurrent = history.state?.own && location.search === linkTo(state);
  if (!state.proposal?.link && !isCurrent) history.replaceState({ own: true }, "", linkTo(state));
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const press = { assist: assist.press, play: play.press }[state.view];
  if (!press || !state.setup || state.settingsOpen || event.altKey) return;
  const undoing = { z: event.shiftKey ? "Redo" : "Undo", y: "Redo" }[key.toLowerCase()];
  const name = event.ctrlKey || event.metaKey ? undoing : key;
  if (!name || (["Enter", " "].includes(key) && target.closest("button, a, summary"))) return;
  if (press(state, name) === state) return;
  event.preventDefault();
  // Typing takes the focus off a button, so that Enter then enters the row.
  focusBoard();
  act(press, name);
});

addEventListener("popstate", () => {
  state = show(state, viewOf(location.search));
  update();
});
addEventListener("online", answers.retry);
prefersDark.addEventListener("change", update);
document.addEventListener("visibilitychange", () => state.today === today() || renew());
update();
