"""Cheers, the marks and labels of big hands, the opponent's remarks and the offer of sound."""

import re

import pytest

from poker_squares import RULES
from poker_squares.core.cells import LETTERS
from poker_squares.teaching.made import strengths
from tests.support.tab import Tab

pytestmark = pytest.mark.usefixtures("shallow_coach")

KINGS = "YASBCD"
"""On deal 245, these moves put the four kings on A to D."""


def cheered(tab):
    """The strength of the cheer on each cell."""
    return {
        found[1]: motion["strength"]
        for motion in tab.reply.get("motions", ())
        if motion["kind"] == "cheer" and (found := re.search(r'letter="(.)"', motion["at"]))
    }


def gilded(tab):
    return "".join(cell["data-cell"] for cell in tab.table.all(".cell") if cell["data-made"])


def posed(row, card, rules="box"):
    cards = [*row.split(), *["--"] * 25][:25]
    return Tab({}, f"#rules={rules}&grid={'+'.join(cards)}&card={card}")


def test_the_card_that_makes_a_hand_is_cheered_and_the_spare_one_is_not():
    tab, seen = Tab({}, "#rules=box&deal=245", sound=True), []
    tab.play(KINGS[:3])
    for cell in "BCDE":
        tab.play(cell)
        seen.append((cheered(tab), len(tab.reply["notes"])))
    assert seen == [
        (dict.fromkeys("AB", 1), 2),
        (dict.fromkeys("ABC", 2), 4),
        (dict.fromkeys("ABCD", 4), 8),
        ({}, 1),
    ]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("box", [4, 4, 4, 3, 2, 3, 2, 1, 1, 0]), ("american", [4, 4, 4, 3, 3, 2, 2, 1, 1, 0])],
)
def test_a_cheer_is_in_proportion_to_the_points(rules, expected):
    assert [strengths(RULES[rules])[points] for points in RULES[rules].points.values()] == expected


@pytest.mark.parametrize("rules", ["box.flush_-1", "shuffle"])
def test_where_an_open_line_promises_nothing_the_cheer_waits_for_its_last_card(rules):
    tab = Tab({}, f"#rules={rules}&deal=245")
    tab.play(KINGS)
    assert (cheered(tab), gilded(tab)) == ({}, "")
    tab.play("E")
    assert (cheered(tab), gilded(tab)) == (dict.fromkeys("ABCD", 4), "ABCD")


def test_a_big_hand_stays_marked_through_a_reload_until_it_is_undone():
    tab = Tab({}, "#rules=aisleriot&deal=245")
    tab.play("BACGMS")
    tab.reload()
    assert (gilded(tab), cheered(tab)) == ("AGMS", {})
    assert tab.find("[data-line=diagonal-1]")["data-made"]
    tab.do("undo")
    assert (gilded(tab), cheered(tab)) == ("", {})


def test_a_card_from_a_reserve_is_cheered():
    tab = Tab({}, "#rules=one-reserve&deal=245")
    tab.play(KINGS[:-1])
    tab.click("#keep-1")
    tab.do("drag", cell="D", reserve="0")
    assert cheered(tab) == dict.fromkeys("ABCD", 4)


@pytest.mark.parametrize(
    ("rules", "row", "card", "label"),
    [
        ("box", "7H 8C 9D TS", "2C", "6/J 8 left"),
        ("box", "7H 8C 9D TS", "JC", "6/J in hand"),
        ("box", "7H 7C 7D", "2C", "+67 1 left"),
        ("box", "7H 7C TD TS", "2C", "+37/10 4 left"),
        ("box", "7H 7C 7D TS", "7S", "+67 in hand"),
        ("box", "6H QC 5D", "2C", ""),
        ("box", "6H 6C", "2C", "+1Pair"),
        ("box", "2H 7H 9H KH", "2C", ""),
        ("american", "2H 7H 9H KH", "2C", "♥ 9 left"),
        ("american", "TH JH QH KH", "2C", "♥ 9 left"),
        ("box.straight_-5", "7H 8C 9D TS", "2C", ""),
    ],
)
def test_a_line_shows_what_it_needs_only_one_card_from_a_big_hand(rules, row, card, label):
    assert posed(row, card, rules).find("[data-line=row-1]").one(".worth").text == label


def test_sound_is_offered_once_at_the_first_big_hand():
    tab = Tab({}, "#rules=box&deal=245")
    del tab.store["setting/warned"]
    tab.play(KINGS[:-1])
    assert not tab.table.all("#sound-on")
    tab.play("D")
    assert (tab.message, tab.reply.get("notes")) == ("sound", None)
    ignoring = Tab(dict(tab.store), is_new=True)
    ignoring.do("undo")
    ignoring.play("D")
    assert not ignoring.table.all("#sound-on")
    assert tab.click("#sound-on")["notes"]
    assert (tab.store["setting/sound"], tab.table.all("#sound-on")) == ("on", [])


def test_a_player_who_turned_sound_off_is_not_offered_it():
    tab = Tab({}, "#rules=box&deal=245", is_new=True, sound=False)
    tab.play(KINGS)
    assert not tab.table.all("#sound-on")


@pytest.mark.parametrize("rules", ["box", "aisleriot"])
def test_the_opponent_remarks_on_big_hands_and_is_otherwise_quiet(rules):
    tab, remarks = Tab({}, f"#rules={rules}&deal=245&vs=8", auto_turn=True), {}
    for cell in [*KINGS, *(cell for cell in LETTERS[:-2] if cell not in KINGS)]:
        tab.play(cell)
        tab.work(until=lambda: tab.session.state.side[0] is tab.game)
        tab.work(until=lambda: tab.session.state.analysis.opponent_game(tab.record))
        if tab.message == "remark":
            remarks[cell] = tab.find("#message").text
    assert "D" in remarks
    assert len(remarks) <= 7
    assert all(text.startswith("Owl: ") and len(text.split()) <= 10 for text in remarks.values())
