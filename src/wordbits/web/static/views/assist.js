// Assist: the board of a live game.

import * as assist from "../state/assist.js";
import { COLOURS, direction, lettersOf, upper } from "../state/letters.js";
import * as questions from "../state/questions.js";
import { boardCount, hasDraft, redo, rowsOf, same, undo } from "../state/state.js";
import { Advice } from "./advice.js";
import { GameTable, Keyboard, Row } from "./board.js";
import { Friends, showFriends } from "./friends.js";
import { HintStrip } from "./hints.js";
import { Message } from "./message.js";
import { Button, FilePicker, Tool, classes, html, number } from "./parts.js";

const MOST_SUSPICIONS = 2; // to ask about, while the rows may well be right

export function Assist(page) {
  const { state, ask, act } = page;
  const hint = ask(questions.hint(state));
  const hand = assist.inHand(state);
  const judged = {
    ...page,
    hint,
    slip: likeliestSlip(state, hint),
    words: checkedWords(state, ask),
  };
  const isReady = hand && assist.isFull(state, hand);
  const enter = state.edit ? "Save" : isReady && assist.nextBoard(state) >= 0 ? "Next" : "Enter";
  const left = html` <${Tool}
      icon="undo"
      label="Undo"
      idle=${!state.past.length && !hasDraft(state)}
      onClick=${() => act(undo)}
    />
    <${Tool} icon="redo" label="Redo" idle=${!state.future.length} onClick=${() => act(redo)} />
    <${Tool}
      icon="people"
      label="Friends"
      idle=${boardCount(state) > 1}
      onClick=${() => showFriends(act)}
    />`;
  const right = html`<${FilePicker}
      Control=${Tool}
      icon="picture"
      label="Screenshot"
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
  const isBlank = !rowsOf(state).length && boardCount(state) === 1;
  const welcome = isBlank && html`<${Welcome} ...${page} />`;
  const hasFriends = boardCount(state) === 1 && (state.showsFriends || state.friends);
  return html`<div class="columns game">
    <${GameTable}
      setup=${state.setup}
      rows=${boardRows(judged)}
      focusBoard=${page.focusBoard}
      ...${{ left, right, above, welcome }}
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
      ${hasFriends && html`<${Friends} ...${judged} />`}
      <${Advice} ...${judged} />
    </div>
  </div>`;
}

// The likeliest that the player has not said no to. Where the fault is a word, no colour is blamed.
function likeliestSlip(state, { value, error }) {
  const slips = error ? (error.breach ? [] : error.slips) : value?.slips.slice(0, MOST_SUSPICIONS);
  const isNew = (slip, index) => !slips.slice(0, index).some((one) => isPartOf(one, slip));
  const slip = slips?.filter(isNew)[assist.declinedSlips(state)];
  return slip && { board: error?.board, ...slip };
}

const isPartOf = (part, slip) =>
  part.row === slip.row && part.tiles.every((i) => part.pattern[i - 1] === slip.pattern[i - 1]);

// For each row, with the one in hand: what the service says of its spelling, and of hard mode.
function checkedWords(state, ask) {
  const hand = assist.inHand(state);
  const rows = hand ? rowsOf(state).toSpliced(hand.index, 1, hand) : rowsOf(state);
  return rows.map(
    (row, index) =>
      assist.isFull(state, row) && ask(questions.spelling(state, row.word, index)).value,
  );
}

function Welcome({ readPicture }) {
  return html`<div class="welcome">
    <h2><img src=${new URL("../icon.svg", import.meta.url)} alt="" /> wordbits</h2>
    <p>Play in Wordle, and copy each row's colours here for a hint.</p>
    <${FilePicker} accept="image/*" take=${readPicture}>Or use a screenshot<//>
  </div>`;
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

function boardRows({ state, act, slip, words }) {
  const { setup, board } = state;
  const [rows, hand] = [rowsOf(state), assist.inHand(state)];
  const count = Math.max(
    rows.length,
    Math.min(assist.limitOf(state), Math.max(6, rows.length + 1)),
  );
  return Array.from({ length: count }, (_, index) => {
    const isInHand = index === hand?.index;
    const row = isInHand ? hand : rows[index];
    const kind = classes(
      isInHand && "in-hand",
      words[index]?.known === false && "typo",
      words[index]?.breach && "breach",
    );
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
        class=${classes("tile", doubted && "slip", isInHand && row.cursor === i && "cursor")}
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
