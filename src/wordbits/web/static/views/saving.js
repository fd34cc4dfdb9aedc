// Under a review: which day the game was of, and its place in the journal.

import { hasWords, isWon, isWord, showTab, standing } from "../state/journal.js";
import * as review from "../state/review.js";
import { same } from "../state/state.js";
import { Button, Field, JobNote, dayText, forReader, html } from "./parts.js";

export function gist(game) {
  const [count, word] = [game.guesses.length, isWord(game.answer) && game.answer.toUpperCase()];
  if (!word) return isWon(game) ? `a win in ${count}` : "a lost game";
  return isWon(game) ? `${word} in ${count}` : `${word}, not solved`;
}

function inFull(game) {
  const words = hasWords(game) ? game.guesses.join(", ").toUpperCase() : "no words";
  return `${gist(game)} (${words}${game.hard ? "; hard mode" : ""})`;
}

export function Saving(page) {
  const { state, result } = page;
  const { prior, clues } = state.review.game;
  const isDaily = ["nyt", "original"].includes(state.setup.lexicon) && prior !== "answers";
  const isOver = result.solved || result.turns.length === result.max_guesses;
  if (!isDaily || clues || !isOver) return null;
  const date = result.day ?? state.today;
  const words = result.turns.map((turn) => turn.word);
  const game = { date, words, ...standing(state, date, words, result) };
  const { name, message, task } = state.job ?? {};
  const canUndo = name === "journal" && message && ["add", "move"].includes(task);
  return html`<div class="saving">
    <${Choices} ...${page} ...${game} />
    <div class="line">
      ${!/^Saved [^.]*\.$/.test(message) && html`<${JobNote} state=${state} name="journal" />`}
      ${canUndo && html`<${Button} class="settling" onClick=${() => page.journal({ task: "undo" })}>Undo<//>`}
    </div>
  </div>`;
}

function Choices({ state, act, journal, result, date, words, place, saved, elsewhere }) {
  const { game, isLink, sureOf, isReplacing } = state.review;
  const isToday = date === state.today;
  const name = isToday ? "today's game" : `the game of ${dayText(date)}`;
  // Each button has a key of its own, so that a second tap cannot land on the next one's focus.
  const button = (label, onClick, kind) =>
    html`<${Button} key=${label} class=${kind} onClick=${onClick}>${label}<//>`;
  const question = (text, ...buttons) =>
    html`<div class="notice" role="group" aria-label="A question">
      <p>${text}</p>
      <p class="line">${buttons}</p>
    </div>`;
  const reply = (replies) => () => act(review.reply, replies);

  if (place === "saved")
    return html`<p class="line">
      <span role="status">Saved in your journal, as ${name}.</span>
      ${button("See it", () => act(showTab, "games"))}
    </p>`;
  if (isLink)
    return html`<p class="line soft">
      This game came from a link. ${button("It is my own game", reply({ isLink: false }))}
    </p>`;

  const other = result.answer_day ?? elsewhere?.date;
  if ((result.day_doubt || elsewhere) && sureOf !== date && place !== "regraded") {
    const isTwin = elsewhere && same(elsewhere.guesses, words);
    const own = `Your journal has ${isTwin ? "this very game" : result.answer.toUpperCase()} on ${elsewhere?.date}.`;
    const move = () => journal({ task: "move", operands: [elsewhere.date, date] });
    return question(
      `${forReader(result.day_doubt || own)} Which day is this game from?`,
      other && button(dayText(other), () => act(review.onDay, other, result), "primary"),
      isTwin && place === "new" && button(`Move it to ${isToday ? "today" : dayText(date)}`, move),
      button(isTwin ? "Both days" : isToday ? "Today" : dayText(date), reply({ sureOf: date })),
    );
  }

  const { assisted, hints, friends, answered: played } = game;
  const [lexicon, prior] = ["lexicon", "prior"].map((key) => game[key] ?? state.settings[key]);
  const terms = { assisted, hints, friends, played, lexicon, prior };
  const asked = { task: "add", operands: words, answer: result.answer, hard: result.hard, date };
  const save = (replace) => () => {
    journal({ ...asked, ...terms, replace });
    act(review.reply, { isReplacing: false });
  };
  if (place === "other" && isReplacing)
    return question(
      `This takes ${inFull(saved)} out of your journal. You can undo it.`,
      button("Keep it", reply({ isReplacing: false })),
      button(`Replace ${gist(saved)}`, save(true), "danger settling"),
    );

  const labels = {
    new: [`Save as ${name}`, save(false), "primary"],
    wordless: [`Add these words to ${name}`, save(false), "primary"],
    regraded: [`Save these grades for ${name}`, save(true)],
    other: ["Replace it…", reply({ isReplacing: true })],
  };
  const onDay = (day) =>
    day >= "2021-06-19" && day <= state.today && act(review.onDay, day, result);
  return html`${place === "other" && html`<p>${`Your journal already has ${inFull(saved)} as ${name}.`}</p>`}
    <div class="line fields">
      <${Field}
        label="Played on"
        type="date"
        min="2021-06-19"
        max=${state.today}
        value=${date}
        change=${onDay}
      />
      ${button(...labels[place])}
    </div>`;
}
