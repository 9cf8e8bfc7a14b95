"""What start-up leaves out must never be missed. Its speed is for `build.py bench page`."""

import html
import zipfile

from tests.support.page import DEAL

PYTHON = "code => JSON.parse(pyodide.runPython(`import json\\n${code}`))"
IMPORT_EVERYTHING = """
import importlib, pathlib, poker_squares
root = pathlib.Path(poker_squares.__file__).parent
for path in root.rglob("*.py"):
    parts = path.relative_to(root).with_suffix("").parts
    if parts[0] not in ("cli", "arena", "__main__"):
        importlib.import_module(".".join(("poker_squares", *parts)).removesuffix(".__init__"))
json.dumps({str(path.relative_to(root.parent)): path.stat().st_size for path in root.rglob("*.*")})
"""
INSTALLER = """
import pathlib, site
(info,) = pathlib.Path(site.getsitepackages()[0]).glob("poker_squares-*.dist-info")
json.dumps((info / "INSTALLER").read_text())
"""
FAULT = """() => {
    try { pyodide.pyimport("poker_squares").Card("1Z") } catch (error) { return error.message }
}"""


def test_micropip_installs_the_built_wheel_and_the_pruned_library_is_enough(open_page, dist):
    (worker,) = open_page(DEAL).workers
    assert worker.evaluate(PYTHON, INSTALLER) == "micropip"

    installed = worker.evaluate(PYTHON, IMPORT_EVERYTHING)
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        sizes = {f.filename: f.file_size for f in wheel.filelist if ".dist-info" not in f.filename}
    assert sizes.items() <= installed.items()

    traceback = worker.evaluate(FAULT)
    assert "cards.py" in traceback
    assert "NotationError" in traceback


def test_the_board_is_drawn_without_any_script(open_page):
    page = open_page(wait=False, java_script_enabled=False)
    assert page.locator("[data-cell]:visible").count() == 25


def test_both_forms_are_within_their_size_and_carry_the_licences(dist):
    single = (dist / "poker-squares.html").read_text(encoding="utf-8")
    assert len(single.encode()) <= 8_500_000
    site = [path for path in (dist / "site").rglob("*.*") if path.name != "poker-squares.html"]
    assert sum(path.stat().st_size for path in site) <= 6_300_000

    notices = (dist / "site/notices.txt").read_text(encoding="utf-8-sig")
    for text in ("MIT License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "micropip"):
        assert text in notices
    assert html.escape(notices, quote=False) in single
