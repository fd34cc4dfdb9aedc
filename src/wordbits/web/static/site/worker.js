// Runs the engine off the page's thread. The first message names the site's files, and each later
// one is a question.

import { HOME, PACKAGES, inflate, startEngine } from "./engine.js";

const DOWNLOAD_FAILED = { cause: "The engine could not be downloaded." };
const plainFetch = fetch.bind(self);
const languages = new Set();
let engine, site, locate;

// Pyodide fetches its own files, and only logs a failure; so every fetch is watched here.
function watchDownloads() {
  let arrived = 0;
  async function count(stream) {
    for (const reader = stream.getReader(); ;) {
      const { done, value } = await reader.read();
      if (done) return;
      const before = Math.floor((100 * arrived) / site.bytes);
      const percent = Math.floor((100 * (arrived += value.length)) / site.bytes);
      if (percent > before) postMessage({ progress: percent / 100 });
    }
  }
  const failed = () => postMessage({ failure: DOWNLOAD_FAILED });
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => Response.error());
    response.ok ? count(response.clone().body).catch(failed) : failed();
    return response;
  };
}

const download = (paths) => paths.map((path) => fetch(locate(path)).then(inflate));

async function start() {
  watchDownloads();
  const packs = { [PACKAGES]: download(site.packages), [HOME]: download(site.home) };
  const modules = [`${site.runtime}pyodide.mjs`, site.core].map((path) => import(locate(path)));
  const loaded = await Promise.all(modules).catch(() => null);
  if (!loaded) return postMessage({ failure: DOWNLOAD_FAILED });
  const [{ loadPyodide }, { default: createCore }] = loaded;
  const options = { indexURL: locate(site.runtime) };
  engine = await startEngine({ loadPyodide, createCore, options, packs });
  engine.python.pyimport("wordbits.hints.suggest");
  postMessage({ ready: true });
}

// Resolves to why a language's words cannot be had, or to nothing.
async function fetchLanguage({ lang, length, fold_accents }) {
  if (!lang && (length ?? 5) === 5) return;
  const name = `${lang ?? "en"}-${length ?? 5}${fold_accents ? "-folded" : ""}`;
  if (languages.has(name)) return;
  const missing = { error: { error: "this site does not have those words" } };
  if (!site.languages.includes(lang ?? "en")) return { answer: JSON.stringify(missing) };
  const address = locate(`${site.words}${name}.zip`);
  const response = await plainFetch(address).catch(() => null);
  if (response?.status === 404) return { answer: JSON.stringify(missing) };
  const zip = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!zip) return { unreachable: "The words could not be downloaded." };
  engine.python.unpackArchive(zip, "zip", { extractDir: HOME });
  languages.add(name);
  await keepOffline(address, zip).catch(() => {}); // without storage, it still works online
}

// The service worker cannot do this, since it does not see the requests of a first visit.
async function keepOffline(address, content) {
  const cache = await caches.open(`wordbits ${locate("./")} words`);
  if (!(await cache.match(address))) await cache.put(address, new Response(content));
}

async function reply({ route, question }) {
  const hindrance = await fetchLanguage(question);
  postMessage(hindrance ?? { answer: engine.answer(route, JSON.stringify(question)) });
}

function giveUp(error) {
  if (/fetch|network|load failed|import/i.test(error?.message) && !engine)
    return postMessage({ failure: DOWNLOAD_FAILED });
  console.warn(error);
  const isMemory = error instanceof RangeError || /memory/i.test(error?.message);
  const cause = isMemory
    ? "The engine needs more memory; closing other tabs may help."
    : "The engine has stopped.";
  postMessage({ failure: { cause, isLasting: true } });
}

addEventListener("unhandledrejection", (event) => giveUp(event.reason));
onmessage = ({ data }) => {
  if (!data.site) return reply(data).catch(giveUp);
  site = data.site;
  locate = (path) => new URL(path, data.base).href;
  start().catch(giveUp);
};
