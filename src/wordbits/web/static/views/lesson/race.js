// Step 5: three bots and perfect play, on the same answers.

import { runUpTo } from "../../state/explore.js";
import { shout } from "../../state/letters.js";
import { Histogram } from "../charts.js";
import { Awaited, Button, html, number } from "../parts.js";
import { Panel, Prose, Questions } from "./common.js";

const ALL_HEATS = 1e9;
const RUNNERS = [
  ["Most bits", "uniform", "Takes every allowed word to be as likely, and plays the most bits."],
  ["Common words", "frequency", "Knows which words are common, and what bits cost in guesses."],
  ["Two steps", "answers", "Knows the answer list, and looks one guess further."],
  [
    "Full search",
    "answers",
    "Follows the games to their end: perfect play, wherever it has time to prove it.",
  ],
];

// The heats that have come, and the answer that is still awaited.
function heatsSoFar({ state, about }) {
  const heats = [];
  while (heats.length < Math.min(state.heats, heats[0]?.heats ?? 1)) {
    const answer = about("race", { heat: heats.length, opener: state.explore.opener || undefined });
    if (!answer.value) return { heats, awaited: answer };
    heats.push(answer.value);
  }
  return { heats };
}

export function Race(lesson) {
  const { act, setup, retry } = lesson;
  const { heats, awaited } = heatsSoFar(lesson);
  const answers = heats.flatMap((heat) => heat.answers);
  const scores = RUNNERS.map((_, i) => heats.flatMap((heat) => heat.runners[i].guesses));
  const histograms = scores.map((all) =>
    all.reduce((counts, n) => ({ ...counts, [n]: (counts[n] ?? 0) + 1 }), {}),
  );
  const top = Math.max(1, ...histograms.flatMap(Object.values));
  const isOver = answers.length === setup.answers;
  const [label, upTo] = isOver
    ? ["Clear", 0]
    : awaited
      ? ["Pause", heats.length]
      : [heats.length ? "Go on" : "Start the race", ALL_HEATS];
  const lane = ([name, prior], i) => {
    const mean = scores[i].reduce((sum, n) => sum + n, 0) / answers.length;
    return html`<div>
      <h3>${name}</h3>
      <p class="mean">${mean ? mean.toFixed(3) : "–"}</p>
      <${Histogram} counts=${histograms[i]} top=${top} limit=${setup.limits[0]} />
      <p class="soft">
        ${`${heats.length ? `${shout(heats[0].runners[i].opener, setup)}; p` : "P"}rior: ${prior}`}
      </p>
    </div>`;
  };
  return html`<${Prose}>
      <p>Each step so far makes a better bot. All four play the same answers, in a random order.</p>
      <ul>
        ${RUNNERS.map(([name, , text]) => html`<li><b>${name}.</b> ${text}</li>`)}
      </ul>
    <//>
    <${Panel} setup=${setup} prior="each bot's own">
      <div class="line">
        <${Button} class="primary" onClick=${() => act(runUpTo, upTo)}>${label}<//>
        <span role=${awaited ? null : "status"}
          >${`${number(answers.length)} of ${number(setup.answers)} answers`}</span
        >
      </div>
      ${awaited && (!heats.length || awaited.error || awaited.down) && html`<${Awaited} answer=${awaited} retry=${retry} doing="Choosing openers…" />`}
      <div class="lanes">${RUNNERS.map(lane)}</div>
      <p class="soft">The figure is the mean number of guesses. Early leads are mostly luck.</p>
    <//>
    <${Questions}
      ...${lesson}
      button="Set"
      fields=${{ opener: ["One opener for all", "each its own"] }}
    />`;
}
