// A guess's patterns as bars, with the words behind the chosen one.

import { playBar } from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { Row } from "../board.js";
import { BarChart } from "../charts.js";
import { Button, counted, html, percent } from "../parts.js";
import { Panel, Typo } from "./common.js";

export function Patterns({ result, top, slots, showsBits, ...lesson }) {
  const { state, act, setup, clues } = lesson;
  const word = upper(result.word, setup);
  const describe = (i) => {
    const { pattern, count, probability, bits, examples } = result.patterns[i];
    const worth = showsBits ? `, worth ${bits.toFixed(2)} bits` : "";
    const text = `${counted(count, "word")}: ${percent(probability)} chance${worth}`;
    const play = () => act(playBar, result.word, pattern);
    const words = html`<p
        class="word-list"
        key=${pattern}
        role="group"
        aria-label="Its words"
        tabindex="0"
      >
        ${examples.join(" ")}
      </p>
      ${count > 1 && html`<${Button} onClick=${play}>Go on from these colours<//>`}`;
    const node = html`<div class="line">
        <${Row} word=${result.word} pattern=${pattern} setup=${setup} kind="inline" /><b>${text}</b>
      </div>
      ${!showsBits && words}`;
    return { text, node };
  };
  const title = showsBits
    ? `${word} gives ${result.bits.toFixed(2)} bits on average`
    : `${word} sorts ${counted(result.candidates, "word")} into ${counted(result.patterns.length, "heap")}`;
  return html`<${Panel} ...${{ setup, title }}>
    <${Typo} ...${lesson} word=${result.word} />
    ${!showsBits && html`<p>Each bar is a heap: the answers that would give the same colours.</p>`}
    <${BarChart}
      ...${{ state, act, top, slots, describe }}
      heights=${result.patterns.map((part) => part.probability)}
      name=${[...clues, word].join(" ")}
      label=${`Patterns of ${word}`}
      yText=${`${percent(top)} chance`}
      xTexts=${showsBits ? ["likely, few bits", "rare, many bits"] : ["likely colours", "rare colours"]}
    />
  <//>`;
}
