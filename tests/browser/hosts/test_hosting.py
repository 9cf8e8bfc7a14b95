"""The site on a plain static host: what it fetches, offline use, and new releases."""

import dataclasses
import gzip
import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.page import DEAL, cards
from tests.support.site import (
    INDEX,
    SITE,
    UPDATE,
    asset,
    crash_worker,
    eventually,
    place,
    reaches,
    visit,
    wait_until_kept,
)
from tools.messages import compiled
from tools.pack import build
from tools.pack.forms import site
from tools.pack.page import Page
from tools.pack.runtime import build_assets
from tools.serve import Reply, files_in, redirect

KEPT = """async ([url, text]) => {
    const kept = await caches.match(url, {cacheName: (await caches.keys()).at(-1)});
    return (await kept.text()).includes(text);
}"""


@pytest.fixture(scope="module")
def release(dist):
    """Builds the site again with a changed engine, and with a name in its title."""
    wheel = next(dist.glob("*.whl"))
    changed = io.BytesIO(wheel.read_bytes())
    with zipfile.ZipFile(changed, "a") as archive:
        archive.writestr(zipfile.ZipInfo("poker_squares/added.py"), "ADDED = True")
    catalogues = compiled(leave_out="lab/")
    assets, page = build_assets(wheel.name, changed.getvalue(), catalogues), Page.bundle(catalogues)

    def release(name):
        template = page.template.replace("<title>", f"<title>{name}: ", 1)
        files = site(dataclasses.replace(page, template=template), assets)
        return {SITE + path: data for path, data in files.items()}

    return release


def expect_installable_and_the_single_file_on_offer(page, host, dist):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.url + SITE
    assert manifest["manifest"]["display"] == "kStandalone"
    widths = page.evaluate(
        """urls => Promise.all(urls.map(async src => {
            const image = Object.assign(new Image(), {src});
            await image.decode();
            return image.width;
        }))""",
        [icon["url"] for icon in manifest["manifest"]["icons"]],
    )
    assert set(widths) == {192, 512}

    page.click("#open-menu")
    page.click("#open-settings")
    with page.expect_download() as download:
        page.click("a[download]")
    assert download.value.path().read_bytes() == (dist / "poker-squares.html").read_bytes()


def test_one_visit_fetches_each_file_once_and_then_the_host_can_go(page, host, dist):
    requests, errors = [], []
    page.context.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    visit(page, host)
    wait_until_kept(page)
    place(page, "A")

    assert errors == []
    assert [url for url in requests if not url.startswith((host.url + SITE, "blob:"))] == []
    fetched = [path for path, _size in host.sent]
    assert SITE + "poker-squares.html" not in fetched
    assets = [path for path in fetched if "/assets/" in path]
    assert sorted(assets) == sorted(path for path in host.files if "/assets/" in path)
    expect_installable_and_the_single_file_on_offer(page, host, dist)

    before = cards(page)
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for address in ("", "index.html?from=elsewhere"):
        page.goto(host.url + SITE + address)
        reaches(page, "ready")
        assert cards(page) == before
    place(page, "B")


def test_a_new_release_takes_over_whole_and_leaves_the_game_and_other_sites_be(page, host, release):
    visit(page, host)
    wait_until_kept(page)
    place(page, "A")
    others = ["another-site", f"poker-squares:{host.url}{SITE}beta/ 0123456789ab"]
    page.evaluate("async names => { for (const name of names) await caches.open(name) }", others)
    old = host.files

    # Halfway through a deployment, the host has the new service worker and not all the rest.
    host.files = new = release("B")
    host.tamper = lambda _path, reply: reply.headers.update({"Cache-Control": "no-store"})
    engine, kept = asset(host, "engine"), page.evaluate("caches.keys()")
    for unfinished in (
        new | {INDEX: old[INDEX]},
        new | {INDEX: new[INDEX][:-200]},
        new | {engine: new[engine][:-200]},
        {path: data for path, data in new.items() if path != engine},
    ):
        host.files = unfinished
        assert page.evaluate(UPDATE) == "redundant"
    assert page.evaluate("caches.keys()") == kept

    host.files = new
    assert page.evaluate(UPDATE) == "activated"
    assert host.files.keys() - old.keys() == {asset(host, "engine"), asset(host, "wheel")}
    assert [path for path, _size in host.sent].count(asset(host, "python")) == 1

    host.files = release("C")
    assert page.evaluate(UPDATE) == "activated"
    names = page.evaluate("caches.keys()")
    assert names[:2] == others
    assert len(names) == 4  # and B and C

    # The first release is now gone from host and cache alike, yet its page can still restart.
    crash_worker(page)
    place(page, "B")
    assert not page.title().startswith(("B: ", "C: "))
    before = cards(page)

    host.stop()
    visit(page, host)
    assert page.title().startswith("C: ")
    assert page.workers[0].evaluate("pyodide.pyimport('poker_squares.added').ADDED")
    assert cards(page) == before


def test_an_emptied_cache_is_filled_again(page, host):
    page.goto(f"{host.url}{SITE}manifest.json")  # any page there can install the worker
    page.evaluate("navigator.serviceWorker.register('sw.js').then(() => {})")
    wait_until_kept(page)
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    page.goto(host.url + SITE)
    needed = [host.url + path for path in host.files if path == INDEX or "/assets/" in path]
    all_kept = (
        "async urls => (await Promise.all(urls.map(url => caches.match(url)))).every(Boolean)"
    )
    eventually(page, all_kept, needed)


def test_an_update_arrives_through_a_host_that_changes_files(page, host, release):
    visit(page, host)
    wait_until_kept(page)
    place(page, "A")
    before = cards(page)
    headers = {"Cache-Control": "max-age=600", "Vary": "*"}
    headers["Content-Security-Policy"] = "frame-ancestors 'none'"
    added = "analytics"

    def meddle(path, reply):
        reply.headers |= headers
        if path == INDEX:
            reply.body = reply.body.replace(b"</body>", f"<!-- {added} --></body>".encode())
        elif path.endswith((".png", ".json")):
            reply.body += b"\n"
        elif path.endswith(".txt"):
            reply.status = 404

    host.files, host.tamper = release("B"), meddle
    with page.context.expect_event("serviceworker"):  # the visit alone brings it
        visit(page, host)
    assert page.evaluate(UPDATE) == "activated"
    assert not page.title().startswith("B: ")

    # The owner then changes a header and the added line, with no new release.
    headers["X-Later"], added = "yes", "other analytics"
    page.goto("about:blank")
    second = page.goto(host.url + SITE)
    assert second.from_service_worker
    assert page.title().startswith("B: ")
    assert second.headers["content-security-policy"] == "frame-ancestors 'none'"
    eventually(page, KEPT, [host.url + INDEX, added])

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.reload().headers["x-later"] == "yes"
    reaches(page, "ready")
    assert cards(page) == before
    assert page.evaluate("fetch('manifest.json').then(reply => reply.ok)")


def test_a_host_that_drops_the_slash(page, host):
    folder = SITE.removesuffix("/")

    def drop_slash(path, _reply):
        if path == INDEX:
            return redirect(folder)
        if path in (folder, SITE + "renamed"):
            return Reply(host.files[INDEX], headers={"Content-Type": "text/html"})
        return None

    host.tamper = drop_slash
    page.goto(f"{host.url}{folder}?from=elsewhere#{DEAL}")
    reaches(page, "ready")
    assert page.url == f"{host.url}{SITE}?from=elsewhere#{DEAL}"
    is_kept = "async () => (await navigator.serviceWorker.getRegistration())?.active?.state"
    eventually(page, f"{is_kept} === 'activated'")

    page.goto(f"{host.url}{SITE}renamed")  # a page, and not a folder
    reaches(page, "ready")
    host.stop()
    visit(page, host)
    place(page, "A")


def test_a_host_with_odd_habits_works_and_is_kept_offline(page, host):
    def treat_each_asset_differently(path, reply):
        if path == asset(host, "worker"):
            reply.headers |= {"Content-Type": "text/html", "X-Content-Type-Options": "nosniff"}
        elif path == asset(host, "python"):
            reply.headers["Content-Encoding"] = "gzip"
        elif path == asset(host, "engine"):
            reply.body = gzip.decompress(reply.body)

    host.tamper = treat_each_asset_differently
    visit(page, host)
    wait_until_kept(page)
    place(page, "A")


def test_a_link_gets_a_title_a_line_and_a_picture_and_the_wheel_is_offered(page, host, tmp_path):
    build(tmp_path, address=f"{host.url}{SITE.removesuffix('/')}")
    host.files = files_in(tmp_path / "site", SITE)
    with page.context.browser.new_page(java_script_enabled=False) as chat:
        chat.goto(f"{host.url}{SITE}#{DEAL}")
        tags = chat.locator("head meta[property]").all()
        said = {tag.get_attribute("property"): tag.get_attribute("content") for tag in tags}
    assert (said["og:title"], said["og:url"]) == ("Poker Squares", host.url + SITE)
    assert "25 cards" in said["og:description"]
    page.goto(said["og:image"])
    size = page.evaluate("[document.images[0].naturalWidth, document.images[0].naturalHeight]")
    assert size == [int(said["og:image:width"]), int(said["og:image:height"])] == [1200, 630]

    (wheel,) = tmp_path.glob("*.whl")
    assert page.request.get(host.url + SITE + wheel.name).body() == wheel.read_bytes()


@pytest.mark.parametrize("form", ["poker-squares.html", "site/index.html"])
def test_the_policy_stops_injected_script_and_other_origins(page, host, dist, form):
    host.files[SITE + "index.html"] = (dist / form).read_bytes()
    page.goto(host.url + SITE)
    policy = page.locator('meta[http-equiv="Content-Security-Policy"]').get_attribute("content")
    assert "default-src 'none'" in policy
    assert not re.search(r"'unsafe-|\*|https?:", policy)

    blocked = page.evaluate(
        """other => new Promise(done => {
            const seen = [];
            addEventListener("securitypolicyviolation", ({effectiveDirective}) => {
                if (seen.push(effectiveDirective) === 2) done(seen.sort());
            });
            setTimeout(done, 30000, seen);
            const script = document.createElement("script");
            document.body.append(Object.assign(script, {text: "document.title = 'injected'"}));
            fetch(other).catch(() => {});
        })""",
        host.url.replace("127.0.0.1", "localhost"),
    )
    assert blocked == ["connect-src", "script-src-elem"]
    expect(page).not_to_have_title("injected")
