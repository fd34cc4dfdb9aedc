// Play: the game itself. The URL holds a seed and the guesses; the server knows the answer.

import { ask, load } from "./api.js";
import { keyboard, row, shout, typed } from "./board.js";
import { announce, button, copyButton, el, fill, toggle } from "./dom.js";
import { reviewReport } from "./report.js";
import { go, state } from "./state.js";

export function playView(setup) {
  const table = el("section.narrow", { "aria-label": "The game" });
  const ending = el("div");
  let game = null;
  let draft = "";
  let submitting = null; // the keys pressed while a guess is on its way

  const words = () => (state().words ?? "").split(" ").filter(Boolean);
  const question = () => ({
    seed: Number(state().seed),
    words: words(),
    adversary: state().adversary === "1",
  });
  const newGame = (changes, replace) =>
    go({ seed: 1 + Math.floor(Math.random() * 1e9), words: "", hint: "", ...changes }, { replace });

  async function submit() {
    const [before, guesses] = [location.search, [...words(), draft]];
    submitting = [];
    const reply = await ask("play", { ...question(), words: guesses }).catch((error) => error);
    const waiting = submitting;
    submitting = null;
    if (location.search !== before) return;
    if (reply instanceof Error) return draw(reply.message, "refused");
    [game, draft] = [reply, ""];
    go({ words: guesses.join(" "), hint: "" }, { replace: true });
    draw("", "fresh");
    announce(table.querySelector(".fresh").ariaLabel);
    waiting.forEach(press);
  }

  function press(key) {
    if (!game || game.over) return false;
    if (submitting) submitting.push(key);
    else if (key === "Enter") submit();
    else if (typed(draft, key, setup) === draft) return false;
    else ((draft = typed(draft, key, setup)), draw());
    return true;
  }

  function draw(message = game.hint, effect = "") {
    const { clues, over, solved } = game;
    const open = over
      ? 0
      : Math.min(game.max_guesses, Math.max(6, clues.length + 1)) - clues.length;
    const level = Number(state().hint) || 0;
    const hintText = ["Hint: how many?", "Hint: a letter", "Hint: best guess"][Math.min(level, 2)];
    const verdict = solved
      ? `Solved in ${clues.length}.`
      : over && `The word was ${shout(game.answer)}.`;
    if (message) announce(message);
    fill(
      table,
      el(
        "div.board",
        {},
        clues.map(({ word, pattern }, i) =>
          row(
            word,
            pattern,
            setup.length,
            effect === "fresh" && i === clues.length - 1 ? effect : "",
          ),
        ),
        Array.from({ length: open }, (_, i) =>
          row(i ? "" : draft, "", setup.length, effect === "refused" && !i ? effect : ""),
        ),
      ),
      el("p.message", {}, verdict || message),
      !over && keyboard(setup, clues, press),
      el(
        "p.line.centred",
        {},
        over
          ? copyButton("Copy the result", () => game.grid)
          : button(hintText, () => go({ hint: level + 1 }, { replace: true }), {
              disabled: level >= 3,
              "data-key": "hint",
            }),
        button("New game", () => newGame()),
        toggle("Adversary", question().adversary, (on) => newGame({ adversary: on && "1" })),
      ),
      question().adversary &&
        el("p.soft.centred", {}, "The adversary has no word: it always keeps as many as it can."),
    );
  }

  function update() {
    if (!state().seed) return newGame({}, true);
    load(
      ending,
      async (wanted) => {
        const hint = Number(state().hint) || undefined;
        const reply = await ask("play", { ...question(), hint });
        if (!wanted()) return null;
        if (reply !== game) {
          draft = hint ? draft : "";
          game = reply;
          draw();
        }
        if (!game.over || question().adversary) return null;
        fill(ending, el("p.soft.centred", {}, "Reviewing your game…"));
        const prior = state().prior ?? (setup.prior === "editor" ? "answers" : undefined);
        return reviewReport(
          await ask("review", { words: words(), answer: game.answer, prior }),
          setup,
        );
      },
      (error) => [
        el("p.error.centred", { role: "alert" }, error.message),
        el(
          "p.line.centred",
          {},
          button("Start a new game", () => newGame()),
        ),
      ],
    );
  }

  return { node: el("div.stack", {}, table, ending), update, press };
}
