// Pyodide compiles two small wasm-gc modules, which are reported to hang or crash iOS 18.3. Told
// that they do not compile, it uses JavaScript instead. Import this before Pyodide.

// An iPad passes for a Mac, so all of WebKit is spared. An app may pass for any browser, but only
// WebKit gives an error a `line`.
const isWebKit = !/Chrome\/|Firefox\//.test(navigator.userAgent) || "line" in new Error();

/** Every wasm-gc instruction starts with this byte. Pyodide's other small modules lack it. */
const GC_PREFIX = 0xfb;

/** @param {any} bytes */
function unlessGc(bytes) {
  if (new Uint8Array(bytes).includes(GC_PREFIX)) throw new WebAssembly.CompileError("wasm-gc");
  return bytes;
}

// The interpreter itself goes through neither of these.
if (isWebKit) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(unlessGc(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => new Module(unlessGc(bytes)),
  });
}
