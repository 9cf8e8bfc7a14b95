// Usage: node run.mjs STEP FOLDER
// Runs a module of this package in Pyodide, in FOLDER. A library.zip there replaces Pyodide's own.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [step, folder] = process.argv.slice(2);
const library = join(folder, "library.zip");
try {
  const pyodide = await loadPyodide({
    stdLibURL: existsSync(library) ? library : undefined,
    env: {
      PYTHONPATH: "/steps",
      PYTHONHASHSEED: "0", // the same bytecode from every build
      PYTHONNODEBUGRANGES: "1", // line numbers, but no columns
      PYTHONDONTWRITEBYTECODE: "1",
    },
    fsInit: async (FS) => FS.mkdir("/steps"),
  });
  pyodide.mountNodeFS("/steps/in_pyodide", fileURLToPath(new URL(".", import.meta.url)));
  pyodide.mountNodeFS("/folder", folder);
  pyodide.FS.chdir("/folder");
  await pyodide.pyimport(`in_pyodide.${step}`).main();
} catch (error) {
  // Left uncaught, it would be printed with a megabyte of Pyodide's source.
  console.error(error?.message ?? error);
  process.exitCode = 1;
}
