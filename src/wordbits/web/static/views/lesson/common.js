// What the lesson's steps share. Each gets `about`, which asks of the lesson's game, and its `setup`.

import * as explore from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { Awaited, Button, Field, Form, html, number } from "../parts.js";

const PRIORS = {
  answers: ({ answers }) => `its ${number(answers)} answers, all alike`,
  uniform: ({ guesses }) => `all ${number(guesses)} allowed words alike`,
  frequency: () => "common words likelier",
  editor: ({ day }) => `the puzzle of ${day}`,
};

export const Prose = ({ children }) => html`<section class="prose">${children}</section>`;

// It names the list and the prior that its figures come from.
export function Panel({ title, setup, clues = [], prior, children, ...rest }) {
  const meaning = PRIORS[setup.prior]?.(setup) ?? "your own weights";
  return html`<section class=${`panel ${rest.class ?? ""}`}>
    ${title && html`<h3>${title}</h3>`} ${children}
    <p class="soft source">
      ${`List: ${setup.lexicon}. Prior: ${prior ?? `${setup.prior} (${meaning})`}.`}
      ${setup.hard && " Hard mode."} ${clues.length > 0 && ` After ${clues.join(" ")}.`}
    </p>
  </section>`;
}

// Draws the answers' values once all have come.
export function whenKnown(answers, { retry }, draw) {
  const missing = answers.find((answer) => !answer.value);
  if (missing) return html`<${Awaited} answer=${missing} retry=${retry} />`;
  return draw(...answers.map((answer) => answer.value));
}

// `fields` maps a name in the state to a label and a placeholder.
export function Questions({ state, act, setup, fields, button = "Show" }) {
  const example = setup.length === 5 && !setup.language ? "raise:02000" : "word:colours";
  const field = ([name, given]) => {
    const [label, placeholder] = name === "at" ? ["After these clues", example] : given;
    return html`<${Field}
      ...${{ label, name, placeholder }}
      value=${explore.formOf(state)[name] ?? ""}
      change=${(text) => act(explore.fillIn, { [name]: text })}
    />`;
  };
  return html`<section>
    <${Form} class="line fields" submit=${() => act(explore.submit)}>
      ${Object.entries(fields).map(field)}
      <button class="primary">${button}</button>
    <//>
  </section>`;
}

export function WordButton({ word, setup, act }) {
  const shown = upper(word, setup);
  const onClick = () => act(explore.submit, { guess: word });
  return html`<${Button} class="word" aria-label=${`Try ${shown}`} onClick=${onClick}>${shown}<//>`;
}

// `move` hears each value on the way, and `settle` the one that it is left at.
export function Slider({ label, text, move, settle, ...range }) {
  return html`<label class="slider">
    <span>${label}: <output>${text}</output></span>
    <input
      type="range"
      aria-label=${label}
      aria-valuetext=${text}
      onInput=${(event) => move(Number(event.target.value))}
      onChange=${settle}
      ...${range}
    />
  </label>`;
}

// The reader's word, or else the one with the most bits.
export function chosenGuess({ state, about, clues }) {
  if (state.explore.guess) return { value: state.explore.guess };
  const hint = about("suggest", { clues, top: 1, strategy: "entropy" });
  return hint.value ? { value: (hint.value.suggestions[0] ?? hint.value.likely[0]).word } : hint;
}
