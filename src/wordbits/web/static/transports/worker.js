// Carries a question to the engine in this tab. http.js says what a transport does.
//
// The worker takes one question at a time, so one that is outdated while it waits is never asked.

import { toBase64 } from "../pictures.js";
import { canRun, takeWorker } from "../site/launch.js";

const PATIENCE_MS = 5000; // with an outdated question; a new engine takes about as long to start

const sorted = (question) => JSON.stringify(Object.entries(question).sort());

// The engine has no image library here, so it gets the pixels.
async function pack(canvas) {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return { rgba: await toBase64(data), width };
}

// `site` names the built files. `changed` is told of progress, and `renewed` that some answers
// were another day's, and can now be had afresh.
export function connect({ site, today, changed, renewed }) {
  const prepared = fetch(site.prepared)
    .then((reply) => reply.json())
    .catch(() => []);
  const queue = [];
  let [worker, current, fraction, isReady, gaveStale] = [null, null, 0, false, false];

  function start() {
    [fraction, isReady] = [0, false];
    const taken = takeWorker(site);
    worker = taken.worker;
    taken.listen(hear);
  }

  function hear({ progress, ready, failure, answer, unreachable }) {
    if (failure) return fail(failure);
    if (progress) fraction = progress;
    if (ready) welcome();
    if (answer || unreachable) {
      answer ? current.resolve(JSON.parse(answer)) : current.reject(new Error(unreachable));
      current = null;
    }
    next();
    if (progress || ready) changed();
  }

  function welcome() {
    isReady = true;
    // Only now, so that the files come from the browser's cache and not over the network twice.
    navigator.serviceWorker?.register("service-worker.js").catch(() => {});
    if (gaveStale) renewed();
    gaveStale = false;
  }

  function stop() {
    worker.terminate();
    [worker, current, isReady] = [null, null, false];
  }

  function fail({ cause, isLasting }) {
    const waiting = [current, ...queue.splice(0)].filter(Boolean);
    stop();
    for (const one of waiting) one.reject(Object.assign(new Error(cause), { isLasting }));
    changed();
  }

  function next() {
    if (!worker && queue.length) start();
    if (!isReady || current || !queue.length) return;
    current = queue.shift();
    worker.postMessage({ route: current.route, question: current.question });
  }

  function drop(job) {
    if (queue.includes(job)) return queue.splice(queue.indexOf(job), 1);
    setTimeout(() => {
      if (current !== job) return;
      stop();
      start();
    }, PATIENCE_MS);
  }

  // The build has answered the first questions for the days around it.
  // Where this browser knows more past answers, they stand in until the engine has started.
  async function preparedAnswer(route, { answered, played, ...question }) {
    const fitting = (await prepared).filter(
      (one) => one.route === route && sorted(one.question) === sorted(question),
    );
    const exact = !answered && !played && fitting.find((one) => one.day === today());
    if (exact || isReady) return exact;
    gaveStale ||= fitting.length > 0;
    return fitting.find((one) => one.day === today()) ?? fitting.at(-1);
  }

  async function send(route, question, signal) {
    const known = await preparedAnswer(route, JSON.parse(JSON.stringify(question)));
    if (known) return known.answer;
    if (!canRun()) {
      const cause = "This browser cannot run the engine, which needs WebAssembly with SIMD.";
      throw Object.assign(new Error(cause), { isLasting: true });
    }
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const job = { route, question, resolve, reject };
      queue.push(job);
      signal.addEventListener("abort", () => drop(job));
      next();
    });
  }

  async function fetchList() {
    const options = { referrerPolicy: "no-referrer", signal: AbortSignal.timeout(30_000) };
    const reply = await fetch(site.list, options).catch(() => null);
    if (!reply?.ok) throw new Error("The past answers could not be fetched.");
    return reply.text();
  }

  if (canRun()) prepared.then(() => worker ?? start());
  return { send, pack, fetchList, loading: () => (worker && !isReady ? fraction : null) };
}
