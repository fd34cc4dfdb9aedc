// Step 5: three bots and perfect play, on the same answers.

import { clearRace, nextBatch, raceOf, runRace } from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { Histogram } from "../charts.js";
import { Awaited, Button, html, number } from "../parts.js";
import { Panel, Prose, Questions } from "./common.js";

const RUNNERS = [
  [
    "Most bits",
    "Plays the most entropy. Unlike the bot of step 4, it does not know the list of answers, and takes all allowed words to be equally likely.",
  ],
  ["Common words", "Knows which words are common, and what bits cost in guesses."],
  ["Two steps", "Knows the list of answers, and looks one guess further ahead."],
  ["Full search", "Follows every game to its end. Wherever it has time, its play is perfect."],
];

export function Race(lesson) {
  const { state, act, ask, setup, retry } = lesson;
  const { batches, isOn } = raceOf(state);
  const awaited = isOn && ask(nextBatch(state));
  const answers = batches.flatMap((batch) => batch.answers);
  const scores = RUNNERS.map((_, i) => batches.flatMap((batch) => batch.runners[i].guesses));
  const histograms = scores.map((all) =>
    all.reduce((counts, n) => ({ ...counts, [n]: (counts[n] ?? 0) + 1 }), {}),
  );
  const top = Math.max(1, ...histograms.flatMap(Object.values));
  const isOver = answers.length === setup.answers;
  const [label, ...transition] = isOver
    ? ["Clear", clearRace]
    : [isOn ? "Pause" : batches.length ? "Go on" : "Start the race", runRace, !isOn];
  const lane = ([name], i) => {
    const mean = scores[i].reduce((sum, n) => sum + n, 0) / answers.length;
    const opener = batches.length ? `, from ${upper(batches[0].runners[i].opener, setup)}` : "";
    return html`<div>
      <h3>${name}</h3>
      <p class="mean">${mean ? mean.toFixed(3) : "–"}</p>
      <p class="soft">${`guesses a game${opener}`}</p>
      <${Histogram} counts=${histograms[i]} top=${top} limit=${setup.limits[0]} />
    </div>`;
  };
  return html`<${Panel} setup=${setup}>
      <div class="line">
        <${Button} class="primary" onClick=${() => act(...transition)}>${label}<//>
        <span role=${awaited ? null : "status"}
          >${`${number(answers.length)} of ${number(setup.answers)} answers`}</span
        >
      </div>
      <progress aria-label="Answers played" value=${answers.length} max=${setup.answers} />
      ${awaited && (!batches.length || awaited.error || awaited.down || awaited.slow) && html`<${Awaited} answer=${awaited} retry=${retry} doing=${batches.length ? "These answers take longer…" : "Choosing openers…"} />`}
      <div class="lanes">${RUNNERS.map(lane)}</div>
      <p class="soft">
        The bars count the games won at each guess, and X those that were lost.
        ${isOver ? " Every answer has been played, so no luck is left in these figures." : " An early lead is mostly luck."}
      </p>
    <//>
    <${Prose}>
      <p>Each idea so far makes a better bot. All four play the same answers, in a random order.</p>
      <ul>
        ${RUNNERS.map(([name, text]) => html`<li><b>${name}.</b> ${text}</li>`)}
      </ul>
    <//>
    <${Questions}
      ...${lesson}
      button="Set"
      fields=${{ opener: ["One opener for all", "each its own"] }}
    />`;
}
