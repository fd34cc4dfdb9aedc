// Several boards in Assist: all of them small, above the one in hand.

import * as assist from "../state/assist.js";
import { boardCount } from "../state/state.js";
import { Button, classes, html, number } from "./parts.js";

const ROWS = 5; // the last ones
const MANY = 4;

export function Overview({ state, hint, act }) {
  const isMany = boardCount(state) > MANY;
  const tab = (board) => {
    const count = hint.value?.boards[board].likely_count;
    const isOpen = assist.openBoards(state).includes(board);
    const left = isOpen ? count && `${number(count)} left` : "solved";
    const brief = isOpen ? count && `: ${count}` : " ✓";
    const hasRoom = !isOpen || count < 1000;
    return html`<${Button}
      aria-pressed=${board === state.board}
      aria-label=${`Board ${board + 1}${left ? `, ${left}` : ""}`}
      onClick=${() => act(assist.showBoard, board)}
    >
      <${Thumbnail} ...${{ state, board }} rows=${isMany ? ROWS - 1 : ROWS} />
      <span><b>${board + 1}</b>${hasRoom && (isMany ? brief : left)}</span>
    <//>`;
  };
  return html`<div class=${classes("overview", isMany && "many")} role="group" aria-label="Boards">
    ${assist.boardsOf(state).map(tab)}
  </div>`;
}

// The row in hand shows once it has been coloured, so that one sees which boards still wait.
function Thumbnail({ state, board, rows }) {
  const { length } = state.setup;
  const hand = !state.edit && assist.isColoured(state, board) && assist.inHand(state);
  const patterns = assist.cluesOn(state, board).map((clue) => clue.pattern);
  const isOpen = assist.openBoards(state).includes(board);
  const shown = isOpen
    ? [...patterns.slice(1 - rows), hand?.patterns?.[board]]
    : patterns.slice(-rows);
  const cell = (_, i) => html`<i data-colour=${shown[Math.floor(i / length)]?.[i % length]} />`;
  return html`<span class="thumbnail" style=${{ "--rows": rows, "--length": length }}>
    ${Array.from({ length: rows * length }, cell)}
  </span>`;
}
