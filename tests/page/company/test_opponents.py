"""Playing beside an opponent, and the ladder."""

import json
import os
import re
import subprocess
import sys

import pytest

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.links import Link
from poker_squares.opponents import OPPONENTS
from poker_squares.page.state.analysis import opponent_game
from poker_squares.records.record import LEVELS, Record, Versus
from poker_squares.steps import finish
from tests.support.games import played
from tests.support.tab import Tab, stored
from tools.env import ROOT

MATCH = "#rules=box&deal=42&vs=3"

pytestmark = pytest.mark.usefixtures("shallow_coach")


def their_game(level, rules="box", deal=42):
    """Played here by the public bot, apart from the page."""
    game, bot = ps.Game(rules, deal), ps.opponent(level)
    while not game.is_over:
        game = game.play(bot(game.as_turn()))
    return game


def catch_up(tab):
    """Let the opponent move, and no more: the coach's own thinking is of no interest."""
    state = lambda: tab.session.state  # noqa: E731
    is_ready = lambda: state().analysis.opponent_game(tab.record)  # noqa: E731
    tab.work(until=lambda: is_ready() and state().side and state().side[0] is tab.game)


def their_cards(tab):
    cells = tab.find("#opponent-side").all("[data-shows]")
    return {cell["data-letter"]: cell["data-shows"] for cell in cells}


def record_of(level, theirs, started, cells=LETTERS, **more):
    versus = Versus(level, played("box", 42, theirs)) if level else None
    return Record(played("box", 42, cells), started, versus=versus, **more)


def tab_with(*records):
    return Tab({f"game/42/{n}": record.to_text() for n, record in enumerate(records)})


def test_every_level_can_be_linked_to_and_stored():
    assert [Link.read(f"#vs={one.level}").vs for one in OPPONENTS] == [*range(1, LEVELS + 1)]


def test_the_opponent_follows_card_for_card_and_never_first():
    tab, theirs = Tab({}, MATCH), their_game(3)
    catch_up(tab)
    assert (their_cards(tab), tab.message) == ({}, "opponent")
    for count, cell in enumerate(LETTERS, 1):
        tab.play(cell)
        assert len(their_cards(tab)) == count - 1
        catch_up(tab)
        assert their_cards(tab) == {one: theirs.grid[one] for one in theirs.moves[:count]}
    assert tab.find("#opponent-score").text == str(theirs.score.total)
    assert (tab.is_assisted, tab.find("#verdict").text) == (False, "Magpie wins")
    assert f"You lost to Magpie, {tab.game.score.total} to" in tab.find("#message").text
    (game,) = stored(tab.store)
    assert (game["format"], game["vs"], game["vs_moves"]) == (1, 3, theirs.moves)


@pytest.mark.parametrize(
    ("rules", "is_thrifty"),
    [
        ("aisleriot", True),
        ("discards", True),
        ("two-reserves", False),
        ("touching.flush_30.discards_2.reserves_1", False),
    ],
)
def test_no_unseen_card_reaches_the_screen(rules, is_thrifty):
    tab, theirs = Tab({}, f"#rules={rules}&deal=7&vs=8"), their_game(8, rules, 7)

    def check():
        catch_up(tab)
        text = json.dumps([tab.find("#opponent-side").children, tab.sheet])
        assert not [card for card in tab.game.unseen if f'"{card}"' in text or f" {card}" in text]

    while not tab.game.is_over:
        moves = tab.game.legal_moves()
        spare = [] if is_thrifty else [one for one in moves if one.kind in ("discard", "reserve")]
        move = (spare or moves)[0]
        if move.kind == "flip":
            tab.do("flip")
        else:
            tab.do("drag", cell=move)
        check()
    tab.open("opponent")
    check()
    hidden = set(theirs.grid) & set(tab.game.unseen)
    assert len(tab.body.all(".back")) == len(hidden)
    assert bool(hidden) == (rules == "discards")
    assert tab.find("#opponent-score").text == str(theirs.score.total)
    assert len(tab.open("result").one("#opponent-grid").all(".back")) == len(hidden)
    assert tab.body.one("#turning-points").all("li")


def test_undo_reload_and_a_second_tab_keep_the_opponent_in_step():
    tab = Tab({}, MATCH)
    tab.play("ABC")
    tab.do("undo")
    catch_up(tab)
    assert len(their_cards(tab)) == 2
    tab.reload("")
    other = Tab(tab.store)
    other.play("M")
    tab.do("catch_up")
    catch_up(tab)
    assert (len(their_cards(tab)), tab.find("#open-opponent")["data-level"]) == (3, 3)


def test_results_show_both_grids_and_the_turning_cards():
    tab = Tab({}, "#rules=box&deal=42&vs=1")
    tab.play(their_game(8).moves)
    catch_up(tab)
    body = tab.open("result")
    assert body.one(".headline").text == "You beat Crab!"
    assert [cell["data-shows"] for cell in body.one("#opponent-grid").all(".cell")] == [
        *their_game(1).grid
    ]
    swings = [point["data-swing"] for point in body.one("#turning-points").all("li")]
    assert (len(swings), sum(swings) > 0) == (3, True)
    margin = their_game(8).score.total - their_game(1).score.total
    assert sum(swings) + body.one("#other-cards")["data-swing"] == margin
    assert len(body.one("#own-grid").all("[data-heat=turning]")) == 3
    tab.click("#next-match")
    assert (tab.panel, tab.filled, tab.record.versus) == (None, "", Versus(1))


def test_the_same_moves_tie_and_nothing_turns():
    tab = Tab({}, MATCH)
    tab.play(their_game(3).moves)
    catch_up(tab)
    body = tab.open("result")
    assert (body.one(".headline").text, body.all("#turning-points")) == ("A tie!", [])


def test_choosing_an_opponent_keeps_a_fresh_deal_and_spares_a_begun_game():
    tab = Tab({}, "#deal=daily")
    assert not tab.table.all("#open-opponent") + tab.table.all("#offer-company")
    for id in ("open-menu", "open-company", "open-ladder", "level-5"):
        tab.click(f"#{id}")
    assert (bool(tab.record.daily), tab.record.versus) == (True, Versus(5))
    tab.play("AB")
    tab.do("challenge", level="2")
    assert (tab.filled, tab.record.versus) == ("", Versus(2))
    tab.do("go_back")
    assert (tab.filled, tab.record.versus) == ("AB", Versus(5))
    tab.click("#new-game")
    assert tab.record.versus == Versus(2)
    tab.open("ladder")
    tab.click("#play-alone")
    assert not tab.table.all("#open-opponent")


def test_where_cards_move_there_is_no_opponent():
    tab = Tab({}, MATCH)
    tab.do("new_game", rules="shuffle")
    assert tab.record.versus is None
    tab.follow("#vs=4")
    assert (str(tab.game.rules), tab.record.versus) == ("box", Versus(4))
    for link in ("#rules=shuffle&vs=3", "#deal=1&vs=9", "#vs=owl"):
        assert Tab({}, link).panel == "bad-link"


def test_an_embed_follows_its_attribute():
    tab = Tab({}, MATCH, slot="one")
    tab.play("A")
    tab.follow("#rules=box&deal=42&vs=6")
    assert (tab.filled, tab.record.versus) == ("A", Versus(6))
    tab.follow("#rules=box&deal=42")
    assert (tab.filled, tab.record.versus) == ("A", None)


def test_a_game_left_at_once_still_gets_its_result_and_travels_in_an_export():
    tab = Tab({}, MATCH)
    tab.play(LETTERS)
    early, tab = tab.export(), Tab(tab.store, "#deal=5")
    tab.work()
    assert "lost 1" in tab.open("ladder").one("#level-3").text
    for order in ([early, tab.export()], [tab.export(), early]):
        other = Tab({})
        for text in order:
            other.import_text(text)
        assert "Won 0, tied 0, lost 1" in other.open("ladder").one("#level-3").text


def test_the_ladder_counts_unassisted_games_and_suggests_the_next():
    good = finish(opponent_game(8, ps.RULES["box"], 42)).moves
    win, loss = (lambda n: record_of(4, LETTERS, n, good)), (lambda n: record_of(4, good, n))

    def suggested(*records):
        return tab_with(*records).open("ladder").one("[data-suggested]")["id"]

    assert suggested() == "level-1"
    assert suggested(loss(1), win(2), win(3), win(4)._replace(assisted=True)) == "level-4"
    assert suggested(win(1), loss(2), win(3), win(4)) == "level-5"
    body = tab_with(win(1), win(2), loss(3), record_of(4, LETTERS, 4)).open("ladder")
    assert body.one("#level-4").one(".record").text == "Won 2, tied 1, lost 1"
    assert not body.all("[aria-disabled]")


def test_the_third_win_earns_a_star_and_offers_the_next_opponent():
    good = their_game(8).moves
    tab = tab_with(*(record_of(1, LETTERS, n, good) for n in range(4)))
    for number, is_third in enumerate([False, False, True, False]):
        tab.do("resume", key=f"game/42/{number}")
        assert bool(tab.open("result").all("#moved-up")) == is_third
        assert ("Hare" in tab.find("#next-match").text) == is_third
    assert [rung["id"] for rung in tab.open("ladder").all("[data-star]")] == ["level-1"]


def test_the_opponent_stays_until_it_is_changed():
    tab = Tab({})
    tab.do("challenge", level="5")
    tab.do("new_game", rules="shuffle")
    tab.do("daily", rules="box")
    assert tab.record.versus == Versus(5)
    assert Tab(tab.store, "#deal=9").record.versus == Versus(5)
    assert Tab(tab.store, "#deal=8", slot="embed").record.versus is None
    tab.do("challenge", level="0")
    tab.do("new_game")
    assert tab.record.versus is None
    tab.store["setting/opponent"] = "owl"
    tab.do("new_game")
    assert tab.record.versus is None


def test_a_game_alone_imports_nothing_for_company():
    script = """
import sys
from poker_squares.page.session import Session
from tests.support.storage import StandInStorage
browser = {"agent": "", "slot": "", "languages": [], "single_file": None}
request = {"action": {"do": "start", "args": {}}, "now": 1, "seed": 1, "today": "2027-01-15"}
request |= {"midnight": 2, "site": "", "link": "", "browser": browser, "opened": None, "stored": {}}
request["is_unsaved"] = False
while "need" in (reply := Session().handle(request)):
    request["stored"] |= StandInStorage({}).read(reply["need"])
print("screen" in reply, *sys.modules)
"""
    paths = os.pathsep.join(map(str, [ROOT, ROOT / "engine"]))
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONPATH": paths}, text=True
    )
    assert printed.startswith("True")
    assert not re.findall(r"poker_squares\S*(?:company|opponents|friends|party|lockstep)", printed)
