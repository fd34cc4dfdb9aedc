// Review: the form, and the spoiler warning in front of a shared link.

import { linkTo } from "../state/links.js";
import * as questions from "../state/questions.js";
import * as review from "../state/review.js";
import { Awaited, Button, Field, Form, Refusal, Switch, html } from "./parts.js";
import { Report } from "./report.js";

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
      <p>This link shows a finished game, and its answer.</p>
      <p class="line">
        <${Button} class="primary" onClick=${() => act(review.reveal)}>Show the review<//
        >${startOver}
      </p>
    </section>`;
  }
  const answer = ask(questions.review(state));
  return html`<div class="stack narrow">
    ${
      answer.value
        ? html`<${Report}
            ...${page}
            review=${answer.value}
            setup=${state.setup}
            link=${linkTo(state)}
          />`
        : html`<${Awaited} answer=${answer} retry=${retry} doing="Reviewing…" />`
    }
    <p class="line">
      <${Button} onClick=${() => act(review.reopen)}>Change this game<//>${startOver}
    </p>
  </div>`;
}

function ReviewForm({ state, act }) {
  const { form, setup } = state;
  const bound = (name) => ({ value: form[name], change: (x) => act(review.fillIn, { [name]: x }) });
  const hasDays = setup.prior === "editor";
  return html`<section class="panel narrow" aria-label="Your game">
    <h2>How well did you play?</h2>
    <p class=${state.note ? "error" : "soft"} role="status">
      ${state.note || "See what was skill, and what was luck."}
    </p>
    <${Form} class="stack" submit=${() => act(review.submit)}>
      <${Field}
        label="Your guesses, in order"
        placeholder="crane silty pound found"
        ...${bound("words")}
      />
      <div class="line fields">
        <${Field} label="The answer, if missed" ...${bound("answer")} />
        ${hasDays && !form.practice && html`<${Field} label="The puzzle's day" type="date" min="2021-06-19" ...${bound("date")} value=${form.date ?? setup.day} />`}
      </div>
      <div class="line">
        <${Switch}
          label="Hard mode"
          checked=${form.hard ?? setup.hard}
          change=${bound("hard").change}
        />
        ${hasDays && html`<${Switch} label="A practice word, not the day's" checked=${form.practice} change=${bound("practice").change} />`}
      </div>
      <${Field}
        label="The shared result, if you have it"
        tag="textarea"
        rows="3"
        ...${bound("share")}
      />
      ${form.error && html`<${Refusal} error=${form.error} />`}
      <button class="primary">Review</button>
    <//>
  </section>`;
}
