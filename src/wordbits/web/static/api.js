// Talks to the server, and keeps a late reply from overwriting a newer one.

import { failure, fill } from "./dom.js";
import { settings } from "./state.js";

const MOST_KEPT = 200;
const replies = new Map();

export function ask(route, question = {}) {
  const body = JSON.stringify({ ...settings(), ...question });
  const key = route + body;
  if (!replies.has(key)) {
    if (replies.size >= MOST_KEPT) replies.delete(replies.keys().next().value);
    replies.set(key, post(route, body));
    replies.get(key).catch(() => replies.delete(key));
  }
  return replies.get(key);
}

async function post(route, body, tries = 3) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(`api/v1/${route}`, { method: "POST", headers, body }).catch(() => {
    throw new Error("The server did not answer. Is wordbits serve still running?");
  });
  if (response.status === 503 && tries > 1) {
    await pause(1000);
    return post(route, body, tries - 1);
  }
  const reply = await response.json();
  if (!response.ok) throw Object.assign(new Error(reply.error), reply);
  return reply;
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const latest = new WeakMap();

// Fills a node with what `make` resolves to, unless a later call has claimed the node by then.
// `make` is given a function that tells whether it is still wanted.
export async function load(node, make, failed = failure) {
  const wanted = () => latest.get(node) === wanted;
  latest.set(node, wanted);
  node.setAttribute("aria-busy", "true");
  const content = await make(wanted).catch((error) => wanted() && failed(error));
  if (!wanted()) return;
  fill(node, content);
  node.removeAttribute("aria-busy");
}
