// Step 5: three bots and perfect play, on the same answers.

import { runUpTo } from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { Histogram } from "../charts.js";
import { Awaited, Button, html, number } from "../parts.js";
import { Panel, Prose, Questions } from "./common.js";

const ALL_BATCHES = 1e9;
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

// The batches that have come, and the answer that is still awaited.
function batchesSoFar({ state, about }) {
  const [batches, opener] = [[], state.explore.opener || undefined];
  while (batches.length < Math.min(state.batches, batches[0]?.heats ?? 1)) {
    const answer = about("race", { heat: batches.length, opener });
    if (!answer.value) return { batches, awaited: answer };
    batches.push(answer.value);
  }
  return { batches };
}

export function Race(lesson) {
  const { act, setup, retry } = lesson;
  const { batches, awaited } = batchesSoFar(lesson);
  const answers = batches.flatMap((batch) => batch.answers);
  const scores = RUNNERS.map((_, i) => batches.flatMap((batch) => batch.runners[i].guesses));
  const histograms = scores.map((all) =>
    all.reduce((counts, n) => ({ ...counts, [n]: (counts[n] ?? 0) + 1 }), {}),
  );
  const top = Math.max(1, ...histograms.flatMap(Object.values));
  const isOver = answers.length === setup.answers;
  const [label, upTo] = isOver
    ? ["Clear", 0]
    : awaited
      ? ["Pause", batches.length]
      : [batches.length ? "Go on" : "Start the race", ALL_BATCHES];
  const lane = ([name, prior], i) => {
    const mean = scores[i].reduce((sum, n) => sum + n, 0) / answers.length;
    return html`<div>
      <h3>${name}</h3>
      <p class="mean">${mean ? mean.toFixed(3) : "–"}</p>
      <${Histogram} counts=${histograms[i]} top=${top} limit=${setup.limits[0]} />
      <p class="soft">
        ${`${batches.length ? `${upper(batches[0].runners[i].opener, setup)}; p` : "P"}rior: ${prior}`}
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
      <progress aria-label="Answers played" value=${answers.length} max=${setup.answers} />
      ${awaited && (!batches.length || awaited.error || awaited.down || awaited.slow) && html`<${Awaited} answer=${awaited} retry=${retry} doing=${batches.length ? "These answers take longer…" : "Choosing openers…"} />`}
      <div class="lanes">${RUNNERS.map(lane)}</div>
      <p class="soft">The figure is the mean number of guesses. Early leads are mostly luck.</p>
    <//>
    <${Questions}
      ...${lesson}
      button="Set"
      fields=${{ opener: ["One opener for all", "each its own"] }}
    />`;
}
