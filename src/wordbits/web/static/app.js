// Shows the view that the URL names. A view is made once for its settings, and then updated.

import { ask } from "./api.js";
import { assistView } from "./assist.js";
import { useLexicon } from "./board.js";
import { button, failure, fill, sentence } from "./dom.js";
import { exploreView } from "./explore.js";
import { playView } from "./play.js";
import { reviewView } from "./review.js";
import { applyTheme, drawSettings } from "./settings.js";
import { go, settings, state } from "./state.js";

const VIEWS = { assist: assistView, review: reviewView, play: playView, explore: exploreView };
const root = document.getElementById("view");
const links = document.querySelectorAll("nav a");
let shown = null;
let turn = 0;

async function render() {
  const name = Object.hasOwn(VIEWS, state().view) ? state().view : "assist";
  const identity = JSON.stringify([name, settings(), state().boards]);
  const mine = ++turn;
  document.title = `${sentence(name)} · wordbits`;
  for (const link of links) link.ariaCurrent = link.dataset.view === name ? "page" : null;
  if (shown?.identity !== identity) {
    root.setAttribute("aria-busy", "true");
    const setup = await ask("setup").catch((error) => error);
    if (mine !== turn) return;
    root.removeAttribute("aria-busy");
    drawSettings(setup);
    if (setup instanceof Error) {
      shown = null;
      return fill(
        root,
        failure(setup),
        button("Start again", () => location.assign("?")),
      );
    }
    useLexicon(setup);
    shown = { identity, ...VIEWS[name](setup) };
    fill(root, shown.node);
  }
  root.removeAttribute("aria-busy");
  shown.update();
}

for (const link of links) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    link.blur();
    // A review's words must not ride along in the links of other views.
    go({ view: link.dataset.view, game: "" });
  });
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !shown?.press) return;
  if (target.closest("dialog, textarea, select, input:not([type=checkbox])")) return;
  if (key === "Enter" && target.closest("button, a, summary")) return;
  if (key.length > 1 && !["Enter", "Backspace"].includes(key)) return;
  // Typing takes the focus off a button, so that Enter then means "guess".
  if (shown.press(key)) (document.activeElement.blur(), event.preventDefault());
});

window.addEventListener("popstate", render);
window.addEventListener("statechange", render);
applyTheme();
render();
