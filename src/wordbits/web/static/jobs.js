// What is done once, on a tap, and is no answer to be asked for again: reading what the player
// brings, and fetching past answers. journal_jobs.js has those of the journal.

import { uploaded } from "./files.js";
import { createJournalJobs } from "./journal_jobs.js";
import { toCanvas } from "./pictures.js";
import * as intake from "./state/intake.js";
import { about, reading } from "./state/questions.js";
import { change, show } from "./state/state.js";
import { loadShared, saveShared } from "./storage.js";

const LONGEST_RESULT = 20_000; // characters; a longer text can only be a chat

// `current` gives the state. `reload` takes in what the tabs share, after it has changed.
export function createJobs({ transport, send, act, current, reload }) {
  async function ask(route, question) {
    const { value, error } = await send(route, question, new AbortController().signal);
    if (error) throw Object.assign(new Error(error.cause ?? error.error), { refusal: error });
    return value;
  }

  // One of a kind at a time, so that a second tap does nothing. What is brought waits its turn.
  const running = new Map();
  const job =
    (name, doing, work, { waits = name === "read" } = {}) =>
    async (...inputs) => {
      let earlier;
      while (waits && running.has(name)) earlier = await running.get(name);
      if (running.has(name)) return;
      running.set(
        name,
        Promise.resolve().then(() => run(name, doing, () => work(...inputs), earlier)),
      );
    };

  // The failure of the job that this one waited for is told again, since there was no time to read it.
  async function run(name, doing, work, earlier) {
    if (name === "read" && current().view !== "review") act(show, "assist");
    act(change, { job: { name, doing } });
    let outcome = await work().catch(({ message, refusal }) => ({ error: message, refusal }));
    if (earlier?.error && !outcome?.error) {
      const error = `${outcome?.message ?? ""} Before that: ${earlier.error}`.trim();
      outcome = { ...outcome, error };
    }
    running.delete(name);
    act((state) => ({ ...state, job: outcome ? { name, ...outcome } : null }));
    return outcome;
  }

  const see = async (file) => transport.pack(await toCanvas(file));

  const readPicture = job("read", "Reading the picture…", async (file, others = 0) => {
    act(intake.takeReading, await ask(...reading(current(), await see(file))));
    if (others) return { message: "Only the first picture was read. The Journal can import many." };
  });

  async function pickFriends(source) {
    const picked = await ask(...about(current(), "chat", await uploaded(source)));
    act(intake.addFriends, picked);
    const cause = picked.remarks.join("; ");
    if (!picked.grids) return { message: `No grid of this puzzle was found: ${cause}.` };
  }

  const readFriends = job("read", "Reading the chat…", pickFriends);

  const readText = job("read", "Reading…", async (share) => {
    const isShort = share.length < LONGEST_RESULT;
    const read = isShort && ask(...reading(current(), { share })).catch(() => null);
    const found = (await read) || null;
    if (intake.isFromFriends(current(), found) || !isShort) return pickFriends(share);
    act(intake.takeText, share, found);
  });

  // A server stores what it fetches. Without one, the browser does both.
  const sync = job("sync", "Fetching past answers…", async () => {
    const { answered, message } = transport.fetchList
      ? await ask("history_list", { text: await transport.fetchList() })
      : await ask("history", { action: "sync" });
    if (answered) saveShared({ fetched: JSON.stringify({ ...loadShared().fetched, ...answered }) });
    reload("afresh");
    return { message };
  });

  const journalJobs = createJournalJobs({ job, ask, see, act, current, reload });
  return { readPicture, readText, readFriends, sync, ...journalJobs };
}
