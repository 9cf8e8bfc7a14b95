"""A site that moves to a new address, with redirects, after a visitor has kept it offline."""

import pytest
from playwright.sync_api import expect

from tests.support.page import DEAL
from tests.support.site import (
    INDEX,
    SITE,
    eventually,
    place,
    visit,
    wait_until_kept,
)
from tools.pack.esbuild import bundle
from tools.serve import Host, redirect

LINK = f"?from=chat#{DEAL}"
ASK = "() => new Promise(site.onMoved)"


@pytest.fixture(scope="module")
def site_script():
    return bundle("runtime/site.js", globalName="site")


@pytest.fixture
def old(host, site_script):
    """The real site, whose page has only site.js for a script, which spares starting Python."""
    name = host.files[INDEX][host.files[INDEX].rindex(b'<script type="text/plain"') :]
    script = f"<script>{site_script}; site.enableOffline()</script>"
    host.files[INDEX] = (
        f'<title>Old</title><link id="single-file" href="x">{script}'.encode() + name
    )
    return host


@pytest.fixture
def new():
    with Host({INDEX: b"<title>New</title>"}) as host:
        yield host


def come_back(page, old):
    page.goto("about:blank")
    assert page.goto(old.url + SITE + LINK).from_service_worker


def keep(page, old):
    page.goto(old.url + SITE)
    wait_until_kept(page)


def leave(page, url):
    with page.expect_navigation(url=lambda _: True, wait_until="commit"):
        page.evaluate("url => { site.leaveForNewSite(url) }", url)
    page.wait_for_function("() => document.title === 'New'")


@pytest.mark.parametrize("move", ["another origin", "another origin with CORS", "another path"])
def test_the_visitor_is_told_and_arrives_with_their_link(page, old, new, move):
    headers = {"Access-Control-Allow-Origin": "*"} if "CORS" in move else {}
    # The browser's own cache holds the old page too.
    old.tamper = lambda _path, reply: reply.headers.update({"Cache-Control": "max-age=600"})
    keep(page, old)
    page.evaluate("localStorage.game = 'kept'; caches.open('another-site')")
    old.files |= {"/blank.html": b"<title>Blank</title>", f"/new{INDEX}": new.files[INDEX]}
    root = f"{old.url}/new" if move == "another path" else new.url
    new.tamper = lambda _path, reply: reply.headers.update(headers)
    old.tamper = lambda path, _reply: path.startswith(SITE) and redirect(root + path, headers)

    come_back(page, old)
    url = page.evaluate(ASK)
    assert url == ("" if move == "another origin" else root + INDEX)
    leave(page, url)
    assert page.url.startswith(root + SITE)
    assert page.url.endswith(f"#{DEAL}")

    page.goto(f"{old.url}/blank.html")
    assert page.evaluate("caches.keys()") == ["another-site"]
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("localStorage.game") == "kept"


def test_no_move_is_reported_that_the_visitor_could_not_follow(page, old, new):
    keep(page, old)
    (worker,) = page.context.service_workers
    # Lets the test know when the worker has done with a question, answered or not.
    worker.evaluate("""() => {
        const {waitUntil} = ExtendableEvent.prototype;
        ExtendableMessageEvent.prototype.waitUntil = function (work) {
            self.finished?.(work);
            waitUntil.call(this, work);
        };
    }""")
    folder = SITE.removesuffix("/")
    old.files[folder] = old.files[INDEX]
    page.evaluate("window.told = []")

    def ask(target):
        old.tamper = lambda path, _reply: target and path == INDEX and redirect(target)
        worker.evaluate("() => { self.work = new Promise(done => { self.finished = done }) }")
        page.evaluate("site.onMoved(url => told.push(url))")
        worker.evaluate("work")

    new.stop()
    for target in (None, folder, "/missing", new.url):
        ask(target)
    old.files["/new.html"] = b"<title>New</title>"
    ask("/new.html")
    page.wait_for_function("() => told.length")
    assert page.evaluate("told") == [f"{old.url}/new.html"]


def test_a_player_takes_their_games_from_the_old_site(page, host, new):
    visit(page, host)
    wait_until_kept(page)
    place(page, "A")
    host.tamper = lambda path, _reply: redirect(new.url + path)
    visit(page, host)
    with page.expect_download() as download:
        page.click("#moved #export")
    assert '"moves":"A"' in download.value.path().read_text(encoding="utf-8")
    page.click("#leave-site")
    expect(page).to_have_title("New")
    assert page.url == f"{new.url}{INDEX}#{DEAL}"


@pytest.mark.parametrize("redirected", ["everything", "the folder"])
def test_a_student_takes_their_bots_from_the_old_lab(page, host, new, redirected):
    lab = f"{SITE}lab.html"
    page.goto(host.url + lab)
    eventually(page, "() => navigator.serviceWorker.controller?.scriptURL.endsWith('lab-sw.js')")
    page.fill("#name", "Quincy")
    new.files[lab] = new.files[INDEX]
    paths = (INDEX, lab) if redirected == "everything" else (INDEX,)
    host.tamper = lambda path, _reply: path in paths and redirect(new.url + path)
    page.reload()
    with page.expect_download() as download:
        page.click("[data-id=moved] #export-first")
    assert "Quincy" in download.value.path().read_text(encoding="utf-8")
    page.click("#leave-site")
    expect(page).to_have_title("New")
    assert page.url == new.url + paths[-1]
