// What the build supplies to the workers, and the type checker cannot see.

/** What sw.js keeps: the SHA-256 digests that each asset may have, and the files beside the page. */
declare const RELEASE: {
  name: string;
  page: string;
  assets: Record<string, string[]>;
  extras: string[];
};

declare module "pyodide/pyodide.asm.mjs";
