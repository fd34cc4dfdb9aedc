// Assist: the board of a live game.

import * as assist from "../state/assist.js";
import { COLOURS, direction, lettersOf, upper } from "../state/letters.js";
import * as questions from "../state/questions.js";
import { boardCount, hasDraft, redo, rowsOf, same, undo } from "../state/state.js";
import { Advice, HintStrip } from "./advice.js";
import { GameTable, Keyboard, Row } from "./board.js";
import { Friends, showFriends } from "./friends.js";
import { Message } from "./message.js";
import { Button, FilePicker, Tool, classes, html, number } from "./parts.js";

export function Assist(page) {
  const { state, ask, act } = page;
  const hint = ask(questions.hint(state));
  const hand = assist.inHand(state);
  const judged = { ...page, hint, slip: likeliestSlip(state, hint), typos: typos(state, ask) };
  const isReady = hand && assist.isFull(state, hand);
  const enter = state.edit ? "Save" : isReady && assist.nextBoard(state) >= 0 ? "Next" : "Enter";
  const left = html` <${Tool}
      icon="undo"
      label="Undo"
      idle=${!state.past.length && !hasDraft(state)}
      onClick=${() => act(undo)}
    />
    <${Tool} icon="redo" label="Redo" idle=${!state.future.length} onClick=${() => act(redo)} />
    <${Tool} icon="people" label="Friends" idle=${boardCount(state) > 1} onClick=${showFriends} />`;
  const right = html`<${FilePicker}
      Control=${Tool}
      icon="picture"
      label="Picture"
      accept="image/*"
      take=${page.readPicture}
    />
    <${Tool}
      icon="plus"
      label="New game"
      idle=${!rowsOf(state).length}
      onClick=${() => act(assist.newGame)}
    />
    <${Tool}
      icon="eye"
      label="No spoilers"
      aria-pressed=${state.steps}
      onClick=${() => act(assist.toggleSteps)}
    />`;
  const above = boardCount(state) > 1 && html`<${BoardTabs} ...${judged} />`;
  return html`<div class="columns game">
    <${GameTable}
      setup=${state.setup}
      rows=${boardRows(judged)}
      focusBoard=${page.focusBoard}
      ...${{ left, right, above }}
    >
      <${Message} ...${judged} />
      <${HintStrip} ...${judged} />
      <${Keyboard}
        setup=${state.setup}
        clues=${assist.cluesOn(state, state.board)}
        press=${(key) => act(assist.press, key)}
        enter=${enter}
        ready=${isReady}
      />
    <//>
    <div class="stack">
      <${Advice} ...${judged} />
      ${boardCount(state) === 1 && html`<${Friends} ...${judged} />`}
    </div>
  </div>`;
}

function likeliestSlip(state, { value, error }) {
  if (error?.slips?.length) return { ...error.slips[0], board: error.board };
  return same(state.trusted, assist.clueTexts(state)) ? undefined : value?.slips[0];
}

// For each row, with the one in hand: the service's word on its spelling, if that is unknown.
function typos(state, ask) {
  const hand = assist.inHand(state);
  const rows = hand ? rowsOf(state).toSpliced(hand.index, 1, hand) : rowsOf(state);
  return rows.map((row) => {
    const spelt = assist.isFull(state, row) && ask(questions.spelling(state, row.word)).value;
    return spelt && !spelt.known ? spelt : null;
  });
}

function BoardTabs({ state, hint, act }) {
  const open = assist.openBoards(state);
  const tab = (board) => {
    const count = hint.value?.boards[board].candidates;
    const left = open.includes(board) ? count && `${number(count)} left` : "solved";
    return html`<${Button}
      aria-pressed=${board === state.board}
      aria-label=${`Board ${board + 1}${left ? `, ${left}` : ""}`}
      onClick=${() => act(assist.showBoard, board)}
    >
      <b>${board + 1}</b> <small>${left}</small>
    <//>`;
  };
  return html`<div class="tabs" role="group" aria-label="Boards">
    ${assist.boardsOf(state).map(tab)}
  </div>`;
}

function boardRows({ state, act, slip, typos }) {
  const { setup, board } = state;
  const [rows, hand] = [rowsOf(state), assist.inHand(state)];
  const count = Math.max(
    rows.length,
    Math.min(assist.limitOf(state), Math.max(6, rows.length + 1)),
  );
  return Array.from({ length: count }, (_, index) => {
    const isInHand = index === hand?.index;
    const row = isInHand ? hand : rows[index];
    const kind = classes(isInHand && "in-hand", typos[index] && "typo");
    if (!row || !assist.openBoards(state, index).includes(board))
      return html`<${Row} word=${row?.word ?? ""} setup=${setup} kind="blank" />`;
    if (isInHand && !assist.isFull(state, row))
      return html`<${Row} word=${row.word} setup=${setup} kind=${kind} />`;
    const isSuspect = !isInHand && slip?.board === board + 1 && slip.row === index + 1;
    const tile = (letter, i) => {
      const colour = row.patterns[board][i];
      const doubted = (row.doubts ?? (isSuspect ? slip.tiles : [])).includes(i + 1);
      const place = `${boardCount(state) > 1 ? `Board ${board + 1}, row` : "Row"} ${index + 1}`;
      const label = `${place}, tile ${i + 1}: ${letter}, ${COLOURS[colour]}${doubted ? (row.doubts ? ", in doubt" : ", likely wrong") : ""}`;
      return html`<${Button}
        class=${classes("tile", doubted && "slip")}
        data-colour=${colour}
        aria-label=${label}
        onClick=${() => act(assist.tap, index, i)}
        >${letter}<//
      >`;
    };
    return html`<span
      class=${classes("row", kind, !isInHand && "entered")}
      dir=${direction(setup)}
      style=${{ "--length": setup.length }}
    >
      ${lettersOf(upper(row.word, setup)).map(tile)}
    </span>`;
  });
}
