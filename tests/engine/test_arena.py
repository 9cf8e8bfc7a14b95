import itertools
import json
import re
from pathlib import Path
from statistics import fmean

import pytest

from poker_squares import RULES, Game
from poker_squares.arena.luck import luck
from poker_squares.arena.match import Match
from poker_squares.arena.results import Estimate, tally
from poker_squares.cards import DECK
from poker_squares.cells import CELLS
from poker_squares.cli import main
from poker_squares.deals import dealt_cards

BOX = RULES["box"]

UNRULY = """
import os, sys

def chatty(grid, card, rules):
    print("thinking")
    os.write(1, b"aloud")
    return grid.empty_cells[0].lower()

def dies_once(grid, card, rules):
    if card == {fatal!r} and not any(grid):
        os._exit(3)
    sys.exit("enough")

not_a_function = 7
"""


@pytest.fixture
def arena(capfd, tmp_path, monkeypatch):
    (tmp_path / "unruly.py").write_text(UNRULY.format(fatal=str(dealt_cards(1)[0])))
    (tmp_path / "broken.py").write_text("def bot(:")
    (tmp_path / "fatal.py").write_text("import os; os._exit(4)")
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(["arena", "--jobs", "2", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capfd.readouterr()

    return run


def test_unruly_bots_do_not_spoil_the_run(arena):
    status, out, err = arena("unruly:dies_once", "unruly.py:chatty", "--games", "2", "--json")
    dies, chatty = json.loads(out)["bots"]
    assert status == 0
    assert dies["raw"]["mean"] == 0
    assert dies["forfeits"] == [
        {"deal": 1, "cause": "card 1: ended its process with status 3"},
        {"deal": 2, "cause": "card 1: raised SystemExit: enough"},
    ]
    in_order = [Game("box", deal, "".join(CELLS)).score.total for deal in (1, 2)]
    assert (chatty["raw"]["mean"], chatty["forfeits"]) == (fmean(in_order), [])
    assert "thinking" in err
    assert "4/4 games" in err


def test_the_bot_in_the_manual_plays(arena, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", manual, re.S)[1])
    status, out, _ = arena("mybot:play", "quick", "--games", "1", "--rules", "american")
    assert status == 0
    assert "quick - mybot:play" in out
    assert "forfeited" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["clever"], "'clever' is not a bot"),
        (["absent:bot"], "No module named 'absent'"),
        (["unruly:absent"], "no attribute 'absent'"),
        (["unruly:not_a_function"], "is not a function"),
        (["broken:bot"], "SyntaxError"),
        (["fatal:bot"], "cannot load fatal:bot: it ended its process with status 4"),
        (["quick", "quick"], "named twice"),
        (["quick", "--rules", "shuffle"], "no coach for shuffle"),
        (["quick", "--games", "0"], "'0' is not a number from 1"),
        (["quick", "--untidy", "25"], "from 0 to 24"),
        (["quick", "--deal", "0"], "not a deal number"),
    ],
)
def test_bad_arguments_are_refused_in_one_line(arena, arguments, cause):
    status, out, err = arena(*arguments)
    assert status != 0
    assert cause in err
    assert (out, err.count("\n")) == ("", 1)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda *_: 1 / 0, "card 1: raised ZeroDivisionError: division by zero"),
        (lambda *_: "A", "card 2: played A, which is taken"),
        (lambda *_: "Z", "card 1: 'Z' is not a cell"),
        (lambda *_: None, "card 1: returned NoneType, not a cell"),
        (lambda: "A", "card 1: raised TypeError"),
    ],
)
def test_a_fault_forfeits_the_game(bot, cause):
    match = Match("bot", BOX, 1)
    match.play(bot)
    assert match.forfeit.startswith(cause)
    assert match.total == 0


def test_every_bot_gets_the_same_untidy_start():
    seen = []
    for _ in range(2):
        Match("bot", BOX, 5, untidy=3).play(lambda grid, card, rules: seen.append((grid, card)))
    assert seen[0] == seen[1]
    assert (len(seen[0][0].empty_cells), seen[0][1]) == (22, dealt_cards(5)[3])


def test_the_luck_of_a_draw_averages_zero():
    first = dealt_cards(1)[0]
    lucks = [luck(BOX, [first, card], CELLS[:1]) for card in DECK if card != first]
    assert fmean(lucks) == pytest.approx(luck(BOX, [first], CELLS[:1]), abs=1e-9)
    assert max(lucks) > min(lucks) + 1


def test_the_luck_of_an_untidy_placement_averages_zero():
    aisleriot = RULES["aisleriot"]
    # The first card's suit cannot matter, nor which of the cells that are alike by symmetry.
    alike = {"A": 8, "B": 8, "C": 8, "M": 1}
    lucks = [
        count * luck(aisleriot, [card], [CELLS[ord(cell) - ord("A")]], untidy=1)
        for card, (cell, count) in itertools.product(DECK[::4], alike.items())
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-6)
    assert max(lucks) > 0


def test_differences_are_paired_by_deal():
    totals = {"one": [10, 70, 40], "other": [11, 73, 42]}
    matches = [
        Match(bot, BOX, deal, total=total, adjusted=total / 2)
        for bot, scores in totals.items()
        for deal, total in enumerate(scores, 1)
    ]
    (one, _), (difference,) = tally(list(totals), matches[:3] + matches[:2:-1])
    assert (one.raw.mean, one.win_rate) == (40, pytest.approx(1 / 3))
    assert one.raw.error == pytest.approx(30 / 3**0.5)
    assert (difference.bot, difference.against) == ("other", "one")
    assert difference.raw == Estimate(2, pytest.approx(1 / 3**0.5))
    assert difference.adjusted.mean == 1
