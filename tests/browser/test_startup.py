"""What start-up leaves out must never be missed. Its speed is for `build.py bench page`."""

import html
import re
import zipfile

import pytest
from playwright.sync_api import expect

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from tests.support.page import DEAL, cards, cards_of, wait_until_installed
from tests.support.site import SITE, asset, place, placed, reaches, wait_until_kept
from tools.serve import Reply

PYTHON = "code => JSON.parse(pyodide.runPython(`import json\\n${code}`))"
FILES = """
import pathlib, poker_squares
root = pathlib.Path(poker_squares.__file__).parent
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
# Ahead of the worker's own script, notes what each small module that it compiles exports.
NOTE_MODULES = """{
    const spy = () => {
        const {compile, Module} = WebAssembly;
        self.exported = [];
        const note = module => {
            exported.push(...Module.exports(module).map(({name}) => name));
            return module;
        };
        WebAssembly.compile = bytes => compile(bytes).then(note);
        const construct = (_, [bytes]) => note(new Module(bytes));
        WebAssembly.Module = new Proxy(Module, {construct});
    };
    window.Blob = class extends Blob {
        constructor(parts, options) {
            super(options?.type === "text/javascript" ? [`(${spy})();`, ...parts] : parts, options);
        }
    };
}"""
WASM_GC = {"trampoline_call", "JsvError_Check"}
IPAD = (  # which passes for a Mac
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
    " Version/18.3 Safari/605.1.15"
)


def test_micropip_installs_the_built_wheel(open_page, dist):
    (worker,) = open_page(DEAL, init_script=NOTE_MODULES).workers
    assert set(worker.evaluate("exported")) >= WASM_GC  # so the next test looks for the right ones
    assert worker.evaluate(PYTHON, INSTALLER) == "micropip"

    installed = worker.evaluate(PYTHON, FILES)
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        sizes = {f.filename: f.file_size for f in wheel.filelist if ".dist-info" not in f.filename}
    unused = "lab/|marking/|matches/|cli/|gym|__main__"
    left_out = {name for name, _size in sizes.items() - installed.items()}
    assert left_out == {name for name in sizes if re.match(f"poker_squares/({unused})", name)}

    traceback = worker.evaluate(FAULT)
    assert "cards.py" in traceback
    assert "NotationError" in traceback


@pytest.mark.deep
def test_the_game_is_played_before_the_wheel_has_come_and_a_hint_waits_for_it(page, host):
    wheel = asset(host, "wheel")
    host.tamper = lambda path, _: Reply(b"", 503) if path == wheel else None
    page.goto(f"{host.url}{SITE}#{DEAL}&lang=de")
    reaches(page, "ready")
    before = [(path, size) for path, size in host.sent if not re.search(r"/(wheel|es|fr)\.", path)]
    assert sum(size for _, size in before) <= 4_800_000
    expect(page.locator("#hint")).to_have_text("Tipp")
    place(page, "M")
    page.click("#hint")
    expect(page.locator("[data-id=installing]:visible")).to_be_visible()
    place(page, "A")
    page.click("#hint")

    host.tamper = lambda *_: None
    expect(page.locator("[data-heat=best]").first).to_be_visible()
    expect(page.locator("[data-id=installing]")).to_have_count(0)
    wait_until_kept(page)
    host.stop()
    page.reload()
    reaches(page, "ready")
    wait_until_installed(page)


def test_an_ipad_plays_a_whole_game_without_wasm_gc(open_page):
    page = open_page(DEAL, init_script=NOTE_MODULES, user_agent=IPAD)
    game = ps.Game("box", deal=42)
    for letter in LETTERS:
        page.keyboard.press(letter.lower())
        game = game.place(letter)
    expect(placed(page)).to_have_count(25)
    expect(page.locator("[data-total]")).to_have_text(str(game.score.total))
    assert cards(page) == cards_of(game)

    (worker,) = page.workers
    assert "NotationError" in worker.evaluate(FAULT)  # one of the modules tells errors from values
    assert not WASM_GC & set(worker.evaluate("exported"))


def test_the_board_is_drawn_without_any_script(open_page):
    page = open_page(wait=False, java_script_enabled=False)
    assert page.locator("[data-cell]:visible").count() == 25


def test_both_forms_are_within_their_size_and_carry_the_licences(dist):
    single = (dist / "poker-squares.html").read_text(encoding="utf-8")
    assert len(single.encode()) <= 7_950_000
    site = [dist / "site/index.html", *dist.glob("site/assets/*")]
    assert sum(path.stat().st_size for path in site) <= 6_040_000

    notices = (dist / "site/notices.txt").read_text(encoding="utf-8-sig")
    for text in ("MIT License", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "micropip"):
        assert text in notices
    assert html.escape(notices, quote=False) in single


def test_it_speaks_the_browsers_language_before_python_runs(open_page):
    no_wasm = "WebAssembly.compile = () => Promise.reject(new Error())"
    page = open_page(wait=False, init_script=no_wasm, locale="de-AT")
    expect(page.locator("#boot-message")).to_contain_text("Das Spiel braucht WebAssembly")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#retry")).to_have_text("Erneut versuchen")
    expect(page.locator("#hint")).to_have_text("Tipp")
    expect(page.locator("[data-cell=A]")).to_have_attribute(
        "aria-label", "A, Reihe 1, Spalte 1, leer"
    )
    page.click("#open-menu")
    expect(page.locator("#open-help")).to_have_text("Spielanleitung")
