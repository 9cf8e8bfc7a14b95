"""Bots are kept, named, opened, downloaded and shared, and none is ever lost."""

import base64
import zlib

import pytest

from poker_squares.lab.lessons import FIRST_LESSON
from poker_squares.lab.saved_bots import MAX_BYTES
from tests.support.lab import SITE, LabTab

CODE = "# größer ♥\ndef play(turn):\n    return turn.legal_moves()[0]\n"


def open_file(tab, data, name="mine.py"):
    value = base64.b64encode(data).decode() if len(data) <= MAX_BYTES else ""
    tab.use("file", name=name, size=str(len(data)), value=value, unopened="")


def test_it_opens_on_the_first_lesson_and_keeps_what_is_typed():
    tab = LabTab()
    assert (tab.code, tab.names) == (FIRST_LESSON.start, ["Pairs"])
    assert "editor" not in tab.type(CODE)  # which would lose the cursor
    tab.use("name", value="  Deep \t thought ")
    tab.use("option-games", value="7")
    again = LabTab(tab.storage)
    assert (again.code, again.names) == (CODE, ["Deep thought"])
    assert again.find("option-games")[1]["value"] == "7"


def test_a_key_that_arrives_after_a_change_of_bot_goes_to_its_own_bot():
    tab = LabTab()
    first = tab.last["editor"]["bot"]
    tab.use("new")
    tab.send("edit", bot=first, code=CODE)
    assert tab.code == FIRST_LESSON.start
    tab.use("bot", value=first)
    assert tab.code == CODE


def test_names_stay_apart_and_a_deleted_bot_comes_back():
    tab = LabTab()
    tab.use("duplicate")
    tab.type(CODE)
    tab.use("name", value="Pairs")
    assert tab.names == ["Pairs", "Pairs 2"]
    tab.use("delete")
    assert LabTab(dict(tab.storage)).names == ["Pairs"]
    tab.use("restore")
    assert LabTab(tab.storage).code == CODE


def test_deleting_the_last_bot_starts_the_first_lesson_again():
    tab = LabTab()
    tab.type(CODE)
    tab.use("delete")
    assert tab.code == FIRST_LESSON.start
    tab.use("restore")
    assert (tab.code, len(tab.names)) == (CODE, 2)


def test_two_tabs_follow_each_other():
    one = LabTab()
    other = LabTab(one.storage)
    one.type(CODE)
    assert "writes" not in other.send("catch_up")  # or they would wake each other for ever
    assert other.code == CODE
    one.use("delete")
    other.send("catch_up")
    other.type(CODE + "# more\n")
    assert len(LabTab(one.storage).names) == 2


def test_stored_text_that_is_no_bot_is_left_alone():
    junk = {"lab/bot/a": "{", "lab/bot/b": "[1]", "lab/current": "c", "setting/house": "[]"}
    tab = LabTab({**junk, "lab/option/rules": "gone", "lab/option/limit": "x"})
    assert tab.names == ["Pairs"]
    assert tab.storage["lab/bot/a"] == "{"


@pytest.mark.parametrize(
    "data",
    [
        CODE.encode(),
        CODE.encode("utf-8-sig"),
        CODE.replace("\n", "\r\n").encode(),
        (CODE.replace("\n", "\r") + "\n").encode(),
    ],
)
def test_a_file_reads_alike_however_it_was_saved(data):
    tab = LabTab()
    open_file(tab, data, "my bot.v2.py")
    assert tab.use("download")["download"] == {"name": "my_bot_v2.py", "text": CODE}


@pytest.mark.parametrize(
    ("data", "cause"),
    [(CODE.encode("utf-16"), "not-python"), (b"a\0b", "not-python"), (b"#" * 500_001, "too-large")],
    ids=["utf-16", "nulls", "large"],
)
def test_a_bad_file_is_refused_and_nothing_changes(data, cause):
    tab = LabTab()
    open_file(tab, data)
    assert tab.all(data_id=cause)
    assert tab.names == ["Pairs"]


def test_a_shared_bot_is_shown_but_neither_run_nor_stored_until_it_is_kept():
    sender = LabTab()
    sender.type(CODE)
    sender.use("share")
    link = sender.find("link")[1]["value"].removeprefix(SITE)
    tab = LabTab(link=link)
    assert (tab.code, tab.last["sandboxes"]) == (CODE, [])
    assert tab.all(data_id="guest")
    assert LabTab(dict(tab.storage)).names == ["Pairs"]
    tab.use("keep")
    assert (tab.link, tab.all(data_id="guest")) == ("", [])
    assert LabTab(tab.storage).names == ["Pairs", "Pairs 2"]


def test_a_cut_link_and_one_that_unpacks_to_too_much_are_refused():
    def link(data):
        return "#bot=" + base64.urlsafe_b64encode(zlib.compress(data)).decode()

    for bad, cause in [(link(CODE.encode())[:-9], "bad-link"), (link(bytes(10**7)), "too-large")]:
        tab = LabTab(link=bad)
        assert tab.all(data_id=cause)
        assert tab.code == FIRST_LESSON.start


def test_a_browser_that_stores_nothing_says_so():
    tab = LabTab()
    tab.send("not_stored")
    assert tab.all(data_id="not-stored")
