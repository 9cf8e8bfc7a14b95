"""One set of cases, which every kind of stored thing in `tests.support.kinds` passes."""

import pytest
from playwright.sync_api import expect

from tests.support.kinds import AWAY, KINDS, tap, until_stored
from tests.support.page import FILL, tell_all
from tests.support.site import reaches

CLEAR = "localStorage.clear(), sessionStorage.clear()"


@pytest.fixture(scope="module")
def tabs(browser, dist):
    """Two tabs of each page in one profile. They serve every case, as Python starts slowly."""
    faults, opened = [], {}
    with browser.new_context(offline=True, reduced_motion="reduce") as context:
        context.on("weberror", lambda event: faults.append(event.error))
        context.set_default_timeout(90_000)
        tell_all(context)
        context.add_init_script(AWAY)

        def tabs(file):
            if file not in opened:
                for page in context.pages:
                    page.close()
                opened.clear()
                opened[file] = context.new_page(), context.new_page()
                for page in opened[file]:
                    page.goto((dist / file).as_uri())
                    reaches(page, "ready")
            return opened[file]

        yield tabs
    assert faults == []


@pytest.fixture(scope="module", params=KINDS, ids=lambda kind: type(kind).__name__)
def kind(request):
    return request.param


@pytest.fixture
def other(tabs, kind):
    return tabs(kind.file)[1]


@pytest.fixture
def page(tabs, kind, other):
    """A tab with nothing stored, at the place where this kind of thing is worked on."""
    page = tabs(kind.file)[0]
    for one in (other, page):
        kind.leave(one)
    for one in (other, page):
        one.evaluate(CLEAR)
    kind.begin(page)
    return page


def is_stored(page, mark):
    return mark in page.evaluate("Object.values(localStorage).join()")


def work(kind, page, number=0):
    kind.work(page, number)
    until_stored(page, kind.mark(number))


def stall(page):
    """The slowest engine there can be."""
    page.workers[0].evaluate("self.onmessage = null")


def test_a_reload_at_once_on_a_slowed_processor(kind, page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    stall(page)
    kind.work(page, 0)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.reload()
    reaches(page, "ready")
    kind.expect_work(page, 0)
    until_stored(page, kind.mark(0))


def test_two_tabs(kind, page, other):
    kind.open(other)
    kind.look_away(other)
    work(kind, page, 0)
    until_stored(other, kind.mark(0))
    kind.work(other, 1)
    expect(other.locator("#note")).to_have_attribute("data-id", kind.second_is_told)
    if kind.can_be_two:
        until_stored(other, kind.mark(1))
    assert is_stored(other, kind.mark(0))


def test_full_storage(kind, page):
    page.evaluate(
        "Object.keys(localStorage).forEach(k => /cache/.test(k) && delete localStorage[k])"
    )
    page.evaluate(FILL, 0)
    warning = page.locator("#unsaved")
    for number in (0, 1):
        kind.work(page, number)
        kind.expect_work(page, number)
        expect(warning).to_have_attribute("data-id", "not-saved")
        expect(warning).to_be_in_viewport()
    assert not is_stored(page, kind.mark(0))
    page.evaluate(
        "Object.keys(localStorage).forEach(k => /^filler/.test(k) && delete localStorage[k])"
    )
    kind.nudge(page)
    expect(warning).to_be_empty()
    until_stored(page, kind.mark(1, after=0))


def test_a_double_tap_removes_once_and_undo_and_redo_follow(kind, page):
    work(kind, page)
    page.locator(kind.reach_removal(page)).dblclick(delay=60)
    expect(page.locator("#note-undo")).to_be_visible()
    assert not is_stored(page, kind.mark(0))
    kind.nudge(page)
    tap(page, "note-undo")
    kind.expect_work(page, 0)
    expect(page.locator("#undoable")).to_be_empty()
    assert is_stored(page, kind.mark(0))
    tap(page, "note-redo")
    expect(page.locator("#note-undo")).to_be_visible()
    assert not is_stored(page, kind.mark(0))


def test_export_and_import(kind, page, tmp_path):
    work(kind, page)
    with page.expect_download() as download:
        kind.export(page)
    page.evaluate(CLEAR)
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.set_input_files(kind.picker, file)
    expect(page.locator("#note")).to_contain_text(kind.imported)
    kind.leave(page)
    kind.open(page)
    kind.expect_work(page, 0)
