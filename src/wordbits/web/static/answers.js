// The service's answers, by question. A view reads the answer to the question that its state
// gives, so a late reply can never stand beside the wrong rows.
//
// An answer is { value }, { error }, or else still awaited: {}, { slow } or { down }.

const SLOW_MS = 4000;
const GIVE_UP_MS = 60_000;
const RETRY_MS = 3000;
const MOST_KEPT = 300;

export function createAnswers(send, changed) {
  const entries = new Map();
  let wanted = new Set();

  function read([route, question]) {
    const key = JSON.stringify([route, question]);
    if (!entries.has(key)) entries.set(key, { route, question, answer: {} });
    wanted.add(key);
    return entries.get(key).answer;
  }

  function stop(entry) {
    entry.timers?.forEach(clearTimeout);
    entry.request?.abort();
  }

  async function start(entry) {
    stop(entry);
    const request = (entry.request = new AbortController());
    const give = (answer) => {
      entry.answer = answer;
      changed();
    };
    const fail = () => {
      stop(entry);
      entry.timers = [setTimeout(() => start(entry), RETRY_MS)];
      give({ down: true });
    };
    entry.timers = [setTimeout(give, SLOW_MS, { slow: true }), setTimeout(fail, GIVE_UP_MS)];
    const answer = await send(entry.route, entry.question, request.signal).catch(() => null);
    if (request.signal.aborted) return;
    if (!answer) return fail();
    stop(entry);
    give(answer);
  }

  // After a redraw: asks what it read, and drops the questions that are outdated.
  function sync() {
    for (const [key, entry] of entries) {
      if (wanted.has(key)) {
        if (!entry.request) start(entry);
      } else if (!entry.answer.value || entries.size > MOST_KEPT) {
        stop(entry);
        entries.delete(key);
      }
    }
    wanted = new Set();
  }

  function askAgain(isDue) {
    for (const [key, entry] of entries) {
      if (!isDue(entry.answer)) continue;
      stop(entry);
      entries.delete(key);
    }
    changed();
  }

  const retry = () => askAgain((answer) => answer.down || answer.slow);
  return { read, sync, retry, forget: () => askAgain(() => true) };
}
