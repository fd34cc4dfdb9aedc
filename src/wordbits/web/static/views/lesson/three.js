// Step 6: why a mean of three is out of reach, and the best that can be done.

import { upper } from "../../state/letters.js";
import { Meters } from "../charts.js";
import { Table, guessesText, html, number } from "../parts.js";
import { Panel, Prose, Questions, WordButton, whenKnown } from "./common.js";
import { Proof, proofOf } from "./proof.js";
import { Tree } from "./tree.js";

export function Three(lesson) {
  const { state, about, setup, clues } = lesson;
  const byCost = about("suggest", { clues, top: 5 });
  const byBits = about("suggest", { clues, top: 5, strategy: "entropy" });
  const guess = state.explore.guess || byCost.value?.suggestions[0]?.word;
  const third = guess ? about("third", { clues, word: guess }) : byCost;
  const drawn = (result) => result.word && html`<${Findings} ...${lesson} result=${result} />`;
  return html`<${Prose}>
      <p>
        To win on the third guess, the first two must leave just one word. They do not hold enough
        bits for that, whichever word you open with. Try yours.
      </p>
    <//>
    <${Questions} ...${lesson} fields=${{ guess: ["Opener", guess], at: [] }} />
    ${whenKnown([third], lesson, drawn)}
    <${Panel} ...${{ setup, clues }} title="The most bits are not the fewest guesses">
      ${whenKnown([byBits, byCost], lesson, (...hints) => leaders(...hints, lesson))}
    <//>`;
}

function Findings({ result, ...lesson }) {
  const { setup, clues } = lesson;
  const { word, candidates, bits_left, first_bits, second_bits, most_won, least_mean } = result;
  const [two, whole] = [first_bits + second_bits, bits_left || 1];
  const proof = proofOf(word, lesson);
  const [shown, left] = [upper(word, setup), Math.max(0, bits_left - two)];
  const stretch = (label, from, to, kind) => ({
    label,
    from: from / whole,
    to: to / whole,
    text: Math.max(0, to - from).toFixed(2),
    kind,
  });
  const bits = [
    stretch("To find", 0, bits_left, "level"),
    stretch(shown, 0, first_bits),
    stretch("Best reply", first_bits, two),
    stretch("Still left", two, bits_left, "cost"),
  ];
  const wins = most_won.map((to, i) => ({
    label: `Within ${i + 1}`,
    to,
    text: number(Math.round(to * candidates)),
  }));
  return html`<div class="columns">
      <${Panel} ...${{ setup, clues }} title="By bits">
        <${Meters} rows=${bits} />
        <p>
          ${`After two guesses, ${left.toFixed(2)} bits are left on average: like a choice among ${(2 ** left).toFixed(1)} words.`}
        </p>
      <//>
      <${Panel} ...${{ setup, clues }} title="By counting">
        <${Meters} rows=${wins} />
        <p>
          ${`No play from ${shown} wins more of the ${number(candidates)} answers so soon. The rest take four or more, so the mean is `}<b>${`at least ${(Math.floor(100 * least_mean) / 100).toFixed(2)}`}</b>.
        </p>
      <//>
    </div>
    <${Panel} ...${{ setup, clues }} title=${`The best play from ${shown}`}>
      <div role="status"><${Proof} ...${lesson} guess=${word} answer=${proof} /></div>
      <div class="tree" role="group" aria-label="The tree" tabindex="0">
        <${Tree} ...${lesson} word=${word} plan=${proof?.value?.strategy} />
      </div>
    <//>`;
}

function leaders(byBits, byCost, lesson) {
  const button = ({ word }) => html`<${WordButton} ...${lesson} word=${word} />`;
  const rows = byBits.suggestions.map((one, i) => {
    const other = byCost.suggestions[i];
    return [button(one), one.bits.toFixed(3), other && button(other), other && guessesText(other)];
  });
  return html`<${Table}
    headings=${["Most bits", "Bits", "Fewest guesses", "Mean"]}
    rows=${rows}
  />`;
}
