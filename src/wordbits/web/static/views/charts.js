// The charts: horizontal meters, and bars that can be pointed at.

import { pointAt } from "../state/explore.js";
import { Button, html } from "./parts.js";

// Each row is { label, from, to, text, kind }, with from and to between 0 and 1.
export function Meters({ rows }) {
  const cells = ({ label, from = 0, to, text, kind }) => {
    const style = { left: `${100 * Math.min(from, to)}%`, width: `${100 * Math.abs(to - from)}%` };
    return html`<span>${label}</span><span class="track"><i class=${kind} style=${style} /></span
      ><span>${text}</span>`;
  };
  return html`<div class="meters">${rows.map(cells)}</div>`;
}

// Games by their number of guesses, on a scale up to `top`. Those past the limit share a row.
export function Histogram({ counts, top, limit }) {
  const lost = Object.entries(counts).reduce((sum, [n, count]) => sum + (n > limit) * count, 0);
  const row = (label, count = 0, kind) => ({
    label,
    to: Math.min(1, count / top),
    text: count,
    kind: count ? kind : "none",
  });
  const rows = Array.from({ length: Math.min(limit, 12) }, (_, i) => row(i + 1, counts[i + 1]));
  return html`<${Meters} rows=${[...rows, row("X", lost, "cost")]} />`;
}

// `describe(i)` gives { text, node } for bar i, which a tap, a drag or the arrow keys choose.
// The choice is remembered under the chart's `name`.
export function BarChart({
  state,
  act,
  heights,
  top,
  slots = heights.length,
  label,
  name = label,
  yText,
  xTexts,
  describe,
}) {
  const within = (bar) => Math.max(0, Math.min(heights.length - 1, bar));
  const chosen = within(state.bars[name] ?? 0);
  const choose = (bar) => within(bar) !== chosen && act(pointAt, name, within(bar));
  const point = ({ currentTarget, clientX }) => {
    const box = currentTarget.getBoundingClientRect();
    choose(Math.floor(((clientX - box.left) / box.width) * slots));
  };
  const onKeyDown = (event) => {
    const steps = {
      ArrowLeft: -1,
      ArrowRight: 1,
      PageUp: -10,
      PageDown: 10,
      Home: -slots,
      End: slots,
    };
    if (!steps[event.key]) return;
    event.preventDefault();
    choose(chosen + steps[event.key]);
  };
  const gap = slots > 60 ? 0 : 0.1;
  const bar = (value, i) => {
    const height = Math.max(value / top, 0.008);
    return html`<rect
      class=${i === chosen ? "chosen" : ""}
      x=${i + gap}
      y=${1 - height}
      width=${1 - 2 * gap}
      height=${height}
    />`;
  };
  // A bar may be far thinner than a finger. The arrow keys do this job for a keyboard.
  const nudge = (by, face, said) =>
    html`<${Button} tabindex="-1" aria-label=${said} onClick=${() => choose(chosen + by)}
      >${face}<//
    >`;
  const { text, node = text } = describe(chosen);
  return html`<figure class="chart">
    <div class="axis">${yText}</div>
    <svg
      viewBox=${`0 0 ${slots} 1`}
      preserveAspectRatio="none"
      shape-rendering="crispEdges"
      role="slider"
      tabindex="0"
      aria-label=${label}
      aria-valuemin="1"
      aria-valuemax=${heights.length}
      aria-valuenow=${chosen + 1}
      aria-valuetext=${text}
      onPointerMove=${(event) => event.buttons && point(event)}
      onPointerDown=${point}
      onKeyDown=${onKeyDown}
    >
      ${heights.map(bar)}
    </svg>
    <div class="axis ends">
      ${nudge(-1, "‹", "The bar to the left")} ${xTexts.map((one) => html`<span>${one}</span>`)}
      ${nudge(1, "›", "The bar to the right")}
    </div>
    <div class="readout">${node}</div>
  </figure>`;
}
