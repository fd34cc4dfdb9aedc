// A proof of perfect play, made on request.

import { prove } from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { Awaited, Button, counted, html, number } from "../parts.js";

const GIVE_UP_SECONDS = 20;

// The service's answer, once the reader has asked for it.
export function proofOf(guess, { clues, state, about }) {
  const question = { clues, guess, give_up: GIVE_UP_SECONDS, with_strategy: true };
  return state.proving === guess ? about("prove", question) : null;
}

export function Proof({ guess, answer, setup, act, retry }) {
  const word = upper(guess, setup);
  if (!answer)
    return html`<${Button} class="primary" onClick=${() => act(prove, guess)}>Prove ${word}<//>`;
  if (!answer.value) return html`<${Awaited} answer=${answer} retry=${retry} doing="Proving…" />`;
  const { nodes, seconds } = answer.value;
  return html`<p><b>${claim(answer.value, word)}</b></p>
    <p class="soft">
      ${`The search tried ${counted(nodes, "move")} in ${seconds.toFixed(2)} s.`}
    </p>`;
}

function claim({ proven, feasible, total, mean, worst, enough }, word) {
  if (!proven) return `Not proven: the search was stopped after ${GIVE_UP_SECONDS} seconds.`;
  if (!feasible)
    return `Proven: after ${word}, no play wins every game in time.${enough ? ` ${enough} guesses would do.` : ""}`;
  const figures = `${mean.toFixed(4)} guesses a game, and never more than ${worst}. Over all the answers, that is ${number(total)} guesses`;
  return `Proven: perfect play after ${word} takes ${figures}.`;
}
