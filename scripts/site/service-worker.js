// Keeps the site for use offline. The build puts VERSION and FILES above this line.
//
// Every file but the page has its content's digest in its address, and a page names only its own
// version's. So no two versions can mix, and an update fetches only what has changed.

const PREFIX = `wordbits ${registration.scope} `;
const WAIT_FOR_NETWORK_MS = 2000;

async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site has moved on");
  const cache = await caches.open(PREFIX + VERSION);
  const keep = async (file) => {
    const known = await caches.match(file);
    await (known ? cache.put(file, known) : cache.add(file));
  };
  await Promise.all(FILES.map(keep));
  await cache.put("./", page);
  await skipWaiting();
}

// The version before is kept too, for a page that is still open.
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION && !name.endsWith("words"),
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

// The network comes first, so that the history is fresh.
async function page(request) {
  const cached = await caches.match("./", { cacheName: PREFIX + VERSION });
  if (!cached) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.ok ? response : cached),
    () => cached,
  );
  const patience = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_NETWORK_MS, cached));
  return Promise.race([fresh, patience]);
}

// This also finds the languages, which the engine's worker keeps.
async function file(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

// What the share sheet sent stays in memory, and only until the page has taken it.
let shared = null;

async function share(request) {
  if (request.method === "POST") {
    // Some phones drop the picture on the way. The page then says so, in place of an error page.
    shared = await request.formData().catch(() => new FormData());
    if (!shared.has("text")) shared.set("text", ""); // a form without parts cannot be read back
    return Response.redirect("./#shared", 303);
  }
  const form = shared;
  shared = null;
  return form ? new Response(form) : Response.error();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const special = { [registration.scope]: page, [`${registration.scope}shared-item`]: share };
  if (address.startsWith(registration.scope))
    event.respondWith((special[address] ?? file)(event.request));
});
