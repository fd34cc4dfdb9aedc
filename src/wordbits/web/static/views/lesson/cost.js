// Step 4: the curve from bits left to guesses left, over real games.

import { pointAt } from "../../state/explore.js";
import { counted, html, number } from "../parts.js";
import { Panel, Prose, Slider, whenKnown } from "./common.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN] = [300, 190, 16, 18, 10];

export function Cost(lesson) {
  return html`<${Prose}>
      <p>
        Bits are not the score; guesses are. With no bits left, one guess still has to be typed.
        With one bit, you are right half of the time, so it takes 1.5. To learn the rest, let a bot
        play every answer, and note before each turn the bits left and the guesses that followed.
      </p>
      <p>
        With a curve through those points, a bot can weigh a shot at winning now against a guess
        that only tells more.
      </p>
    <//>
    <${Panel} setup=${lesson.setup}>
      ${whenKnown([lesson.about("curve")], lesson, (curve) => html`<${Curve} ...${lesson} ...${curve} />`)}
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
    ? `The bot was here in ${counted(seen, "turn")}, and needed ${mean.toFixed(2)}.`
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
      ${`Grey: the ${number(turns)} turns of ${number(games)} games by the entropy bot. Yellow: their means. `}
      ${isFitted ? "The green curve was fitted to these very games, so this is no test of it." : "The green curve was fitted to other games, on the original list."}
    </p>`;
}
