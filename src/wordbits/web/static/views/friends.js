// Friends' results for the same puzzle, which sharpen the hints.

import { dropFriends } from "../state/intake.js";
import { change } from "../state/state.js";
import { Button, FilePicker, PasteBox, Select, fullSentence, html } from "./parts.js";

export function showFriends(act) {
  act(change, { showsFriends: true });
  document.querySelector(".friends").scrollIntoView({ block: "nearest" });
  document.querySelector(".friends textarea").focus();
}

export function Friends({ state, hint, act, readFriends }) {
  const heard = hint.value?.friends;
  const remarks = [...state.friendsRemarks, ...(heard?.remarks ?? [])];
  const said = [...(heard ? [heard.summary] : []), ...new Set(remarks)];
  const names = [...new Set([...(heard?.names ?? []), state.me])].filter(Boolean);
  return html`<section class="panel friends" aria-label="Friends">
    <${PasteBox} label="Friends' results" placeholder="Paste your group chat" take=${readFriends} />
    <p class="soft" role="status">
      ${said.map(fullSentence).join(" ") || "Their colours hint at the word, with no letter shown."}
    </p>
    <div class="line fields">
      ${state.friends && names.length > 0 && html`<${Select} label="Which one is you?" value=${state.me} choices=${[["", "None of them"], ...names]} change=${(me) => act(change, { me })} />`}
      ${
        state.friends
          ? html`<${Button} onClick=${() => act(dropFriends)}>Leave them out<//>`
          : html`<${FilePicker} take=${readFriends}>Open a chat's export<//>`
      }
    </div>
  </section>`;
}
