"""Each page's Python is pruned. It must have every module and codec that its engine can reach.

What can be reached is read from the source here, and the build finds it in another way.
"""

import ast
import codecs
import json
from contextlib import suppress
from importlib.util import find_spec

import pytest

from tests.support.site import reaches
from tools.env import ROOT

ENGINE = ROOT / "engine"
MISSING = """wanted => pyodide.runPython(`
import codecs, importlib, json
missing = []
for find, names in zip((importlib.import_module, codecs.lookup), json.loads('${wanted}')):
    for name in names:
        try:
            find(name)
        except (ImportError, LookupError) as error:
            missing.append(f"{name}: {error}")
json.dumps(missing)
`)"""
DETECTED = ["utf-8-sig", *(f"utf-{n}{order}" for n in (16, 32) for order in ("", "-be", "-le"))]
"""What `json.detect_encoding` may answer."""


def source_of(module):
    path = ENGINE.joinpath(*module.split("."))
    return next(
        (one for one in (path.with_suffix(".py"), path / "__init__.py") if one.exists()), None
    )


def reach(folder):
    """The modules that a front door imports at any depth, and the codecs that they name."""
    paths = (ENGINE / "poker_squares" / folder).rglob("*.py")
    due = [".".join(path.relative_to(ENGINE).with_suffix("").parts) for path in paths]
    # The package itself imports its public names only when a program asks for them.
    modules, named = {"poker_squares"}, set()
    while due:
        module = due.pop().removesuffix(".__init__")
        if module not in modules and (source := source_of(module)):
            for node in ast.walk(ast.parse(source.read_bytes())):
                due += imported_by(node)
                named |= codecs_in(node)
        modules.add(module)
    return sorted(modules), sorted(named)


def imported_by(node):
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if not isinstance(node, ast.ImportFrom):
        return []
    members = (f"{node.module}.{alias.name}" for alias in node.names)
    is_package = find_spec(node.module).submodule_search_locations
    return [node.module, *(name for name in members if is_package and find_spec(name))]


def codecs_in(node):
    """Any text in a call that has to do with encoding, if it is the name of a codec."""
    found = set()
    if isinstance(node, ast.Call) and any(word in ast.unparse(node) for word in ("code", "coding")):
        for part in ast.walk(node):
            with suppress(LookupError, AttributeError, TypeError, ValueError):
                found.add(codecs.lookup(part.value).name)
        found |= {*DETECTED} if "detect_encoding" in ast.unparse(node) else set()
    return found


@pytest.mark.parametrize(
    ("folder", "file"), [("page", "poker-squares"), ("lab", "poker-squares-lab")]
)
def test_the_pages_python_has_all_that_its_engine_can_reach(page, dist, folder, file):
    modules, named = reach(folder)
    assert {
        "zlib" if folder == "lab" else "unicodedata",
        "poker_squares.ui.history",
        "utf-32",
    } <= {*modules, *named}
    with page.expect_worker() as first:  # a bot's sandbox comes later
        page.goto((dist / f"{file}.html").as_uri())
    reaches(page, "ready")
    wanted = json.dumps([[*modules, "no_such_module"], [*named, "koi8-r"]])
    missing = json.loads(first.value.evaluate(MISSING, wanted))
    assert [one.partition(":")[0] for one in missing] == ["no_such_module", "koi8-r"], missing
