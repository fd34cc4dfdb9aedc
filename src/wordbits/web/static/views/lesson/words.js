// Step 3: the frequency prior, and what its shape does to the best guess.

import * as explore from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { BarChart } from "../charts.js";
import { Table, html, number, percent } from "../parts.js";
import { ClueRow } from "./clues.js";
import { Panel, Prose, Slider, isEnglish, whenKnown } from "./common.js";

const [CENTRE, WIDTH, MOST_WIDTH] = [3000, 10, 60];
// The best opener hardly ever changes with the weights, but the guess after it does.
const EXAMPLE = "tares:10000";

function shapeOf({ centre, width }, { guesses }) {
  const within = (text, usual, least, most) =>
    Math.max(least, Math.min(most, /^\d+$/.test(text) ? Number(text) : usual));
  return {
    sigmoid_centre: within(centre, CENTRE, 1, guesses),
    sigmoid_width: within(width, WIDTH, 0, MOST_WIDTH),
  };
}

export function Words(lesson) {
  const { state, act, about, setup, clues } = lesson;
  const [inHand, shape] = [shapeOf(explore.formOf(state), setup), shapeOf(state.explore, setup)];
  const slider = (name) => ({
    value: inHand[`sigmoid_${name}`],
    move: (value) => act(explore.fillIn, { [name]: String(value) }),
    settle: () => act(explore.submit, [name]),
  });
  const step = setup.guesses > 2000 ? 100 : 1;
  const at = clues.length || !isEnglish(setup) ? clues : [EXAMPLE];
  const hint = (weights) =>
    about("suggest", { ...weights, clues: at, strategy: "expected", top: 3 });
  const hints = [hint(shape), hint({ sigmoid_centre: 1, sigmoid_width: 0 })];
  return html`<div class="columns">
      <${Panel} setup=${setup} title="Each word gets a weight">
        <p>The higher its weight, the likelier a word is to be the answer.</p>
        <div class="steady">
          ${whenKnown([about("sigmoid", inHand)], lesson, (x) => curve(x, lesson))}
        </div>
        <${Slider}
          label="Halfway point"
          min=${step}
          max=${setup.guesses}
          step=${step}
          ...${slider("centre")}
          text=${`the weight is ½ at word ${number(inHand.sigmoid_centre)}`}
        />
        <${Slider}
          label="Steepness"
          min="0"
          max=${MOST_WIDTH}
          ...${slider("width")}
          text=${inHand.sigmoid_width ? String(inHand.sigmoid_width) : "0, so all words are alike"}
        />
      <//>
      <${Panel} setup=${setup} title="The weights change the best guess">
        ${at !== clues && html`<p>Say that your first guess went <${ClueRow} clue=${EXAMPLE} setup=${setup} /></p>`}
        <div class="steady" role="status">
          ${whenKnown(hints, lesson, (...both) => best(...both, setup))}
        </div>
      <//>
    </div>
    <${Prose}>
      <p>
        Nobody hides a word that nobody knows. So put the words in order, commonest first, and give
        each a weight that falls from 1 to 0. A word with twice the weight is twice as likely.
      </p>
      <p>
        Such weights are called a <b>prior</b>: what you believe before you see any clue. An
        unlikely word adds almost nothing to the bits that are left to find. Move the sliders, and
        see what that does to the chances and to the best guess.
      </p>
    <//>`;
}

function curve({ points }, { state, act, setup }) {
  const describe = (i) => {
    const { word, rank, weight } = points[i];
    return {
      text: `${upper(word, setup)} is word ${number(rank)} by how common it is. Its weight is ${weight.toFixed(3)}.`,
    };
  };
  return html`<${BarChart}
    ...${{ state, act, describe }}
    top=${1}
    heights=${points.map((point) => point.weight)}
    label="Weight by frequency rank"
    yText="weight 1"
    xTexts=${["commonest words", "rarest words"]}
  />`;
}

function best(weighted, alike, setup) {
  const row = (label, cell) => [label, cell(weighted), cell(alike)];
  const guess = ({ suggestions, likely }) => upper((suggestions[0] ?? likely[0]).word, setup);
  const chances = weighted.likely
    .slice(0, 3)
    .map(({ word, probability }) => [
      `Chance of ${upper(word, setup)}`,
      percent(probability),
      percent(1 / alike.candidates),
    ]);
  const rows = [
    row("Best guess", (hint) => html`<b>${guess(hint)}</b>`),
    row("Bits to find", (hint) => hint.bits_left.toFixed(2)),
    row("Words that fit", (hint) => number(hint.candidates)),
    ...chances,
  ];
  return html`<${Table} headings=${["What changes", "Your weights", "All alike"]} rows=${rows} />`;
}
