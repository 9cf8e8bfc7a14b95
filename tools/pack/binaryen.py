"""Drop the functions that nothing can call, once `exports` has dropped their names."""

from pathlib import Path

from tools.env import NODE_MODULES, run

PACKAGE = NODE_MODULES / "binaryen"

# Those that Pyodide uses. Allowing any other could give a module that an older browser refuses.
_FEATURES = (
    *("bulk-memory", "bulk-memory-opt", "exception-handling", "multivalue", "mutable-globals"),
    *("nontrapping-float-to-int", "reference-types", "sign-ext"),
)
_PASSES = ("remove-unused-module-elements", "duplicate-function-elimination")


def drop_unused_functions(wasm: Path) -> None:
    options = [f"--enable-{name}" for name in _FEATURES] + [f"--{name}" for name in _PASSES]
    run("node", PACKAGE / "bin/wasm-opt", *options, wasm, "-o", wasm, doing="trimming Python")
