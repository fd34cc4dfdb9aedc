// Play: a hosted game, and its review.

import { colourName, lettersOf, upper } from "../state/letters.js";
import { reviewLink } from "../state/links.js";
import * as play from "../state/play.js";
import * as questions from "../state/questions.js";
import { GameTable, Keyboard, Row } from "./board.js";
import { Awaited, Button, CopyButton, Tool, classes, dayText, html } from "./parts.js";
import { AdversaryReport, Report, inContrast } from "./report.js";

export function Play(page) {
  const { state, act, seed, focusBoard } = page;
  const game = state.play;
  if (!game) return null;
  const isOver = game.reply?.over;
  const hint = () => {
    act(play.askHint);
    focusBoard();
  };
  const left = html` <${Tool}
      icon="bulb"
      label=${["Hint", "Hint: a letter", "Hint: a guess"][Math.min(game.level, 2)]}
      idle=${isOver || game.level >= play.HINT_LEVELS}
      onClick=${hint}
    />
    ${state.earlierPlay && !game.reply && html`<${Tool} icon="undo" label="Last game" onClick=${() => act(play.resumeEarlier)} />`}`;
  const right = html` <${Tool}
      icon="plus"
      label="New game"
      onClick=${() => act(play.newGame, seed())}
    />
    <${Tool}
      icon="swords"
      label="Adversary"
      aria-pressed=${game.adversary}
      onClick=${() => act(play.newGame, seed(), !game.adversary)}
    />`;
  return html`<div class=${classes("game", isOver ? "columns over" : "alone")}>
    <${GameTable} setup=${game.setup} rows=${boardRows(game)} ...${{ left, right, focusBoard }}>
      <p class="unseen" role="status">${lastRow(game)}</p>
      <div class=${classes("message tall", game.refusal && "alarm")} role="status">
        ${message(page)}
      </div>
      ${
        isOver
          ? html`<div class="choices">
              <${CopyButton}
                ...${{ state, copy: page.copy }}
                name="Copy the result"
                text=${inContrast(game.reply.grid, page.contrast)}
              />
              <${Button} class="primary" onClick=${() => act(play.newGame, seed())}>Play again<//>
            </div>`
          : html`<${Keyboard}
              setup=${game.setup}
              clues=${play.cluesOf(game)}
              press=${(key) => act(play.press, key)}
            />`
      }
    <//>
    ${isOver && html`<${Ending} ...${page} />`}
  </div>`;
}

function boardRows(game) {
  const { reply, queue, draft, refusal, setup, adversary } = game;
  const clues = play.cluesOf(game);
  const row = (word, pattern, kind) => html`<${Row} ...${{ word, pattern, setup, kind }} />`;
  const rows = clues.map(({ word, pattern }) => row(word, pattern, "turned"));
  if (reply?.over) return rows;
  rows.push(
    ...queue.map((word) => row(word)),
    row(draft || (setup.known?.[0] ?? ""), "", classes("in-hand", refusal && "refused")),
  );
  const limit = reply?.max_guesses ?? (adversary ? Infinity : setup.limits[0]);
  while (rows.length < 6) rows.push(row(""));
  return rows.slice(0, limit);
}

function lastRow({ reply, setup }) {
  const { word, pattern } = reply?.clues.at(-1) ?? { word: "" };
  return lettersOf(upper(word, setup))
    .map((letter, i) => `${letter} ${colourName(setup, pattern[i])}`)
    .join(", ");
}

function message({ state, ask, retry }) {
  const game = state.play;
  const say = (text) => html`<p>${text}</p>`;
  if (game.reply?.solved) return say(`Solved in ${game.reply.clues.length}.`);
  if (game.reply?.over)
    return say(
      game.adversary
        ? "The adversary won."
        : `The ${game.setup.noun ?? "word"} was ${upper(game.reply.answer, game.setup)}.`,
    );
  if (game.refusal || state.note) return say(game.refusal ?? state.note);
  if (game.queue.length)
    return html`<${Awaited} answer=${ask(questions.guess(game))} retry=${retry} doing="" />`;
  if (game.level) {
    const answer = ask(questions.playHint(game));
    return answer.value
      ? say(`${answer.value.reminder} ${answer.value.hint}`.trim())
      : html`<${Awaited} answer=${answer} retry=${retry} />`;
  }
  const notes = [
    !game.reply && game.start && "Go on from here. The answer is any word that fits.",
    !game.reply &&
      !game.start &&
      !game.adversary &&
      whichWord(state, game.settings.date && ask(questions.playStart(game)).value),
    state.settings.boards > 1 && "Play has one board; Assist helps with several.",
    game.adversary && adversaryNote(game, ask),
    (game.settings.hard ?? game.setup.hard) && (game.setup.strict ? "Strict mode." : "Hard mode."),
    !game.start && play.hasOldRules(state) && "Your new settings start with the next game.",
  ];
  if (game.reply?.reminder) return say(game.reply.reminder);
  return html`<p class="soft">${notes.filter(Boolean).join(" ")}</p>`;
}

function adversaryNote(game, ask) {
  const limit = (game.reply ?? ask(questions.playStart(game)).value)?.max_guesses;
  const turn = limit ? ` This is guess ${play.cluesOf(game).length + 1} of ${limit}.` : "";
  const { target } = game.settings;
  if (target)
    return `Make the game end on ${upper(target, game.setup)}, and never rule it out.${turn}`;
  return `The adversary keeps changing its word, to dodge you.${turn}`;
}

function whichWord({ settings, play: game }, start) {
  if (game.setup.noun === "equation") return "Guess the equation. This is practice, not the day's.";
  if (start?.day) return `The puzzle of ${dayText(start.day)}.`;
  if (start && settings.date === game.settings.date)
    return `We don't know the answer of ${dayText(settings.date)}, so this is a practice word.`;
  return "Guess the word. It is a practice word, not the day's.";
}

function Ending(page) {
  const game = page.state.play;
  const answer = page.ask(questions.playReview(game, page.state.memory));
  if (!answer.value)
    return html`<${Awaited} answer=${answer} retry=${page.retry} doing="Reviewing your game…" />`;
  if (game.adversary)
    return html`<${AdversaryReport} review=${answer.value} setup=${game.setup} />`;
  const link = reviewLink(game.settings, questions.playedGame(game, page.state.memory));
  return html`<${Report} ...${page} review=${answer.value} setup=${game.setup} link=${link} />`;
}
