// Carries a question to `wordbits serve`.
//
// A transport's `send` resolves to { value } or to { error }, the service's own refusal. If the
// service cannot be reached, it rejects with a sentence for the player. `loading` gives how much of
// the engine has arrived, or null.
// `pack` turns a canvas into the fields of a question. With `fetchList`, the page keeps the history.

const GIVE_UP_MS = 40_000; // the server itself gives up at 25 seconds

async function post(route, question, signal) {
  const response = await fetch(`api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal,
  });
  if (response.status > 500) throw new Error("unavailable");
  const reply = await response.json();
  if (response.ok) return { value: reply };
  // These name a field and a limit in a programmer's terms.
  const overLimit = [413, 422].includes(response.status);
  return { error: overLimit ? { error: "that is too long, or not a known choice" } : reply };
}

async function send(route, question, signal) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), GIVE_UP_MS);
  signal.addEventListener("abort", () => request.abort());
  try {
    return await post(route, question, request.signal);
  } catch {
    throw new Error("The server is not answering.");
  } finally {
    clearTimeout(timer);
  }
}

const pack = async (canvas) => ({ image: canvas.toDataURL().split(",")[1] });

export const connect = () => ({ send, pack, loading: () => null });
