// Step 2: a bit is a halving, and entropy is the bits that a guess gives on average.

import { pointAt } from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { Row } from "../board.js";
import { Meters } from "../charts.js";
import { Table, counted, html, number, percent } from "../parts.js";
import { Panel, Prose, Questions, Slider, chosenGuess, whenKnown } from "./common.js";
import { Patterns } from "./patterns.js";

const alike = (bits) => Math.max(1, Math.round(2 ** bits));

export function Bits(lesson) {
  const { state, about, clues, setup } = lesson;
  const guess = chosenGuess(lesson);
  const isEnglish = ["nyt", "original"].includes(setup.lexicon) && !clues.length;
  const rival = state.explore.rival || (isEnglish ? "weary" : "");
  const words = new Set([guess.value, rival].filter(Boolean));
  const answers = guess.value
    ? [...words].map((word) => about("explain", { word, clues }))
    : [guess];
  const fields = { guess: ["Guess", guess.value], rival: ["Compare with", rival], at: [] };
  return html`<${Prose}>
      <p>
        A clue that leaves half of the chances is worth <b>one bit</b>. One that leaves a quarter is
        worth two: in general, log₂(1 / chance). Bits add up, so the game is to collect enough of
        them.
      </p>
    <//>
    ${answers[0].value && html`<${Halvings} ...${lesson} bits=${answers[0].value.bits_left} />`}
    <${Prose}>
      <p>
        You choose the guess, but not its colours. So a guess is judged by the bits that it gives on
        average: its <b>entropy</b>. The flatter its bars, the higher that is.
      </p>
    <//>
    <${Questions} ...${lesson} fields=${fields} />
    ${whenKnown(answers, lesson, (...results) => sideBySide(results, lesson))}`;
}

function Halvings({ bits, state, act, setup, clues }) {
  const most = Math.max(1, Math.ceil(bits));
  const count = Math.min(most, state.bars.halvings ?? 1);
  const row = (label, halvings) => ({
    label,
    to: 2 ** -halvings,
    text: number(alike(bits - halvings)),
    kind: halvings ? "" : "level",
  });
  return html`<${Panel} ...${{ setup, clues }}>
    <${Slider}
      label="Halvings"
      min="0"
      max=${most}
      value=${count}
      text=${`${counted(count, "bit")}, a chance of 1 in ${number(2 ** count)}`}
      move=${(value) => act(pointAt, "halvings", value)}
    />
    <${Meters} rows=${[row("Before", 0), row("After", count)]} />
    <p>
      ${`The answer is as hard to find as one of ${counted(alike(bits), "equally likely word")}. `}
      ${`That takes ${bits.toFixed(2)} halvings, so there are ${bits.toFixed(2)} bits to find.`}
    </p>
  <//>`;
}

function sideBySide(results, lesson) {
  const top = Math.max(...results.map((result) => result.patterns[0].probability));
  const slots = Math.max(...results.map((result) => result.patterns.length));
  return html`<div class="columns">
    ${results.map((result) => html`<${Patterns} ...${{ ...lesson, result, top, slots }} showsBits />`)}
    ${results.map((result) => html`<${WorkedOut} ...${lesson} result=${result} />`)}
  </div>`;
}

function WorkedOut({ result, setup, clues }) {
  const [word, rest] = [upper(result.word, setup), result.patterns.slice(3)];
  const sum = (term) => rest.reduce((total, part) => total + term(part), 0);
  const rows = result.patterns
    .slice(0, 3)
    .map((part) => [
      html`<${Row} word=${result.word} pattern=${part.pattern} setup=${setup} kind="inline" />`,
      percent(part.probability),
      part.bits.toFixed(2),
      (part.probability * part.bits).toFixed(3),
    ]);
  if (rest.length) {
    const [chance, bits] = [sum((p) => p.probability), sum((p) => p.probability * p.bits)];
    rows.push([`${rest.length} more`, percent(chance), "", bits.toFixed(3)]);
  }
  rows.push([html`<b>Entropy</b>`, "", "", html`<b>${result.bits.toFixed(3)}</b>`]);
  const left = Math.max(0, result.bits_left - result.bits);
  return html`<${Panel} ...${{ setup, clues }} title=${`${word}, worked out`}>
    <${Table} headings=${["Pattern", "Chance", "Bits", "Chance × bits"]} rows=${rows} />
    <p>${`On average it leaves ${left.toFixed(2)} bits: about ${counted(alike(left), "word")}.`}</p>
  <//>`;
}
