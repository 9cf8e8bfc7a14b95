"""Bots played in this process, as a notebook and the lab play them."""

import json
import random
import subprocess
import sys
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import pytest

import poker_squares as ps
from poker_squares.matches.bot_side.loading import Source
from poker_squares.matches.bot_side.runner import Runner
from poker_squares.matches.compete import compete
from poker_squares.matches.match import (
    BEFORE_PLAY,
    CUT,
    MAX_PRINTED_A_GAME,
    MAX_PRINTED_A_MOVE,
    Terms,
)
from poker_squares.matches.pool import Pool
from poker_squares.matches.referee import Referee

ROOT = Path(__file__).parents[3]
BOX = ps.RULES["box"]
IN_ORDER = "ABCDEFGHIJKLMNOPQRSTUVWXY"

CHANCY = """
import random
SKIP = random.randrange(1000)

class Bot:
    def prepare(self, rules, seconds):
        self.skip = SKIP + random.randrange(1000)
    def play(self, turn):
        moves = turn.legal_moves()
        return moves[(self.skip + turn.play_out()) % len(moves)]
"""


def first(turn):
    return turn.legal_moves()[0]


class Lines:
    """A host in this process whose printing goes by way of the referee, as any other's does."""

    def __init__(self, bot=None):
        self.lines = []
        self.runner = Runner(self.lines.append, bot=bot)

    def send(self, order):
        self.lines.append(self.runner.answer(order))

    def receive(self, seconds):
        return self.lines.pop(0)

    def end(self):
        pass


def played(source, deals=(1,)):
    return [*Referee("bot.py", BOX, Terms(), Lines, source=source).matches(deals)]


def test_a_bot_plays_the_same_games_here_as_in_the_arena(arena, tmp_path):
    (tmp_path / "chancy.py").write_text(CHANCY)
    _, out, _ = arena("chancy.py", "random", "level3", "--games", "3", "--raw", "--links", "--json")
    there = [one["link"].partition("moves=")[2] for one in json.loads(out)["links"]]
    rows = compete({"a": Source(CHANCY), "b": "random", "c": "level3"}, games=3).rows
    assert [row["moves"] for row in rows] == there
    assert len(set(there)) == 9


def test_every_shape_of_bot_plays():
    class Keeper:
        def play(self, turn, depth=2, width=3):
            return first(turn)

    bots = {
        "class": Keeper,
        "object": Keeper(),
        "defaults": lambda turn, depth=2, width=3: first(turn),
        "rest": lambda turn, *rest: first(turn),
        "three": lambda g, c, r: g.empty_cells[0],
        "three with defaults": lambda grid, card=None, rules=None: grid.empty_cells[0],
        "unnamed": lambda *given: given[0].empty_cells[0],
        "row and column": lambda turn: divmod(25 - turn.cards_left, 5),
    }
    assert {row["moves"] for row in compete(bots, games=1).rows} == {IN_ORDER}


def test_the_callers_random_is_left_alone_and_printing_is_labelled(capsys):
    random.seed(1)
    state = random.getstate()
    compete({"ann": lambda turn: print("hm", end=""), "bob": "random"}, games=2)
    assert random.getstate() == state
    assert capsys.readouterr().out == "[ann] hm\n" * 2


def test_an_interrupt_stops_the_run():
    def interrupted(turn):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        compete({"bot": interrupted})


def test_start_and_prepare_are_off_the_clock_and_a_late_move_forfeits():
    now = [0]

    def wait(*_):
        now[0] += 3

    class SlowStart:
        prepare, start, play = lambda *_: [wait() for _ in range(9)], wait, staticmethod(first)

    def causes(bot, **terms):
        referee = Referee("bot", BOX, Terms(**terms), lambda: Lines(bot), now=lambda: now[0])
        return [match.cause for match in referee.matches(range(1, 5))]

    def slow(turn):
        return wait() or first(turn)

    gave_up = ["card 1: had hung or crashed in 3 games running"]
    assert causes(SlowStart, clock=2, prepare=1) == [""] * 4
    assert causes(slow, clock=2) == ["card 1: ran out of time"] * 3 + gave_up
    assert causes(slow, limit=2) == ["card 1: passed the time limit of 2 s"] * 3 + gave_up


def test_a_game_lost_on_time_is_played_once_more_alone_and_afresh():
    now, machine, loaded = [0], [], []

    class Bot:
        def __init__(self):
            loaded.append(self)

        def play(self, turn):
            now[0] += 9 * (len(loaded) == 1 and turn.cards_left == 3)  # the laptop sleeps
            return first(turn)

    def use(alone):
        machine.append(alone)
        return nullcontext()

    terms = Terms(clock=5)
    referee = Referee("bot", BOX, terms, lambda: Lines(Bot), machine=use, now=lambda: now[0])
    assert [(m.moves, m.forfeit) for m in referee.matches([1, 2])] == [(IN_ORDER, None)] * 2
    assert (machine, len(loaded)) == ([False, False, False, True, False], 2)


def test_a_job_that_is_alone_has_no_other_beside_it():
    pool, inside = Pool(4), []

    def job(alone, _judge):
        for _ in range(20):
            with pool.machine(alone):
                inside.append(alone)
                time.sleep(0.001)
                seen = [*inside]
                inside.remove(alone)
            yield seen

    seen = [*pool.run(partial(job, alone) for alone in (True, False, False, True))]
    assert len(seen) == 80
    assert all(one == [True] for one in seen if True in one)


def test_results_draw_themselves_with_names_and_messages_as_text():
    def fails(turn):
        raise ValueError("<script>")

    results = compete({"<b>": fails, "other": first}, games=2)
    html = results._repr_html_()
    assert "<script>" not in html
    assert "<b>" not in html
    assert html.count("<svg") == 2
    for shown in (html, repr(results)):
        assert f"{results.means['other']:.2f}" in shown
        assert "in fails" in shown
        assert "cannot be stopped" in shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": first}, "give the bots by name"),
        ({"bots": {"a": "clever"}}, "level1 to level8"),
        ({"bots": {"a": "level1"}, "rules": "shuffle"}, "level1 does not play shuffle"),
        ({"bots": {"a": first}, "games": 0}, "games must be from 1"),
        ({"bots": {"a": first}, "clock": "3"}, "clock must be more than 0"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(ps.PokerSquaresError, match=cause):
        compete(**arguments)


def test_a_fault_has_its_line_its_position_and_only_the_bots_frames():
    (match,) = played(
        "def again(turn):\n    turn.play('A')\ndef play(turn):\n    again(turn)\n    return 'A'"
    )
    assert (match.forfeit.line, match.moves, match.game.card) == (
        2,
        "A",
        ps.Game("box", 1, "A").card,
    )
    assert match.cause.startswith("card 2: raised")
    assert [line.split()[1] for line in match.trace.splitlines() if "File" in line] == [
        '"bot.py",'
    ] * 2
    assert "turn.play('A')" in match.trace


@pytest.mark.parametrize(
    ("source", "cause", "line"),
    [
        ("\ndef play(:", "cannot load bot.py: SyntaxError", 2),
        ("print('once')\nimport absent", "No module named 'absent'", 2),
        ("def Play(turn): pass", "it has no function called play", None),
        ("def play(turn): play(turn)", "RecursionError", 1),
    ],
)
def test_a_broken_source_forfeits_every_deal(source, cause, line):
    matches = played(source, (1, 2))
    assert [(m.deal, cause in m.cause, m.forfeit.line) for m in matches] == [
        (1, True, line),
        (2, True, line),
    ]


def test_printing_is_kept_by_move_and_cut():
    (match,) = played(
        "print('loaded')\n"
        "def play(turn):\n"
        "    for _ in range(1 if turn.cards_left == 25 else 2000): print(turn.card)\n"
        "    return turn.legal_moves()[0]"
    )
    assert match.printed[BEFORE_PLAY] == "loaded\n"
    assert match.printed[0] == f"{ps.Game('box', 1).card}\n"
    assert match.printed[1][MAX_PRINTED_A_MOVE:] == CUT
    assert len("".join(match.printed.values())) == MAX_PRINTED_A_GAME + len(CUT)
    assert not match.forfeit


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("matches.compete", "multiprocessing subprocess"),
        ("opponents", "multiprocessing poker_squares.matches.arena"),
    ],
)
def test_what_runs_in_a_browser_needs_no_processes(module, unwanted):
    code = f"import sys, poker_squares.{module}; print(*sys.modules)"
    engine = Path(ps.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=engine, text=True).split()
    assert not {*unwanted.split()} & {*loaded}


IN_PYODIDE = """
const { loadPyodide } = await import("pyodide");
const python = await loadPyodide();
python.mountNodeFS("/engine", "engine");
python.runPython("import sys; sys.path.append('/engine'); sys.dont_write_bytecode = True");
python.runPython(process.argv[1]);
"""
RACE = f"""
import json
import poker_squares as ps
{CHANCY.replace("random.randrange(1000)", "0", 1)}
bots = {{"mine": Bot, "random": "random"}} | {{n: f"level{{n}}" for n in (2, 7)}}
print(json.dumps(ps.compete(bots, games=1, clock=60).rows))
"""


@pytest.mark.skipif(not (ROOT / "node_modules/pyodide").exists(), reason="needs `npm ci`")
def test_pyodide_plays_the_same_games(capsys):
    command = ["node", "--input-type=module", "--eval", IN_PYODIDE, RACE]
    there = json.loads(subprocess.check_output(command, cwd=ROOT))
    exec(RACE, {})
    assert there == json.loads(capsys.readouterr().out)
    assert [row["forfeit"] for row in there] == [None] * 4


def test_the_weakest_opponent_stays_the_weakest_with_reserves():
    rows = ps.compete({"one": "level1", "two": "level2"}, rules="two-reserves", games=8).rows
    one, two = ([row for row in rows if row["bot"] == name] for name in ("one", "two"))
    assert all(row["moves"].isalpha() for row in one)
    assert sum(row["total"] for row in one) < sum(row["total"] for row in two)
