// Step 1: a guess splits the words.

import { html } from "../parts.js";
import { Prose, Questions, WordButton, chosenGuess, isEnglish, whenKnown } from "./common.js";
import { Patterns } from "./patterns.js";

export function Split(lesson) {
  const { about, clues, setup } = lesson;
  const guess = chosenGuess(lesson);
  const parts =
    guess.value && about("explain", { word: guess.value, clues, examples: setup.guesses });
  const chart = (_, result) =>
    html`<${Patterns} ...${lesson} result=${result} top=${result.patterns[0].probability} />`;
  const examples = ["slate", "weary", "fuzzy"].map(
    (word) => html`<${WordButton} ...${lesson} word=${word} /> `,
  );
  return html`${whenKnown([guess, parts], lesson, chart)}
    <${Prose}>
      <p>
        Each word that could be the answer would give your guess one pattern of colours. So a guess
        sorts the words into heaps, one for each pattern. The colours that you get tell you which
        heap holds the answer.
      </p>
      <p>
        Tap a bar to see its words. A good guess makes many small heaps. With rare letters, most
        words land in one heap, and you learn little.
      </p>
      ${isEnglish(setup) && !setup.hard && html`<p>Try ${examples} or a word of your own.</p>`}
    <//>
    <${Questions} ...${lesson} fields=${{ guess: ["Guess", guess.value] }} />`;
}
