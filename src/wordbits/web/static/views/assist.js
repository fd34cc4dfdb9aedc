// Assist: the board of a live game.

import * as assist from "../state/assist.js";
import { gameOf, needsFirstLetter } from "../state/games.js";
import { colourName, direction, lettersOf, upper } from "../state/letters.js";
import * as questions from "../state/questions.js";
import { boardCount, hasDraft, redo, rowsOf, same, undo } from "../state/state.js";
import { Advice } from "./advice.js";
import { GameTable, Keyboard, Row } from "./board.js";
import { Friends, showFriends } from "./friends.js";
import { HintStrip } from "./hints.js";
import { Message } from "./message.js";
import { Overview } from "./overview.js";
import { Button, FilePicker, Tool, classes, html } from "./parts.js";

export function Assist(page) {
  const { state, ask, act } = page;
  const hint = needsFirstLetter(state.setup) ? {} : ask(questions.hint(state));
  const hand = assist.inHand(state);
  const judged = {
    ...page,
    hint,
    slip: assist.likeliestSlip(state, hint),
    words: checkedWords(state, ask),
  };
  const isWordle = boardCount(state) === 1 && !state.settings.game;
  const isReady = hand && assist.isFull(state, hand);
  const enter = state.edit ? "Save" : isReady && assist.nextBoard(state) >= 0 ? "Next" : "Enter";
  const left = html` <${Tool}
      icon="undo"
      label="Undo"
      idle=${!state.past.length && !hasDraft(state)}
      onClick=${() => act(undo)}
    />
    <${Tool} icon="redo" label="Redo" idle=${!state.future.length} onClick=${() => act(redo)} />
    <${Tool} icon="people" label="Friends" idle=${!isWordle} onClick=${() => showFriends(act)} />`;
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
      idle=${!rowsOf(state).length && !state.settings.known}
      onClick=${() => act(assist.newGame)}
    />
    <${Tool}
      icon="eye"
      label="No spoilers"
      aria-pressed=${state.steps}
      onClick=${() => act(assist.toggleSteps)}
    />`;
  const above = boardCount(state) > 1 && html`<${Overview} ...${judged} />`;
  const isBlank = !rowsOf(state).length && boardCount(state) === 1;
  const welcome = isBlank && html`<${Welcome} ...${page} />`;
  const hasFriends = isWordle && (state.showsFriends || state.friends);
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
        ready=${isReady && !assist.awaitsColours(state)}
      />
    <//>
    <div class="stack">
      ${hasFriends && html`<${Friends} ...${judged} />`}
      <${Advice} ...${judged} />
    </div>
  </div>`;
}

// For each row, with the one in hand: what the service says of its spelling, and of hard mode.
function checkedWords(state, ask) {
  const hand = assist.inHand(state);
  const rows = hand ? rowsOf(state).toSpliced(hand.index, 1, hand) : rowsOf(state);
  return rows.map(
    (row, index) =>
      assist.isFull(state, row) && ask(questions.spelling(state, row.word, index)).value,
  );
}

function Welcome({ state, readPicture }) {
  return html`<div class="welcome" style=${{ "--length": state.setup.length }}>
    <h2><img src=${new URL("../icon.svg", import.meta.url)} alt="" /> wordbits</h2>
    <p>${`Play in ${gameOf(state.setup).title}, and copy each row's colours here for a hint.`}</p>
    ${!state.settings.game && html`<${FilePicker} accept="image/*" take=${readPicture}>Or use a screenshot<//>`}
  </div>`;
}

function boardRows({ state, act, slip, words }) {
  const { setup, board } = state;
  const [rows, hand] = [rowsOf(state), assist.inHand(state)];
  const least = boardCount(state) > 1 ? 5 : 6; // the overview takes the room of a row
  const count = Math.max(
    rows.length,
    Math.min(assist.limitOf(state), Math.max(least, rows.length + 1)),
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
      return html`<${Row}
        word=${row.word || (setup.known?.[0] ?? "")}
        setup=${setup}
        kind=${kind}
      />`;
    const isSuspect = !isInHand && slip?.board === board + 1 && slip.row === index + 1;
    const tile = (letter, i) => {
      const colour = row.patterns[board][i];
      const doubted = (row.doubts ?? (isSuspect ? slip.tiles : [])).includes(i + 1);
      const place = `${boardCount(state) > 1 ? `Board ${board + 1}, row` : "Row"} ${index + 1}`;
      const label = `${place}, tile ${i + 1}: ${letter}, ${colourName(setup, colour)}${doubted ? (row.doubts ? ", in doubt" : ", likely wrong") : ""}`;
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
