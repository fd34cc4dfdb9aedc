// Tiles, rows and the on-screen keyboard.

import { el } from "./dom.js";

export const COLOURS = ["grey", "yellow", "green"];
let language = "en";

export function useLexicon(setup) {
  language = setup.language ?? "en";
  document.documentElement.style.setProperty("--length", setup.length);
}

// One capital for each letter: ß does not become SS.
export function shout(word) {
  const capital = (letter) =>
    language === "tr" ? letter.toLocaleUpperCase("tr") : letter.toUpperCase();
  return [...word]
    .map((letter) => (capital(letter).length === letter.length ? capital(letter) : letter))
    .join("");
}

export const spell = (text) =>
  text.normalize("NFC").toLocaleLowerCase(language).replaceAll("ς", "σ");
export const isWin = (pattern) => /^2+$/.test(pattern);

export function row(word, pattern, length = pattern.length, kind = "") {
  const letters = [...shout(word)];
  const tiles = Array.from({ length }, (_, i) =>
    el("span.tile", { "data-colour": pattern[i], style: { "--index": i } }, letters[i]),
  );
  const label = letters.map((letter, i) => `${letter} ${COLOURS[pattern[i]] ?? ""}`).join(", ");
  return el(`span.row.${kind}`, { role: "img", "aria-label": label || "empty row" }, tiles);
}

export const inlineRow = (word, pattern) => row(word, pattern, pattern.length, "inline");

// `press` gets a letter, "Enter" or "Backspace".
export function keyboard(setup, clues, press) {
  const colours = {};
  for (const { word, pattern } of clues) {
    [...spell(word)].forEach(
      (letter, i) => (colours[letter] = Math.max(colours[letter] ?? 0, pattern[i])),
    );
  }
  const key = (name, text = shout(name), kind = "") => {
    const label = `${kind ? name : text} ${COLOURS[colours[name]] ?? ""}`.trim();
    const attributes = {
      "data-colour": colours[name],
      "data-key": `key ${name}`,
      "aria-label": label,
    };
    // These stay out of the tab order and never take the focus: the real keyboard does their job.
    const handlers = { onclick: () => press(name), onmousedown: (event) => event.preventDefault() };
    return el(`button.${kind}`, { type: "button", tabindex: -1, ...attributes, ...handlers }, text);
  };
  const rows = setup.keyboard.map((letters) => [...spell(letters)].map((letter) => key(letter)));
  const last = rows.pop() ?? [];
  rows.push([key("Enter", "Enter", "wide"), ...last, key("Backspace", "⌫", "wide")]);
  return el(
    "div.keyboard",
    { role: "group", "aria-label": "Keyboard" },
    rows.map((keys) => el("div", {}, keys)),
  );
}

// The typed word after one more key.
export function typed(word, key, setup) {
  const letters = [...word];
  if (key === "Backspace") return letters.slice(0, -1).join("");
  const letter = spell(key);
  const isLetter =
    [...letter].length === 1 && (/\p{L}/u.test(letter) || setup.alphabet.includes(letter));
  return isLetter && letters.length < setup.length ? word + letter : word;
}
