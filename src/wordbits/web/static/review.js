// Review: the form, and the spoiler warning in front of a shared link.

import { ask, load } from "./api.js";
import { button, copyButton, el, field, fill, form } from "./dom.js";
import { reviewReport } from "./report.js";
import { go, pack, state, unpack } from "./state.js";

export function reviewView(setup) {
  const entry = el("section.panel", { "aria-label": "Your game" });
  const report = el("div");
  const reveal = (game, replace) => go({ game }, { memo: "revealed", replace });

  function submit({ words, answer, share }) {
    const game = {
      words: words.split(/[\s,;]+/).filter(Boolean),
      answer: answer.trim() || undefined,
      share: share.trim() || undefined,
    };
    // The day goes into the link, so that it gives the same review tomorrow.
    if (setup.prior === "editor") game.date = state().date ?? new Date().toLocaleDateString("sv");
    reveal(pack(game));
  }

  function drawForm({ words = [], answer, share }) {
    fill(
      entry,
      el("h2", {}, "How well did you play?"),
      form(
        "stack",
        submit,
        el(
          "div.columns",
          {},
          el(
            "div.stack",
            {},
            field(
              "Your guesses, in order",
              "words",
              [words].flat().join(" "),
              "crane silty pound found",
            ),
            field("The answer, if you missed it", "answer", answer),
          ),
          el(
            "label",
            {},
            "The shared result, if you have it",
            el("textarea", { name: "share", rows: 4, "data-key": "share" }, share && String(share)),
          ),
        ),
        el(
          "div.line",
          {},
          el("button.primary", { "data-key": "review" }, "Review"),
          words.length > 0 && copyButton("Copy the link", () => location.href),
        ),
      ),
    );
  }

  function update() {
    const packed = state().game;
    const game = packed ? unpack(packed) : null;
    const hidden = game && history.state !== "revealed";
    if (hidden) {
      fill(
        entry,
        el("h2", {}, "Spoiler warning"),
        el("p", {}, "This link shows a finished game, and its answer."),
        button("Show the review", () => reveal(packed, true), {}, "primary"),
      );
    } else drawForm(game ?? {});
    fill(report, game && !hidden && el("p.soft", {}, "Reviewing…"));
    load(report, async () => {
      if (packed && !game) throw new Error("This link is damaged.");
      return game && !hidden && reviewReport(await ask("review", game), setup);
    }).then(() => report.firstElementChild?.scrollIntoView({ block: "nearest" }));
  }

  return { node: el("div.stack", {}, entry, report), update };
}
