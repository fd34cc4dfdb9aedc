// The charts: horizontal meters, and bars that can be pointed at.

import { el, fill } from "./dom.js";

// Each row is { label, from, to, text, kind }, with from and to between 0 and 1.
export function meters(rows, kind = "") {
  const cells = rows.map(({ label, from = 0, to, text, kind = "" }) => {
    const style = { left: `${100 * Math.min(from, to)}%`, width: `${100 * Math.abs(to - from)}%` };
    return [
      el("span", {}, label),
      el("span.track", {}, el(`i.${kind}`, { style })),
      el("span", {}, text),
    ];
  });
  return el(`div.meters.${kind}`, {}, cells);
}

// `describe(i)` gives the readout for bar i, which a pointer or the arrow keys choose.
export function barChart({
  heights,
  top,
  slots = heights.length,
  label,
  yText,
  xTexts,
  describe,
  kind = "",
}) {
  const gap = slots > 60 ? 0 : 0.1;
  const bars = heights.map((value, i) => {
    const height = Math.max(value / top, 0.008);
    return el("rect", { x: i + gap, y: 1 - height, width: 1 - 2 * gap, height });
  });
  const readout = el(`div.readout.${kind}`);
  let chosen = 0;
  const choose = (index) => {
    bars[chosen].classList.remove("chosen");
    chosen = Math.max(0, Math.min(bars.length - 1, index));
    bars[chosen].classList.add("chosen");
    fill(readout, describe(chosen));
    plot.setAttribute("aria-valuenow", chosen + 1);
    plot.setAttribute("aria-valuetext", readout.textContent);
  };
  const point = (event) => {
    const box = plot.getBoundingClientRect();
    choose(Math.floor(((event.clientX - box.left) / box.width) * slots));
  };
  const onkeydown = (event) => {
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
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": label,
    "aria-valuemin": 1,
    "aria-valuemax": bars.length,
  };
  const frame = {
    viewBox: `0 0 ${slots} 1`,
    preserveAspectRatio: "none",
    "shape-rendering": "crispEdges",
  };
  const plot = el(
    "svg",
    { ...frame, ...slider, onpointermove: point, onpointerdown: point, onkeydown },
    bars,
  );
  choose(0);
  const axis = (texts) =>
    el(
      "div.axis",
      {},
      texts.map((text) => el("span", {}, text)),
    );
  return el("figure.chart", {}, axis([yText]), plot, axis(xTexts), readout);
}
