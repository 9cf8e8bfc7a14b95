"""One set of cases for the page's storage, run in Chromium and against the tests' stand-in."""

import pytest

from tests.support.storage import StandInStorage
from tools.env import ROOT
from tools.serve import Host, files_in

LONG = "x" * 200
FILL = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


class RealStorage:
    """web/ui/storage.js itself, with the stand-in's methods."""

    def __init__(self, page):
        self._page = page

    def _call(self, name, argument):
        script = "async ([name, argument]) => (await import('/ui/storage.js'))[name](argument)"
        return self._page.evaluate(script, [name, argument])

    def read(self, names):
        return self._call("read", names)

    def write(self, writes):
        return self._call("write", writes)

    def write_all_or_none(self, writes):
        return self._call("writeAllOrNone", writes)

    def write_in_another_tab(self, key, text):
        self._page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"poker-squares:{key}", text]
        )

    @property
    def shared(self):
        entries = self._page.evaluate("Object.entries(localStorage)")
        return {key.partition(":")[2]: text for key, text in entries if ":" in key}

    def _fill(self, is_full):
        empty = "Object.keys(localStorage).forEach(k => k.includes(':') || delete localStorage[k])"
        self._page.evaluate(FILL if is_full else empty)

    is_full = property(fset=_fill)


@pytest.fixture(scope="module")
def sources():
    with Host(files_in(ROOT / "web/ui", "/ui/")) as host:
        yield host


@pytest.fixture(params=["stand-in", "chromium"])
def storage(request):
    if request.param == "stand-in":
        yield StandInStorage({})
        return
    with request.getfixturevalue("browser").new_context() as context:
        page = context.new_page()
        page.goto(request.getfixturevalue("sources").url + "/ui/storage.js")
        yield RealStorage(page)


def texts(**by_key):
    return {key: {"text": text} for key, text in by_key.items()}


def test_keys_are_read_alone_or_by_folder_and_a_tabs_own_are_not_shared(storage):
    assert storage.write(texts(**{"game/1/a": "A", "game/12/b": "B", "tab/x": "C"})) is None
    assert storage.read(["game/1/", "game/1", "tab/x", "none"]) == {
        "game/1/": {"game/1/a": "A"},
        "game/1": {},
        "tab/x": {"tab/x": "C"},
        "none": {},
    }
    storage.write({"game/1/a": {"text": None}})
    assert storage.shared == {"game/12/b": "B"}


@pytest.mark.parametrize("method", ["write", "write_all_or_none"])
def test_a_write_that_names_no_old_text_replaces_whatever_is_there(storage, method):
    storage.write(texts(a="1"))
    writes = texts(a="2", b="3") | {"c": {"old": None, "text": "4"}}
    assert getattr(storage, method)(writes) is None
    assert storage.shared == {"a": "2", "b": "3", "c": "4"}


@pytest.mark.parametrize(("method", "b"), [("write", {"b": "3"}), ("write_all_or_none", {})])
def test_a_write_over_another_text_than_it_expects_is_a_conflict(storage, method, b):
    storage.write(texts(a="1"))
    for old in (None, "0"):
        assert (
            getattr(storage, method)(texts(b="3") | {"a": {"old": old, "text": "2"}}) == "conflict"
        )
    assert storage.shared == {"a": "1", **b}


def test_a_text_is_deleted_only_once_its_copy_is_safe(storage):
    storage.write(texts(a=LONG))
    setting_aside = {"a": {"old": LONG, "text": None, "copy": "damaged/a"}}
    storage.is_full = True
    assert (storage.write(setting_aside), storage.shared) == ("full", {"a": LONG})
    storage.is_full = False
    assert (storage.write(setting_aside), storage.shared) == (None, {"damaged/a": LONG})


def test_full_storage_keeps_writes_in_memory_until_there_is_room(storage):
    storage.is_full = True
    assert storage.write(texts(**{"game/1/a": LONG, "cache/c": LONG})) == "full"
    assert storage.read(["game/", "cache/"]) == {"game/": {"game/1/a": LONG}, "cache/": {}}
    assert storage.shared == {}
    storage.is_full = False
    assert (storage.write(texts(b="1")), storage.shared) == (None, {"game/1/a": LONG, "b": "1"})


def test_a_write_that_waited_for_room_replaces_nothing_that_came_meanwhile(storage):
    storage.is_full = True
    assert storage.write({"a": {"old": None, "text": LONG}}) == "full"
    storage.is_full = False
    storage.write_in_another_tab("a", "theirs")
    assert (storage.write({}), storage.shared) == ("full", {"a": "theirs"})
    assert storage.write({"a": {"old": LONG, "text": "more"}}) == "conflict"
    assert (storage.write({}), storage.read(["a"])) == (None, {"a": {"a": "theirs"}})


def test_all_or_none_puts_everything_back_when_storage_is_full(storage):
    storage.write(texts(a="1", b="2"))
    storage.is_full = True
    assert storage.write_all_or_none(texts(a="3", b=None, c=LONG)) == "full"
    assert storage.shared == {"a": "1", "b": "2"}
    assert storage.read(["a", "c"]) == {"a": {"a": "1"}, "c": {}}
