// A finished review: the verdict, a line for each turn, and the detail on request.

import { isWin, upper } from "../state/letters.js";
import { Row } from "./board.js";
import { Meters } from "./charts.js";
import { CopyButton, Figures, forReader, fullSentence, html } from "./parts.js";

const NEGLIGIBLE = 0.005; // guesses
const paragraphs = (texts) => texts.filter(Boolean).map((text) => html`<p>${text}</p>`);
const scores = ({ skill, luck }) => [
  [skill, "skill"],
  [luck, "luck"],
];

export function inContrast(text, contrast) {
  return contrast ? text.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦") : text;
}

export function Report({ review, setup, link, state, copy, contrast, top, bottom }) {
  const isOpen = !review.solved && review.verdict.startsWith("Not finished");
  const score = `${review.solved ? review.turns.length : "X"}/${review.max_guesses}${review.hard ? "*" : ""}`;
  return html`<section class="panel report" aria-label="Summary">
    <div role="status">
      <h2>${review.verdict}</h2>
      <p>${review.summary}</p>
      ${!review.solved && html`<p>The answer was <b>${upper(review.answer, setup)}</b>.</p>`}
    </div>
    <${Figures}
      pairs=${[isOpen ? [review.turns.length, "so far"] : [score, "score"], ...scores(review)]}
    />
    <p class="soft">${review.scores}</p>
    ${top} ${review.turns.map((turn) => html`<${Turn} turn=${turn} setup=${setup} />`)}
    <div class="advice">
      ${paragraphs([...review.lessons, review.risk, review.tip, review.difficulty])}
      ${review.remarks.map((remark) => html`<p class="soft">${fullSentence(forReader(remark))}</p>`)}
    </div>
    <details>
      <summary>Where the guesses went</summary>
      <${Meters} rows=${waterfall(review, setup)} />
    </details>
    <${EngineGame} steps=${review.engine} setup=${setup} />
    <p class="line">
      <${CopyButton}
        ...${{ state, copy }}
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
      ${`${review.basis} The figures are ${review.proven ? "exact" : "estimates"}.`}
    </p>
    ${bottom}
  </section>`;
}

function TurnLine({ turn, setup, children }) {
  const mark = turn.mark ?? [turn.verdict, turn.fortune].filter(Boolean).join(", ");
  return html`<details class="turn">
    <summary>
      <${Row} word=${turn.word} pattern=${turn.pattern} setup=${setup} kind="inline" />
      <b>${mark}</b>
    </summary>
    ${paragraphs([turn.comment, turn.by_objective, turn.details?.join(" ")])} ${children}
  </details>`;
}

function Turn({ turn, setup }) {
  const [received, expected] = [turn.bits_received, turn.bits_expected].map((x) => x.toFixed(1));
  return html`<${TurnLine} turn=${turn} setup=${setup}>
    ${/[01]/.test(turn.pattern) && html`<p class="soft">${`It gave ${received} bits of information, for ${expected} expected. Each bit halves the words.`}</p>`}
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

function waterfall({ account, turns, solved, max_guesses }, setup) {
  let level = account.par;
  const total = (label, to) => ({ label, from: 0, to, text: to.toFixed(2), kind: "level" });
  const steps = [total("The best play", level)];
  const add = (label, change) => {
    const [from, to] = [level, (level += change)];
    const text = `${change > 0 ? "cost" : "saved"} ${Math.abs(change).toFixed(2)}`;
    if (Math.abs(change) >= NEGLIGIBLE)
      steps.push({ label, from, to, text, kind: change > 0 ? "cost" : "" });
  };
  for (const turn of turns) {
    add("A hint's letter", turn.hint_cost);
    add(`${upper(turn.word, setup)} choice`, turn.choice_cost);
    add(`${upper(turn.word, setup)} luck`, turn.luck_cost);
  }
  const unsolved = turns.length < max_guesses ? "Had you gone on" : "A lost game";
  steps.push(total(solved ? "Your guesses" : unsolved, account.total));
  const top = Math.max(...steps.map((step) => step.to));
  return steps.map((step) => ({ ...step, from: step.from / top, to: step.to / top }));
}

export function BoardsReport({ review, setup }) {
  // A row has other colours on each board, so only one that solved a board is coloured.
  const line = (turn) => {
    const pattern = turn.pattern.split(",").find(isWin) ?? "";
    return html`<${TurnLine} turn=${{ ...turn, pattern }} setup=${setup} />`;
  };
  return html`<section class="panel report" aria-label="Summary">
    <h2>${review.verdict}</h2>
    <p>${review.summary}</p>
    <${Figures} pairs=${[[review.turns.length, "guesses"], ...scores(review)]} />
    <p class="soft">${review.scores}</p>
    ${review.turns.map(line)}
    <${EngineGame} steps=${review.engine.map(({ word }) => ({ word }))} setup=${setup} />
    <p class="soft">${review.basis}</p>
  </section>`;
}

export function AdversaryReport({ review, setup }) {
  return html`<section class="panel report" aria-label="Summary">
    <h2>${review.verdict}</h2>
    <p>${review.summary}</p>
    ${review.turns.map((turn) => html`<${TurnLine} turn=${turn} setup=${setup} />`)}
    <${EngineGame} steps=${review.engine} setup=${setup} />
  </section>`;
}
