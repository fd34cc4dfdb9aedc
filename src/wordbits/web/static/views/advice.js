// Assist's hints: the first ones beside the board, and the whole list after it.

import * as assist from "../state/assist.js";
import { upper } from "../state/letters.js";
import * as questions from "../state/questions.js";
import { fromAssist } from "../state/review.js";
import { boardCount, propose } from "../state/state.js";
import { Row } from "./board.js";
import { Meters } from "./charts.js";
import {
  Awaited,
  Button,
  Field,
  Form,
  Table,
  guessesText,
  historyAge,
  html,
  modeName,
  number,
  percent,
  wordsLeft,
} from "./parts.js";

const WORD_STEP = 2; // after how many are left, and a letter
const showsWords = (state) => !state.steps || state.step >= WORD_STEP;

export function HintStrip(page) {
  return html`<div class="strip" role="region" aria-label="Hints" aria-live="polite">
    ${stripContent(page)}
  </div>`;
}

function stripContent(page) {
  const { state, hint, act, retry } = page;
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
  if (hint.error?.objection) {
    return html`<p>After that row, the ${hint.error.objection}.</p>
      <div class="choices">
        <${Button}
          onClick=${() => act(propose, state.setup.strict ? { strict: false } : { hard: false })}
          >My game is not in ${modeName(state.setup)}<//
        >
      </div>`;
  }
  if (hint.error?.slips) return html`<p class="soft">Hints come back once the rows agree.</p>`;
  if (!hint.value) return html`<${Awaited} answer=${hint} retry=${retry} />`;
  if (assist.isOver(state)) return ending(page);
  const { likely_count, candidates, nudge, suggestions, everyday } = hint.value;
  const count = html`<p><b>${wordsLeft(likely_count, candidates)}</b></p>`;
  if (!showsWords(state)) {
    const more = () => act(assist.revealUpTo, state.step + 1);
    return html`${count}
      <div class="choices">
        ${state.step > 0 && html`<p>${nudge}</p>`}
        <${Button} key=${state.step} onClick=${more}
          >${state.step ? "The word" : "A letter worth trying"}<//
        >
      </div>`;
  }
  const [best] = suggestions;
  const rank = hint.value.proven ? "proven best" : "best found";
  return html`${count}
    <div class="choices">
      ${everyday.word !== best.word && html`<${Choice} ...${page} guess=${everyday} text=${`everyday, ${extraCost(everyday, best)}`} />`}
      <${Choice} ...${page} guess=${best} text=${`${rank}, ${prospect(best)}`} />
    </div>`;
}

function prospect(guess) {
  if (guess.worst) return `sure in ${guess.worst}`;
  if (guess.within_probability != null) return `${percent(guess.within_probability)} in time`;
  return `${guessesText(guess, 2)} to go`;
}

// The table's last column, which shows what the order goes by.
function lastColumn(suggestions) {
  const [best] = suggestions;
  if (best.worst) return ["At most", (guess) => guess.worst];
  if (best.within_probability != null)
    return ["In time", (guess) => percent(guess.within_probability)];
  if (suggestions.some((guess) => guess.loss_probability >= 0.0005))
    return ["Loses", (guess) => percent(guess.loss_probability ?? 0)];
  return ["Bits", (guess) => guess.bits.toFixed(2)];
}

function extraCost(guess, best) {
  const more = guess.expected_guesses - best.expected_guesses;
  const risk = (guess.loss_probability ?? 0) - (best.loss_probability ?? 0);
  if (risk >= 0.005) return `${Math.round(100 * risk)}% more risk`;
  return more < 0.005 ? "just as good" : `+${more.toFixed(2)} guesses`;
}

function play({ act, focusBoard }, word) {
  act(assist.choose, word);
  focusBoard();
  scrollTo({ top: 0 });
}

function Choice({ guess, text, ...page }) {
  const word = upper(guess.word, page.state.setup);
  return html`<${Button}
    class="choice"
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
  const lost = showsWords(state) ? `It was probably ${guessed.join(" or ")}` : "Not solved";
  return html`<p>
      <b>${assist.isSolved(state) ? `Solved in ${assist.clueTexts(state).length}` : lost}</b>
    </p>
    <div class="choices">
      ${(boardCount(state) === 1 || assist.isSolved(state)) && html`<${Button} class="primary" onClick=${() => act(fromAssist, hint.value.friends?.text)}>Review this game<//>`}
    </div>`;
}

export function Advice(page) {
  const { state, hint } = page;
  if (state.edit || assist.hasDoubts(state)) return null;
  if (hint.error?.slips?.length > 1) return html`<${OtherSlips} ...${page} />`;
  if (!hint.value || assist.isOver(state) || !showsWords(state)) return null;
  const { suggestions, likely, bits_left } = hint.value;
  const wordButton = (word) => {
    const shown = upper(word, state.setup);
    return html`<${Button}
      class="word"
      aria-label=${`Play ${shown}`}
      onClick=${() => play(page, word)}
      >${shown}<//
    >`;
  };
  const [lastHeading, lastCell] = lastColumn(suggestions);
  const rows = suggestions.map((guess) => [
    [wordButton(guess.word), !guess.familiar && html` <small class="soft">rare</small>`],
    guessesText(guess),
    percent(guess.win_probability),
    lastCell(guess),
  ]);
  const answers = likely
    .slice(0, Math.min(6, hint.value.likely_count + 2))
    .map(({ word, probability }) => ({
      label: wordButton(word),
      to: probability / likely[0].probability,
      text: percent(probability),
    }));
  return html`<section class="panel" aria-label="Advice">
    <h2>Best guesses</h2>
    <${Table} headings=${["Word", "Guesses to go", "Wins now", lastHeading]} rows=${rows} />
    <p class="soft">
      ${`${bits_left.toFixed(2)} bits are left to find. `}
      ${suggestions.some((guess) => !guess.exact) && "~ marks an estimate. "}
      ${hint.value.promise ?? (suggestions.some((guess) => guess.loss_probability) && "The order weighs the chance of losing too.")}
    </p>
    <${OwnWord} ...${page} />
    <h2>Likely answers</h2>
    <${Meters} rows=${answers} />
    ${notes(state.setup, hint.value).map((note) => html`<p class="soft">${note}</p>`)}
    ${state.setup.missing_days > 0 && !hint.value.boards && html`<${Button} onClick=${() => (scrollTo({ top: 0 }), page.sync())}>Fetch the past answers<//>`}
  </section>`;
}

function OwnWord({ state, ask, act, retry }) {
  const answer = assist.isRating(state) && ask(questions.rating(state));
  const said = answer?.value?.asked.map((one) => html`<p><b>${one.comment}</b></p>`);
  return html`<${Form} class="line fields" submit=${() => act(assist.rate)}>
      <${Field}
        label="What about my word?"
        value=${state.rating.text}
        change=${(text) => act(assist.typeRating, text)}
      />
      <button>Rate it</button>
    <//>
    <div class="rating" role="status">
      ${said ?? (answer && html`<${Awaited} answer=${answer} retry=${retry} />`)}
    </div>`;
}

function notes(setup, hint) {
  return [
    hint.widened && "No listed answer fits, so every allowed word now counts.",
    setup.approximate && "These words come from frequency lists, and only approximate any site's.",
    setup.history_through && !hint.boards && historyAge(setup),
    setup.missing_days > 0 && !hint.boards && "A word that has been used may still be hinted.",
  ].filter(Boolean);
}

function OtherSlips({ state, hint: { error }, act }) {
  const option = (slip) =>
    html`<p class="line">
      Row ${slip.row}
      <${Row} word=${slip.word} pattern=${slip.pattern} setup=${state.setup} kind="inline" />
      <${Button} onClick=${() => act(assist.mend, { ...slip, board: error.board })}>Use this<//>
    </p>`;
  return html`<section class="panel" aria-label="Advice">
    <h2>The likeliest slips</h2>
    ${error.slips.map(option)}
  </section>`;
}
