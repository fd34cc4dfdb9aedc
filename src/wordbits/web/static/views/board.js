// Tiles, rows, the on-screen keyboard, and the frame that keeps them all on one screen.

import { colourName, direction, keyColours, lettersOf, upper, spell } from "../state/letters.js";
import { Button, Icon, classes, html } from "./parts.js";

export function Row({ word, pattern = "", setup, kind }) {
  const letters = lettersOf(upper(word, setup));
  const label = letters.map((letter, i) =>
    `${letter} ${colourName(setup, pattern[i]) ?? ""}`.trim(),
  );
  const tile = (_, i) =>
    html`<span class="tile" data-colour=${pattern[i]} style=${{ "--index": i }}
      >${letters[i]}</span
    >`;
  const role = word ? { role: "img", "aria-label": label.join(", ") } : { "aria-hidden": true };
  return html`<span
    class=${classes("row", kind)}
    dir=${direction(setup)}
    style=${{ "--length": setup.length }}
    ...${role}
  >
    ${Array.from({ length: setup.length }, tile)}
  </span>`;
}

// `press` gets a letter, "Enter" or "Backspace". These keys stay out of the tab order, since a real
// keyboard does their job.
export function Keyboard({ setup, clues, press, enter = "Enter", ready }) {
  const colours = keyColours(clues.map((clue) => ({ ...clue, word: spell(clue.word, setup) })));
  const key = (name, face, label, kind) =>
    html`<${Button}
      class=${kind}
      tabindex="-1"
      data-colour=${colours[name]}
      aria-label=${label}
      onClick=${() => press(name)}
      >${face}<//
    >`;
  const letterKey = (letter) => {
    const capital = upper(letter, setup);
    return key(letter, capital, `${capital} ${colourName(setup, colours[letter]) ?? ""}`.trim());
  };
  const rows = (setup.keys ?? setup.keyboard).map((keys) =>
    [...keys].map((one) => letterKey(spell(one, setup))),
  );
  rows.push([
    key("Enter", enter, enter, classes("long-key", ready && "primary")),
    rows.pop(),
    key("Backspace", html`<${Icon} name="erase" />`, "Backspace", "long-key"),
  ]);
  return html`<div class="keyboard" role="group" aria-label="Keyboard">
    ${rows.map((keys) => html`<div>${keys}</div>`)}
  </div>`;
}

// A pointer never leaves the focus on a button here, so that Enter always enters the row.
export function GameTable({ setup, rows, left, right, above, welcome, focusBoard, children }) {
  const onMouseDown = (event) => {
    event.preventDefault();
    focusBoard();
  };
  return html`<section
    class="table"
    aria-label="Your game"
    tabindex="-1"
    onMouseDown=${onMouseDown}
  >
    ${above}
    <div class=${classes("field", setup.length > 6 && "long")}>
      <div class="tools">${left}</div>
      <div class="frame">
        <div
          class="board"
          role="group"
          aria-label="Board"
          tabindex=${rows.length > 6 ? 0 : null}
          style=${{ "--rows": rows.length }}
        >
          ${rows}
        </div>
        ${welcome}
      </div>
      <div class="tools">${right}</div>
    </div>
    <div class="below">${children}</div>
  </section>`;
}
