// Step 6: why a mean of three is out of reach, and the best that can be done.

import { spell, upper } from "../../state/letters.js";
import { Meters } from "../charts.js";
import { Table, counted, guessesToGo, html, number } from "../parts.js";
import { Panel, Prose, Questions, WordButton, whenKnown } from "./common.js";
import { Proof, proofOf } from "./proof.js";
import { Tree } from "./tree.js";

export function Three(lesson) {
  const { state, about, setup, clues } = lesson;
  const byCost = about("suggest", { clues, top: 5 });
  const byBits = about("suggest", { clues, top: 5, strategy: "entropy" });
  const guess = spell(state.explore.guess, setup) || byCost.value?.suggestions[0]?.word;
  const third = guess ? about("third", { clues, word: guess }) : byCost;
  const drawn = (result) => result.word && html`<${Findings} ...${lesson} result=${result} />`;
  const proven = ({ word }) => html`<${BestPlay} ...${lesson} word=${word} />`;
  return html`${whenKnown([third], lesson, drawn)}
    <${Questions}
      ...${lesson}
      fields=${{ guess: [clues.length ? "Next guess" : "Opener", guess] }}
    />
    ${third.value?.word && proven(third.value)}
    <${Panel} setup=${setup} title="Do the most bits take the fewest guesses?">
      ${whenKnown([byBits, byCost], lesson, (...hints) => leaders(...hints, lesson))}
    <//>`;
}

// It goes by the figures, since clues or a short list can bring three within reach.
function conclusion({ candidates, most_won, least_mean }, word, clues) {
  const guesses = clues.length ? "more guesses" : "guesses";
  const [won, least] = [Math.round(most_won[2] * candidates), Math.floor(100 * least_mean) / 100];
  const bound = `So after ${word}, the average is at least ${least.toFixed(2)} ${guesses}.`;
  if (least_mean > 3)
    return `With luck, a game can be won in three ${guesses}: at best, ${number(won)} of the ${number(candidates)}. But the rest take four or more, and too few are won in two to make up for them. ${bound}`;
  const whole = clues.length ? " Remove the clues to see the whole game." : "";
  return `With only ${counted(candidates, "word")} to choose from, counting does not rule out an average of three ${guesses}. After ${word}, it is at least ${least.toFixed(2)}.${whole}`;
}

function Findings({ result, setup, clues }) {
  const { word, candidates, bits_left, first_bits, second_bits, most_won } = result;
  const [two, whole] = [first_bits + second_bits, bits_left || 1];
  const [shown, left] = [upper(word, setup), Math.max(0, bits_left - two)];
  const stretch = (label, from, to, kind) => ({
    label,
    from: from / whole,
    to: to / whole,
    text: `${Math.max(0, to - from).toFixed(2)} bits`,
    kind,
  });
  const bits = [
    stretch("To find", 0, bits_left, "level"),
    stretch(shown, 0, first_bits),
    stretch("Next guess", first_bits, two),
    stretch("Still left", two, bits_left, "cost"),
  ];
  const wins = most_won.map((to, i) => ({
    label: clues.length ? `With ${i + 1} more` : `By guess ${i + 1}`,
    to,
    text: counted(Math.round(to * candidates), "game"),
  }));
  const doubt =
    left < 0.005
      ? "Two guesses can always leave just one word here."
      : `For a sure win with the guess after them, these two must leave no bits. On average they leave ${left.toFixed(2)}, like a choice among ${(2 ** left).toFixed(1)} words.`;
  return html`<div class="columns">
    <${Panel}
      setup=${setup}
      title=${clues.length ? "What can two more guesses do?" : "Could a game take three guesses on average?"}
    >
      <${Meters} rows=${bits} />
      <p>The bars show what two guesses tell, at best. ${doubt}</p>
    <//>
    <${Panel} setup=${setup} title="The most games that can be won">
      <${Meters} rows=${wins} />
      <p>${conclusion(result, shown, clues)}</p>
    <//>
  </div>`;
}

function BestPlay({ word, ...lesson }) {
  const [{ setup }, proof] = [lesson, proofOf(word, lesson)];
  return html`<${Panel} setup=${setup} title=${`The best play after ${upper(word, setup)}`}>
    <p>To find the true average, search every way of playing. Tap a row to see its next guess.</p>
    <div role="status"><${Proof} ...${lesson} guess=${word} answer=${proof} /></div>
    <div class="tree" role="group" aria-label="The tree">
      <${Tree} ...${lesson} word=${word} plan=${proof?.value?.strategy} />
    </div>
  <//>`;
}

function leaders(byBits, byCost, lesson) {
  const button = ({ word }) => html`<${WordButton} ...${lesson} word=${word} />`;
  const rows = byBits.suggestions.map((one, i) => {
    const other = byCost.suggestions[i];
    const cost = other ? [button(other), guessesToGo(other, 3)] : ["", ""];
    return [button(one), `${one.bits.toFixed(3)} bits`, ...cost];
  });
  const [first, best] = [byBits, byCost].map((hint) => hint.suggestions[0]?.word);
  const answer =
    first === best
      ? "Here they do, but not always."
      : "Not always. Entropy looks at one guess, and a search at the whole game.";
  return html`<p>${answer}</p>
    <p>On the left are the best words by bits, and on the right the best by guesses.</p>
    <div class="leaders">
      <${Table} headings=${["Most bits", "It gives", "Fewest guesses", "It takes"]} rows=${rows} />
    </div>`;
}
