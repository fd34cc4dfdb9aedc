// Assist's first hints, between the board and the keyboard.

import * as assist from "../state/assist.js";
import { gameOf, needsFirstLetter } from "../state/games.js";
import { upper } from "../state/letters.js";
import { fromAssist } from "../state/review.js";
import { boardCount, propose } from "../state/state.js";
import { Awaited, Button, chance, classes, counted, html, modeName, number } from "./parts.js";

const WORD_STEP = 2; // after how many are left, and a letter
const FEW = 6; // likely answers, which are all shown
const MOST_LETTERS = 30; // of those, in one line
const NEARLY = 0.1; // guesses

export const showsWords = (state) => !state.steps || state.step >= WORD_STEP;

export function play({ act, focusBoard }, word) {
  act(assist.choose, word);
  focusBoard();
  scrollTo({ top: 0 });
}

export function HintStrip(page) {
  return html`<div class="strip" role="region" aria-label="Hints" aria-live="polite">
    ${stripContent(page)}
  </div>`;
}

function stripContent(page) {
  const { state, hint, words, act, retry } = page;
  if (needsFirstLetter(state.setup)) return html`<${Lengths} ...${page} />`;
  if (state.edit) {
    return html`<p><b>Changing row ${state.edit.index + 1}</b></p>
      <div class="choices">
        <${Button} onClick=${() => act(assist.remove)}>Remove row<//>
        <${Button} onClick=${() => act(assist.cancel)}>Cancel<//>
        <${Button} class="primary" onClick=${() => act(assist.enter)}>Save row<//>
      </div>`;
  }
  if (assist.hasDoubts(state))
    return html`<p class="soft">Hints come once the marked tiles are confirmed.</p>`;
  if (hint.error?.breach || words.some((word) => word?.known && word.breach)) {
    const relax = () => act(propose, state.setup.strict ? { strict: false } : { hard: false });
    return html`<p class="soft">If your game took this word, check the colours above it.</p>
      <div class="choices">
        <${Button} onClick=${relax}>My game is not in ${modeName(state.setup)}<//>
      </div>`;
  }
  if (hint.error?.slips) return html`<p class="soft">Hints come back once the rows agree.</p>`;
  if (!hint.value) return html`<${Awaited} answer=${hint} retry=${retry} />`;
  if (assist.isOver(state)) return ending(page);
  if (!showsWords(state)) {
    const more = () => act(assist.revealUpTo, state.step + 1);
    return html`<p>${ofBoard(hint.value, state, count)}</p>
      <div class="choices">
        ${state.step > 0 && html`<p>${hint.value.nudge}</p>`}
        <${Button} key=${state.step} onClick=${more}
          >${state.step ? "A word to play" : "A letter worth trying"}<//
        >
      </div>`;
  }
  const { suggestions, everyday } = hint.value;
  const [best] = suggestions;
  const isRare = everyday.word !== best.word;
  return html`<p>${ofBoard(hint.value, state, whatIsLeft)}</p>
    <div class="choices">
      <${Choice}
        ...${page}
        guess=${everyday}
        text=${goal(everyday, state.setup) ?? (isRare ? nearness(everyday, best) : praise(hint.value))}
        isMain
      />
      ${isRare && html`<${Choice} ...${page} guess=${best} text="Best, but rare" />`}
    </div>`;
}

function Lengths({ state: { setup }, act }) {
  const option = (length) =>
    html`<${Button}
      aria-pressed=${length === setup.length}
      aria-label=${`${length} letters`}
      onClick=${() => act(propose, { length })}
      >${length}<//
    >`;
  return html`<p><b>How many letters?</b> Then type the first.</p>
    <div class="choices lengths">${setup.first_letter_lengths.map(option)}</div>`;
}

// On several boards, the words are those of the one in view, or of one that is certain.
function ofBoard(hint, state, describe) {
  if (!hint.boards) return describe(hint, state.setup);
  const open = assist.openBoards(state);
  const shown = open.includes(state.board) ? state.board : open[0];
  const board = showsWords(state) && hint.certain_board ? hint.certain_board - 1 : shown;
  return html`<small>Board ${board + 1}:</small> ${describe(hint.boards[board], state.setup)}`;
}

function count({ likely_count: likely, candidates }, { noun = "word" }) {
  if (likely >= candidates)
    return html`<b
      >${candidates === 1 ? `1 ${noun} fits` : `${number(candidates)} ${noun}s fit`}</b
    >`;
  const rare = counted(candidates - likely, "rare word");
  return html`<b>${counted(likely, "likely answer")}</b> <small>(and ${rare})</small>`;
}

function whatIsLeft(hint, setup) {
  const { likely, likely_count, candidates } = hint;
  if (likely_count > FEW || likely_count * setup.length > MOST_LETTERS) return count(hint, setup);
  const names = likely.slice(0, likely_count).map(({ word }) => upper(word, setup));
  if (likely_count === 1)
    return html`<b>It ${candidates === 1 ? "must be" : "is almost surely"} ${names[0]}</b>`;
  const last = names.pop();
  return html`<small>${candidates > likely_count ? "Probably" : "It is"}</small>${" "}
    <b>${names.join(", ")} or ${last}</b>`;
}

function goal({ worst, within_probability: share, expected_guesses: left }, setup) {
  if (gameOf(setup).adversary && left > 1) return `Wins in ${left}, counting this one`;
  if (worst) return `A sure win within ${worst} more`;
  return share == null ? null : `Wins in time: ${chance(share)}`;
}

function praise({ suggestions: [best], proven }) {
  if (best.win_probability > 0.95) return "Tap to play it";
  return proven ? "The best guess" : "The best that we found";
}

function nearness(guess, best) {
  const more = guess.expected_guesses - best.expected_guesses;
  if ((guess.loss_probability ?? 0) - (best.loss_probability ?? 0) >= 0.005)
    return "A common word, a little riskier";
  if (more < 0.005) return "A common word, as good as any";
  return more < NEARLY ? "A strong, common word" : "A common word, a little slower";
}

function Choice({ guess, text, isMain, ...page }) {
  const word = upper(guess.word, page.state.setup);
  // Once a word is in hand, Enter is the thing to press.
  const isBold = isMain && !assist.isFull(page.state, assist.inHand(page.state));
  return html`<${Button}
    class=${classes("choice", isMain ? "main" : "aside", isBold && "primary")}
    aria-label=${`Play ${word}: ${text}`}
    onClick=${() => play(page, guess.word)}
  >
    <b>${word}</b> <small>${text}</small>
  <//>`;
}

function ending({ state, hint, act }) {
  const { likely, likely_count } = hint.value;
  const guessed = likely
    .slice(0, Math.min(3, likely_count))
    .map((one) => upper(one.word, state.setup));
  const lost =
    showsWords(state) && boardCount(state) === 1
      ? `It was probably ${guessed.join(" or ")}`
      : "Not solved";
  return html`<p>
      <b>${assist.isSolved(state) ? `Solved in ${assist.clueTexts(state).length}` : lost}</b>
    </p>
    <div class="choices">
      <${Button} class="primary" onClick=${() => act(fromAssist, hint.value.friends?.text)}
        >Review this game<//
      >
    </div>`;
}
