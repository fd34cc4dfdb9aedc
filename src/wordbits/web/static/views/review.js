// Review: the form, and the spoiler warning in front of a shared link.

import { isSolved } from "../state/assist.js";
import { hasSpoilers } from "../state/intake.js";
import { linkTo } from "../state/links.js";
import * as questions from "../state/questions.js";
import * as review from "../state/review.js";
import { Row } from "./board.js";
import {
  Awaited,
  Button,
  ENGLISH,
  JobNote,
  Field,
  FilePicker,
  Form,
  Icon,
  Refusal,
  Switch,
  html,
} from "./parts.js";
import { AdversaryReport, BoardsReport, Report } from "./report.js";
import { Saving } from "./saving.js";

export function Review(page) {
  const { state, ask, act, retry } = page;
  if (!state.review) return html`<${ReviewForm} ...${page} />`;
  const startOver = html`<${Button} onClick=${() => act(review.startOver)}>Review another game<//>`;
  if (!state.review.game) {
    return html`<section class="panel narrow">
      <h2>This link is damaged</h2>
      <p>Part of it may have been cut off.</p>
      ${startOver}
    </section>`;
  }
  if (state.review.stage === "hidden") {
    return html`<section class="panel narrow">
      <h2>Spoiler warning</h2>
      <p>
        ${hasSpoilers(state.review.game.share ?? "") ? "That result hides its words. A review shows them, and the answer." : "This link shows a finished game, and its answer."}
      </p>
      <p class="line">
        <${Button} class="primary" onClick=${() => act(review.reveal)}>Show the review<//
        >${startOver}
      </p>
    </section>`;
  }
  const answer = ask(questions.review(state));
  return html`<div class="stack narrow">
    <${JobNote} state=${state} name="read" />
    ${
      answer.value && !answer.value.basis
        ? html`<${AdversaryReport} review=${answer.value} setup=${state.setup} />`
        : answer.value?.answers
          ? html`<${BoardsReport} review=${answer.value} setup=${state.setup} />`
          : answer.value
            ? html`<${Report}
                ...${page}
                review=${answer.value}
                setup=${state.review.game.game === "wordle" && state.settings.game ? ENGLISH : state.setup}
                link=${linkTo(state)}
                top=${html`<${Saving} ...${page} result=${answer.value} />`}
                bottom=${html`<${Memory} ...${page} result=${answer.value} />`}
              />`
            : html`<${Awaited} answer=${answer} retry=${retry} doing="Reviewing…" />`
    }
    <p class="line">
      ${!state.review.game.clues && html`<${Button} onClick=${() => act(review.reopen)}>Change this game<//>`}${startOver}
    </p>
  </div>`;
}

function Memory({ state, act, sync, result }) {
  const { game } = state.review;
  const isChoice = result.day && !game.assisted && !state.settings.prior;
  return html`${isChoice && html`<${MemorySwitch} act=${act} checked=${game.prior === "editor"} />`}
    ${game.assisted && html`<p><${Button} onClick=${() => act(review.withoutAssist)}>I played without Assist<//></p>`}
    ${result.missing_days > 0 && html`<p><${Button} onClick=${sync}>Get the latest list<//></p>`}
    <${JobNote} state=${state} name="sync" />`;
}

export const MemorySwitch = ({ act, checked }) =>
  html`<${Switch}
    label="Grade as if I remember past answers"
    checked=${checked}
    change=${(on) => act(review.setMemory, on)}
  />`;

function ReviewForm({ state, ask, act, readPicture, journal }) {
  const { form, setup } = state;
  const bound = (name) => ({ value: form[name], change: (x) => act(review.fillIn, { [name]: x }) });
  const isSeveral = state.settings.boards > 1 || form.boards > 1;
  const answers = form.share ? "Answers that you missed" : "The answers, board by board";
  const answerLabel = isSeveral ? answers : "The answer, if missed";
  const hasDays = setup.prior === "editor";
  // A shared result's own day comes before the form's.
  const day = { default_date: form.date ?? setup.day ?? state.today };
  const saveScore = () => journal({ task: "add", share: form.share, hard: form.hard, ...day });
  const hasOnlyScore =
    form.share.trim() && !form.words.trim() && !form.practice && !isSeveral && !state.settings.game;
  return html`<div class="stack narrow">
    <section class="panel" aria-label="Your game">
      <h2>How well did you play?</h2>
      <p class=${state.note ? "error" : "soft"} role="status">
        ${state.note || "See what was skill, and what was luck."}
      </p>
      <${Form} class="stack" submit=${() => act(review.submit)}>
        <${FromAssist} ...${{ state, ask, act }} />
        <${FilePicker} accept="image/*" take=${readPicture}
          ><${Icon} name="picture" /> Read a screenshot<//
        >
        <${JobNote} state=${state} name="read" />
        <${Field}
          label="Your guesses, in order"
          placeholder=${setup.length === 5 && !setup.language ? "crane silty pound found" : ""}
          ...${bound("words")}
        />
        <div class="line fields">
          <${Field} label=${answerLabel} ...${bound("answer")} />
          ${hasDays && !form.practice && html`<${Field} label="The puzzle's day" type="date" min="2021-06-19" ...${bound("date")} value=${form.date ?? setup.day} />`}
        </div>
        <div class="line">
          ${!isSeveral && html`<${Switch} label="Hard mode" checked=${form.hard ?? setup.hard} change=${bound("hard").change} />`}
          ${hasDays && html`<${Switch} label="A practice word, not the day's" checked=${form.practice} change=${bound("practice").change} />`}
          ${form.help && html`<${Switch} label=${form.help.terms.assisted ? "Played with Assist" : "Played with hints"} checked=${form.help.isOn} change=${(isOn) => act(review.fillIn, { help: { ...form.help, isOn } })} />`}
        </div>
        <${Field}
          label="The shared result, if you have it"
          tag="textarea"
          rows="3"
          ...${bound("share")}
        />
        ${form.error && html`<${Refusal} error=${form.error} />`}
        ${form.error?.answer_day && html`<${Button} onClick=${() => act(review.submitAsOf, form.error.answer_day)}>Review it as that day's<//>`}
        <button class="primary">Review</button>
        ${hasOnlyScore && html`<${Button} onClick=${saveScore}>Save the score without its words<//>`}
        <${JobNote} state=${state} name="journal" />
      <//>
    </section>
    <${Sample} />
  </div>`;
}

function FromAssist({ state, ask, act }) {
  if (!isSolved(state) || state.form.words) return null;
  const friends = state.friends && ask(questions.hint(state)).value?.friends?.text;
  return html`<${Button} onClick=${() => act(review.fromAssist, friends)}
    >Use the game from Assist<//
  >`;
}

// What a review will hold.
function Sample() {
  const row = (word, pattern, text) =>
    html`<p class="line">
      <${Row} ...${{ word, pattern }} setup=${ENGLISH} kind="inline" /> ${text}
    </p>`;
  return html`<section class="panel sample" aria-label="An example">
    <h2>What you will get</h2>
    <p class="soft">
      A grade for each guess, a better word where there was one, and your luck. For example:
    </p>
    ${row("crane", "00020", "A great start")} ${row("sound", "02222", "Unlucky")}
    ${row("pound", "22222", "Won")}
  </section>`;
}
