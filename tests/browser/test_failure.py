"""Whatever goes wrong either is recovered from, or ends in a plain message and a retry."""

import gzip
import queue
import re

import pytest
from playwright.sync_api import expect

from tests.support.page import DEAL, cards
from tests.support.site import (
    INDEX,
    SITE,
    asset,
    crash_worker,
    eventually,
    place,
    placed,
    reaches,
    visit,
    wait_until_kept,
)
from tools.serve import Reply

SPOIL = """async ([url, body]) => {
    const cache = await caches.open((await caches.keys())[0]);
    const {headers} = await cache.match(url);
    await cache.put(url, new Response(body, {headers}));
}"""


def retry(page):
    page.click("#retry")
    expect(page.locator("html")).to_have_attribute("data-state", "ready", timeout=90_000)


def fails_with(page, host, text):
    assert text in visit(page, host, "failed")
    expect(page.locator("#boot-message")).to_be_visible()
    expect(page.locator("#retry")).to_be_visible()


def test_each_kind_of_bad_asset_is_named_and_retry_gets_past_the_browsers_cache(page, host):
    keep = {"Cache-Control": "max-age=600"}
    faults = [
        ("worker", "error 404", lambda _: Reply(b"", status=404)),
        ("worker", "incomplete or damaged", lambda _: Reply(b"")),
        ("engine", "incomplete or damaged", lambda _: Reply(b"<h1>Our home page</h1>")),
        ("python", "could not be downloaded", lambda body: Reply(body, chunks=[body[:9999]])),
        ("library", "incomplete or damaged", lambda body: Reply(body[:500] + b"?" + body[501:])),
        ("python", "incomplete or damaged", lambda body: Reply(body[:-9], headers=keep)),
    ]
    for name, message, spoil in faults:
        bad = asset(host, name)
        host.tamper = lambda path, reply, bad=bad, spoil=spoil: path == bad and spoil(reply.body)
        fails_with(page, host, message)
    host.tamper = lambda _path, _reply: None
    retry(page)
    place(page, "A")


def test_retry_gets_past_bad_copies_in_the_service_workers_cache(page, host):
    visit(page, host)
    wait_until_kept(page)
    whole = host.files.pop(INDEX)  # or a visit would mend the page
    cut = whole[: whole.rindex(b"document.currentScript.id")].decode()
    page.evaluate(SPOIL, [host.url + INDEX, cut])
    page.evaluate(SPOIL, [host.url + asset(host, "library"), "not the library"])
    fails_with(page, host, "incomplete")

    host.files[INDEX] = whole
    with page.expect_navigation():
        page.click("#retry")
    reaches(page, "failed")
    retry(page)
    place(page, "A")

    sizes = {host.url + path: len(data) for path, data in host.files.items() if "/assets/" in path}
    mended = """async sizes => (await Promise.all(Object.entries(sizes).map(
        async ([url, size]) => (await (await caches.match(url))?.blob())?.size === size
    ))).every(Boolean)"""
    eventually(page, mended, sizes)


def test_retry_gets_past_a_cached_page_whose_assets_have_gone(page, host):
    whole = host.files[INDEX]
    older = re.sub(rb'(assets/engine\.|id="release">)\w+', rb"\g<1>000000000000", whole)
    host.files[INDEX] = older
    host.tamper = lambda _path, reply: reply.headers.update({"Cache-Control": "max-age=600"})
    fails_with(page, host, "error 404")
    host.files[INDEX] = whole
    retry(page)


def test_a_page_that_may_not_add_the_missing_slash_says_so(page, host):
    folder = SITE.removesuffix("/")
    index = Reply(host.files[INDEX], headers={"Content-Type": "text/html"})
    host.tamper = lambda path, _reply: path == folder and index
    page.add_init_script("history.replaceState = () => { throw new DOMException('sandboxed') }")
    page.goto(host.url + folder)
    assert f"slash at its end: {host.url}{SITE}" in reaches(page, "failed")


@pytest.mark.parametrize(
    ("policy", "message"),
    [("script-src 'unsafe-inline'", "WebAssembly"), ("worker-src 'none'", "web worker")],
)
def test_a_policy_of_the_hosts_that_blocks_python(page, host, policy, message):
    host.tamper = lambda _path, reply: reply.headers.update({"Content-Security-Policy": policy})
    fails_with(page, host, message)


@pytest.mark.parametrize(
    ("missing", "message"), [("WebAssembly", "WebAssembly"), ("DecompressionStream", "too old")]
)
def test_a_browser_that_lacks_something(page, host, missing, message):
    page.add_init_script(f"delete window.{missing}")
    fails_with(page, host, message)


@pytest.mark.parametrize(
    ("name", "message"), [("python", "too old"), ("library", "Python could not start")]
)
def test_a_runtime_that_arrives_whole_but_cannot_run(page, host, name, message):
    path = asset(host, name)
    whole = host.files[path]
    host.files[path] = bytes(len(gzip.decompress(whole)))
    host.tamper = lambda _path, reply: reply.headers.update({"Cache-Control": "max-age=600"})
    fails_with(page, host, message)
    if name == "library":  # by now the page holds every asset, the bad one too
        host.files[path] = whole
        retry(page)


def test_a_browser_that_cannot_parse_the_script(browser, host):
    whole = host.files[INDEX]
    unparsed = whole.replace(b"document.currentScript.id", b"@ document.currentScript.id")
    host.files[INDEX] = re.sub(rb"<meta http-equiv[^>]*>", b"", unparsed)
    with browser.new_page() as page:
        fails_with(page, host, "too old")
        host.files[INDEX] = whole
        retry(page)


@pytest.mark.parametrize(
    ("cut_at", "message"),
    [
        (b"document.currentScript.id", "incomplete"),
        (b'data-asset="library"', "incomplete or damaged"),
    ],
)
def test_a_single_file_that_was_cut_off(page, dist, tmp_path, cut_at, message):
    whole = (dist / "poker-squares.html").read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: whole.rindex(cut_at) - 100])
    page.goto((tmp_path / "cut.html").as_uri())
    assert message in reaches(page, "failed")


def test_a_single_file_cut_off_in_its_wheel_plays_and_says_why_there_is_no_hint(
    page, dist, tmp_path
):
    whole = (dist / "poker-squares.html").read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: whole.rindex(b"</script>") - 100])
    page.goto((tmp_path / "cut.html").as_uri())
    reaches(page, "ready")
    place(page, "A")
    page.keyboard.press("?")
    expect(page.locator("#message")).to_contain_text("incomplete or damaged")


def test_the_site_opened_from_a_folder_points_to_the_single_file(page, dist):
    page.goto((dist / "site/index.html").as_uri())
    assert "poker-squares.html" in reaches(page, "failed")


@pytest.fixture
def drip(page, host):
    """Opens the site with a clock of the test's own. Python arrives only as `drip` is called."""
    path = asset(host, "python")
    body, pieces, sent = host.files[path], queue.Queue(), 0
    chunks = iter(pieces.get, b"")
    host.tamper = lambda asked, _reply: Reply(body, chunks=chunks) if asked == path else None
    others = sum(len(host.files[asset(host, name)]) for name in ("worker", "library", "engine"))

    def drip(size):
        nonlocal sent
        pieces.put(body[sent : sent + size])
        sent += size
        if sent < len(body):
            expect(page.locator("#boot-message")).to_contain_text(f"{(others + sent) / 1e6:.1f} of")

    page.clock.install()
    page.goto(f"{host.url}{SITE}#{DEAL}")
    yield drip
    pieces.put(b"")


def test_a_slow_connection_shows_the_board_and_its_bytes_and_ignores_keys(page, drip):
    for _ in range(5):
        drip(300_000)
        page.clock.run_for(30_000)
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect(page.locator("[data-cell]:visible")).to_have_count(25)
    page.keyboard.type("abc")
    page.locator('[data-cell="D"]').click(force=True)

    drip(10_000_000)
    reaches(page, "ready")
    place(page, "Y")
    expect(placed(page)).to_have_count(1)


def test_a_dead_connection_is_not_waited_on_for_ever(page, drip):
    drip(300_000)
    page.clock.run_for(70_000)
    assert "could not be downloaded" in reaches(page, "failed")


def test_the_game_goes_on_after_its_worker_crashes_or_falls_silent(page, host):
    page.clock.install()
    visit(page, host)
    place(page, "A")
    host.stop()

    crash_worker(page)
    place(page, "B")
    before = cards(page)

    silent = page.workers[-1]
    silent.evaluate("() => { self.onmessage = null }")
    card = page.locator("[data-face-up]").get_attribute("data-card")
    page.keyboard.press("c")
    for _ in range(30):  # a tab that sleeps for an hour at a time has not waited
        page.clock.fast_forward(3_600_000)
    assert silent.evaluate("'still here'")

    page.clock.run_for(12_000)
    expect(placed(page)).to_have_count(3, timeout=90_000)
    assert cards(page) == before | {"C": card}
    assert silent not in page.workers
