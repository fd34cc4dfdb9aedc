// Runs prepare.py inside the site's own engine: node prepare.mjs FOLDER
// The folder has plan.json, which names the inputs, and it takes the outputs.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { HOME, PACKAGES, inflate, startEngine } from "../../src/wordbits/web/static/site/engine.js";

const folder = process.argv[2];
const plan = JSON.parse(readFileSync(`${folder}/plan.json`));
const read = (name) => [inflate(new Response(readFileSync(`${folder}/all-${name}.pack`)))];
const { loadPyodide } = await import(pathToFileURL(`${plan.pyodide}/pyodide.mjs`));
const { default: createCore } = await import(pathToFileURL(plan.core));
const packs = { [PACKAGES]: read("packages"), [HOME]: read("home") };
const options = { stdLibURL: `${folder}/python_stdlib.zip` };
const { python } = await startEngine({ loadPyodide, createCore, options, packs });

python.mountNodeFS("/out", folder);
python.mountNodeFS("/scripts", import.meta.dirname);
python.runPython("import sys; sys.path.append('/scripts'); import prepare; prepare.main()");
