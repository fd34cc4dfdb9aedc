// The settings dialog. Game settings go in the URL; the theme stays in this browser.

import { button, el, fill, toggle } from "./dom.js";
import { go, state } from "./state.js";

const LANGUAGES = "ar bg ca cs da de el en es fi fr he hu id it nb nl pl pt ro ru sv tr uk".split(
  " ",
);
const dialog = document.getElementById("settings");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const GAME_RESET = { clues: "", words: "", hint: "", guess: "", rival: "", at: "" };

export function applyTheme() {
  const theme = localStorage.getItem("theme") || (prefersDark.matches ? "dark" : "light");
  Object.assign(document.documentElement.dataset, {
    theme,
    contrast: localStorage.getItem("contrast") ?? "",
  });
}
prefersDark.addEventListener("change", applyTheme);

function remember(name, value) {
  localStorage.setItem(name, value);
  applyTheme();
}

function select(text, current = "", choices, change) {
  const options = choices.map((choice) => {
    const [value, name] = Array.isArray(choice) ? choice : [choice, choice];
    return el("option", { value, selected: value === current }, name);
  });
  const onchange = (event) => change(event.target.value);
  return el("label", {}, text, el("select", { "data-key": text, onchange }, options));
}

export function drawSettings(setup) {
  const now = state();
  const names = new Intl.DisplayNames("en", { type: "language" });
  const lexicons = [
    ["", "default"],
    ["nyt", "today's (nyt)"],
    ["original", "original (2021)"],
    ...LANGUAGES.map((code) => [code, names.of(code)]).sort((a, b) => a[1].localeCompare(b[1])),
  ];
  const chooseLexicon = (value) => {
    const source = LANGUAGES.includes(value)
      ? { lang: value, lexicon: "" }
      : { lexicon: value, lang: "", length: "", fold: "" };
    go({ ...GAME_RESET, ...source, prior: "" });
  };
  const lengths = ["3", "4", "5", "6", "7", "8", "9", "10"];
  const strategies = [["", "default"], "optimal", "lookahead", "expected", "entropy", "minimax"];
  const controls = [
    select("Lexicon", now.lang ?? now.lexicon, lexicons, chooseLexicon),
    now.lang &&
      select("Word length", now.length ?? "5", lengths, (length) => go({ ...GAME_RESET, length })),
    select(
      "Prior",
      now.prior,
      [["", "default"], "editor", "answers", "frequency", "uniform"],
      (prior) => go({ prior }),
    ),
    select("Strategy", now.strategy, strategies, (strategy) => go({ strategy })),
    select("Boards (Assist)", now.boards ?? "1", ["1", "2", "4", "8", "16", "32"], (boards) =>
      go({ boards, clues: "" }),
    ),
    select(
      "Theme",
      localStorage.getItem("theme") ?? "",
      [["", "system"], "light", "dark"],
      (value) => remember("theme", value),
    ),
    el(
      "label",
      {},
      "Puzzle date",
      el("input", {
        type: "date",
        value: now.date,
        min: "2021-06-19",
        "data-key": "date",
        onblur: ({ target }) => target.value !== (state().date ?? "") && go({ date: target.value }),
      }),
    ),
    toggle("Hard mode", setup?.hard ?? now.hard === "1", (on) => go({ hard: on ? "1" : "0" })),
    now.lang &&
      toggle("Ignore accents", now.fold === "1", (on) => go({ ...GAME_RESET, fold: on && "1" })),
    toggle("High contrast", localStorage.getItem("contrast") === "high", (on) =>
      remember("contrast", on ? "high" : ""),
    ),
  ];
  fill(
    dialog,
    el(
      "form",
      { method: "dialog" },
      el("h2", {}, "Settings"),
      controls,
      button("Done", () => dialog.close(), {}, "primary"),
    ),
  );
}

document.getElementById("open-settings").addEventListener("click", () => dialog.showModal());
