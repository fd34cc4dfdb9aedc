// Step 2: a bit is a halving, and entropy is the bits that a guess gives on average.

import { pointAt } from "../../state/explore.js";
import { spell, upper } from "../../state/letters.js";
import { Row } from "../board.js";
import { Meters } from "../charts.js";
import { Table, counted, html, number, percent } from "../parts.js";
import {
  Panel,
  Prose,
  Questions,
  Slider,
  chosenGuess,
  isEnglish,
  mostBits,
  whenKnown,
} from "./common.js";
import { Patterns } from "./patterns.js";

const alike = (bits) => Math.max(1, Math.round(2 ** bits));

export function Bits(lesson) {
  const { state, about, clues, setup } = lesson;
  const guess = chosenGuess(lesson);
  const examples = isEnglish(setup) && !(setup.hard && clues.length) ? ["weary", "slate"] : [];
  const rival =
    spell(state.explore.rival ?? "", setup) || examples.find((word) => word !== guess.value);
  const words = new Set([guess.value, rival].filter(Boolean));
  const answers = guess.value
    ? [...words].map((word) => about("explain", { word, clues }))
    : [guess];
  const hint = mostBits(lesson);
  const fields = { guess: ["Guess", guess.value], rival: ["Compare with", rival] };
  return html`${whenKnown([hint], lesson, (x) => html`<${Halvings} ...${lesson} bits=${x.bits_left} />`)}
    <${Prose}>
      <p>
        A clue that leaves half of the words is worth <b>one bit</b>. One that leaves a quarter has
        halved them twice, so it is worth two bits. The rarer the colours, the more bits they are
        worth: log₂(1 / chance), where log₂ counts the halvings.
      </p>
      <p>
        You choose the guess, but not its colours. So a guess is judged by the bits that it gives on
        average. That average is its <b>entropy</b>. The flatter its bars, the higher it is.
      </p>
    <//>
    <${Questions} ...${lesson} fields=${fields} answersBelow />
    ${rival && rival === guess.value && html`<p class="notice" role="status">Those are the same word. Type another to compare it with.</p>`}
    <div class="stack steady">
      ${hint.value && whenKnown(answers, lesson, (...results) => sideBySide(results, lesson))}
    </div>`;
}

function Halvings({ bits, state, act, setup }) {
  if (bits < 0.005)
    return html`<${Panel} setup=${setup}
      ><p>The answer is known, so there is nothing left to halve.</p><//
    >`;
  const most = Math.ceil(bits);
  const count = Math.min(most, state.bars.halvings ?? 1);
  const row = (label, halvings) => ({
    label,
    to: 2 ** -halvings,
    text: counted(alike(bits - halvings), "word"),
    kind: halvings ? "" : "level",
  });
  return html`<${Panel} setup=${setup}>
    <${Meters} rows=${[row("Before", 0), row("After", count)]} />
    <${Slider}
      label="Halvings"
      min="0"
      max=${most}
      value=${count}
      text=${`${count}. That is ${counted(count, "bit")}, and leaves 1 word in ${number(2 ** count)}`}
      move=${(value) => act(pointAt, "halvings", value)}
    />
    <p>
      ${`Finding the answer is like finding one of ${counted(alike(bits), "equally likely word")}. `}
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

function WorkedOut({ result, setup }) {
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
    rows.push([`${rest.length} others`, percent(chance), "", bits.toFixed(3)]);
  }
  rows.push([html`<b>Entropy</b>`, "", "", html`<b>${result.bits.toFixed(3)}</b>`]);
  const left = Math.max(0, result.bits_left - result.bits);
  return html`<${Panel} setup=${setup} title=${`${word}, worked out`}>
    <${Table} headings=${["Pattern", "Chance", "Bits", "Chance × bits"]} rows=${rows} />
    <p>
      ${`On average it leaves ${left.toFixed(2)} bits to find, like a choice among ${counted(alike(left), "word")}.`}
    </p>
  <//>`;
}
