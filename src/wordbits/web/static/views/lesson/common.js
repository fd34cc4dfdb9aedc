// What the lesson's steps share. Each gets `about`, which asks of the lesson's game, and its `setup`.

import * as explore from "../../state/explore.js";
import { size, spell, upper } from "../../state/letters.js";
import { Awaited, Button, Field, Form, counted, dayText, html, number } from "../parts.js";

const WORDS = {
  answers: ({ answers }) => `the ${number(answers)} answers, all equally likely`,
  uniform: ({ guesses }) => `all ${number(guesses)} allowed words, all equally likely`,
  frequency: ({ guesses }) => `all ${number(guesses)} allowed words, the common ones likelier`,
  widened: () => "every allowed word that fits your clues, all equally likely",
  daily: () => "every allowed word, as likely as the editor is to pick it",
  editor: ({ day }) => `every allowed word, as likely as it is on ${dayText(day)}`,
};
const LISTS = { original: "The original game", nyt: "The New York Times game" };

export const isEnglish = (setup) => Object.hasOwn(LISTS, setup.lexicon);

export const Prose = ({ children }) => html`<section class="prose">${children}</section>`;

// It says which words its figures come from.
export function Panel({ title, setup, children }) {
  const words = WORDS[setup.prior]?.(setup) ?? "your own words and weights";
  return html`<section class="panel">
    ${title && html`<h3>${title}</h3>`} ${children}
    <p class="soft source">
      ${`${LISTS[setup.lexicon] ?? "Your word list"}${setup.hard ? ", in hard mode" : ""}: ${words}.`}
    </p>
  </section>`;
}

// Any letters can be charted, but a slip of the finger should not pass for a word.
export function Typo({ word, about, setup }) {
  const { known = true, nearest } = about("spell", { word }).value ?? {};
  if (known) return null;
  const doubt = nearest.length ? ` Did you mean ${upper(nearest[0], setup)}?` : "";
  return html`<p class="notice" role="status">
    ${`${upper(word, setup)} is not in the word list, so the game would not take it.${doubt}`}
  </p>`;
}

// Draws the answers' values once all have come.
export function whenKnown(answers, { retry }, draw) {
  const missing = answers.find((answer) => !answer.value);
  if (missing) return html`<${Awaited} answer=${missing} retry=${retry} />`;
  return draw(...answers.map((answer) => answer.value));
}

// On a phone, the picture that a tap changes is often out of view.
const showPicture = () => scrollTo({ top: 0 });

// These go on to other steps, so one that is no guess at all is stopped at its box.
function lengthFault(state, names, setup) {
  const word = names
    .filter((name) => ["guess", "rival"].includes(name))
    .map((name) => spell((explore.formOf(state)[name] ?? "").trim(), setup))
    .find((word) => word && size(word) !== setup.length);
  return word && `${upper(word, setup)} has ${counted(size(word), "letter")}, not ${setup.length}.`;
}

// `fields` maps a name in the state to a label and a placeholder.
export function Questions({ state, act, setup, fields, button = "Show", answersBelow }) {
  const names = Object.keys(fields);
  function submit() {
    const fault = lengthFault(state, names, setup);
    if (fault) return act(explore.refuse, fault);
    act(explore.submit, names);
    if (!answersBelow) return showPicture();
    requestAnimationFrame(() => document.querySelector(".questions")?.scrollIntoView());
  }
  const field = ([name, [label, placeholder]]) =>
    html`<${Field}
      ...${{ label, name, placeholder }}
      value=${explore.formOf(state)[name] ?? ""}
      change=${(text) => act(explore.fillIn, { [name]: text })}
    />`;
  return html`<section class="questions">
    ${state.note && html`<p class="error" role="alert">${state.note}</p>`}
    <${Form} class="line fields" submit=${submit}>
      ${Object.entries(fields).map(field)}
      <button class="primary">${button}</button>
    <//>
  </section>`;
}

export function WordButton({ word, setup, act }) {
  const shown = upper(word, setup);
  function onClick() {
    act(explore.set, { guess: word });
    showPicture();
  }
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
export function chosenGuess({ state, about, clues, setup }) {
  if (state.explore.guess) return { value: spell(state.explore.guess, setup) };
  const hint = mostBits({ about, clues });
  return hint.value ? { value: (hint.value.suggestions[0] ?? hint.value.likely[0]).word } : hint;
}

// The hint by entropy, which also says how many words and bits the clues leave.
export function mostBits({ about, clues }) {
  return about("suggest", { clues, top: 1, strategy: "entropy" });
}
