// Journal: its tabs, what was last done to its games, and bringing games in and out.

import { TABS, showTab } from "../state/journal.js";
import * as questions from "../state/questions.js";
import { change } from "../state/state.js";
import { Backup, BackupReminder, CarryOver } from "./backup.js";
import { Coach } from "./coach.js";
import { Drill } from "./drill.js";
import { Games } from "./games.js";
import { League } from "./league.js";
import {
  Awaited,
  Button,
  Field,
  FilePicker,
  Form,
  JobNote,
  PasteBox,
  forReader,
  html,
} from "./parts.js";
import { Sheet } from "./sheet.js";

export function Journal(page) {
  const { state, act } = page;
  const tab = ([name, label]) =>
    html`<${Button} aria-pressed=${name === state.tab} onClick=${() => act(showTab, name)}
      >${label}<//
    >`;
  const Tab = { coach: Coach, drill: Drill, sheet: Sheet, league: League }[state.tab] ?? GamesTab;
  return html`<div class="stack narrow journal">
    <div class="sections" role="group" aria-label="Parts of the journal">
      ${Object.entries(TABS).map(tab)}
    </div>
    <${Tab} ...${page} answer=${digest(page)} />
  </div>`;
}

// While games are being graded a few at a time, the last answer stays on show.
function digest({ state, ask }) {
  const question = questions.digest(state);
  if (!question || (state.tab === "games" && !state.journal)) return { value: { games: 0 } };
  const asked = ask(question);
  const last = state.digest?.route === question[0] && state.digest.kept && state.digest;
  return asked.value || asked.error || !last ? asked : { value: last };
}

function GamesTab({ answer, ...page }) {
  return html`${page.state.importQuestion && html`<${ImportQuestion} ...${page} />`}
    <${Outcome} ...${page} steps=${answer.value} />
    <${CarryOver} ...${page} /><${BackupReminder} ...${page} />
    ${
      answer.value
        ? html`<${Games} ...${page} trends=${answer.value} />`
        : html`<${Awaited} answer=${answer} retry=${page.retry} doing="Opening…" />`
    }
    ${answer.error && html`<p>Your journal cannot be read. Import a backup: the damaged one is then set aside, and nothing in it is thrown away.</p>`}
    <${Changes} ...${page} steps=${answer.value} />
    <${BringIn} ...${page} /><${Backup} ...${page} />`;
}

function ImportQuestion({ state, act, bringInWith }) {
  const skip = html`<${Button} onClick=${() => bringInWith({ skip: true })}>Skip this file<//>`;
  const { senders } = state.importQuestion;
  if (senders) {
    const choose = (me) => () => {
      act(change, { me });
      bringInWith();
    };
    return html`<div class="outcome" role="group" aria-label="A question">
      <p>Which one is you? Only your own results are brought in.</p>
      <p class="line">
        ${senders.map((me) => html`<${Button} onClick=${choose(me)}>${me}<//>`)}${skip}
      </p>
    </div>`;
  }
  const submit = () => state.importDay && bringInWith({ date: state.importDay });
  return html`<${Form} class="outcome line fields" submit=${submit}>
    <${Field}
      label="That file does not say its day. Which was it?"
      type="date"
      max=${state.today}
      value=${state.importDay}
      change=${(importDay) => act(change, { importDay })}
    />
    <button class="primary">Import</button>${skip}
  <//>`;
}

function Outcome({ state, act, journal, steps }) {
  const { name, message, task, error } = state.job ?? {};
  if (name !== "journal") return null;
  const back = task === "undo" ? "redo" : "undo";
  return html`<div class="line outcome">
    <${JobNote} state=${state} name="journal" />
    ${task && steps?.[back] && html`<${Button} key=${back} class="settling" onClick=${() => journal({ task: back })}>${back === "undo" ? "Undo" : "Redo"}<//>`}
    ${(message || error) && html`<${Button} aria-label="Close" onClick=${() => act(change, {})}>×<//>`}
  </div>`;
}

function Changes({ steps, journal }) {
  if (!steps?.undo && !steps?.redo) return null;
  const button = (task, verb) =>
    steps[task] &&
    html`<${Button} onClick=${() => journal({ task })}>${verb} ${forReader(steps[task])}<//>`;
  return html`<section class="panel stack" aria-label="Changes">
    ${button("undo", "Undo")}${button("redo", "Redo")}
  </section>`;
}

function BringIn({ bringIn }) {
  return html`<section class="panel" aria-label="Import">
    <h2>Bring in your past games</h2>
    <p class="soft">
      Choose screenshots, a chat's export, a sheet saved as CSV, the game's saved state, or a
      backup. Games that you already have are kept.
    </p>
    <p><${FilePicker} multiple take=${bringIn}>Import files<//></p>
    <${PasteBox} label="Or paste your results" take=${(text) => bringIn([text])} />
  </section>`;
}
