// What is done once, on a tap, and is no answer to be asked for again: reading what the player
// brings, changing the journal, and fetching past answers.

import { toCanvas } from "./pictures.js";
import * as intake from "./state/intake.js";
import { about } from "./state/questions.js";
import { change, show } from "./state/state.js";
import { loadShared, saveShared } from "./storage.js";

// `current` gives the state. `reload` takes in what the tabs share, after it has changed.
export function createJobs({ transport, send, act, current, reload }) {
  async function ask(route, question) {
    const { value, error } = await send(route, question, new AbortController().signal);
    if (error) throw new Error(error.cause ?? error.error);
    return value;
  }

  // One of a kind at a time, so that a second tap does nothing.
  const running = new Set();
  const job =
    (name, doing, work) =>
    async (...inputs) => {
      if (running.has(name)) return;
      const report = (outcome) => act(change, { job: outcome && { name, ...outcome } });
      running.add(name);
      if (name === "read" && current().view !== "review") act(show, "assist");
      report({ doing });
      try {
        const done = await work(...inputs);
        act((state) => ({ ...state, job: done ? { name, ...done } : null }));
      } catch (error) {
        report({ error: error.message });
      } finally {
        running.delete(name);
      }
    };

  const readPicture = job("read", "Reading the picture…", async (file) => {
    const picture = await transport.pack(await toCanvas(file));
    act(intake.takeReading, await ask(...about(current(), "read", picture)));
  });

  const readText = job("read", "Reading…", async (share) => {
    const reading = await ask(...about(current(), "read", { share })).catch(() => null);
    act(intake.takeText, share, reading);
  });

  const journal = job("journal", "Saving…", async (question) => {
    for (;;) {
      const before = loadShared().journal;
      const { kept: after, message } = await ask("journal", { ...question, kept: before });
      if (loadShared().journal !== before) continue; // another tab was quicker
      saveShared("journal", after);
      navigator.storage?.persist?.();
      reload();
      return { message, before: question.task === "remove" ? before : undefined };
    }
  });

  // The service works out outdated grades a few at a time, whenever it is asked for the trends.
  function keepRegraded({ of, kept }) {
    if (loadShared().journal !== of) return;
    try {
      saveShared("journal", kept);
      setTimeout(reload);
    } catch {
      // The old text stays, and so does every game.
    }
  }

  // Unlike file.text(), a FileReader heeds the mark of a file that was saved as UTF-16.
  function importJournal(file) {
    const reader = new FileReader();
    reader.onload = () => journal({ task: "import", text: reader.result || " " });
    reader.onerror = () =>
      act(change, { job: { name: "journal", error: "that file cannot be read" } });
    reader.readAsText(file);
  }

  function exportJournal() {
    const { journal: text, today } = current();
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    const download = `wordbits-journal-${today}.json`;
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  // A server stores what it fetches. Without one, the browser does both.
  const sync = job("sync", "Fetching past answers…", async () => {
    if (transport.fetchList) {
      const { answered } = await ask("history_list", { text: await transport.fetchList() });
      saveShared("fetched", JSON.stringify(answered));
    } else await ask("history", { action: "sync" });
    reload("afresh");
    return { message: "The past answers have been fetched." };
  });

  return { readPicture, readText, journal, keepRegraded, importJournal, exportJournal, sync };
}
