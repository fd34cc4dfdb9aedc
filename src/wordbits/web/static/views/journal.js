// Journal: the real games that were saved, and what they add up to.

import { upper } from "../state/letters.js";
import * as questions from "../state/questions.js";
import { fromJournal } from "../state/review.js";
import { change, show } from "../state/state.js";
import { Meters } from "./charts.js";
import { Awaited, Button, JobNote, Figures, FilePicker, Table, counted, html } from "./parts.js";

const [RECENT_GAMES, OPENERS, MONTHS] = [10, 8, 12];
const fixed = (value, digits = 0) => value?.toFixed(digits) ?? "–";
const won = ({ wins, games }) => `${Math.round((100 * wins) / games)}%`;

export function Journal(page) {
  const { state, ask, act, retry } = page;
  const asked = state.journal ? ask(questions.journal(state)) : { value: { games: 0 } };
  // While old grades are worked out again, the last trends stay on show.
  const answer =
    !asked.value && !asked.error && state.trends?.kept ? { value: state.trends } : asked;
  const undo = () => page.journal({ task: "import", text: state.job.before });
  return html`<div class="stack narrow journal">
    <div class="line outcome" hidden=${!state.job}>
      <${JobNote} state=${state} name=${state.job?.name} />
      ${state.job?.before && html`<${Button} onClick=${undo}>Undo<//>`}
    </div>
    ${
      !answer.value
        ? html`<${Awaited} answer=${answer} retry=${retry} doing="Opening…" />`
        : answer.value.games
          ? html`<${Trends} ...${page} trends=${answer.value} />`
          : html`<section class="panel">
              <h2>No games yet</h2>
              <p>
                Review a real game and save it. Your streak, your skill and luck, and the habit that
                costs you most will show here.
              </p>
              <${Button} class="primary" onClick=${() => act(show, "review")}>Review a game<//>
            </section>`
    }
    <section class="panel" aria-label="Other devices">
      <p class="soft">The journal stays in this browser. A file moves it, or keeps it safe.</p>
      <p class="line">
        ${state.journal && html`<${Button} onClick=${page.exportJournal}>Export<//>`}
        <${FilePicker} accept=".json,application/json" take=${page.importJournal}>Import<//>
      </p>
    </section>
  </div>`;
}

function Trends({ trends, ...page }) {
  const { state, act } = page;
  const most = Math.max(1, ...Object.values(trends.histogram));
  const bars = [1, 2, 3, 4, 5, 6].map((label) => {
    const games = trends.histogram[label] ?? 0;
    return { label, to: games / most, text: games };
  });
  const groups = (heading, list) =>
    html`<${Table}
      headings=${[heading, "Games", "Won", "Mean", "Skill", "Luck"]}
      rows=${list.map((one) => [
        upper(one.name, state.setup),
        one.games,
        won(one),
        fixed(one.mean, 2),
        fixed(one.skill),
        fixed(one.luck),
      ])}
    />`;
  const [habit] = trends.habits;
  const games = trends.records.slice(state.showsAllGames ? 0 : -RECENT_GAMES).reverse();
  return html`<section class="panel" aria-label="Summary">
      <${Figures}
        pairs=${[
          [trends.games, "played"],
          [won(trends), "won"],
          [trends.streak, "streak"],
          [trends.best_streak, "best"],
        ]}
      />
      ${trends.outdated > 0 && html`<p class="soft" role="status">${`Grading has become fairer, so your games are being graded again: ${counted(trends.outdated, "game")} to go.`}</p>`}
      <h2>Guesses to win</h2>
      <${Meters} rows=${bars} />
      ${
        habit &&
        html`<h3>Your costliest habit</h3>
          <p>
            ${habit.advice}
            ${` That costs about ${habit.cost.toFixed(2)} guesses a game, and showed in ${counted(habit.games, "game")}.`}
          </p>`
      }
    </section>
    <section class="panel" aria-label="Trends">
      <h2>Skill and luck</h2>
      <${GradeLines} games=${trends.records.filter((game) => game.skill !== null).slice(-60)} />
      ${groups("Month", trends.months.slice(-MONTHS).reverse())}
      <h3>Your openers</h3>
      ${groups("Opener", trends.openers.slice(0, OPENERS))}
    </section>
    <section class="panel report" aria-label="Games">
      <h2>Games</h2>
      ${games.map((game) => html`<${Game} key=${game.date} ...${page} game=${game} />`)}
      ${games.length < trends.games && html`<${Button} onClick=${() => act(change, { showsAllGames: true })}>Show all<//>`}
    </section>`;
}

function GradeLines({ games }) {
  if (games.length < 2) return null;
  const line = (name) =>
    html`<polyline
      class=${name}
      points=${games.map((game, i) => `${i},${99 - game[name]}`).join(" ")}
    />`;
  const label = `Skill and luck, each of 99, in the last ${games.length} games`;
  return html`<figure class="chart lines">
    <div class="axis">
      <span>99</span><span><i class="skill" /> skill <i class="luck" /> luck</span>
    </div>
    <svg
      viewBox=${`0 -2 ${games.length - 1} 103`}
      preserveAspectRatio="none"
      role="img"
      aria-label=${label}
    >
      ${line("luck")}${line("skill")}
    </svg>
    <div class="axis"><span>${games[0].date}</span><span>${games.at(-1).date}</span></div>
  </figure>`;
}

function Game({ game, state, act, journal }) {
  const { date, answer, guesses: words, hard } = game;
  const score = `${words.at(-1) === answer ? words.length : "X"}/6${hard ? "*" : ""}`;
  return html`<details>
    <summary>
      <span>${date}</span> <b>${upper(answer, state.setup)}</b> <span>${score}</span>
    </summary>
    <p>
      ${upper(words.join(", "), state.setup)}.
      ${` Skill ${fixed(game.skill)}, luck ${fixed(game.luck)}.`}
    </p>
    <p class="line">
      <${Button} onClick=${() => act(fromJournal, game)}>Review<//>
      <${Button} onClick=${() => journal({ task: "remove", operands: [date] })}>Remove<//>
    </p>
  </details>`;
}
