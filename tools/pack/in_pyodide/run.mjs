// Usage: node run.mjs SCRIPT FOLDER
// Runs a Python script in Pyodide, in FOLDER. A library.zip there replaces the standard library.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const library = join(folder, "library.zip");
const pyodide = await loadPyodide({
  stdLibURL: existsSync(library) ? library : undefined,
  env: { PYTHONHASHSEED: "0" },
});
pyodide.mountNodeFS("/step", folder);
pyodide.FS.chdir("/step");
try {
  await pyodide.runPythonAsync(`${readFileSync(script, "utf8")}\nawait main()`);
} catch (error) {
  // Left uncaught, it would be printed with a megabyte of Pyodide's source.
  console.error(String(error));
  process.exitCode = 1;
}
