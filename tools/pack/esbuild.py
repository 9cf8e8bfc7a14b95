"""Bundle a script or a style sheet from web/."""

import json

from tools.env import ROOT, run

# Through its API, because the name and kind of esbuild's program differ between systems.
_BUILD = """
const { outputFiles } = require("esbuild").buildSync(JSON.parse(process.argv[1]));
process.stdout.write(outputFiles[0].contents);
"""


def bundle(entry: str, **options: object) -> str:
    options = {
        "entryPoints": [str(ROOT / "web" / entry)],
        "bundle": True,
        "minify": True,
        "write": False,
        "format": "iife",
        "target": ["chrome112", "firefox121", "safari16.4"],
        **options,
    }
    return run("node", "-e", _BUILD, json.dumps(options), doing=f"bundling web/{entry}")
