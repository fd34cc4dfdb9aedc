// A drill: one position, the player's word, and its marking.

import { NO_DRILL, change } from "../state/state.js";
import { Clues, PlayFromHere, paragraphs } from "./coach.js";
import { Awaited, Button, Field, Form, JobNote, counted, forReader, html } from "./parts.js";

export function Drill({ answer, ...page }) {
  const { state, act, answerDrill } = page;
  const { guess, showsWords, marking } = state.drill;
  const card = marking ? state.drill.card : answer.value?.card;
  if (!marking && (!answer.value || answer.value.ungraded)) {
    const doing = answer.value
      ? `Grading your latest games: ${answer.value.ungraded} to go…`
      : "Choosing a position…";
    return html`<${Awaited}
      answer=${answer.value ? {} : answer}
      retry=${page.retry}
      doing=${doing}
    />`;
  }
  if (!card)
    return html`<section class="panel">
      <h2>Well done</h2>
      ${paragraphs([answer.value.message])}
    </section>`;
  const revise = (changes) => act(change, { drill: { ...state.drill, ...changes } });
  const more = card.likely_count - card.likely.length;
  const words = `${card.likely.join(", ").toUpperCase()}${more ? `, and ${counted(more, "more word")}` : ""}.`;
  return html`<section class="panel drill" aria-label="Drill">
    <p class="soft">${forReader(card.origin)}</p>
    <${Clues} clues=${card.clues} />
    <h2>${card.question}</h2>
    ${
      marking
        ? html`<div role="status" class=${marking.right ? "marking right" : "marking"}>
              <p><b>${marking.verdict}</b></p>
              ${paragraphs([marking.sentences.join(" ")])}
            </div>
            <p class="line">
              <${Button} class="primary" onClick=${() => act(change, { drill: NO_DRILL })}
                >Next position<//
              >
              <${PlayFromHere}
                ...${page}
                clues=${card.clues}
                hard=${card.hard}
                lexicon=${card.lexicon}
                >Play it to the end<//
              >
            </p>`
        : html`<${Form} class="line fields" submit=${() => guess.trim() && answerDrill(card)}>
            <${Field}
              label="Your word"
              maxlength="12"
              value=${guess}
              change=${(text) => revise({ guess: text })}
            />
            <button class="primary">Check</button>
          <//>`
    }
    <${JobNote} state=${state} name="drill" />
    ${
      showsWords || marking
        ? html`<p class="soft">The likely words: ${words}</p>`
        : html`<p>
            <${Button} onClick=${() => revise({ showsWords: true })}>Show the likely words<//>
          </p>`
    }
  </section>`;
}
