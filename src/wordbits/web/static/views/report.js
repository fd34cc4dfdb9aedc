// A finished review: the verdict, a line for each turn, and the detail on request.

import { upper } from "../state/letters.js";
import { Row } from "./board.js";
import { Meters } from "./charts.js";
import { CopyButton, Figures, fullSentence, html, wordsLeft } from "./parts.js";

const NEGLIGIBLE = 0.005;
const WORTH_A_REMARK = 0.1; // guesses
const sign = (value) => (value < 0 ? "−" : "+");
const guesses = (value) =>
  Math.abs(value) < NEGLIGIBLE ? "0.00" : sign(value) + Math.abs(value).toFixed(2);
const points = (risk) => `${sign(risk)}${Math.round(100 * Math.abs(risk))}%`;

export function inContrast(text, contrast) {
  return contrast ? text.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦") : text;
}

export function Report({ review, setup, link, state, copy, contrast, top }) {
  const score = `${review.solved ? review.turns.length : "X"}/${review.max_guesses}${review.hard ? "*" : ""}`;
  const costliest = Math.max(
    ...review.turns.map((turn) => (turn.everyday ? turn.guesses_lost : 0)),
  );
  const lesson = review.turns.find((turn) => turn.everyday && turn.guesses_lost === costliest);
  // The others name commands, and the page has buttons for those.
  const remarks = review.remarks.filter((remark) => !/--|wordbits history/.test(remark));
  return html`<section class="panel report" aria-label="Summary">
    <div role="status">
      <h2>${review.verdict}</h2>
      ${!review.solved && html`<p>The answer was <b>${upper(review.answer, setup)}</b>.</p>`}
    </div>
    <${Figures}
      pairs=${[
        [score, "score"],
        [review.skill, "skill of 99"],
        [review.luck, "luck of 99"],
      ]}
    />
    ${top} ${review.turns.map((turn) => html`<${Turn} turn=${turn} setup=${setup} />`)}
    ${costliest >= WORTH_A_REMARK && html`<p>${lesson.comment}</p>`}
    <p>${review.difficulty}</p>
    ${remarks.map((remark) => html`<p class="error">${fullSentence(remark)}</p>`)}
    <details>
      <summary>From par to your score</summary>
      <p>${review.summary}</p>
      <${Meters} rows=${waterfall(review, setup)} />
      <p class="soft">
        Par is what the best play needs on average. Plus is more guesses, and minus fewer.
      </p>
    </details>
    <${EngineGame} steps=${review.engine} setup=${setup} />
    <p class="line">
      <${CopyButton}
        ...${{ state, copy }}
        class="primary"
        name="Copy without spoilers"
        text=${inContrast(review.text, contrast)}
      />
      <${CopyButton}
        ...${{ state, copy }}
        name="Copy the link"
        text=${new URL(link, location.href).href}
      />
    </p>
    <p class="soft">
      ${review.basis} ${review.proven ? "Every figure is exact." : "~ marks an estimate."}
    </p>
  </section>`;
}

function TurnLine({ turn, setup, children }) {
  return html`<details class="turn">
    <summary>
      <${Row} word=${turn.word} pattern=${turn.pattern} setup=${setup} kind="inline" />
      <span><b>${turn.verdict}</b>${turn.fortune && `, ${turn.fortune}`}</span>
    </summary>
    ${children}
  </details>`;
}

function Turn({ turn, setup }) {
  const effect = (name, { guesses: added, risk }) => {
    const danger = Math.abs(risk) >= NEGLIGIBLE ? `, ${points(risk)} chance of losing` : "";
    return html`<li>${name}: ${turn.proven ? "" : "~"}${guesses(added)} guesses${danger}</li>`;
  };
  const listed = turn.likely.map((word) => upper(word, setup)).join(", ");
  const isWon = !/[01]/.test(turn.pattern);
  return html`<${TurnLine} turn=${turn} setup=${setup}>
    <p>
      ${turn.comment}
      ${turn.everyday && turn.ignored.length > 0 && ` It set aside what was known: ${turn.ignored.slice(0, 3).join(", ")}.`}
    </p>
    ${turn.by_objective && html`<p>${turn.by_objective}</p>`}
    <ul class="soft">
      ${effect("Your choice", turn.by_choice)} ${effect("Your luck", turn.by_luck)}
      ${!isWon && html`<li>Then: ${wordsLeft(turn.likely_after, turn.candidates_after)}${listed && ` (${listed})`}</li>`}
      ${turn.best !== turn.word && html`<li>The engine's best: ${upper(turn.best, setup)}</li>`}
      <li>
        ${`Bits: ${turn.bits_received.toFixed(1)} received, ${turn.bits_expected.toFixed(1)} expected`}
      </li>
    </ul>
  <//>`;
}

function EngineGame({ steps, setup }) {
  return html`<details>
    <summary>The engine's game</summary>
    <div class="rows">
      ${steps.map((step) => html`<${Row} ...${step} setup=${setup} kind="inline" />`)}
    </div>
  </details>`;
}

// In guesses alone, so a lost game's penalty has no part in it.
function waterfall(review, setup) {
  let level = review.expected.guesses;
  const total = (label, to) => ({ label, from: 0, to, text: to.toFixed(2), kind: "level" });
  const steps = [total("Par", level)];
  const add = (label, change) => {
    const [from, to] = [level, (level += change)];
    if (Math.abs(change) < NEGLIGIBLE) return;
    steps.push({ label, from, to, text: guesses(change), kind: change > 0 ? "cost" : "" });
  };
  for (const turn of review.turns) {
    add(`${upper(turn.word, setup)} choice`, turn.by_choice.guesses);
    add(`${upper(turn.word, setup)} luck`, turn.by_luck.guesses);
  }
  steps.push(total(review.solved ? "Guesses" : "Had you gone on", level));
  const top = Math.max(...steps.map((step) => step.to));
  return steps.map((step) => ({ ...step, from: step.from / top, to: step.to / top }));
}

export function BoardsReport({ review, setup }) {
  const line = (turn) =>
    html`<${TurnLine} turn=${{ ...turn, pattern: "" }} setup=${setup}>
      <p>${turn.comment}</p>
      <p class="soft">
        ${`Your choice: about ${guesses(turn.guesses_lost)} guesses. Your luck: about ${guesses(-turn.guesses_gained)}.`}
      </p>
    <//>`;
  const pairs = [
    [review.turns.length, "guesses"],
    [review.skill, "skill of 99"],
    [review.luck, "luck of 99"],
  ];
  return html`<section class="panel report" aria-label="Summary">
    <h2>${review.verdict}</h2>
    <${Figures} pairs=${pairs} />
    <p>${review.summary}</p>
    ${review.turns.map(line)}
    <${EngineGame} steps=${review.engine.map(({ word }) => ({ word }))} setup=${setup} />
    <p class="soft">${review.basis}</p>
  </section>`;
}

export function AdversaryReport({ review, setup }) {
  return html`<section class="panel report" aria-label="Summary">
    <h2>${review.verdict}</h2>
    <p>${review.summary}</p>
    ${review.turns.map((turn) => html`<${TurnLine} turn=${turn} setup=${setup}><p>${turn.comment}</p><//>`)}
    <${EngineGame} steps=${review.engine} setup=${setup} />
  </section>`;
}
