// Step 1: a guess splits the words.

import { html } from "../parts.js";
import { Prose, Questions, chosenGuess, whenKnown } from "./common.js";
import { Patterns } from "./patterns.js";

export function Split(lesson) {
  const { about, clues, setup } = lesson;
  const guess = chosenGuess(lesson);
  const parts =
    guess.value && about("explain", { word: guess.value, clues, examples: setup.guesses });
  const chart = (_, result) =>
    html`<${Patterns} ...${lesson} result=${result} top=${result.patterns[0].probability} />`;
  return html`<${Prose}>
      <p>
        Every word that could be the answer gives your guess one pattern of colours. So a guess
        sorts the words into heaps, and the colours tell you which heap holds the answer.
      </p>
      <p>
        Each bar is a heap. Touch one, or use the arrow keys, to see its words. Then try a word with
        rare letters: most words land in one heap, and you are hardly wiser.
      </p>
    <//>
    <${Questions} ...${lesson} fields=${{ guess: ["Guess", guess.value], at: [] }} />
    ${whenKnown([guess, parts], lesson, chart)}`;
}
