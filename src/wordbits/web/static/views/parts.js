// What all views draw with. Text always goes in as text, never as markup.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export const html = htm.bind(h);

export const sentence = (text) => text[0].toUpperCase() + text.slice(1);
export const fullSentence = (text) => sentence(text).replace(/[^.?…]$/, "$&.");
export const number = (value) => value.toLocaleString("en");
export const counted = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const dayText = (day, form = { dateStyle: "medium" }) =>
  new Date(`${day}T12:00`).toLocaleDateString(undefined, form);
// The service writes days as YYYY-MM-DD, and names the terminal's flags.
export const forReader = (text) =>
  text
    .replace(/\b\d{4}-\d\d-\d\d\b(?![\w.-]*['_])/g, (day) => dayText(day))
    .replace(/; --replace.*/, "; remove or move that one in the Journal first")
    .replace(/; give --boards.*/, "; choose that game in Settings")
    .replace(/; [^;]*--\w.*/, "");
export const classes = (...names) => names.filter(Boolean).join(" ");

export function percent(chance) {
  if (chance === 0) return "–";
  if (chance === 1) return "100%";
  return chance < 0.0005 ? "<0.1%" : chance > 0.9995 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

// As a player would say it, with no decimals.
export function chance(probability) {
  if (probability === 0 || probability === 1) return percent(probability);
  if (probability < 0.005 || probability >= 0.995)
    return probability < 0.5 ? "under 1%" : "over 99%";
  return `${Math.round(100 * probability)}%`;
}

export const historyAge = ({ history_through: last }) =>
  `Past answers are known up to ${dayText(last)}.`;

export const guessesText = (guess, digits = 3) =>
  (guess.exact ? "" : "~") + guess.expected_guesses.toFixed(digits);

export const guessesToGo = (guess, digits) =>
  `${guess.exact ? "" : "about "}${guess.expected_guesses.toFixed(digits)} guesses`;

export function Button({ onClick, children, ...rest }) {
  return html`<button type="button" onClick=${onClick} ...${rest}>${children}</button>`;
}

export function CopyButton({ name, text, state, copy, ...rest }) {
  return html`<${Button} onClick=${() => copy(text, name)} aria-live="polite" ...${rest}>
    ${state.copied === name ? "Copied" : name}
  <//>`;
}

export function Switch({ label, checked, change, ...rest }) {
  const onChange = (event) => change(event.target.checked);
  return html`<label class="switch">
    <input type="checkbox" checked=${checked} onChange=${onChange} ...${rest} />${label}
  </label>`;
}

export function Field({ label, change, tag = "input", ...rest }) {
  const plain = {
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: false,
  };
  const onInput = (event) => change(event.target.value);
  return html`<label>${label}<${tag} onInput=${onInput} ...${plain} ...${rest} /></label>`;
}

export function Select({ label, value = "", choices, change }) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  if (!pairs.some(([key]) => key === value)) pairs.push([value, value]);
  return html`<label>
    ${label}
    <select value=${value} onChange=${(event) => change(event.target.value)}>
      ${pairs.map(([key, name]) => html`<option value=${key}>${name}</option>`)}
    </select>
  </label>`;
}

export function Form({ submit, children, ...rest }) {
  const onSubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return html`<form onSubmit=${onSubmit} novalidate ...${rest}>${children}</form>`;
}

export function Table({ headings, rows }) {
  return html`<div class="scrolling">
    <table>
      <thead>
        <tr>
          ${headings.map((text) => html`<th scope="col">${text}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

export function Figures({ pairs }) {
  return html`<div class="figures">
    ${pairs.map(([value, name]) => html`<div><b>${value}</b> <span>${name}</span></div>`)}
  </div>`;
}

export function Refusal({ error }) {
  return html`<p class="error" role="alert">
    ${fullSentence(forReader(error.cause ?? error.error))}
  </p>`;
}

// Stands in for an answer that has no value yet, or never will.
export function Awaited({ answer, retry, doing = "Thinking…" }) {
  if (answer.error || answer.down) {
    const cause = answer.down
      ? `${answer.down} Nothing is lost.`
      : (answer.error.cause ?? answer.error.error);
    return html`<p class="trouble">
      <span role="alert">${fullSentence(forReader(cause))}</span>
      ${retry && html`<${Button} onClick=${retry}>Try again<//>`}
    </p>`;
  }
  const isLoading = answer.loading !== undefined;
  if (isLoading)
    doing =
      answer.loading < 1 ? `Getting ready: ${Math.round(100 * answer.loading)}%` : "Almost ready…";
  return html`<p class="soft awaited" aria-busy="true">
    ${doing}${(answer.slow || isLoading) && html`<progress aria-label="At work" />`}
  </p>`;
}

// The state of the job of this name, if it was the last.
export function JobNote({ state: { job }, name }) {
  if (!job || job.name !== name) return null;
  if (job.error) return html`<${Refusal} error=${job} />`;
  return html`<p role="status" aria-busy=${job.doing && true}>
    ${job.doing ?? forReader(job.message)}${job.doing && html`<progress class="awaited" aria-label="At work" />`}
  </p>`;
}

// `Control` is a Button or a Tool, which opens the file picker beside it. With `multiple`,
// `take` gets a list.
export function FilePicker({ Control = Button, accept, take, multiple, ...rest }) {
  const onChange = ({ target }) => {
    if (target.files.length) take(multiple ? [...target.files] : target.files[0]);
    target.value = "";
  };
  const open = ({ currentTarget }) => currentTarget.nextElementSibling.click();
  return html`<${Control} onClick=${open} ...${rest} />
    <input type="file" hidden ...${{ accept, multiple, onChange }} />`;
}

// Hands on what is pasted into it, and stays empty: a chat may be long, or give the answer away.
export function PasteBox({ take, ...rest }) {
  const handOn = ({ target, type, inputType, data }) => {
    const isTyped = type === "input" && !/Paste|Drop/.test(inputType) && !(data?.length > 8);
    if (isTyped || !target.value.trim()) return;
    const text = target.value;
    target.value = "";
    take(text);
  };
  return html`<${Field} tag="textarea" rows="2" onInput=${handOn} onChange=${handOn} ...${rest} />`;
}

// The daily puzzle's words, whatever language the settings name.
export const ENGLISH = { length: 5, alphabet: "", spellings: {} };

const ICONS = {
  picture: "M3 4h18v16H3zM3 17l6-6 4 4 3-3 5 5M16 8v.5",
  people:
    "M9 4a3.500 3.500 0 1 0 0 7 3.500 3.500 0 0 0 0-7M2 20a7 6 0 0 1 14 0M16 4.500a3.500 3.500 0 0 1 0 6M19 15a6 6 0 0 1 3 5",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  plus: "M12 5v14M5 12h14",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12m10-2a2 2 0 1 0 0 4 2 2 0 0 0 0-4M4 21 20 3",
  bulb: "M9 21h6M9 17v-2a6.500 6.500 0 1 1 6 0v2z",
  swords: "M4 4l13 13M14 20l6-6M20 4 7 17M10 20l-6-6",
  sliders: "M3 7h18M3 17h18M9 3v8M16 13v8",
  erase: "M21 5H8l-6 7 6 7h13zM11 9l6 6M17 9l-6 6",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

// It stays focusable while it has nothing to do, so that the focus is not lost.
export function Tool({ icon, label, onClick, idle = false, ...rest }) {
  return html`<${Button}
    class="tool"
    aria-disabled=${idle}
    onClick=${idle ? null : onClick}
    ...${rest}
  >
    <${Icon} name=${icon} />${label}
  <//>`;
}

export const modeName = (setup) => (setup.strict ? "strict mode" : "hard mode");
