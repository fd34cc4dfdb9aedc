// Explore: a lesson on entropy in six steps, and a place for the reader's own questions.

import * as explore from "../state/explore.js";
import { isWin } from "../state/letters.js";
import { Bits } from "./lesson/bits.js";
import { ClueEntry, CluesInForce } from "./lesson/clues.js";
import { mostBits } from "./lesson/common.js";
import { Cost } from "./lesson/cost.js";
import { Lab } from "./lesson/lab.js";
import { Race } from "./lesson/race.js";
import { Split } from "./lesson/split.js";
import { Three } from "./lesson/three.js";
import { Words } from "./lesson/words.js";
import { Awaited, Button, Select, html } from "./parts.js";

// A step has a `prior` if only one will do.
const STEPS = [
  { title: "A guess splits the words", View: Split },
  { title: "A bit is a halving", View: Bits },
  { title: "Not all words are alike", View: Words, prior: "frequency" },
  { title: "From bits to guesses", View: Cost, prior: "answers", ignoresClues: true },
  { title: "The race", View: Race, prior: "answers", ignoresClues: true },
  { title: "Why not three?", View: Three, prior: "answers" },
  { title: "Your own questions", View: Lab, prior: "answers", name: "Lab" },
];
const CLASSIC = [
  ["answers", "the original answers"],
  ["uniform", "every allowed word, alike"],
  ["frequency", "every word, by how common"],
];

export function Explore(page) {
  const { state, ask, act, retry } = page;
  const step = explore.stepOf(state);
  const { title, View, prior, ignoresClues } = STEPS[step];
  const game = explore.gameOf(state, prior && { prior });
  const setup = ask(["setup", game]);
  const about = (route, question) => ask([route, { ...game, ...question }]);
  const clues = explore.cluesOf(state);
  const hasClues = setup.value && clues.length > 0;
  const hint = hasClues && !ignoresClues ? mostBits({ about, clues }) : {};
  const isDeadEnd = hint.error || (hint.value && isWin(clues.at(-1).split(":")[1]));
  const words = hint.value?.widened ? { ...setup.value, prior: "widened" } : setup.value;
  const lesson = { ...page, about, setup: words, clues };
  const turnTo = (index) => () => {
    act(explore.goTo, index);
    document.getElementById("step").focus({ preventScroll: true });
  };
  const tab = ({ title, name }, i) =>
    html`<${Button}
      aria-label=${`${name ?? `Step ${i + 1}`}: ${title}`}
      aria-current=${i === step ? "step" : null}
      class=${name && "named"}
      onClick=${turnTo(i)}
      >${name ?? i + 1}<//
    >`;
  const list = explore.listOf(state);
  const lists = prior ? [[list === "mine" ? "answers" : list, "the original game's"]] : CLASSIC;
  return html`<div class="stack lesson">
    <nav class="steps" aria-label="Steps">${STEPS.map(tab)}</nav>
    <section class="heading"><h2 id="step" tabindex="-1">${title}</h2></section>
    ${hasClues && !ignoresClues && html`<${CluesInForce} ...${lesson} hint=${hint} />`}
    ${hasClues && ignoresClues && html`<section class="soft">This step is about whole games, so it leaves out your clues.</section>`}
    ${setup.value ? !isDeadEnd && html`<${View} ...${lesson} />` : html`<${Awaited} answer=${setup} retry=${retry} />`}
    ${setup.value && !ignoresClues && html`<${ClueEntry} ...${lesson} />`}
    <section class="word-choice">
      <${Select}
        label="Words"
        value=${list}
        choices=${[...lists, ["mine", "as in my settings"]]}
        change=${(name) => act(explore.chooseList, name)}
      />
    </section>
    <section class="line turning">
      ${step > 0 && html`<${Button} onClick=${turnTo(step - 1)}>Back<//>`}
      ${STEPS[step + 1] && html`<${Button} class="primary" onClick=${turnTo(step + 1)}>Next: ${STEPS[step + 1].title}<//>`}
    </section>
  </div>`;
}
