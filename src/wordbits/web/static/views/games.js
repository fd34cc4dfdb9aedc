// The journal's games, and what they add up to.

import { hasWords, isWon, isWord, showTab } from "../state/journal.js";
import { fromJournal } from "../state/review.js";
import { change, show } from "../state/state.js";
import { Row } from "./board.js";
import { Meters } from "./charts.js";
import { Button, ENGLISH, Figures, Table, counted, dayText, html } from "./parts.js";
import { gist } from "./saving.js";

const [RECENT_GAMES, OPENERS, MONTHS] = [10, 8, 12];
const fixed = (value, digits = 0) => value?.toFixed(digits) ?? "–";
const won = ({ wins, games }) =>
  `${wins < games ? Math.min(99, Math.max(wins && 1, Math.round((100 * wins) / games))) : 100}%`;

export function Games({ trends, ...page }) {
  if (trends.games) return html`<${Trends} ...${page} trends=${trends} />`;
  return html`<section class="panel">
    <h2>No games yet</h2>
    <${Figures} pairs=${["played", "won", "streak", "best"].map((name) => ["–", name])} />
    <p>
      Review a real game and save it, or bring in your past games below. Your streak, your skill and
      luck, and the habit that costs you most will show here.
    </p>
    <${Button} class="primary" onClick=${() => page.act(show, "review")}>Review a game<//>
  </section>`;
}

function Trends({ trends, ...page }) {
  const { state, act } = page;
  const lost = trends.games - trends.wins;
  const most = Math.max(1, lost, ...Object.values(trends.histogram));
  const bars = [1, 2, 3, 4, 5, 6].map((label) => {
    const games = trends.histogram[label] ?? 0;
    return { label, to: games / most, text: games };
  });
  if (lost) bars.push({ label: "Lost", to: lost / most, text: lost, kind: "cost" });
  const groups = (heading, list, name) =>
    html`<${Table}
      headings=${[heading, "Games", "Won", "Mean win", "Skill", "Luck"]}
      rows=${list.map((one) => [
        name(one.name),
        one.games,
        won(one),
        fixed(one.mean, 2),
        fixed(one.skill),
        fixed(one.luck),
      ])}
    />`;
  const month = (name) => dayText(`${name}-01`, { month: "short", year: "numeric" });
  const habit = trends.habits.find((one) => one.is_pattern);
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
      ${trends.ungraded > 0 && html`<p class="soft" role="status">${`${trends.outdated ? "Grading has become fairer, so your games are being graded again" : "Your games are being graded"}: ${counted(trends.ungraded, "game")} to go.`}</p>`}
      <h2>Guesses to win${trends.mean && `: ${fixed(trends.mean, 2)} on average`}</h2>
      <${Meters} rows=${bars} />
      ${
        habit &&
        html`<h3>Your costliest habit</h3>
          <p>${`${habit.title}. That costs about ${habit.cost.toFixed(2)} guesses a game.`}</p>
          <${Button} onClick=${() => act(showTab, "coach")}>See your examples<//>`
      }
    </section>
    <section class="panel" aria-label="Trends">
      <h2>Skill and luck</h2>
      <${GradeLines} games=${trends.records.filter((game) => game.skill !== null).slice(-60)} />
      ${groups("Month", trends.months.slice(-MONTHS).reverse(), month)}
      <h3>Your openers</h3>
      ${groups("Opener", trends.openers.slice(0, OPENERS), (word) => word.toUpperCase())}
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
    <div class="axis">
      <span>${dayText(games[0].date)}</span><span>${dayText(games.at(-1).date)}</span>
    </div>
  </figure>`;
}

function Game({ game, state, act, journal }) {
  const { date, answer, guesses: words, hard, grid } = game;
  const score = `${isWon(game) ? words.length : "X"}/6${hard ? "*" : ""}`;
  const shown = words.map((word) => (isWord(word) ? word.toUpperCase() : "?")).join(", ");
  const grades = game.skill === null ? "" : ` Skill ${game.skill}, luck ${game.luck}.`;
  const move = (event) => {
    event.preventDefault();
    const day = new FormData(event.target).get("day");
    if (day) journal({ task: "move", operands: [date, day] });
  };
  const row = (pattern) =>
    html`<${Row} word="" pattern=${pattern} setup=${ENGLISH} kind="inline" />`;
  return html`<details>
    <summary>
      <span>${dayText(date)}</span> <b>${isWord(answer) ? answer.toUpperCase() : ""}</b>
      <span>${score}</span>
    </summary>
    <div class="rows">${grid.map(row)}</div>
    <p>${words.some(isWord) ? `${shown}.${grades}` : "Only the score is known."}</p>
    <p class="line">
      ${hasWords(game) && html`<${Button} onClick=${() => act(fromJournal, game)}>Review<//>`}
      <${Button} onClick=${() => journal({ task: "remove", operands: [date] })}
        >Remove ${gist(game)}<//
      >
    </p>
    <form class="line fields" onSubmit=${move} novalidate>
      <label>Wrong day?<input name="day" type="date" max=${state.today} /></label>
      <button>Move it there</button>
    </form>
  </details>`;
}
