// The optimal tree. Each branch is asked for when it is opened.

import { setBranch } from "../state/explore.js";
import { isWin, shout } from "../state/letters.js";
import { about } from "../state/questions.js";
import { Row } from "./board.js";
import { Awaited, counted, guessesText, html } from "./parts.js";

export function Tree({ clues, ...page }) {
  const { state, ask, retry } = page;
  const hint = ask(about(state, "suggest", { clues, top: 1, strategy: "optimal" }));
  const best = hint.value?.suggestions[0];
  if (hint.value && !best) return null;
  const parts = best ? ask(about(state, "explain", { clues, word: best.word })) : hint;
  if (!parts.value) return html`<${Awaited} answer=${parts} retry=${retry} />`;
  return html`<p>
      Play <b>${shout(best.word, state.setup)}</b>: ${guessesText(best)} guesses to go.
      ${hint.value.proven && html` <span class="proven">✓ proven</span>`}
    </p>
    ${parts.value.patterns.map((part) => branch(page, best.word, part, clues))}`;
}

function branch(page, word, { pattern, count, examples }, clues) {
  const { state, act } = page;
  const tiles = html`<${Row} word=${word} pattern=${pattern} setup=${state.setup} kind="inline" />`;
  if (count === 1) {
    return html`<div class="leaf">
      ${tiles} ${isWin(pattern) ? "solved" : `then ${shout(examples[0], state.setup)}`}
    </div>`;
  }
  const path = [...clues, `${word}:${pattern}`];
  const isOpen = state.branches.includes(path.join(" "));
  const onToggle = ({ target }) =>
    target.open !== isOpen && act(setBranch, path.join(" "), target.open);
  return html`<details open=${isOpen} onToggle=${onToggle}>
    <summary>${tiles} ${counted(count, "word")}</summary>
    <div>${isOpen && html`<${Tree} ...${page} clues=${path} />`}</div>
  </details>`;
}
