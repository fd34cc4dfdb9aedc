// The coach: each habit with its cost, its trend, and the player's own examples.

import { showTab } from "../state/journal.js";
import { playFrom } from "../state/play.js";
import * as questions from "../state/questions.js";
import { Row } from "./board.js";
import { Meters } from "./charts.js";
import { Awaited, Button, ENGLISH, counted, forReader, html } from "./parts.js";

export const paragraphs = (texts) => texts.map((text) => html`<p>${forReader(text)}</p>`);

export const Clues = ({ clues, kind = "inline" }) =>
  html`<div class="rows">
    ${clues.map((clue) => html`<${Row} ...${clue} setup=${ENGLISH} kind=${kind} />`)}
  </div>`;

// Another word that fits the clues is drawn, so knowing the day's answer is no help.
export function PlayFromHere({ ask, act, seed, clues, hard, lexicon = "nyt", children }) {
  const settings = { lexicon, hard, ...(lexicon === "nyt" && { prior: "daily" }) };
  const setup = ask(questions.setup(settings)).value;
  const start = clues.map(({ word, pattern }) => `${word}:${pattern}`);
  const onClick = () => setup && act(playFrom, seed(), start, settings, setup);
  return html`<${Button} onClick=${onClick}>${children}<//>`;
}

export function Coach({ answer, ...page }) {
  const { state, act } = page;
  if (!answer.value)
    return html`<${Awaited} answer=${answer} retry=${page.retry} doing="Looking at your games…" />`;
  const { summary, habits, opener, ungraded } = answer.value;
  const later = habits.filter((habit) => habit.name !== "opener");
  const patterns = later.filter((habit) => habit.is_pattern);
  const shown = patterns.length ? patterns : later.filter((x) => x.examples.length).slice(0, 1);
  const bar = ({ title, cost, is_pattern }) => ({
    label: title,
    to: cost / habits[0].cost,
    text: cost.toFixed(2),
    kind: is_pattern ? "cost" : "level",
  });
  const toSheet = () =>
    act((now) =>
      showTab({ ...now, sheet: { ...state.sheet, opener: opener.recommended } }, "sheet"),
    );
  return html`<section class="panel" aria-label="Summary">
      <h2>${summary[0]}</h2>
      ${paragraphs([summary.slice(1).join(" ")])}
      ${ungraded > 0 && html`<p class="soft" role="status">${`Still grading: ${counted(ungraded, "game")} to go.`}</p>`}
      ${
        patterns.length > 0 &&
        html`<h3>Guesses lost in a game</h3>
          <div class="habits">
            <${Meters} rows=${habits.filter((x) => x.cost >= 0.005).map(bar)} />
          </div>`
      }
      ${patterns.length > 0 && habits.some((x) => x.cost >= 0.005 && !x.is_pattern) && html`<p class="soft">A grey bar comes from too few games to call it a habit.</p>`}
      <p><${Button} class="primary" onClick=${() => act(showTab, "drill")}>Practise<//></p>
    </section>
    ${shown.map((habit) => html`<${Habit} key=${habit.name} ...${page} habit=${habit} />`)}
    <section class="panel" aria-label="Your first word">
      <h2>Your first word</h2>
      ${paragraphs(opener.sentences)}
      <${Button} onClick=${toSheet}>What to play after ${opener.recommended.toUpperCase()}<//>
    </section>`;
}

function Habit({ habit, ...page }) {
  const example = (one, index) =>
    html`<details open=${index === 0}>
      <summary>
        <span><b>${one.played.toUpperCase()}</b> on ${forReader(one.date)}</span>
      </summary>
      <${Clues} clues=${one.clues} />
      ${paragraphs([one.summary, one.reason])}
      <${PlayFromHere} ...${page} clues=${one.clues} hard=${one.hard}>Play from here<//>
    </details>`;
  return html`<section class="panel report" aria-label=${habit.title}>
    <h2>${habit.title}</h2>
    ${paragraphs([...(habit.is_pattern ? [habit.advice] : []), habit.summary])}
    ${habit.examples.map(example)}
  </section>`;
}
