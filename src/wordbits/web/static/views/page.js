// The frame around the views. A view gets the state, `ask` to read an answer, and `act` to apply
// a transition; it keeps nothing of its own.

import * as questions from "../state/questions.js";
import {
  VIEWS,
  change,
  endVisit,
  keepVisit,
  revealVisit,
  show,
  showSettings,
} from "../state/state.js";
import { Assist } from "./assist.js";
import { Explore } from "./explore.js";
import { Journal } from "./journal.js";
import { Awaited, Button, Icon, html, sentence } from "./parts.js";
import { Play } from "./play.js";
import { Review } from "./review.js";
import { Settings } from "./settings.js";

const DRAW = { assist: Assist, review: Review, play: Play, journal: Journal, explore: Explore };

export function Page(page) {
  const { state, ask, act, retry, focusBoard } = page;
  const link = (view) => {
    const onClick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      act(show, view);
      focusBoard();
    };
    return html`<a
      href="?view=${view}"
      aria-current=${view === state.view ? "page" : null}
      onClick=${onClick}
      >${sentence(view)}</a
    >`;
  };
  const isReady = state.setup && !state.proposal?.link;
  return html`<header>
      <h1>
        <img src=${new URL("../icon.svg", import.meta.url)} alt="" width="22" height="22" /><span
          >wordbits</span
        >
      </h1>
      <nav aria-label="Views">${VIEWS.map(link)}</nav>
      <${Button} aria-label="Settings" onClick=${() => act(showSettings, true)}
        ><${Icon} name="sliders"
      /><//>
      ${page.loading !== null && html`<progress aria-label="Getting ready" value=${page.loading < 1 ? page.loading : undefined} key=${page.loading < 1} />`}
    </header>
    <${Banner} ...${page} />
    <main tabindex="-1">
      ${
        isReady
          ? html`<${state.mine?.isHidden ? Warning : DRAW[state.view]} ...${page} />`
          : html`<${Awaited}
              answer=${ask(questions.setup(state.proposal.settings))}
              retry=${retry}
              doing="Loading…"
            />`
      }
    </main>
    <${Settings} ...${page} />`;
}

// Before a finished game, and before any for a player who has asked for no spoilers.
function Warning({ act }) {
  return html`<section class="panel narrow">
    <h2>Spoiler warning</h2>
    <p>This link shows someone's guesses and their colours.</p>
    <p class="line">
      <${Button} class="primary" onClick=${() => act(endVisit)}>Back to my game<//>
      <${Button} onClick=${() => act(revealVisit)}>Show them<//>
    </p>
  </section>`;
}

// Says when what is on the screen is not, or not yet, the player's own.
function Banner({ state, act, ask }) {
  const banner = (text, ...actions) =>
    html`<div class="banner" role="status">
      <span>${text}</span>
      ${actions.map(([label, ...transition]) => html`<${Button} onClick=${() => act(...transition)}>${label}<//>`)}
    </div>`;
  const { proposal, mine } = state;
  const awaited =
    proposal && state.setup && !state.settingsOpen && ask(questions.setup(proposal.settings));
  if ((awaited?.slow && !proposal.repair) || (awaited?.down && proposal.link))
    return banner("Getting those words…", ["Cancel", change, { proposal: null }]);
  if (!mine || mine.isHidden || !["assist", "play"].includes(state.view)) return null;
  const hasGame = state.view === "assist" || mine.play?.reply;
  return hasGame && banner("From a link", ["Back to my game", endVisit], ["Keep this", keepVisit]);
}
