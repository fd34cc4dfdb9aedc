// Runs the engine off the page's thread. The first message names the site's files, and each later
// one is a question.

import { HOME, PACKAGES, inflate, startEngine } from "./engine.js";

const DOWNLOAD_FAILED = { cause: "The engine could not be downloaded." };
const STEPS = 20; // of the download's progress; each one redraws the page
const plainFetch = fetch.bind(self);
const languages = new Set();
let engine, site, locate;

// Pyodide fetches its own files, and only logs a failure; so every fetch is watched here.
// `isKept` promises whether they are on this device, where counting them would only cost time.
function watchDownloads(isKept) {
  let arrived = 0;
  async function count(stream) {
    for (const reader = stream.getReader(); ;) {
      const { done, value } = await reader.read();
      if (done) return;
      const before = Math.floor((STEPS * arrived) / site.bytes);
      const step = Math.floor((STEPS * (arrived += value.length)) / site.bytes);
      if (step > before) postMessage({ progress: step / STEPS });
    }
  }
  const failed = () => postMessage({ failure: DOWNLOAD_FAILED });
  self.fetch = async (...request) => {
    const response = await plainFetch(...request).catch(() => Response.error());
    if (!response.ok) return new Promise(failed); // never settles: the page now ends this worker
    if (await isKept) postMessage({ progress: 1 });
    else count(response.clone().body).catch(failed);
    return response;
  };
}

const download = (paths) => paths.map((path) => fetch(locate(path)).then(inflate));

// Pyodide would begin to compile only once its scripts had run. It is given this module instead.
function compileAhead(address) {
  const [watchedFetch, instantiateStreaming] = [self.fetch, WebAssembly.instantiateStreaming];
  const [compiling, standIn] = [WebAssembly.compileStreaming(fetch(address)), new Response()];
  self.fetch = async (url, ...rest) =>
    `${url}` === address ? standIn : watchedFetch(url, ...rest);
  WebAssembly.instantiateStreaming = async (source, imports) => {
    if ((await source) !== standIn) return instantiateStreaming(source, imports);
    const module = await compiling;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

async function start() {
  const runtime = locate(site.runtime);
  const wasm = `${runtime}pyodide.asm.wasm`;
  watchDownloads(self.caches?.match(wasm).catch(() => null));
  compileAhead(wasm);
  const scripts = [`${runtime}pyodide.asm.mjs`, `${runtime}pyodide.mjs`, locate(site.core)];
  const modules = scripts.map((address) => import(address));
  const packs = { [PACKAGES]: download(site.packages), [HOME]: download(site.home) };
  const loaded = await Promise.all(modules).catch(() => null);
  if (!loaded) return postMessage({ failure: DOWNLOAD_FAILED });
  const [{ default: createPyodideModule }, { loadPyodide }, { default: createCore }] = loaded;
  const options = { indexURL: runtime, createPyodideModule };
  engine = await startEngine({ loadPyodide, createCore, options, packs });
  engine.python.pyimport("wordbits.hints.suggest");
  postMessage({ ready: true });
}

// Resolves to why a language's words cannot be had, or to nothing.
async function fetchLanguage({ game, lang, length, fold_accents }) {
  const hasOwnWords = !lang && ["nerdle", "sutom"].includes(game);
  if (hasOwnWords ? game === "nerdle" : !lang && (length ?? 5) === 5) return;
  const name = hasOwnWords
    ? game
    : `${lang ?? "en"}-${length ?? 5}${fold_accents ? "-folded" : ""}`;
  if (languages.has(name)) return;
  const missing = { error: { error: "this site does not have those words" } };
  if (!hasOwnWords && !site.languages.includes(lang ?? "en"))
    return { answer: JSON.stringify(missing) };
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
