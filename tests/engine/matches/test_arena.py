import csv
import itertools
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from statistics import fmean
from time import monotonic, sleep

import pytest

import poker_squares
from poker_squares import RULES, Game
from poker_squares.coach.luck import luck
from poker_squares.core.cards import DECK
from poker_squares.core.cells import CELLS
from poker_squares.core.deals import dealt_cards
from poker_squares.matches.arena.display import difference_rows
from poker_squares.matches.arena.results import Estimate, tally
from poker_squares.matches.bot_side.loading import Source
from poker_squares.matches.hosts.caller import Caller
from poker_squares.matches.match import Match, Terms
from poker_squares.matches.referee import Referee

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


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "unruly.py").write_text(UNRULY.format(fatal=str(dealt_cards(1)[0])))
    (tmp_path / "broken.py").write_text("def bot(:")
    (tmp_path / "fatal.py").write_text("import os; os._exit(4)")


def test_unruly_bots_do_not_spoil_the_run(arena):
    status, out, err = arena("unruly:dies_once", "unruly.py:chatty", "--games", "2", "--json")
    dies, chatty = json.loads(out)["bots"]
    assert status == 0
    assert dies["raw"]["mean"] == 0
    assert dies["forfeits"] == [
        {"deal": 1, "cause": "card 1: ended its process with status 3"},
        {"deal": 2, "cause": "card 1: raised SystemExit: enough"},
    ]
    totals = [in_order(CELLS, deal) for deal in (1, 2)]
    assert (chatty["raw"]["mean"], chatty["forfeits"]) == (fmean(totals), [])
    assert "[unruly.py:chatty] thinking\n" in err
    assert err.count("aloud") == 2 * len(CELLS)
    assert "4/4 games" in err


def in_order(cells, deal=1):
    return Game("box", deal, "".join(cells)).score.total


def test_two_files_of_one_name_are_two_bots_with_their_own_siblings(arena, tmp_path):
    for folder, index in (("old", 0), ("new", 1)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "plan.py").write_text(f"INDEX = {index}")
        (tmp_path / folder / "bot.py").write_text(
            "def play(grid, card, rules):\n"
            "    import plan\n"
            "    return grid.empty_cells[:plan.INDEX + 1][-1]"
        )
    _, out, _ = arena("old/bot.py:play", "new/bot.py:play", "--games", "1", "--jobs", "1", "--json")
    totals = [in_order(CELLS), in_order([*CELLS[1:], CELLS[0]])]
    assert totals[0] != totals[1]
    assert [bot["raw"]["mean"] for bot in json.loads(out)["bots"]] == totals


@pytest.mark.parametrize("bot", ["random.py", "random", "coach.py", "select.py"])
def test_a_bot_may_have_the_name_of_another_module(arena, tmp_path, bot):
    (tmp_path / "plan.py").write_text("def first(cells): return cells[0]")
    (tmp_path / bot).with_suffix(".py").write_text(
        "import random, plan\n"
        "def play(grid, card, rules): return random.choice([plan.first(grid.empty_cells)])"
    )
    _, out, _ = arena(f"{bot}:play", "--games", "1", "--json")
    (standing,) = json.loads(out)["bots"]
    assert (standing["raw"]["mean"], standing["forfeits"]) == (in_order(CELLS), [])


ENDLESS = """
import itertools, os, subprocess, sys

def stuck(grid, card, rules):
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    print(os.getpid())
    sum(itertools.repeat(0))  # never lets another thread run

def waits(grid, card, rules):
    if not any(grid):
        open("gate").close()
    return grid.empty_cells[0]
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can end a bot stuck in C")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "SIGHUP", "SIGINT", "closed pipe"])
def test_no_way_of_ending_the_arena_leaves_a_process(tmp_path, ending):
    (tmp_path / "endless.py").write_text(ENDLESS)
    os.mkfifo(tmp_path / "gate")
    start = (
        "import signal, sys; from poker_squares.cli import main;"
        # Either may be ignored where the tests run in the background.
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL); sys.exit(main())"
    )
    bots = ["endless:stuck", "endless:waits"]
    with subprocess.Popen(
        [sys.executable, "-c", start, "arena", *bots, "--games", "1", "--jobs", "2"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(Path(poker_squares.__file__).parents[1])},
        stderr=subprocess.PIPE,
    ) as run:
        worker = int(run.stderr.readline().split()[-1])
        try:
            if ending == "closed pipe":
                run.stderr.close()
                (tmp_path / "gate").write_text("")  # a game ends, and the arena tries to say so
            else:
                run.send_signal(getattr(signal, ending))
            run.wait(60)
            deadline = monotonic() + 60
            while running_in(tmp_path) and monotonic() < deadline:
                sleep(0.05)
            assert running_in(tmp_path) == []
        finally:
            run.kill()
            with suppress(ProcessLookupError):
                os.killpg(worker, signal.SIGKILL)


def running_in(folder):
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has ended
            if (process / "cwd").readlink() == folder.resolve():
                found.append(process.name)
    return found


def test_the_coach_plays_for_the_goal_given_and_luck_can_be_left_in(arena):
    def total(goal):
        game = Game("box", 1)
        while not game.is_over:
            game = game.play(game.advise(goal=goal)[0].move)
        return game.score.total

    _, out, _ = arena("quick", "random", "--games", "1", "--goal", "win", "--raw", "--json")
    result = json.loads(out)
    assert result["bots"][0]["raw"]["mean"] == total("win") != total("points")
    assert result["bots"][0]["adjusted"] is result["differences"][0]["adjusted"] is None
    assert result["goal"] == "win"


def test_a_table_leaves_out_the_figures_that_a_run_does_not_have(arena):
    _, out, _ = arena("random", "--games", "2", "--raw", "--rules", "american.win_none")
    assert out.splitlines()[2].split() == ["bot", "mean", "ms", "a", "move", "forfeits"]


def test_the_bot_in_the_manual_plays(arena, tmp_path):
    manual = (Path(__file__).parents[3] / "docs/bots.md").read_text(encoding="utf-8")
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
        (["absent.py:bot"], "No such file"),
        (["unruly:absent"], "no attribute 'absent'"),
        (["unruly:not_a_function"], "is not a function"),
        (["broken:bot"], "SyntaxError"),
        (["fatal:bot"], "cannot load fatal:bot: it ended its process with status 4"),
        (["quick", "quick"], "named twice"),
        (["quick", "--systems", "american,martian"], "'martian' is not a system"),
        (["quick", "--systems", "box.discards_2"], "changes more than points"),
        (["quick", "--with", "numpy"], "add --sandbox"),
        (["quick", "--clock", "-1"], "--clock"),
        (["quick", "--csv", "--json"], "--csv prints the table alone"),
        (["quick", "--goal", "glory"], "'glory' is not a goal"),
        (["quick", "--goal", "win", "--rules", "american.win_none"], "no mark to play for"),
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
    (row,) = poker_squares.compete({"bot": bot}, games=1).rows
    assert row["forfeit"].startswith(cause)
    assert row["total"] == 0


def test_every_bot_gets_the_same_untidy_start():
    seen = []
    for _ in range(2):
        host = Caller(lambda turn: seen.append((turn.grid, turn.card)), print)
        [*Referee("bot", BOX, Terms(untidy=3), lambda host=host: host).matches([5])]
    assert seen[0] == seen[1]
    assert (len(seen[0][0].empty_cells), seen[0][1]) == (22, dealt_cards(5)[3])


def stacked(monkeypatch, rules, cards, moves):
    """A game whose stock begins with these cards."""
    stock = [*cards, *(card for card in DECK if card not in cards)]
    monkeypatch.setattr("poker_squares.core.game.dealt_cards", lambda deal, count: stock[:count])
    return Game(rules, 1, moves)


@pytest.mark.parametrize(("rules", "move"), [("aisleriot", "0A"), ("aisleriot.discards_1", "03")])
def test_the_luck_of_a_draw_averages_zero(monkeypatch, rules, move):
    first, *others = DECK
    lucks = [luck(stacked(monkeypatch, rules, [first, card], move + "0")) for card in others]
    assert fmean(lucks) == pytest.approx(luck(stacked(monkeypatch, rules, [first], move)), abs=1e-9)
    assert max(lucks) > min(lucks) + 0.5


def test_the_luck_of_an_untidy_placement_averages_zero(monkeypatch):
    # The first card's suit cannot matter, nor which of the cells that are alike by symmetry.
    alike = {"A": 8, "B": 8, "C": 8, "M": 1}
    lucks = [
        count * luck(stacked(monkeypatch, "aisleriot", [card], "0" + cell), untidy=1)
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


def test_the_table_names_the_bot_that_is_really_better_whichever_comes_first():
    totals = {"weak": [10, 30, 20, 15, 25], "strong": [40, 62, 49, 45, 58]}
    totals["lucky"] = [20, 25, 30, 5, 26]
    matches = [
        Match(bot, BOX, deal, total=total)
        for bot, scores in totals.items()
        for deal, total in enumerate(scores, 1)
    ]
    _, *rows = difference_rows(tally(list(totals), matches)[1], 5)
    assert [row[-1] for row in rows] == ["strong", "could be luck", "strong"]


REMEMBERS = """
games = 0
class Bot:
    def start(self):
        global games
        games += 1
    def play(self, turn):
        moves = turn.legal_moves()
        return moves[games % len(moves)]
"""


def test_no_result_depends_on_the_number_of_cores(arena, tmp_path):
    (tmp_path / "remembers.py").write_text(REMEMBERS)
    options = "remembers.py", "random", "--games=16", "--raw", "--links", "--json"
    one, three = (json.loads(arena(*options, f"--jobs={jobs}")[1])["links"] for jobs in (1, 3))
    rows = poker_squares.compete({"a": Source(REMEMBERS), "b": "random"}, games=16).rows
    assert one == three
    assert [link["total"] for link in one] == [row["total"] for row in rows]


def test_the_csv_has_every_figure_of_the_json(arena):
    (bot,) = json.loads(arena("random", "--games=2", "--json")[1])["bots"]
    (row,) = csv.DictReader(arena("random", "--games=2", "--csv")[1].splitlines())
    assert [*row][:6] == ["bot", "mean", "error", "win_rate", "forfeits", "cause"]
    figures = [float(row[key]) for key in ("mean", "error", "adjusted_mean", "adjusted_error")]
    assert figures == [*bot["raw"].values(), *bot["adjusted"].values()]


def test_a_bot_that_cannot_load_ends_the_run_before_the_others_play(arena):
    status, _, err = arena("unruly:chatty", "broken.py", "--jobs", "1")
    assert status == 1
    assert "SyntaxError" in err
    assert "thinking" not in err
