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
    assert tab.open("help").all("#help-shunned")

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
    tab.click("#note-offer")
    assert kept(tab) == before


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
    tab.click("#note-offer")  # Undo
    tab.click("#house-start", value="american")
    assert typed() == ["Ours", "2"]
    tab.click("#note-offer")
    tab.click("#keep-rules")
    assert kept(tab) == {"box.pair_7.touching_on": "Ours"}
    tab.do("edit_rules", rules="box")
    assert typed() == ["", "1"]
