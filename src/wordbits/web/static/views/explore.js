// Explore: a lesson on entropy in six steps, and a place for the reader's own questions.

import * as explore from "../state/explore.js";
import { Bits } from "./lesson/bits.js";
import { Cost } from "./lesson/cost.js";
import { Lab } from "./lesson/lab.js";
import { Race } from "./lesson/race.js";
import { Split } from "./lesson/split.js";
import { Three } from "./lesson/three.js";
import { Words } from "./lesson/words.js";
import { Awaited, Button, Select, html } from "./parts.js";

// Each has a title, a view, and the prior that it needs, if only one will do.
const STEPS = [
  ["A guess splits the words", Split],
  ["A bit is a halving", Bits],
  ["Not all words are alike", Words, "frequency"],
  ["From bits to guesses", Cost, "answers"],
  ["The race", Race, "answers"],
  ["Why not three?", Three, "answers"],
  ["Your own questions", Lab, "answers"],
];
const CLASSIC = [
  ["answers", "the original answers"],
  ["uniform", "every allowed word, alike"],
  ["frequency", "every word, by how common"],
];

export function Explore(page) {
  const { state, ask, act, retry } = page;
  const step = explore.stepOf(state);
  const [title, Step, prior] = STEPS[step];
  const game = explore.gameOf(state, prior && { prior });
  const setup = ask(["setup", game]);
  const about = (route, question) => ask([route, { ...game, ...question }]);
  const lesson = { ...page, about, setup: setup.value, clues: explore.cluesOf(state) };
  const turnTo = (index) => () => {
    act(explore.goTo, index);
    scrollTo({ top: 0 });
    document.getElementById("step").focus({ preventScroll: true });
  };
  const list = explore.listOf(state);
  const lists = prior ? [[list === "mine" ? "answers" : list, "the original list"]] : CLASSIC;
  return html`<div class="stack lesson">
    <nav class="steps" aria-label="Steps">
      ${STEPS.map(([name], i) => html`<${Button} aria-label=${`Step ${i + 1}: ${name}`} aria-current=${i === step ? "step" : null} onClick=${turnTo(i)}>${i + 1}<//>`)}
    </nav>
    <section class="line heading">
      <h2 id="step" tabindex="-1">${title}</h2>
      <${Select}
        label="Words"
        value=${list}
        choices=${[...lists, ["mine", "as in my settings"]]}
        change=${(name) => act(explore.chooseList, name)}
      />
    </section>
    ${setup.value ? html`<${Step} ...${lesson} />` : html`<${Awaited} answer=${setup} retry=${retry} />`}
    <section class="line turning">
      ${step > 0 && html`<${Button} onClick=${turnTo(step - 1)}>Back<//>`}
      ${STEPS[step + 1] && html`<${Button} class="primary" onClick=${turnTo(step + 1)}>Next: ${STEPS[step + 1][0]}<//>`}
    </section>
  </div>`;
}
