// Step 3: the frequency prior, and what its shape does to the best guess.

import * as explore from "../../state/explore.js";
import { upper } from "../../state/letters.js";
import { BarChart } from "../charts.js";
import { Figures, Table, guessesText, html, number, percent } from "../parts.js";
import { Panel, Prose, Questions, Slider, whenKnown } from "./common.js";

const [CENTRE, WIDTH, MOST_WIDTH] = [3000, 10, 60];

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
    settle: () => act(explore.submit),
  });
  const step = setup.guesses > 2000 ? 100 : 1;
  const hint = about("suggest", { ...shape, clues, strategy: "expected", top: 5 });
  return html`<${Prose}>
      <p>
        Nobody hides a word that nobody knows. So put the words in order, commonest first, and give
        each a weight that falls from 1 to 0 along an S-shaped curve. Such weights are
        a${" "}<b>prior</b>.
      </p>
      <p>
        An unlikely word adds almost nothing to the bits left. Move the curve, and watch the bits
        and the best guess follow. With a width of 0, all words are alike again.
      </p>
    <//>
    <div class="columns">
      <${Panel} setup=${setup} title="The weights">
        <${Slider}
          label="Centre"
          min=${step}
          max=${setup.guesses}
          step=${step}
          ...${slider("centre")}
          text=${`weight ½ at word ${number(inHand.sigmoid_centre)}`}
        />
        <${Slider}
          label="Width"
          min="0"
          max=${MOST_WIDTH}
          ...${slider("width")}
          text=${`${inHand.sigmoid_width}; more is steeper`}
        />
        <div class="steady">
          ${whenKnown([about("sigmoid", inHand)], lesson, (x) => curve(x, lesson))}
        </div>
      <//>
      <${Panel} ...${{ setup, clues }} title="The best guesses under them">
        <div class="steady" role="status">${whenKnown([hint], lesson, (x) => best(x, setup))}</div>
      <//>
    </div>
    <${Questions} ...${lesson} fields=${{ at: [] }} />`;
}

function curve({ points }, { state, act, setup }) {
  const describe = (i) => {
    const { word, rank, weight } = points[i];
    return {
      text: `${upper(word, setup)} is word ${number(rank)}, and weighs ${weight.toFixed(3)}.`,
    };
  };
  return html`<${BarChart}
    ...${{ state, act, describe }}
    top=${1}
    heights=${points.map((point) => point.weight)}
    label="Weight by frequency rank"
    yText="weight 1"
    xTexts=${["commonest", "rarest"]}
  />`;
}

function best({ bits_left, candidates, suggestions }, setup) {
  const rows = suggestions.map((guess) => [
    html`<b>${upper(guess.word, setup)}</b>`,
    guess.bits.toFixed(3),
    percent(guess.win_probability),
    guessesText(guess, 2),
  ]);
  const pairs = [
    [bits_left.toFixed(2), "bits left"],
    [Math.log2(candidates).toFixed(2), "if all were alike"],
  ];
  return html`<${Figures} pairs=${pairs} />
    <${Table} headings=${["Guess", "Bits", "Wins now", "Guesses"]} rows=${rows} />`;
}
