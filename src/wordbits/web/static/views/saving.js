// Under a review: which day the game was of, and its place in the journal.

import {
  dayBefore,
  gamesIn,
  hasWords,
  isWon,
  isWord,
  showTab,
  standing,
} from "../state/journal.js";
import * as review from "../state/review.js";
import { same } from "../state/state.js";
import { BackupReminder } from "./backup.js";
import { Button, Field, JobNote, dayText, forReader, html, sentence } from "./parts.js";

const A_MONTH_MS = 30 * 86_400_000;

export function gist(game) {
  const [count, word] = [game.guesses.length, isWord(game.answer) && game.answer.toUpperCase()];
  if (!word) return isWon(game) ? `a win in ${count}` : "a lost game";
  return isWon(game) ? `${word} in ${count}` : `${word} missed`;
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
  // A plain save needs no more words than "Saved", and no Undo where the finger has just been.
  const isPlain = /^Saved [^.]*\.$/.test(message);
  const canUndo = name === "journal" && message && !isPlain && ["add", "move"].includes(task);
  return html`<div class="saving">
    <${Choices} ...${page} ...${game} />
    ${game.place === "saved" && html`<${BackupReminder} ...${page} />`}
    <div class="line">
      ${!isPlain && html`<${JobNote} state=${state} name="journal" />`}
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
  if (date > state.today) return html`<p class="soft">That day has not come yet.</p>`;
  if (isLink)
    return html`<p class="line soft">
      This game may be someone else's. ${button("It is my own game", reply({ isLink: false }))}
    </p>`;

  const thisDay = isToday ? "today" : dayText(date);
  const move = (from, to) => () => journal({ task: "move", operands: [from, to] });
  const showOn = (day) => () => act(review.onDay, day, result);
  const isSettled = sureOf === date || same(saved?.guesses, words);
  if (!isSettled && same(elsewhere?.guesses, words)) {
    const taken = saved ? ` You have ${gist(saved)} for ${thisDay}.` : "";
    return question(
      `This game is already saved for ${dayText(elsewhere.date)}.${taken}`,
      button("Leave it there", showOn(elsewhere.date)),
      !saved && button(`Move it to ${thisDay}`, move(elsewhere.date, date)),
      button(`It is from ${thisDay} too`, reply({ sureOf: date })),
    );
  }
  const isRecent = elsewhere && Math.abs(new Date(date) - new Date(elsewhere.date)) < A_MONTH_MS;
  if (!isSettled && (result.day_doubt || isRecent)) {
    const own = `Your journal has ${result.answer.toUpperCase()} for ${elsewhere?.date}.`;
    const other = result.day_doubt ? result.answer_day : elsewhere.date;
    return question(
      `${forReader(result.day_doubt || own)} Which day is this game from?`,
      other && button(dayText(other), showOn(other)),
      button(sentence(thisDay), reply({ sureOf: date })),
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
  const isFree = (day) => !gamesIn(state.journal).some((one) => one.date === day);
  if (place === "other" && isReplacing)
    return question(
      `This takes ${inFull(saved)} out of your journal. You can undo it.`,
      button("Keep it", reply({ isReplacing: false })),
      button(`Replace ${gist(saved)}`, save(true), "danger settling"),
      isFree(dayBefore(date)) &&
        saved.answer !== result.answer &&
        !same(saved.guesses, words) &&
        button(`Move it to ${dayText(dayBefore(date))}`, move(date, dayBefore(date)), "settling"),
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
