// The service's answers, by question. A view reads the answer to the question that its state
// gives, so a late reply can never stand beside the wrong rows.
//
// An answer is { value }, { error }, or else still awaited: {}, { slow }, { loading }, which is how
// much of the engine has arrived, or { down }, which says why there will be none for now.

const [SLOW_MS, RETRY_MS] = [1500, 3000];
const MOST_CACHED = 300;
const LONGEST_CACHED = 20_000; // characters of a question; one that holds a journal is soon outdated

export function createAnswers(transport, changed) {
  const entries = new Map();
  let wanted = new Set();

  function read([route, question]) {
    const key = JSON.stringify([route, question]);
    if (!entries.has(key)) entries.set(key, { route, question, answer: {} });
    wanted.add(key);
    const [{ answer }, loading] = [entries.get(key), transport.loading()];
    return answer.value || answer.error || answer.down || loading === null ? answer : { loading };
  }

  function stop(entry) {
    clearTimeout(entry.timer);
    entry.request?.abort();
  }

  async function start(entry) {
    stop(entry);
    const request = (entry.request = new AbortController());
    const give = (answer) => {
      entry.answer = answer;
      changed();
    };
    if (!entry.answer.down) entry.timer = setTimeout(give, SLOW_MS, { slow: true });
    const answer = await transport
      .send(entry.route, entry.question, request.signal)
      .catch(({ message, isLasting }) => ({ down: message, isLasting }));
    if (request.signal.aborted) return;
    clearTimeout(entry.timer);
    if (answer.down && !answer.isLasting) entry.timer = setTimeout(() => start(entry), RETRY_MS);
    give(answer);
  }

  // After a redraw: asks what it read, and drops the questions that are outdated.
  function sync() {
    for (const [key, entry] of entries) {
      if (wanted.has(key)) {
        if (!entry.request) start(entry);
      } else if (!entry.answer.value || entries.size > MOST_CACHED || key.length > LONGEST_CACHED) {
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

  const retry = () => askAgain((answer) => answer.down || answer.error);
  return { read, sync, retry, forget: () => askAgain(() => true) };
}
