// The jobs of the Journal's tabs: changing the games, answering a drill, and reading a league.

import { download, isPicture, uploaded } from "./files.js";
import { gamesIn } from "./state/journal.js";
import * as questions from "./state/questions.js";
import { NO_LEAGUE, change } from "./state/state.js";
import { loadShared, saveShared } from "./storage.js";
import { fullSentence } from "./views/parts.js";

export function createJournalJobs({ job, ask, see, act, current, reload }) {
  async function changeGames(question) {
    for (;;) {
      const before = loadShared();
      const kept = { kept: before.journal, kept_undo: before.undo };
      const reply = await ask("journal", { ...question, ...kept });
      const now = loadShared();
      if (now.journal !== before.journal || now.undo !== before.undo) continue; // another was quicker
      const damaged = [before.damaged, before.journal].filter(Boolean).join("\n");
      saveShared({
        ...(reply.set_aside && { damaged }),
        undo: reply.kept_undo ?? before.undo,
        journal: reply.kept,
      });
      navigator.storage
        ?.persist?.()
        .then((isPersistent) => act((now) => ({ ...now, isPersistent })));
      reload();
      return reply;
    }
  }

  const journal = job("journal", "Saving…", async (question) => {
    const { message } = await changeGames(question);
    return { message, task: question.task };
  });

  // The service grades games a few at a time, whenever it is asked about them.
  function keepGraded({ of, kept }) {
    // While a change waits, it would only have to start again.
    if (loadShared().journal !== of || current().job?.doing) return;
    try {
      saveShared({ journal: kept });
      setTimeout(reload);
    } catch {
      // The old text stays, and so does every game.
    }
  }

  // A picture whose board cannot be read for sure has no rows, and the service names it.
  async function rowsOf(pictures) {
    const screenshots = {};
    for (const [index, file] of pictures.entries()) {
      const doing = `Reading picture ${index + 1} of ${pictures.length}…`;
      act(change, { job: { name: "journal", doing } });
      const reading = await see(file)
        .then((picture) => ask("read", picture))
        .catch(() => null);
      const rows = reading && !reading.doubts.length ? reading.clues : [];
      const name = file.name in screenshots ? `${file.name} (${index + 1})` : file.name;
      screenshots[name] = rows.map(({ word, pattern }) => (word ? `${word}:${pattern}` : pattern));
    }
    return { screenshots };
  }

  // What is left of an import stays here while the player says who they are, or which day it is.
  let [waiting, said, hasAdded] = [[], [], false];
  async function goOn(answers = {}) {
    act(change, { importQuestion: null });
    if (answers.skip) waiting.shift();
    for (let date = answers.date; waiting.length; date = undefined) {
      const me = current().me || undefined;
      try {
        const reply = await changeGames({ task: "import", me, date, ...waiting[0] });
        said.push(reply.message, ...reply.remarks);
        hasAdded ||= /Added [1-9]|Filled/.test(reply.message);
      } catch ({ message, refusal }) {
        if (refusal?.senders || refusal?.needs_day) return act(change, { importQuestion: refusal });
        if (!said.length && waiting.length === 1) throw new Error(message);
        said.push(message);
      }
      waiting.shift();
    }
    const message = said.map(fullSentence).join(" ") || "Nothing was imported.";
    return { message, task: hasAdded ? "import" : null };
  }

  // Each is a file, or a pasted text.
  async function importAll(sources) {
    const pictures = sources.filter(isPicture);
    if (!current().importQuestion) [waiting, said, hasAdded] = [[], [], false];
    waiting.push(...(await Promise.all(sources.filter((one) => !isPicture(one)).map(uploaded))));
    if (pictures.length) waiting.push(await rowsOf(pictures));
    return goOn();
  }
  const bringIn = job("journal", "Reading…", importAll, { waits: true });
  const bringInWith = job("journal", "Reading…", goOn);

  function exportJournal() {
    const { today, journal: text } = current();
    download(`wordbits-journal-${today}.json`, text);
    putOffBackup();
  }

  function putOffBackup() {
    try {
      saveShared({ backup: String(gamesIn(current().journal).length) });
      reload();
    } catch {
      // The reminder stays.
    }
  }

  const answerDrill = job("drill", "Marking…", async (card) => {
    const [route, question] = questions.drill({ ...current(), drills: loadShared().drills });
    const reply = await ask(route, { ...question, card: card.key, guess: current().drill.guess });
    act((state) => ({ ...state, drill: { ...state.drill, card, marking: reply.marking } }));
    saveShared({ drills: reply.kept_drills });
    reload();
  });

  const makeSheet = job("sheet", "Trying every common word. This takes some seconds…", async () => {
    const result = await ask(...questions.cheatSheet(current()));
    act((state) => ({ ...state, sheet: { ...state.sheet, result } }));
  });

  // An export may come in several files, some with no result. Only the scores are kept.
  async function readChats(sources) {
    const [replies, errors] = [[], []];
    for (const source of sources)
      await ask("league", { ...(await uploaded(source)), with_scores: true }).then(
        (reply) => replies.push(reply),
        (error) => errors.push(error),
      );
    if (!replies.length) throw errors[0];
    const scores = JSON.stringify(replies.flatMap((reply) => JSON.parse(reply.scores)));
    const remarks = replies.flatMap((reply) => reply.remarks);
    if (errors.length) remarks.push(`left out ${errors.length} of the files: ${errors[0].message}`);
    if (current().league.scores) remarks.push("this chat takes the place of the one before");
    act(change, { league: { ...NO_LEAGUE, scores, remarks } });
  }
  const readLeague = job("league", "Reading the chat…", readChats, { waits: true });

  const jobs = { journal, keepGraded, bringIn, bringInWith, exportJournal, putOffBackup };
  return { ...jobs, answerDrill, makeSheet, readLeague };
}
