// The page's transitions, with no browser. test_state.py runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import * as assist from "../../src/wordbits/web/static/state/assist.js";
import { takeReading } from "../../src/wordbits/web/static/state/intake.js";
import { linkTo, openLink } from "../../src/wordbits/web/static/state/links.js";
import * as play from "../../src/wordbits/web/static/state/play.js";
import * as questions from "../../src/wordbits/web/static/state/questions.js";
import * as review from "../../src/wordbits/web/static/state/review.js";
import { settle } from "../../src/wordbits/web/static/state/settle.js";
import * as page from "../../src/wordbits/web/static/state/state.js";

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

// A service that knows only `setup`, and refuses the prior "nope".
function ask([route, { prior, length = 5, lang }]) {
  if (route !== "setup") return {};
  const value = { length, language: lang, alphabet: "abc", spellings: { ß: "ss" }, limits: [6, 7] };
  return prior === "nope" ? { error: { error: "no" } } : { value };
}

const settled = (state) => frozen(settle(state, ask, () => 1));
const opened = (search, state = page.INITIAL) => settled(openLink(state, search));
const keys = (state, text, press = assist.press) =>
  [...text].reduce(
    (now, key) => frozen(press(now, { "\n": "Enter", "<": "Backspace" }[key] ?? key)),
    state,
  );
const judged = (state) => questions.hint(state)[1].clues;

test("a draft is not judged until it is entered", () => {
  const draft = keys(opened(""), "crane22");
  assert.deepEqual(judged(draft), []);
  assert.deepEqual(judged(keys(draft, "\n\n")), ["crane:02000"]);
});

test("Backspace never reaches an entered row", () => {
  assert.deepEqual(judged(keys(opened(""), "crane\nab<<<<<<")), ["crane:00000"]);
});

test("a hint cannot overwrite a row that is being changed", () => {
  const editing = assist.tap(opened("?clues=crane:01000"), 0, 0);
  assert.equal(assist.choose(editing, "moist"), editing);
});

test("an unsaved change is not dropped by a tap on another row", () => {
  const changed = keys(assist.tap(opened("?clues=crane:01000+moist:00000"), 0, 0), "1");
  assert.deepEqual(assist.tap(changed, 1, 0).edit, changed.edit);
});

test("the rows after a win are kept, and not judged", () => {
  const state = opened("?clues=crane:22222+moist:00000");
  assert.deepEqual([judged(state), page.rowsOf(state).length], [["crane:22222"], 2]);
});

test("what is known fills in a word at once, and only after its own clues", () => {
  const boards = [{ placed: [null, null, "e", null, null], present: { e: 2 } }];
  const knowing = (question) => (question[0] === "known" ? { value: { boards } } : ask(question));
  const state = frozen(settle(opened("?clues=speed:00210"), knowing, () => 1));
  const filled = (text) => assist.inHand(keys(state, text)).patterns[0];
  assert.deepEqual(["eerie", "sheep", "crept", "ewers1"].map(filled), [
    "11000",
    "00210",
    "00200",
    "20200",
  ]);
  assert.equal(filled("crane\neerie"), "00000");
});

test("Undo goes back through every change, and Redo forward again", () => {
  let [state, seed] = [opened(""), 1];
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const changes = [
    (now) => keys(now, `crane${1 + random(5)}\n`),
    (now) => (page.rowsOf(now).length ? keys(assist.tap(now, 0, 0), "2\n") : now),
    (now) => (page.rowsOf(now).length ? assist.remove(assist.tap(now, 0, 0)) : now),
    (now) => settled(page.propose(now, { hard: !now.settings.hard })),
    (now) => page.keepVisit(opened(`?clues=moist:0000${random(3)}`, now)),
    assist.newGame,
  ];
  const look = ({ settings, games }) => JSON.stringify({ settings, games });
  const seen = [look(state)];
  while (seen.length < 50) {
    state = frozen(changes[random(changes.length)](state));
    if (look(state) !== seen.at(-1)) seen.push(look(state));
  }
  for (const earlier of seen.toReversed().slice(1))
    assert.equal(look((state = page.undo(state))), earlier);
  for (const later of seen.slice(1)) assert.equal(look((state = page.redo(state))), later);
});

test("a refused setting changes nothing", () => {
  const before = opened("?clues=crane:01000");
  const after = settled(page.propose(before, { prior: "nope" }));
  assert.deepEqual({ ...after, settingsError: null, note: "" }, before);
});

test("each length of word keeps its own game", () => {
  const longer = settled(page.propose(opened("?clues=crane:01000"), { length: 6 }));
  assert.deepEqual(judged(keys(longer, "straße\n")), ["strass:000000"]);
  assert.deepEqual(judged(settled(page.propose(longer, { length: "" }))), ["crane:01000"]);
});

test("a new day clears the board, and Undo brings it back", () => {
  const next = page.startDay(
    page.startDay(opened("?clues=crane:01000"), "2026-01-01"),
    "2026-01-02",
  );
  assert.deepEqual([judged(next), judged(page.undo(next))], [[], ["crane:01000"]]);
});

test("a game that has begun keeps its settings", () => {
  const changed = (state) => settled(page.propose(state, { hard: true })).play.settings;
  assert.deepEqual(changed(opened("?view=play")), { hard: true });
  assert.deepEqual(changed(keys(opened("?view=play"), "crane\n", play.press)), {});
});

test("the first release's links open, and lead to the same", () => {
  for (const link of [
    "?view=assist&boards=2&hard=0&clues=crane:22222,00100&nudge=1",
    "?view=review&lexicon=nyt&game=eyJ3b3JkcyI6WyJyYWlzZSIsImthcHBhIl19",
    "?view=play&seed=5&adversary=1&hint=2",
    "?view=explore&lang=de&fold=1&guess=raise&rival=crane&at=moist:00000",
  ])
    assert.equal(linkTo(opened(link)), link);
});

test("a stored sample still opens", () => {
  const stored = JSON.parse(readFileSync(new URL("../samples/page-v1.json", import.meta.url)));
  const state = page.fromStored(stored);
  assert.deepEqual(judged(state), ["raise:02000", "tangy:02000"]);
  assert.deepEqual(judged(page.undo(page.undo(state))), ["raise:02000"]);
  assert.deepEqual(play.wordsOf(state.play), ["crane"]);
  const { version, trusted, ...kept } = stored;
  for (const [name, value] of Object.entries(kept)) assert.deepEqual(state[name], value);
});

test("a sample of version 2 opens as it is, and a game of version 1 keeps its language", () => {
  const stored = JSON.parse(readFileSync(new URL("../samples/page-v2.json", import.meta.url)));
  assert.deepEqual(page.toStored(page.fromStored(stored)), stored);
  assert.deepEqual(judged(page.fromStored(stored)), ["moist:00000"]);
  assert.deepEqual(judged(page.endVisit(page.fromStored(stored))), ["raise:02000"]);
  const games = { "5x1": [{ word: "reise", patterns: ["00000"] }] };
  const german = { version: 1, setup: { length: 5, language: "de" }, games };
  assert.deepEqual(judged(page.fromStored(german)), ["reise:00000"]);
  const aside = page.fromStored({ ...german, setup: { length: 6, language: "de" } });
  assert.deepEqual(judged(opened("?lexicon=nyt", aside)), ["reise:00000"]);
  assert.equal(assist.declinedSlips(page.fromStored({ ...german, trusted: ["reise:00000"] })), 2);
});

const MINE = keys(opened("?hard=1&nudge=1"), "crane\nmoist\n");
const FRIEND = "?clues=wacky:00000";
const own = ({ settings, games, steps, mine }) => ({ settings, games, steps, mine });

test("a visit ends as it began, however it ends", () => {
  const visit = opened(FRIEND, MINE);
  assert.deepEqual(
    [judged(visit), visit.steps, visit.mine.isHidden],
    [["wacky:00000"], true, true],
  );
  const reloaded = settled(page.fromStored(page.toStored(visit)));
  for (const ended of [
    page.endVisit(reloaded),
    page.endVisit(opened("?boards=2&clues=fuzzy:00000,00000", visit)),
    page.show(visit, "journal"),
    page.show(review.fromAssist(visit), "assist"),
    assist.newGame(visit),
    opened(linkTo(MINE), visit),
  ])
    assert.deepEqual(own(settled(ended)), own(MINE));
});

test("my own earlier address, or one with a stranger's keys, changes nothing", () => {
  for (const link of [linkTo(page.undo(MINE)), "?fbclid=1", "?view=review&words=crane"])
    assert.deepEqual(own(opened(link, MINE)), own(MINE));
});

test("playing on from a link keeps it, and Undo leads back", () => {
  const visit = page.revealVisit(opened(FRIEND, MINE));
  const kept = keys(visit, "found\n");
  assert.deepEqual([kept.mine, judged(kept).length], [null, 2]);
  assert.deepEqual(own(page.undo(page.undo(kept))), own(MINE));
  assert.deepEqual(judged(settled(page.show(page.keepVisit(visit), "play"))), ["wacky:00000"]);
});

test("a first visit by link does not take on its settings", () => {
  assert.deepEqual(settled(page.show(opened(`${FRIEND}&hard=1`), "play")).settings, {});
});

test("a game begun from a link's review outlasts the visit", () => {
  const visit = opened("?view=review&hard=0&game=eyJ3b3JkcyI6WyJyYWlzZSJdfQ", MINE);
  const state = settled(play.playFrom(visit, 7, ["crane:00000"], {}, { length: 5 }));
  assert.deepEqual([state.play.seed, state.settings, state.review], [7, { hard: true }, null]);
});

test("Back to today leaves another day and its rows", () => {
  const today = settled(assist.backToToday(keys(opened("?date=2025-05-05"), "crane\n")));
  assert.deepEqual([today.settings, judged(today)], [{}, []]);
});

test("each language keeps its own game", () => {
  const german = settled(page.propose(opened("?clues=crane:01000"), { lang: "de" }));
  assert.deepEqual(judged(german), []);
  assert.deepEqual(judged(settled(page.propose(german, { lang: "" }))), ["crane:01000"]);
});

test("an erased letter takes its colour with it, and one letter can be typed over", () => {
  assert.equal(assist.inHand(keys(opened(""), "crane1234455<<<<loud")).patterns[0], "10000");
  const mended = keys(assist.tap(opened("?clues=crane:01200"), 0, 3), "t\n");
  assert.deepEqual(judged(mended), ["crate:01200"]);
});

test("yesterday's rows are never today's, and a date that was set stays", () => {
  const on = (day, state = page.INITIAL) => settled(openLink(page.startDay(state, day), ""));
  const first = keys(on("2026-01-01"), "crane\n");
  const elsewhere = settled(page.propose(first, { boards: 2 }));
  assert.deepEqual(judged(settled(page.propose(on("2026-01-02", elsewhere), { boards: "" }))), []);
  const old = opened(linkTo(first), on("2026-01-02", first));
  assert.deepEqual([old.settings.date, judged(page.endVisit(old))], ["2026-01-01", []]);
  const dated = on("2026-01-02", settled(page.propose(first, { date: "2025-05-05" })));
  assert.deepEqual([dated.settings.date, judged(dated)], ["2025-05-05", ["crane:00000"]]);
});

test("after a past day's word, Play again deals a practice word", () => {
  const state = opened("?view=play&date=2025-05-05");
  const reply = { over: true, day: "2025-05-05", clues: [] };
  const again = settled(play.newGame({ ...state, play: { ...state.play, reply } }, 2));
  assert.deepEqual([state.play.settings, again.play.settings], [{ date: "2025-05-05" }, {}]);
  assert.equal(
    settled(page.propose(again, { date: "2025-05-06" })).play.settings.date,
    "2025-05-06",
  );
});

test("another day can be chosen for a numbered result", () => {
  const form = { ...page.EMPTY_FORM, words: "kappa", share: "Wordle 1,234 1/6*\n🟩🟩🟩🟩🟩" };
  const { game } = review.submitAsOf({ ...opened(""), form }, "2025-05-05").review;
  assert.deepEqual([game.date, game.share], ["2025-05-05", "wordbits 1/6*\n🟩🟩🟩🟩🟩"]);
});

test("a new day clears the form, and with it yesterday's date", () => {
  const form = { ...page.EMPTY_FORM, date: "2026-01-01" };
  const state = { ...opened(""), today: "2026-01-01", form };
  assert.equal(page.startDay(state, "2026-01-01").form.date, "2026-01-01");
  assert.equal(page.startDay(state, "2026-01-02").form.date, null);
});

test("a link keeps the position that a game started from", () => {
  const game = play.playFrom(opened(""), 1, ["crane:00000"], {}, { length: 5 });
  assert.deepEqual(questions.playStart(opened(linkTo(game)).play)[1].clues, ["crane:00000"]);
});

test("a link is hidden from a player who wants no spoilers, and has no rows yet", () => {
  const state = opened("?clues=kappa:22222", assist.toggleSteps(opened("")));
  assert.equal(state.mine.isHidden, true);
});

test("the player's own picture ends a visit, and takes none of its settings", () => {
  const visit = opened("?hard=1&date=2026-05-08&clues=raise:02000", opened(""));
  const reading = { clues: [{ word: "crane", pattern: "00100" }], doubts: [] };
  const state = settled(takeReading(visit, reading));
  assert.deepEqual([state.settings, judged(state)], [{}, ["crane:00100"]]);
});

test("back to today leaves nothing of the other day", () => {
  const dated = { ...keys(opened("?date=2025-01-02"), "crane\n"), friends: "🟩" };
  const state = settled(assist.backToToday(settled(page.propose(dated, { boards: 2 }))));
  assert.deepEqual([state.games, state.friends, state.settings], [{}, "", { boards: 2 }]);
});

test("the review of a link's rows is someone else's, and ends with the visit", () => {
  const state = review.fromAssist(opened("?lang=de&clues=reise:22222", opened("")));
  assert.equal(state.review.isLink, true);
  assert.equal(page.endVisit(state).review, null);
});

test("to undo a link is to end the visit", () => {
  const visit = opened("?hard=1&clues=raise:02000", keys(opened(""), "crane\n"));
  assert.equal(page.undo(visit).mine, null);
});
