// Assist: the board of a live game. Each row has a word, and a pattern for every board.

import { advice, slipAdvice } from "./advice.js";
import { ask, load, pause } from "./api.js";
import { COLOURS, isWin, keyboard, row, shout, spell, typed } from "./board.js";
import { announce, button, el, failure, fill, toggle } from "./dom.js";
import { go, pack, state } from "./state.js";

export function assistView(setup) {
  const count = Math.min(32, Math.max(1, Math.floor(Number(state().boards)) || 1));
  const boards = Array.from({ length: count }, (_, board) => board);
  const entry = el("section", { "aria-label": "Your game" });
  const results = el("section.panel", { "aria-label": "Advice" });
  let rows = [];
  let draft = "";
  let editing = null; // the row that is being retyped
  let slip = null;

  const isOpen = (board, before) =>
    !rows.slice(0, before).some((one) => isWin(one.patterns[board]));
  const openBoards = (before = rows.length) => boards.filter((board) => isOpen(board, before));

  function save(changed, replace = false) {
    go(
      { clues: changed.map(({ word, patterns }) => `${word}:${patterns.join(",")}`).join(" ") },
      { replace },
    );
  }

  // A new row starts with the colours that the earlier ones make certain.
  function knownPattern(word, board) {
    const earlier = rows.map((one) => [[...one.word], one.patterns[board]]);
    const letters = [...word];
    const green = letters.map((letter, i) =>
      earlier.some(([w, p]) => w[i] === letter && p[i] === "2"),
    );
    const colour = (letter, i) => {
      const copies = Math.max(
        0,
        ...earlier.map(([w, p]) => w.filter((c, j) => c === letter && p[j] !== "0").length),
      );
      const taken = letters.filter((c, j) => c === letter && (j < i || green[j])).length;
      return green[i] ? 2 : Number(taken < copies);
    };
    return letters.map(colour).join("");
  }

  function play(text) {
    const word = spell(text);
    const added = {
      word,
      patterns: rows[editing]?.patterns ?? boards.map((board) => knownPattern(word, board)),
    };
    save(rows.toSpliced(editing ?? rows.length, 1, added));
    entry.scrollIntoView({ block: "nearest" });
  }

  function setPattern(index, board, pattern) {
    save(
      rows.with(index, { ...rows[index], patterns: rows[index].patterns.with(board, pattern) }),
      true,
    );
  }

  function cycle(index, board, tile) {
    const colours = [...rows[index].patterns[board]];
    setPattern(index, board, colours.with(tile, (Number(colours[tile]) + 1) % 3).join(""));
  }

  function retype(index, letters) {
    [editing, draft] = [index, letters];
    drawEntry();
  }

  function press(key) {
    const tile = Number(key) - 1;
    if (
      !draft &&
      rows.length &&
      tile >= 0 &&
      tile < setup.length &&
      !setup.alphabet.includes(key)
    ) {
      cycle(rows.length - 1, openBoards(rows.length - 1)[0] ?? 0, tile);
    } else if (key === "Backspace" && !draft && editing === null && rows.length) {
      retype(rows.length - 1, typed(rows.at(-1).word, key, setup));
    } else if (key === "Backspace" && !draft && editing !== null) {
      save(rows.toSpliced(editing, 1));
    } else if (typed(draft, key, setup) !== draft && (editing !== null || openBoards().length)) {
      draft = typed(draft, key, setup);
      if ([...draft].length === setup.length) play(draft);
      else drawEntry();
    } else return false;
    return true;
  }

  function draftRow() {
    return el("div.row", {}, el("span.spacer"), row(draft, "", setup.length), el("span.spacer"));
  }

  function clueRow({ word, patterns }, index, board) {
    const place = `${count > 1 ? `Board ${board + 1}, row` : "Row"} ${index + 1}`;
    const tiles = [...shout(word)].map((letter, i) => {
      const suspect = slip?.board === board && slip.row === index + 1 && slip.tiles.includes(i + 1);
      const label = `${place}, tile ${i + 1}: ${letter}, ${COLOURS[patterns[board][i]]}${suspect ? ", likely wrong" : ""}`;
      const attributes = {
        "data-colour": patterns[board][i],
        "data-key": `${place} ${i}`,
        "aria-label": label,
      };
      return button(
        letter,
        () => cycle(index, board, i),
        attributes,
        suspect ? "tile.slip" : "tile",
      );
    });
    const tool = (sign, action, job) =>
      button(
        sign,
        job,
        {
          "aria-label": `${action} ${place.toLowerCase()}`,
          title: action,
          "data-key": action + place,
        },
        "tool",
      );
    const remove = () => save(rows.toSpliced(index, 1));
    return el(
      "div.row",
      {},
      tool("✎", "Retype", () => retype(index, "")),
      tiles,
      tool("✕", "Remove", remove),
    );
  }

  function drawEntry() {
    const grids = boards.map((board) =>
      el(
        count > 1 ? "div.board.small" : "div.board",
        {},
        rows.map(
          (one, i) => isOpen(board, i) && (i === editing ? draftRow() : clueRow(one, i, board)),
        ),
        editing === null && isOpen(board, rows.length) && draftRow(),
      ),
    );
    const clues =
      count > 1 ? [] : rows.map(({ word, patterns }) => ({ word, pattern: patterns[0] }));
    const help = rows.length
      ? "Tap the tiles until they match your game."
      : "Type the word that you played, or tap a suggestion.";
    fill(
      entry,
      el("div.boards", {}, grids),
      el("p.soft.centred", {}, help),
      keyboard(setup, clues, press),
      el(
        "p.line.centred",
        {},
        toggle("Hide the words", state().nudge === "1", (on) =>
          go({ nudge: on && "1" }, { replace: true }),
        ),
        button("New game", () => save([]), { disabled: !rows.length }),
      ),
    );
  }

  async function advise(wanted) {
    if (rows.length) await pause(120); // the player may be in the middle of tapping
    if (!wanted()) return null;
    const clues = rows
      .map(
        ({ word, patterns }, i) =>
          openBoards(i).length && `${word}:${openBoards(i).map((board) => patterns[board])}`,
      )
      .filter(Boolean);
    const hint = await ask("suggest", { clues, boards: count, top: 8 });
    if (wanted()) announce(`${hint.candidates} left`);
    if (hint.suggestions.length) return advice(hint, setup, state().nudge === "1", play);
    const game = pack({ words: rows.slice(0, clues.length).map((one) => one.word) });
    const review = () => go({ view: "review", game, clues: "" }, { memo: "revealed" });
    return [
      el("h2", {}, `Solved in ${clues.length}`),
      count === 1 && button("Review this game", review, {}, "primary"),
    ];
  }

  function failed(error) {
    if (!error.slips?.length) return failure(error);
    const board = error.board - 1;
    slip = { ...error.slips[0], board };
    drawEntry();
    return slipAdvice(error.slips, (chosen) => setPattern(chosen.row - 1, board, chosen.pattern));
  }

  function update() {
    const isPattern = (text) => text.length === setup.length && /^[012]+$/.test(text);
    rows = (state().clues ?? "")
      .split(" ")
      .filter(Boolean)
      .slice(0, 40)
      .map((clue) => {
        const [word, colours = ""] = clue.split(":");
        const patterns = boards.map((board) => colours.split(",")[board] ?? "");
        return {
          word: [...spell(word)].slice(0, setup.length).join(""),
          patterns: patterns.map((p) => (isPattern(p) ? p : "0".repeat(setup.length))),
        };
      });
    [draft, editing, slip] = ["", null, null];
    drawEntry();
    load(results, advise, failed);
  }

  return { node: el("div.columns", {}, entry, results), update, press };
}
