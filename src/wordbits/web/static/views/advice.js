// Beside or below Assist's board: the likely answers, more guesses, and on request the figures.

import * as assist from "../state/assist.js";
import { gameOf } from "../state/games.js";
import { upper } from "../state/letters.js";
import * as questions from "../state/questions.js";
import { rowsOf, showSettings } from "../state/state.js";
import { Row } from "./board.js";
import { Meters } from "./charts.js";
import { play, showsWords } from "./hints.js";
import {
  Awaited,
  Button,
  Field,
  Form,
  Table,
  chance,
  guessesText,
  historyAge,
  html,
  number,
  percent,
} from "./parts.js";

export function Advice(page) {
  const { state, hint } = page;
  const isBusy = state.edit || assist.hasDoubts(state);
  if (!isBusy && hint.error?.slips?.length) return html`<${OtherSlips} ...${page} />`;
  if (isBusy || !hint.value || assist.isOver(state) || !showsWords(state))
    return html`<${Guide} ...${page} />`;
  const { suggestions, everyday, likely, likely_count, promise, friends, boards } = hint.value;
  const wordButton = (word) => {
    const shown = upper(word, state.setup);
    return html`<${Button}
      class="word"
      aria-label=${`Play ${shown}`}
      onClick=${() => play(page, word)}
      >${shown}<//
    >`;
  };
  const others = suggestions.filter((guess) => guess.word !== everyday.word);
  const plainFirst = [everyday, ...others.toSorted((a, b) => b.familiar - a.familiar)];
  const rows = plainFirst
    .slice(0, 6)
    .map((guess) => [
      [wordButton(guess.word), !guess.familiar && html` <small class="soft">rare</small>`],
      guess.expected_guesses.toFixed(2),
      chance(guess.win_probability),
    ]);
  const answers = likely.slice(0, Math.min(6, likely_count + 2)).map(({ word, probability }) => ({
    label: wordButton(word),
    to: probability / likely[0].probability,
    text: chance(probability),
  }));
  const onBoard = ({ solved, likely, likely_count }, index) => {
    const [words, more] = [likely.slice(0, Math.min(3, likely_count)), likely_count - 3];
    return (
      !solved &&
      html`<p class="line">
        <span>Board ${index + 1}</span>${words.map(({ word }) => wordButton(word))}
        ${more > 0 && html`<small class="soft">and ${number(more)} more</small>`}
      </p>`
    );
  };
  // Before any clue, the likeliest of thousands say nothing.
  const hasClues = rowsOf(state).length > 0 || friends?.grids > 0;
  const hasAnswer = !gameOf(state.setup).adversary;
  const isStale = state.setup.missing_days > 0 && !hint.value.boards;
  const past = () => isStale && html`<${PastAnswers} ...${page} />`;
  return html`${!hasClues && html`<${Guide} ...${page} />${past()}`}
    <section class="panel" aria-label="Advice">
      ${
        hasClues &&
        hasAnswer &&
        (boards
          ? html`<h2>Likely answers</h2>
              ${boards.map(onBoard)}`
          : html`<h2>Likely answers</h2>
              <${Meters} rows=${answers} />`)
      }
      <h2>Good guesses</h2>
      <${Table} headings=${["Word", "Guesses left, about", "Wins now"]} rows=${rows} />
      ${[promise, ...notes(state.setup, hint.value)].filter(Boolean).map((note) => html`<p class="soft">${note}</p>`)}
      <${OwnWord} ...${page} />
      <${Figures} ...${hint.value} setup=${state.setup} />
    </section>
    ${hasClues && past()}`;
}

function Guide({ state, act }) {
  return html`<section class="panel" aria-label="How it works">
    <h2>How it works</h2>
    <ol class="rules">
      <li>${`Make a guess in ${gameOf(state.setup).title}, and type it here too.`}</li>
      <li>Tap its tiles until the colours match, then Enter.</li>
      <li>Take the hint, or only a nudge with No spoilers.</li>
      <li>Afterwards, Review tells your skill from your luck.</li>
    </ol>
    <p>
      <${Button} onClick=${() => act(showSettings, true)}
        >${state.settings.game ? "Change the game" : "Quordle, Nerdle and more"}<//
      >
    </p>
  </section>`;
}

function PastAnswers({ state, sync }) {
  const get = () => {
    scrollTo({ top: 0 });
    sync();
  };
  const known = state.setup.history_through ? historyAge(state.setup) : "";
  return html`<section class="panel line" aria-label="Past answers">
    <p><b>Past answers rarely come back.</b> <span class="soft">${known}</span></p>
    <${Button} onClick=${get}>Get the latest list<//>
  </section>`;
}

// The last column shows what else the order goes by.
function Figures({ suggestions, bits_left, proven, setup }) {
  const [best] = suggestions;
  const [heading, cell] = best.worst
    ? ["At most", (guess) => guess.worst]
    : best.within_probability != null
      ? ["In time", (guess) => percent(guess.within_probability)]
      : ["Loses", (guess) => percent(guess.loss_probability ?? 0)];
  const row = (one) => [upper(one.word, setup), guessesText(one), one.bits.toFixed(2), cell(one)];
  return html`<details class="more">
    <summary>The figures behind this</summary>
    <${Table} headings=${["Word", "Guesses", "Bits", heading]} rows=${suggestions.map(row)} />
    <p class="soft">
      ${`${upper(best.word, setup)} is ${proven ? "proven best" : "the best found"}. `}
      ${`${bits_left.toFixed(2)} bits are left to find; each halves the words. `} ~ marks an
      estimate. The order weighs the chance of losing too.
    </p>
  </details>`;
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
      ${said ?? (answer && html`<${Awaited} answer=${answer} retry=${answer.down && retry} />`)}
    </div>`;
}

function notes(setup, hint) {
  return [
    hint.widened && "No listed answer fits, so every allowed word now counts.",
    setup.approximate && "These words come from frequency lists, and only approximate any site's.",
  ];
}

function OtherSlips({ state, hint: { error }, act }) {
  const option = (slip) =>
    html`<p class="line">
      Row ${slip.row}
      <${Row} word=${slip.word} pattern=${slip.pattern} setup=${state.setup} kind="inline" />
      <${Button} onClick=${() => act(assist.mend, { ...slip, board: error.board })}>Use this<//>
    </p>`;
  return html`<section class="panel" aria-label="Advice">
    <h2>Is one of these what your game shows?</h2>
    ${error.slips.map(option)}
  </section>`;
}
