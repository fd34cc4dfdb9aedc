// The reader's clues, which move the lesson to the middle of a game.

import * as explore from "../../state/explore.js";
import {
  colourName,
  direction,
  isWin,
  lettersOf,
  size,
  spell,
  upper,
} from "../../state/letters.js";
import { Row } from "../board.js";
import { Awaited, Button, Field, Form, counted, html } from "../parts.js";
import { Typo } from "./common.js";

export function ClueRow({ clue, setup }) {
  const [word, pattern] = clue.split(":");
  return html`<${Row} ...${{ word, pattern, setup }} kind="inline" />`;
}

// They carry over from step to step, so each step that they bear on begins with them.
export function CluesInForce({ hint, ...lesson }) {
  const { clues, setup, act } = lesson;
  const line = (clue, index) => {
    const [word] = clue.split(":");
    return html`<div class="line">
        <${ClueRow} ...${{ clue, setup }} />
        <${Button}
          aria-label=${`Remove the clue ${upper(word, setup)}`}
          onClick=${() => act(explore.removeClue, index)}
          >Remove<//
        >
      </div>
      <${Typo} ...${lesson} word=${word} />`;
  };
  return html`<section class="clues" aria-label="Your clues">
    ${clues.map(line)}
    ${hint.value && html`<p class="soft" role="status">${fitting(hint.value, clues, setup)}</p>`}
    ${hint.error && html`<${Awaited} answer=${{ error: { error: objection(hint.error) } }} />`}
  </section>`;
}

function fitting({ candidates, widened }, clues, setup) {
  if (isWin(clues.at(-1).split(":")[1])) return "That game is won. Remove its last row to go on.";
  const these = clues.length > 1 ? "these clues" : "this clue";
  if (widened) return `No listed answer fits ${these}, so every allowed word that does is used.`;
  const rare = setup.prior === "answers" ? "" : " Here, rare words count too.";
  return `This step starts after ${these}, with ${counted(candidates, "word")} left.${rare}`;
}

const objection = ({ slips, cause, error }) =>
  slips && !/mode/.test(error)
    ? "No word fits these colours. Remove the row that is wrong"
    : (cause ?? error);

export function ClueEntry({ state, act, setup, clues }) {
  const word = spell(state.clue.word.trim(), setup);
  const pattern = explore.cluePattern(state, setup.length);
  const letters = lettersOf(upper(word, setup));
  const isWhole = size(word) === setup.length && !/[\s:]/.test(word);
  const tile = (colour, i) =>
    html`<${Button}
      class="tile"
      data-colour=${colour}
      aria-label=${`Tile ${i + 1}: ${letters[i] ?? "empty"}, ${colourName(setup, colour)}`}
      onClick=${() => act(explore.colourClue, i, setup.length)}
      >${letters[i]}<//
    >`;
  const advice = !isWhole
    ? `Type a guess of ${setup.length} letters.`
    : isWin(pattern)
      ? "All green is a win, which leaves nothing to explore."
      : "Tap each tile until it has the colour that the game gave it.";
  const isReady = isWhole && !isWin(pattern);
  return html`<section>
    <details class="more">
      <summary>${clues.length ? "Add another clue" : "Start from the middle of a game"}</summary>
      <${Form} class="stack" submit=${() => isReady && act(explore.addClue, word, pattern)}>
        <${Field}
          label="A word that was played"
          value=${state.clue.word}
          change=${(text) => act(explore.typeClue, text)}
        />
        <span class="row tappable" dir=${direction(setup)} style=${{ "--length": setup.length }}>
          ${[...pattern].map(tile)}
        </span>
        <p class="soft" role="status">${advice}</p>
        <button class="primary" aria-disabled=${!isReady}>Add this clue</button>
      <//>
    </details>
  </section>`;
}
