// What the build supplies to the workers, and the type checker cannot see.

/** The release that sw.js keeps: its name, and the SHA-256 digests that each file may have. */
declare const RELEASE: { name: string; files: Record<string, string[]> };

declare module "pyodide/pyodide.asm.mjs";
