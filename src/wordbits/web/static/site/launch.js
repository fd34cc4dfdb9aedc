// Starts the engine's worker. The site runs this before the page's other modules have loaded.

const SIMD_PROBE = "AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw==";

export function canRun() {
  const probe = Uint8Array.from(atob(SIMD_PROBE), (sign) => sign.charCodeAt(0));
  return globalThis.WebAssembly?.Exception && WebAssembly.validate(probe);
}

// The worker's messages wait until someone listens. A failure is its last.
function launch(site) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const unheard = [];
  let listener = (message) => unheard.push(message);
  function hear(message) {
    if (message.failure) worker.terminate();
    listener(message);
  }
  worker.onerror = () => hear({ failure: { cause: "The engine could not be downloaded." } });
  worker.onmessage = ({ data }) => hear(data);
  worker.postMessage({ site, base: document.baseURI });
  return { worker, listen: (to) => unheard.forEach((listener = to)) };
}

// Only if the files are on this device; a first visit's network goes to the board first.
const named = navigator.serviceWorker?.controller && document.getElementById("site");
let early = named && canRun() ? launch(JSON.parse(named.textContent)) : null;

export function takeWorker(site) {
  const taken = early ?? launch(site);
  early = null;
  return taken;
}
