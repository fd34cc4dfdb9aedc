// Friends' results for the same puzzle, which sharpen the hints.

import { setFriends } from "../state/intake.js";
import { Button, Field, fullSentence, html } from "./parts.js";

export const showFriends = () => document.querySelector(".friends textarea").focus();

export function friendsGain({ grids, bits }) {
  const subject = grids === 1 ? "1 friend's grid" : `${grids} friends' grids`;
  return bits < 0 ? `${subject} raised doubts.` : `${subject} gave about ${bits.toFixed(1)} bits.`;
}

export function Friends({ state, hint, act }) {
  const heard = hint.value?.friends;
  const said = heard ? [...(heard.grids ? [friendsGain(heard)] : []), ...heard.remarks] : [];
  return html`<section class="panel friends" aria-label="Friends">
    <${Field}
      label="Friends' results"
      tag="textarea"
      rows="3"
      placeholder="Paste today's group chat"
      value=${state.friends}
      change=${(text) => act(setFriends, text)}
    />
    <p class="soft" role="status">
      ${said.map(fullSentence).join(" ") || "Their colours hint at the word, with no letter shown."}
    </p>
    ${state.friends && html`<${Button} onClick=${() => act(setFriends, "")}>Leave them out<//>`}
  </section>`;
}
