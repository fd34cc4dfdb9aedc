// The optimal tree from a word. Each branch is asked for when it is opened. Where several words are
// equally good, a proof's `plan` says which, so that the tree is the one that the proof describes.

import { setBranch } from "../../state/explore.js";
import { isWin, upper } from "../../state/letters.js";
import { Row } from "../board.js";
import { Awaited, Button, counted, guessesToGo, html } from "../parts.js";

const SHOWN = 6;

export function Tree({ word, clues, ...lesson }) {
  const parts = lesson.about("explain", { clues, word });
  if (!parts.value) return html`<${Awaited} answer=${parts} retry=${lesson.retry} />`;
  const [{ patterns }, path] = [parts.value, [...clues, word].join(" ")];
  const isWhole = patterns.length <= SHOWN + 2 || lesson.state.branches.includes(path);
  const toggle = () => lesson.act(setBranch, path, !isWhole);
  return html`${patterns.slice(0, isWhole ? undefined : SHOWN).map((part) => branch(lesson, word, part, clues))}
  ${patterns.length > SHOWN + 2 && html`<${Button} onClick=${toggle}>${isWhole ? "Show fewer" : `Show all ${patterns.length}`}<//>`}`;
}

function Reply(lesson) {
  const hint = lesson.about("suggest", { clues: lesson.clues, top: 1 });
  if (!hint.value) return html`<${Awaited} answer=${hint} retry=${lesson.retry} />`;
  const [best] = hint.value.suggestions;
  const word = lesson.plan?.guess ?? best.word;
  return html`<p>
      Play <b>${upper(word, lesson.setup)}</b>: ${guessesToGo(best, 2)} to go
      ${hint.value.proven && html` <span class="proven">✓ proven</span>`}
    </p>
    <${Tree} ...${lesson} word=${word} />`;
}

function branch(lesson, word, { pattern, count, examples }, clues) {
  const { state, act, setup, plan } = lesson;
  const tiles = html`<${Row} word=${word} pattern=${pattern} setup=${setup} kind="inline" />`;
  if (count === 1) {
    return html`<div class="leaf">
      ${tiles}${" "}
      <span class="count">${isWin(pattern) ? "solved" : `then ${upper(examples[0], setup)}`}</span>
    </div>`;
  }
  const path = [...clues, `${word}:${pattern}`];
  const isOpen = state.branches.includes(path.join(" "));
  const onToggle = ({ target }) =>
    target.open !== isOpen && act(setBranch, path.join(" "), target.open);
  return html`<details open=${isOpen} onToggle=${onToggle}>
    <summary>${tiles} <span class="count">${counted(count, "word")}</span></summary>
    <div>
      ${isOpen && html`<${Reply} ...${lesson} clues=${path} plan=${plan?.next?.[pattern]} />`}
    </div>
  </details>`;
}
