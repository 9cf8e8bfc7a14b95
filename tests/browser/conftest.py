"""The browser tests drive the built page in Chromium."""

import pytest

from tests.support.page import keep_coach_shallow, tell_all, wait_until_installed
from tests.support.site import SITE
from tools.chromium import launch_chromium
from tools.serve import Host, files_in

BOOT_TIMEOUT_MS = 90_000


@pytest.fixture(scope="session")
def browser():
    # Most pages here close before optimising their WebAssembly would have paid for itself.
    with launch_chromium("--js-flags=--liftoff-only", prefer_shell=True) as browser:
        yield browser


@pytest.fixture
def open_page(browser, dist, request):
    """Opens the single file offline. Any request or console error fails the test at its end.

    The coach does not look ahead, unless the test is marked `deep`. Nothing is animated, unless it
    is marked `moving`.
    """
    is_deep = request.node.get_closest_marker("deep")
    motion = {} if request.node.get_closest_marker("moving") else {"reduced_motion": "reduce"}
    contexts, pages, faults = [], [], []

    def on_request(request):
        if not request.url.startswith(("blob:", "data:", (dist / "poker-squares.html").as_uri())):
            faults.append(f"request: {request.url}")

    def on_console(message):
        if message.type == "error":
            faults.append(f"console: {message.text}")

    def open_page(fragment="", context=None, init_script=None, wait=True, is_new=False, **options):
        if context is None:
            context = browser.new_context(offline=True, **motion | options)
            contexts.append(context)
        page = context.new_page()
        pages.append(page)
        page.on("request", on_request)
        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(f"uncaught: {error.stack or error}"))
        if not is_new:
            tell_all(page)
        if init_script:
            page.add_init_script(init_script)
        url = (dist / "poker-squares.html").as_uri()
        page.goto(f"{url}#{fragment.removeprefix('#')}" if fragment else url)
        if wait:
            settled = "html[data-state=ready], html[data-state=failed]"
            html = page.wait_for_selector(settled, state="attached", timeout=BOOT_TIMEOUT_MS)
            assert html.get_attribute("data-state") == "ready", page.text_content("#boot-message")
            (wait_until_installed if is_deep else keep_coach_shallow)(page)
        return page

    yield open_page
    for opened in (*pages, *contexts):
        opened.close()
    assert faults == []


@pytest.fixture
def host(dist):
    """A plain static host with the site under a sub-path."""
    with Host(files_in(dist / "site", SITE)) as host:
        yield host


@pytest.fixture
def page(browser):
    """A blank page in a fresh profile that is online. An uncaught error fails the test."""
    faults = []
    with browser.new_context() as context:
        context.set_default_timeout(BOOT_TIMEOUT_MS)
        context.on("weberror", lambda event: faults.append(event.error))
        tell_all(context)
        yield context.new_page()
    assert faults == []
