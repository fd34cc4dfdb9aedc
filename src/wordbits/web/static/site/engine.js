// Joins Pyodide, the WebAssembly core and our Python. The worker and the site's build both use it.

export const HOME = "/wordbits-home";
export const PACKAGES = "/wordbits-packages";
const BLOCK = 512;

// A pack is a gzipped tar. The browser inflates one many times faster than Python would.
export async function inflate(response) {
  const tar = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await tar.arrayBuffer());
}

// The files are views of the tar, so nothing is in memory twice.
function unpack(FS, tar, folder) {
  const [decoder, made] = [new TextDecoder(), new Set()];
  for (let at = 0; tar[at];) {
    const field = (from, to) => decoder.decode(tar.subarray(at + from, at + to)).split("\0")[0];
    const path = [folder, field(345, 500), field(0, 100)].filter(Boolean).join("/");
    const [parent, size] = [path.slice(0, path.lastIndexOf("/")), parseInt(field(124, 136), 8)];
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(path, tar.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

// `packs` maps a folder to promises of the inflated packs that belong in it.
export async function startEngine({ loadPyodide, createCore, options, packs }) {
  const env = {
    WORDBITS_HOME: HOME,
    PYTHONPATH: PACKAGES,
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONNODEBUGRANGES: "1", // the build's bytecode is much smaller without column numbers
  };
  async function fsInit(FS) {
    for (const [folder, tars] of Object.entries(packs))
      for (const tar of tars) unpack(FS, await tar, folder);
  }
  const [python, core] = await Promise.all([
    loadPyodide({ ...options, env, fsInit }),
    createCore(),
  ]);

  const exported = Object.keys(core).filter((name) => name.startsWith("_"));
  python.registerJsModule("wordbits_core", {
    ...Object.fromEntries(exported.map((name) => [name.slice(1), core[name]])),
    bytes_at: (address, count) => core.HEAPU8.subarray(address, address + count),
  });
  core.keepGoing = python.pyimport("wordbits.engine.wasm.keep_going");
  return { python, core, answer: python.pyimport("wordbits.web.browser.answer") };
}
