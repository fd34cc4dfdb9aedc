// Step 4: the curve from bits left to guesses left, over real games.

import { pointAt } from "../../state/explore.js";
import { counted, html, number } from "../parts.js";
import { Panel, Prose, Slider, whenKnown } from "./common.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN] = [300, 190, 16, 18, 10];

export function Cost(lesson) {
  return html`<${Panel} setup=${lesson.setup}>
      <p>
        A bot played every answer. The more bits it had left to find, the more guesses it needed.
      </p>
      ${whenKnown([lesson.about("curve")], lesson, (curve) => html`<${Curve} ...${lesson} ...${curve} />`)}
    <//>
    <${Prose}>
      <p>
        The game counts guesses, not bits. So how many guesses do the bits that are left cost? With
        no bits left you know the word, but must still type it: one guess. With one bit left you are
        right half of the time, so it takes 1.5 on average.
      </p>
      <p>
        For the rest, we let a bot play every answer, always choosing the guess with the most
        entropy. Before each turn we noted the bits left, and then how many guesses it still needed.
      </p>
      <p>
        With the curve through those points, a bot can weigh a chance of winning now against a guess
        that only tells it more.
      </p>
    <//>`;
}

function Curve({ bands, games, turns, state, act, setup }) {
  const index = Math.min(bands.length - 1, state.bars.cost ?? 12);
  const { bits, fitted, counts, mean } = bands[index];
  const [most, tallest] = [
    bands.at(-1).bits || 1,
    Math.max(2, ...bands.map((x) => x.counts.length)),
  ];
  const x = (value) => LEFT + MARGIN + ((WIDTH - LEFT - 2 * MARGIN) * value) / most;
  const y = (value) =>
    HEIGHT - BOTTOM - MARGIN - ((HEIGHT - BOTTOM - 2 * MARGIN) * (value - 1)) / (tallest - 1);
  const dots = bands.flatMap((band) =>
    band.counts.map(
      (n, i) =>
        n > 0 &&
        html`<circle cx=${x(band.bits)} cy=${y(i + 1)} r=${1 + 14 * Math.sqrt(n / turns)} />`,
    ),
  );
  const means = bands.map(
    (band) =>
      band.mean && html`<circle class="mean" cx=${x(band.bits)} cy=${y(band.mean)} r="2" />`,
  );
  const upTo = (count) => Array.from({ length: count }, (_, i) => i);
  const seen = counts.reduce((sum, n) => sum + n, 0);
  const played = seen
    ? `The bot was here in ${counted(seen, "turn")}, and needed ${mean.toFixed(2)} on average.`
    : "The bot was never here.";
  const isFitted = setup.lexicon === "original" && !setup.hard;
  return html`<figure class="scatter">
      <div class="axis">guesses still needed</div>
      <svg
        viewBox=${`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="Guesses still needed, by bits left. They rise ever more slowly."
      >
        ${upTo(tallest).map((i) => html`<text x="4" y=${y(i + 1) + 4}>${i + 1}</text>`)}
        ${upTo(Math.floor(most / 2) + 1).map((i) => html`<text x=${x(2 * i)} y=${HEIGHT - 3} text-anchor="middle">${2 * i}</text>`)}
        ${dots}
        <polyline points=${bands.map((band) => `${x(band.bits)},${y(band.fitted)}`).join(" ")} />
        ${means}
        <line x1=${x(bits)} x2=${x(bits)} y1="0" y2=${HEIGHT - BOTTOM} />
      </svg>
      <div class="axis across">bits left to find</div>
      <figcaption>
        <span><i class="turns" />The bot's turns: a larger spot has more</span>
        <span><i class="mean" />Their average</span>
        <span><i class="curve" />The curve</span>
      </figcaption>
    </figure>
    <${Slider}
      label="Bits left"
      min="0"
      max=${bands.length - 1}
      value=${index}
      text=${bits.toFixed(2)}
      move=${(value) => act(pointAt, "cost", value)}
    />
    <p class="readout" role="status">
      <b>${`The curve says ${fitted.toFixed(2)} guesses. `}</b>${played}
    </p>
    <p class="soft">
      ${`The bot played ${number(games)} games, in ${number(turns)} turns. `}
      ${isFitted ? "The curve was drawn to match these games, so it may match others less well." : "The curve was drawn to match other games, on the original list."}
    </p>`;
}
