// A guess's patterns as bars, with the words behind the chosen one.

import { upper } from "../../state/letters.js";
import { Row } from "../board.js";
import { BarChart } from "../charts.js";
import { Figures, counted, html, number, percent } from "../parts.js";
import { Panel } from "./common.js";

export function Patterns({ result, top, slots, showsBits, state, act, setup, clues }) {
  const word = upper(result.word, setup);
  const describe = (i) => {
    const { pattern, count, probability, bits, examples } = result.patterns[i];
    const gain = `${percent(probability)} chance${showsBits ? ` → ${bits.toFixed(2)} bits` : ""}`;
    const text = `${gain}; ${counted(count, "word")}`;
    const node = html`<div class="line">
        <${Row} word=${result.word} pattern=${pattern} setup=${setup} kind="inline" /><b>${text}</b>
      </div>
      ${!showsBits && html`<p class="word-list" key=${pattern} role="group" aria-label="Its words" tabindex="0">${examples.join(" ")}</p>`}`;
    return { text, node };
  };
  const pairs = [
    [word, "guess"],
    showsBits ? [result.bits.toFixed(2), "bits"] : [number(result.candidates), "words"],
    [number(result.patterns.length), "patterns"],
  ];
  return html`<${Panel} ...${{ setup, clues }}>
    <${Figures} pairs=${pairs} />
    <${BarChart}
      ...${{ state, act, top, slots, describe }}
      heights=${result.patterns.map((part) => part.probability)}
      label=${`Patterns of ${word}`}
      yText=${`${percent(top)} chance`}
      xTexts=${showsBits ? ["likely, few bits", "rare, many bits"] : ["likely", "rare"]}
    />
  <//>`;
}
