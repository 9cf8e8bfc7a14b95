"""Making, editing and removing house rules. No slip in the editor loses anything."""

import json

import pytest

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from tests.support.tab import Tab, stored

pytestmark = pytest.mark.usefixtures("shallow_coach")


def house(tab, start="box", **fields):
    tab.do("edit_rules", rules=start)
    for name, value in fields.items():
        tab.click(f"#house-{name}", value=value)
    tab.click("#keep-rules")
    return tab.find("#note")["data-id"] if tab.sheet else None


def test_house_rules_are_named_kept_shared_and_counted_apart():
    tab = Tab({}, site="https://example.org/")
    fields = {"flush": " −128", "nothing": "+127", "discards": "2", "touching": "on"}
    assert house(tab, "american", title="<b>Nan’s</b>", win_mark="", **fields) is None
    rules = ps.RULES["american"].replace(
        points={"flush": -128, "nothing": 127}, discards=2, touching=True, win_mark=None
    )
    assert (tab.game.rules, tab.find("#title").text) == (rules, "<b>Nan’s</b>")
    tab.play(LETTERS)
    assert (tab.statistics(str(rules))["played"], tab.statistics("american")["played"]) == (
        "1",
        "0",
    )
    assert "<b>Nan’s</b>" in tab.open("games").one("#rule-sets").text
    assert tab.open("help", part="strategy").all("#help-shunned")

    link = tab.open("house", rules=str(rules)).one("#shared-rules").text
    assert Tab({}, link.removeprefix("https://example.org/")).game.rules == rules
    other = Tab({})
    other.import_text(tab.export())
    assert json.loads(other.store["setting/house"]) == {str(rules): "<b>Nan’s</b>"}


def test_editing_replaces_kept_rules_and_removing_them_keeps_their_games():
    tab = Tab({})
    house(tab, title="Ours", pair="2")
    tab.play("A")
    assert house(tab, "american", title="Ours", pair="4") == "name-taken"
    house(tab, "box.pair_2", pair="3")
    assert (tab.message, tab.table.all("#go-back") != []) == ("rules-changed", True)
    assert json.loads(tab.store["setting/house"]) == {"box.pair_3": "Ours"}
    tab.do("edit_rules", rules="box.pair_3")
    tab.click("#forget-rules")
    assert json.loads(tab.store["setting/house"]) == {}
    assert "box.pair_2" in {game["rules"] for game in stored(tab.store)}
    other = Tab({})
    other.import_text(tab.export())
    listed = other.open("statistics").one("[value=box.pair_2]").text
    assert listed == "Ours (old rules). Like Box Poker, except: pair 2."
    tab.open("house", editing="box.pair_3")
    assert not tab.body.all("#forget-rules")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"flush": "1.5"}, "out-of-range"),
        ({"flush": ""}, "out-of-range"),
        ({"cards_move": "on", "discards": "1"}, "senseless-rules"),
        ({"win_mark": "231"}, "mark-too-high"),
        ({"win_mark": "0"}, "mark-too-low"),
        ({hand.id: "4" for hand in ps.Hand}, "pointless"),
        ({}, "is-a-preset"),
        ({"pair": "2", "title": "Box Poker"}, "name-taken"),
        ({"pair": "2", "title": " "}, "no-name"),
    ],
)
def test_rules_that_make_no_sense_are_refused_with_the_reason(fields, cause):
    tab = Tab({})
    assert house(tab, **{"title": "Ours", **fields}) == cause
    assert "setting/house" not in tab.store


def kept(tab):
    return json.loads(tab.store["setting/house"])


def test_the_faulty_field_is_marked_and_gone_to():
    for fields, id in [({"pair": "x"}, "house-pair"), ({"pair": "1,000"}, "house-title")]:
        tab = Tab({})
        house(tab, **fields)
        assert (tab.body.one("[aria-invalid]")["id"], tab.reply["focus"]) == (id, id)


@pytest.mark.parametrize("start", ["box", "box.flush_8"])
def test_rules_never_take_the_place_of_others(start):
    tab = Tab({})
    house(tab, title="Friday", flush="9")
    house(tab, title="Office", flush="8")
    assert house(tab, start, flush="9") == "rules-taken"
    assert kept(tab) == {"box.flush_9": "Friday", "box.flush_8": "Office"}


def test_rules_are_renamed_copied_and_brought_back_after_removal():
    tab = Tab({})
    house(tab, title="Friday", flush="9")
    house(tab, "box.flush_9", title="Monday")
    house(tab, "box.flush_9", title="Copy", pair="2")
    before = {"box.flush_9": "Monday", "box.flush_9.pair_2": "Copy"}
    assert kept(tab) == before
    tab.do("edit_rules", rules="box.flush_9")
    tab.click("#forget-rules")
    house(Tab(tab.store), title="Theirs", pair="5")
    tab.click("#note-undo")
    assert kept(tab) == before | {"box.pair_5": "Theirs"}
    tab.click("#note-undo")
    assert kept(tab)["box.flush_9"] == "Friday"


def test_a_draft_outlasts_closing_reloading_and_starting_from_other_rules():
    def typed():
        return [str(tab.find(f"#house-{name}")["value"]) for name in ("title", "pair")]

    tab = Tab({})
    tab.do("edit_rules", rules="box")
    for name, value in {"title": "Ours", "pair": "7", "touching": "on"}.items():
        tab.click(f"#house-{name}", value=value)
    tab.reload()
    tab.do("edit_rules", rules="american")
    assert (typed(), tab.find("#house-touching")["checked"]) == (["Ours", "7"], True)
    tab.click("#note-offer")  # Start again
    assert typed() == ["", "2"]
    tab.click("#note-undo")
    tab.click("#house-start", value="american")
    assert typed() == ["Ours", "2"]
    tab.click("#note-undo")
    tab.click("#keep-rules")
    assert kept(tab) == {"box.pair_7.touching_on": "Ours"}
    tab.do("edit_rules", rules="box")
    assert typed() == ["", "1"]


def begin(tab, rules="box", **fields):
    tab.do("edit_rules", rules=rules)
    for name, value in fields.items():
        tab.click(f"#house-{name}", value=value)
    return tab


def field(tab, name):
    return str(tab.find(f"#house-{name}")["value"])


def test_each_change_of_the_start_is_undone_in_turn_and_typing_since_can_be_redone():
    tab = begin(Tab({}), pair="7")
    for start in ("american", "aisleriot"):
        tab.click("#house-start", value=start)
    tab.click("#house-pair", value="8")
    tab.reload()
    begin(tab)
    seen = []
    for button in ("undo", "redo", "undo", "undo"):
        tab.click(f"#note-{button}")
        seen.append(field(tab, "pair"))
    assert (seen, tab.find("#undoable").text) == (["2", "8", "2", "7"], "")


def test_rules_begun_in_two_tabs_are_both_kept():
    one = begin(Tab({}))
    other = begin(Tab(one.store))
    one.click("#house-title", value="One")
    other.click("#house-title", value="Other")
    assert other.find("#note")["data-id"] == "forked"
    one.click("#house-pair", value="5")
    for tab, title in ((one, "One"), (other, "Other")):
        tab.reload()
        assert field(begin(tab), "title") == title
    third = begin(Tab(one.store))
    third.click("#note-other")
    assert field(third, "title") == "Other"
    one.click("#keep-rules")
    assert field(begin(Tab(one.store)), "title") == "Other"


def test_what_another_tab_writes_during_a_request_is_not_replaced():
    def meanwhile(key, text):
        tab.meanwhile = lambda reply: key in reply["writes"] and tab.store.update({key: text})

    tab = begin(Tab({}), title="Ours")
    meanwhile("draft/house:", theirs := '{"rules": "box", "title": "Theirs"}')
    tab.click("#house-pair", value="5")
    drafts = [text for key, text in tab.store.items() if key.startswith("draft/")]
    assert (drafts[0], json.loads(drafts[1])["pair"]) == (theirs, "5")
    meanwhile("setting/house", '{"box.pair_9": "Theirs"}')
    tab.click("#keep-rules")
    assert (kept(tab), tab.message) == ({"box.pair_9": "Theirs"}, "clashed")


def test_a_links_rules_have_a_draft_of_their_own():
    tab = begin(Tab({}), title="Waiting")
    tab.follow("#rules=box.flush_9")
    assert (field(begin(tab, "box.flush_9"), "flush"), field(tab, "title")) == ("9", "")
    tab.click("#house-title", value="Linked")
    assert field(begin(tab), "title") == "Waiting"
    assert field(begin(tab, "box.flush_9"), "title") == "Linked"
