// Joins Pyodide, the WebAssembly core and our Python. The worker and the site's build both use it.

export const HOME = "/wordbits-home";
export const PACKAGES = "/wordbits-packages";

// `archives` maps a folder to promises of the zip files that belong in it.
export async function startEngine({ loadPyodide, createCore, options, archives }) {
  const env = { WORDBITS_HOME: HOME, PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" };
  const [python, core] = await Promise.all([loadPyodide({ ...options, env }), createCore()]);
  for (const [folder, zips] of Object.entries(archives))
    for (const zip of zips) python.unpackArchive(await zip, "zip", { extractDir: folder });

  const exported = Object.keys(core).filter((name) => name.startsWith("_"));
  python.registerJsModule("wordbits_core", {
    ...Object.fromEntries(exported.map((name) => [name.slice(1), core[name]])),
    bytes_at: (address, count) => core.HEAPU8.subarray(address, address + count),
  });
  python.runPython("import importlib; importlib.invalidate_caches()");
  core.keepGoing = python.pyimport("wordbits.engine.wasm.keep_going");
  return { python, core, answer: python.pyimport("wordbits.web.browser.answer") };
}
