// The optimal tree. Each branch is fetched when it is first opened.

import { guessesText } from "./advice.js";
import { ask, load } from "./api.js";
import { inlineRow, isWin, shout } from "./board.js";
import { counted, el } from "./dom.js";

export async function treeBranches(clues) {
  const hint = await ask("suggest", { clues, top: 1, strategy: "optimal" });
  const [best] = hint.suggestions;
  if (!best) return null;
  const { patterns } = await ask("explain", { clues, word: best.word });
  return [
    el(
      "p",
      {},
      "Play ",
      el("b", {}, shout(best.word)),
      `: ${guessesText(best)} guesses to go.`,
      hint.proven && el("span.proven", {}, "✓ proven"),
    ),
    patterns.map((part) => branch(best.word, part, clues)),
  ];
}

function branch(word, { pattern, count, examples }, clues) {
  const tiles = inlineRow(word, pattern);
  if (count === 1)
    return el("div.leaf", {}, tiles, isWin(pattern) ? " solved" : ` then ${shout(examples[0])}`);
  const inside = el("div");
  const ontoggle = () =>
    inside.hasChildNodes() || load(inside, () => treeBranches([...clues, `${word}:${pattern}`]));
  return el(
    "details",
    { ontoggle },
    el("summary", {}, tiles, ` ${counted(count, "word")}`),
    inside,
  );
}
