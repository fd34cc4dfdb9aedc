// The reader's own questions: two openers or strategies side by side, and how hard an answer is.

import { upper } from "../../state/letters.js";
import { Histogram, Meters } from "../charts.js";
import { Table, html, number } from "../parts.js";
import { Panel, Prose, Questions, isEnglish, whenKnown } from "./common.js";

export function Lab(lesson) {
  const { state, about, setup, clues } = lesson;
  const entries = (state.explore.entries ?? "").split(/,?\s+,?|,$/).filter(Boolean);
  const word = state.explore.answer?.trim();
  const fields = {
    entries: ["Openers or strategies", isEnglish(setup) ? "crane adieu,story" : "entropy expected"],
    answer: ["How hard is this answer?", isEnglish(setup) ? "watch" : ""],
  };
  const panel = (title, answer, draw) =>
    html`<${Panel} ...${{ setup, title }}>
      <div class="steady" role="status">
        ${whenKnown([answer], lesson, (result) => draw(result, setup))}
      </div>
    <//>`;
  return html`<${Prose}>
      <p>
        Name some openers, and the engine plays every answer from each. To always open with two words,
        join them with a comma and no space.
      </p>
      <p>
        Or name some bots. <b>entropy</b> plays the most bits, and <b>minimax</b> keeps the largest
        heap small.${" "} <b>expected</b> turns bits into guesses, <b>lookahead</b> does that two
        steps ahead, and${" "}<b>optimal</b> is the full search.
      </p>
    <//>
    <${Questions} ...${lesson} fields=${fields} answersBelow />
    ${word && panel("How hard", about("difficulty", { word, clues }), hardness)}
    ${entries.length > 0 && panel("Side by side", about("compare", { entries, clues }), comparison)}`;
}

function hardness({ word, summary, mean, typical, family, basis }, setup) {
  const bar = (label, value, kind) => ({
    label,
    to: value / Math.max(mean, typical),
    text: `${value.toFixed(1)} guesses`,
    kind,
  });
  return html`<p><b>${summary}</b></p>
    <${Meters} rows=${[bar(upper(word, setup), mean), bar("All answers", typical, "level")]} />
    ${family.length > 0 && html`<p>Its family: ${family.join(" ")}</p>`}
    <p class="soft">${basis}</p>`;
}

function comparison({ entries, widest, summary, games, is_exhaustive }, setup) {
  const top = Math.max(...entries.flatMap((entry) => Object.values(entry.histogram)));
  const names = (words) =>
    words
      .slice(0, 5)
      .map((word) => upper(word, setup))
      .join(" ");
  const lane = ({ label, mean, difference, standard_error, histogram, lost, hardest }, i) =>
    html`<div>
      <h3>${label}</h3>
      <p class="mean">${mean.toFixed(4)}</p>
      <p class="soft">
        ${i ? `${Math.abs(difference).toFixed(4)} ${difference < 0 ? "fewer" : "more"}` : "guesses a game"}
        ${i > 0 && !is_exhaustive && `, give or take ${standard_error.toFixed(3)}`}
      </p>
      <${Histogram} counts=${histogram} top=${top} limit=${setup.limits[0]} />
      <p class="soft">
        ${lost.length ? `Lost ${number(lost.length)}: ${names(lost)}` : `Hardest: ${names(hardest.map((one) => one.answer))}`}
      </p>
    </div>`;
  const rows = widest.map(({ answer, guesses }) => [upper(answer, setup), ...guesses]);
  return html`<p><b>${summary}</b></p>
    <div class="lanes">${entries.map(lane)}</div>
    ${rows.length > 0 && html`<div class="wide" role="group" aria-label="Where they differ most" tabindex="0"><${Table} headings=${["They differ most on", ...entries.map((entry) => entry.label)]} rows=${rows} /></div>`}
    <p class="soft">${`Each played the same ${number(games)} answers.`}</p>`;
}
