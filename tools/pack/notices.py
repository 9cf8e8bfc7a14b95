"""The licences of everything that is built into the page."""

import json
from pathlib import Path

from tools.env import NODE_MODULES, ROOT

PREFACE = """\
This page holds Poker Squares and the software that runs it: Pyodide {version}, CPython and
micropip, with the libraries built into them. CPython's standard library and micropip are
compiled to bytecode. Modules and exported symbols that the game does not use are left out,
by the scripts in tools/pack/ of Poker Squares' source.

The source of Pyodide is at https://github.com/pyodide/pyodide, and that of micropip at
https://github.com/pyodide/micropip. SQLite and XZ Utils, also built in, ask for no notice.
"""
LICENCES = {
    "Pyodide and micropip": "mpl-2.0",
    "CPython": "cpython",
    "Other authors' code in CPython": "cpython-parts",
    "Emscripten, with code from Node.js and node-lz4": "emscripten",
    "musl": "musl",
    "bzip2": "bzip2",
    "Expat": "expat",
    "libffi": "libffi",
    "libmpdec": "libmpdec",
    "zlib": "zlib",
    "Zstandard": "zstd",
    "error-stack-parser and stackframe, in Pyodide": "error-stack-parser",
    "packaging, in micropip": "packaging",
    "mousebender, in micropip": "mousebender",
}
EDITOR = (
    *("@codemirror/autocomplete", "@codemirror/commands", "@codemirror/lang-python"),
    *("@codemirror/language", "@codemirror/lint", "@codemirror/state", "@codemirror/streamparser"),
    *("@codemirror/view", "@lezer/common", "@lezer/highlight", "@lezer/lr", "@lezer/python"),
    *("@codemirror/search", "@marijn/find-cluster-break", "crelt", "style-mod", "w3c-keyname"),
)
"""The packages that the lab's editor is bundled from."""


def notices(*, has_editor: bool = False) -> str:
    version = json.loads((NODE_MODULES / "pyodide/package.json").read_bytes())["version"]
    paths = {"Poker Squares": ROOT / "LICENSE"} | {
        title: Path(__file__).parent / f"licences/{name}.txt" for title, name in LICENCES.items()
    }
    paths["lean-qr, which draws QR codes"] = NODE_MODULES / "lean-qr/LICENSE"
    if has_editor:
        paths |= {f"{name}, in the editor": NODE_MODULES / name / "LICENSE" for name in EDITOR}
    sections = [
        f"{title}\n{'=' * len(title)}\n\n{path.read_text(encoding='utf-8')}"
        for title, path in paths.items()
    ]
    return "\n\n".join([PREFACE.format(version=version), *sections])
