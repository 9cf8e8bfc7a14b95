"""Bots are kept, named, opened, downloaded and shared, and none is ever lost."""

import base64
import json
import zlib
from itertools import pairwise

import pytest

from poker_squares.lab.lessons import FIRST_LESSON
from poker_squares.lab.saved_bots import MAX_BYTES
from tests.support.lab import SITE, LabTab
from tests.support.tab import Tab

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
    tab.send("edit", bot=first, was=FIRST_LESSON.start, code=CODE)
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
    tab.use("note-undo")
    assert LabTab(tab.storage).code == CODE


def test_deleting_the_last_bot_starts_the_first_lesson_again():
    tab = LabTab()
    tab.type(CODE)
    tab.use("delete")
    assert tab.code == FIRST_LESSON.start
    tab.use("note-undo")
    assert (tab.code, len(tab.names)) == (CODE, 2)


def test_two_tabs_follow_each_other():
    one = LabTab()
    other = LabTab(one.storage)
    one.type(CODE)
    assert not other.send("catch_up")["writes"]  # or they would wake each other for ever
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
    assert LabTab(tab.storage, tab.link).code == CODE  # a reload, in a browser that was fresh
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


def codes(tab):
    return sorted(json.loads(text)["code"] for key, text in tab.storage.items() if "bot/" in key)


def test_not_saved_stays_while_any_bot_is_not():
    tab = LabTab()
    first = tab.last["editor"]["bot"]
    tab.page.is_full = True
    open_file(tab, CODE.encode())
    tab.use("bot", value=first)
    tab.type("short")
    assert (codes(tab), len(tab.all(data_id="not-saved"))) == (["short"], 1)
    tab.page.is_full = False
    tab.use("tab-reference")
    assert (codes(tab), tab.all(data_id="not-saved")) == ([CODE, "short"], [])


def test_deletions_are_undone_one_by_one_whatever_was_done_since():
    tab = LabTab()
    for code in "ab":
        tab.use("new")
        tab.type(code)
    before, button = codes(tab), tab.find("delete")
    for control in (button, button, "delete", "tab-reference", "run", "stop"):
        tab.use(control)
    assert len(codes(tab)) == 1
    tab = LabTab(tab.storage, own=tab.page.own)
    for _ in range(2):
        tab.use("note-undo")
    assert (codes(tab), tab.code, tab.text("undoable")) == (before, "b", "")


def test_undo_leaves_what_another_tab_has_made_of_a_deleted_bot():
    one = LabTab()
    one.use("new")
    other = LabTab(one.storage)
    one.use("delete")
    other.type(CODE)
    one.use("note-undo")
    assert (one.code, one.find("note")[1]["data-id"]) == (CODE, "changed-since")
    assert codes(one) == sorted([CODE, FIRST_LESSON.start])


@pytest.mark.parametrize("has_heard", [False, True])
def test_keys_typed_into_code_that_another_tab_has_changed_go_to_one_copy(has_heard):
    one = LabTab()
    other, bot = LabTab(one.storage), one.last["editor"]["bot"]
    one.type("theirs")
    if has_heard:
        other.send("catch_up")
    for was, code in pairwise([FIRST_LESSON.start, "m", "mi", "mine"]):
        other.send("edit", bot=bot, was=was, code=code)
    assert (codes(one), other.code, other.names) == (
        ["mine", "theirs"],
        "mine",
        ["Pairs", "Pairs 2"],
    )
    assert other.all(data_id="forked")


def test_keys_that_another_tab_overtakes_on_their_way_to_storage_are_kept_beside_its_own():
    one = LabTab()
    other = LabTab(one.storage)

    def overtake(_reply):
        del other.meanwhile
        one.type("theirs")

    other.meanwhile = overtake
    other.type("mine")
    assert (codes(one), other.code) == (["mine", "theirs"], "mine")


def test_a_new_name_in_one_tab_and_new_code_in_another_are_both_kept():
    one = LabTab()
    other = LabTab(one.storage)
    one.type("first")
    other.use("name", value="Mine")
    one.type(CODE)
    assert (codes(one), LabTab(one.storage).names) == ([CODE], ["Mine"])


def test_bots_travel_in_the_labs_export_and_in_the_games():
    tab = LabTab()
    tab.type(CODE)
    game = Tab(tab.storage)
    game.play("A")
    for text in (tab.use("export")["download"]["text"], game.export()):
        other = LabTab()
        open_file(other, text.encode(), "export.json")
        assert (other.code, other.text("note")[:23]) == (CODE, "Added 1 bot to the lab.")
        open_file(other, text.encode(), "export.json")
        assert len(other.names) == 2
    assert other.text("note").endswith("Import its games in the game, under Statistics.")
