// A cheat sheet: a few second words for one opener.

import { download } from "../files.js";
import { upper } from "../state/letters.js";
import { change } from "../state/state.js";
import { Row } from "./board.js";
import { Button, Field, Form, JobNote, Select, Switch, html } from "./parts.js";

const SIZES = ["1", "2", "3", "4", "5", "6", "8", "10"];

export function Sheet({ state, act, makeSheet }) {
  const { sheet, setup } = state;
  const set = (name) => (value) => act(change, { sheet: { ...sheet, [name]: value } });
  return html`<section class="panel" aria-label="Cheat sheet">
      <h2>What should you play second?</h2>
      <p class="soft">
        Give your first word. You get a few second words to learn, and when to play each.
      </p>
      <${Form} class="line fields" submit=${() => sheet.opener.trim() && makeSheet()}>
        <${Field}
          label="Your first word"
          maxlength="20"
          value=${sheet.opener}
          change=${set("opener")}
        />
        <${Select}
          label="Words to learn"
          value=${sheet.size}
          choices=${SIZES}
          change=${set("size")}
        />
        <${Switch} label="Hard mode" checked=${sheet.hard ?? setup.hard} change=${set("hard")} />
        <button class="primary">Make the sheet</button>
      <//>
      <${JobNote} state=${state} name="sheet" />
    </section>
    ${sheet.result && html`<${Result} ...${sheet.result} setup=${{ ...setup, length: sheet.result.rules[0].patterns[0].length }} />`}`;
}

function Result({ title, opener, rules, words, costs, basis, page, setup }) {
  const lookup = ({ word, patterns }) =>
    html`<details>
      <summary>Every pattern for <b>${upper(word, setup)}</b></summary>
      <div class="line">
        ${patterns.map((pattern) => html`<${Row} word=${opener} ...${{ pattern, setup }} kind="inline" />`)}
      </div>
    </details>`;
  const save = () => download(`after-${opener}.html`, page, "text/html");
  return html`<section class="panel report" aria-label="Your sheet">
    <h2>${title}</h2>
    ${rules.length > 1 && html`<p class="soft">Go by the first rule that fits.</p>`}
    <ol class="rules">
      ${rules.map(({ when, play }) => html`<li>${when}: <b>${play}</b></li>`)}
    </ol>
    <p>${costs[0]}</p>
    <p class="soft">${costs.slice(1).join(" ")}</p>
    <p><${Button} class="primary" onClick=${save}>Save a page to print<//></p>
    ${words.map(lookup)}
    <p class="soft">${basis}</p>
  </section>`;
}
