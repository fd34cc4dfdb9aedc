// A league, from a group chat.

import * as questions from "../state/questions.js";
import { NO_LEAGUE, change } from "../state/state.js";
import {
  Awaited,
  Button,
  CopyButton,
  Field,
  FilePicker,
  JobNote,
  PasteBox,
  Select,
  Table,
  counted,
  dayText,
  fullSentence,
  html,
} from "./parts.js";

const PERIODS = [
  ["all", "All time"],
  ["week", "The last 7 days"],
  ["month", "The last 30 days"],
  ["year", "The last 365 days"],
  ["days", "Between two days"],
];
const named = (name) => html`<bdi>${name}</bdi>`;

export function League(page) {
  const { state, site, act, ask, readLeague } = page;
  const { scores, period, from, to, remarks } = state.league;
  if (!scores) {
    const where = site ? "on this device" : "by your own wordbits server";
    return html`<section class="panel" aria-label="League">
      <h2>Who in your group is ahead?</h2>
      <p>
        Export the chat where you share your results, from WhatsApp, Telegram, Discord or Slack.
      </p>
      <p class="soft">In WhatsApp, open the chat's menu and choose Export chat, without media.</p>
      <p><${FilePicker} class="primary" multiple take=${readLeague}>Open the export<//></p>
      <${PasteBox} label="Or paste the chat" take=${(text) => readLeague([text])} />
      <${JobNote} state=${state} name="league" />
      <p class="soft">The chat is read ${where}, and is not stored.</p>
    </section>`;
  }
  const set = (name) => (value) => act(change, { league: { ...state.league, [name]: value } });
  const answer = ask(questions.league(state));
  const months = ask(questions.league({ league: { scores, period: "all" } })).value?.months ?? [];
  const years = [...new Set(months.map((month) => month.slice(0, 4)))].reverse();
  const month = (name) => [name, dayText(`${name}-01`, { month: "long", year: "numeric" })];
  const choices = [...PERIODS, ...years, ...months.slice(-24).map(month).reverse()];
  const day = (label, name, value) =>
    html`<${Field} ...${{ label, value }} type="date" change=${set(name)} />`;
  return html`<section class="panel line fields" aria-label="Period">
      <${Select} label="Period" value=${period} choices=${choices} change=${set("period")} />
      <${Button} onClick=${() => act(change, { league: NO_LEAGUE })}>Another chat<//>
      ${period === "days" && [day("From", "from", from), day("To", "to", to)]}
    </section>
    <${JobNote} state=${state} name="league" />
    ${
      answer.value
        ? html`<${Standings} ...${page} league=${answer.value} choose=${set("player")} />`
        : html`<${Awaited} answer=${answer} retry=${page.retry} doing="Counting…" />`
    }
    ${remarks.map((remark) => html`<p class="soft">${fullSentence(remark)}</p>`)}`;
}

function Standings({ league, state, copy, choose }) {
  const ranked = league.players.filter((one) => one.rank);
  const players = [...ranked, ...league.players.filter((one) => !one.rank)];
  const row = (one) => [
    [one.rank ? `${one.rank}. ` : "– ", named(one.name)],
    one.games,
    one.mean.toFixed(2),
    html`<b>${one.adjusted.toFixed(2)}</b>`,
  ];
  const record = (one) => [named(one.name), one.wins, one.best_days, one.streak, one.best_streak];
  const [first, last] = [league.first_day, league.last_day].map((day) => dayText(day));
  return html`<section class="panel league" aria-label="Standings">
      <h2>${league.verdict}</h2>
      <p class="soft">${`${counted(league.puzzles, "puzzle")}, from ${first} to ${last}.`}</p>
      <${Table} headings=${["Player", "Games", "Mean", "Adjusted"]} rows=${players.map(row)} />
      <p class="soft">
        Fewer guesses are better, and a loss counts as 7. The adjusted mean is as if everyone had
        played the same days, so skipping hard ones gains nothing.
        ${ranked.length < players.length && " A dash means too few games, or none on the same days as the others."}
      </p>
      <${CopyButton}
        ...${{ state, copy }}
        class="primary"
        name="Copy a summary for the chat"
        text=${league.text}
      />
      ${ranked.length > 1 && html`<${Ranges} players=${ranked} />`}
    </section>
    <${HeadToHead} ...${{ league, players, state, choose }} />
    <section class="panel league" aria-label="Streaks">
      <h2>Streaks</h2>
      <${Table}
        headings=${["Player", "Solved", "Best days", "Streak", "Longest"]}
        rows=${players.map(record)}
      />
      <p class="soft">On a best day, nobody in the group did better.</p>
    </section>`;
}

function Ranges({ players }) {
  const low = Math.min(...players.map((one) => one.likely_range[0]));
  const high = Math.max(...players.map((one) => one.likely_range[1]));
  const at = (value) => `${(100 * (value - low)) / (high - low)}%`;
  const line = ({ name, adjusted, likely_range: [from, to] }) =>
    html`<span>${named(name)}</span>
      <span class="track" role="img" aria-label=${`${from.toFixed(2)} to ${to.toFixed(2)}`}>
        <i style=${{ left: at(from), width: at(low + to - from) }} /><b
          style=${{ left: at(adjusted) }}
        />
      </span>`;
  return html`<h3>How sure is that?</h3>
    <figure class="chart ranges">
      ${players.map(line)}
      <span />
      <div class="axis">
        <span>${low.toFixed(2)}, better</span><span>worse, ${high.toFixed(2)}</span>
      </div>
    </figure>
    <p class="soft">
      Each line is where a player's true level likely lies. More games make it shorter.
    </p>`;
}

function HeadToHead({ league, players, state, choose }) {
  const names = players.map((one) => one.name);
  const player = [state.league.player, state.me].find((name) => names.includes(name)) ?? names[0];
  const rows = league.head_to_head.flatMap(({ name, rival, ahead, level, behind }) => {
    if (name === player) return [[named(rival), ahead, level, behind]];
    return rival === player ? [[named(name), behind, level, ahead]] : [];
  });
  if (!league.head_to_head.length) return null;
  return html`<section class="panel league" aria-label="Head to head">
    <h2>Head to head</h2>
    <${Select} label="Player" value=${player} choices=${names} change=${choose} />
    <${Table} headings=${["Against", "Days ahead", "Level", "Behind"]} rows=${rows} />
  </section>`;
}
