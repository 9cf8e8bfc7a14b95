"""Runs: their figures, their errors, and a sandbox that hangs, dies or lies."""

import csv
import json
import re
from statistics import fmean, stdev
from unittest.mock import patch

import pytest

import poker_squares as ps
from poker_squares.cli import main
from poker_squares.lab.lessons import FIRST_LESSON, LESSON_RULES, LESSONS
from poker_squares.lab.views.reference import NAMES
from poker_squares.matches.arena.results import Estimate, is_real
from poker_squares.matches.bot_side.loading import Source
from poker_squares.matches.bot_side.runner import Runner
from tests.support.lab import LabTab, text_of
from tools import protocol

FIRST_MOVE = "def play(turn):\n    return turn.legal_moves()[0]\n"
FAILS_LATE = """\
def play(turn):
    print("at", turn.cards_left)
    if turn.cards_left == 21:
        return [][0]
    return turn.legal_moves()[0]
"""


def test_the_figures_are_those_of_compete():
    tab = LabTab()
    tab.run(games=6, deal=40, opponent="level4")
    rows = ps.compete({"a": Source(FIRST_LESSON.start), "b": "level4"}, "box", 6, 40).rows
    mine, theirs = ([row["total"] for row in rows if row["bot"] == name] for name in "ab")
    gaps = [a - b for a, b in zip(mine, theirs, strict=True)]
    for id, samples in [("mine", mine), ("theirs", theirs), ("difference", gaps)]:
        shown = f"{fmean(samples):.1f} ± {stdev(samples) / 6**0.5:.1f}"
        assert tab.figure(id) == shown.replace("-", "−")
    assert tab.find("verdict")[1]["data-id"] == "worse"


def test_a_bot_races_another_of_mine_even_with_the_same_file_name():
    tab = LabTab()
    tab.use("name", value="a b")
    other = tab.last["editor"]["bot"]
    tab.use("duplicate")
    tab.use("name", value="a_b")
    tab.run(games=5, opponent=other)
    assert tab.figure("difference") == "+0.0 ± 0.0"
    assert tab.find("verdict")[1]["data-id"] == "luck"


@pytest.mark.parametrize(("games", "critical"), [(5, 2.776), (10, 2.262), (100, 1.984)])
def test_a_difference_is_real_beyond_students_t(games, critical):
    assert is_real(Estimate(critical + 0.02, 1), games)
    assert not is_real(Estimate(0.02 - critical, 1), games)


@pytest.mark.parametrize(
    "rules", ["aisleriot", "shuffle", "discards", "two-reserves", "touching", "box.flush_20"]
)
def test_every_kind_of_rules_plays_and_steps(rules):
    tab, moves_cards = LabTab(), ps.Game(rules, 1).rules.cards_move
    code = FIRST_MOVE.replace("[0]", "[-1]")
    tab.run(code, rules="typed", typed=rules, games=1, opponent="" if moves_cards else "level2")
    assert bool(tab.all(data_figure="theirs")) != moves_cards
    assert (tab.ending, tab.all(id="failure")) == ("done", [])
    tab.use("tab-games")
    if not moves_cards and "." not in rules:
        tab.wait_for_coach()
    for move in (0, 1, 12, 999):
        tab.send("go_to_move", move=str(move))
    assert tab.find("next")[1]["aria-disabled"]


def test_the_worst_move_opens_with_its_grade_and_what_was_printed():
    tab = LabTab()
    tab.run(FAILS_LATE.replace("== 21", "== 99"), opponent="level1")
    tab.wait_for_coach()
    assert tab.find("level")[1]["data-level"] < 2
    assert tab.find("habit")[1]["data-habit"] == "hurry"
    tab.use(tab.find("worst")[2][0][2][0])
    move = tab.find("move")[1]["data-move"]
    assert f"at {25 - move}\n" in tab.text("games")
    assert tab.all(data_heat="played-blunder")


def test_an_error_has_its_line_its_frames_and_its_position():
    tab = LabTab()
    tab.run(FAILS_LATE)
    assert (tab.last["marker"]["line"], tab.last["marker"]["go"]) == (4, False)
    assert tab.text("trace").count("File ") == 1
    assert "at 21" in tab.text("failure")
    assert len([one for one in tab.all(role="cell") if one[1]["data-shows"]]) == 4
    assert tab.use("show-line")["marker"]["go"]
    assert tab.type(f"import math\n\n{FAILS_LATE}")["marker"]["line"] == 6
    assert tab.type(FAILS_LATE.replace("[][0]", "[0][0]"))["marker"]["line"] == 4
    assert tab.type(FAILS_LATE.replace("        return [][0]\n", ""))["marker"]["line"] == 0
    tab.use("tab-games")
    tab.send("go_to_move", move="99")
    assert "IndexError" in tab.text("games")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("return turn.grid[0][1]", "NotationError: 0 is not a cell; give a row and a column"),
        ("return (", "SyntaxError: '(' was never closed"),
    ],
)
def test_the_cause_stands_apart_from_the_traceback(line, message):
    tab = LabTab()
    tab.run(f"def play(turn):\n    {line}\n")
    assert tab.text("cause").startswith(message)


def test_results_say_when_the_code_has_changed_since():
    tab = LabTab()
    tab.run(FIRST_MOVE)
    assert not tab.all(data_id="outdated")
    tab.type(f"{FIRST_MOVE}oops(")
    assert tab.all(data_id="outdated")
    tab.type(FIRST_MOVE)
    assert not tab.all(data_id="outdated")


def test_results_name_their_rules_and_keep_their_code_when_another_bot_is_opened():
    tab = LabTab()
    tab.run(FIRST_MOVE, rules="american")
    tab.send("set_option", name="rules", value="box")
    tab.use("new")
    assert tab.text("source") == f"The code of “Pairs” that played American{FIRST_MOVE}"
    assert tab.all(data_id="outdated")


def test_the_opponent_changes_only_when_it_is_chosen():
    tab = LabTab()
    first = tab.last["editor"]["bot"]
    for chosen in ("level5", first):
        tab.use("option-opponent", value=chosen)
        for do, args in [("open_lesson", {"id": "greedy"}), ("choose", {"value": first})]:
            tab.send(do, **args)
            shown = [
                one[1]["value"] for one in tab.find("option-opponent")[2] if one[1]["selected"]
            ]
            assert shown == [chosen]
    tab.run(opponent=first)
    assert tab.figure("difference") == "+0.0 ± 0.0"


def test_a_forfeited_game_shows_the_score_that_counts():
    tab = LabTab()
    tab.run(FAILS_LATE.replace("== 21", "== 1"), games=1, opponent="level1")
    tab.use("tab-games")
    tab.send("go_to_move", move="99")
    assert "Deal 1: 0 (forfeited) – " in tab.text("game-shown")
    assert "Score: 0 (forfeited)" in tab.text("games")


def test_the_mark_is_the_one_that_the_command_gives(tmp_path):
    tab = LabTab()
    tab.type(code := LESSONS["greedy"].solution)
    for name, value in {"games": "12", "deal": "7"}.items():
        tab.send("set_option", name=name, value=value)
    with patch("poker_squares.matches.bot_side.runner.StandIns"):  # this Python keeps its coach
        tab.use("mark")
        tab.play_on()
    (tmp_path / "bot.py").write_text(code)
    options = ["--no-sandbox", "--as=Ann", "--seed=7", "--games=2", f"--out={tmp_path / 'out'}"]
    assert main(["mark", str(tmp_path / "bot.py"), *options]) == 0
    (row,) = csv.DictReader((tmp_path / "out/marks.csv").read_text("utf-8-sig").splitlines())
    assert tab.figure("mark") == f"{row['mark']} ± {row['error']}"
    tab.use("tab-games")
    tab.send("choose_game", value="11")
    assert len(tab.all(role="cell")) == 50


def test_results_point_to_what_was_printed():
    tab = LabTab()
    tab.run(FIRST_MOVE, games=1)
    assert not tab.all(id="printed")
    tab.run(f"print(1)\n{FIRST_MOVE}", games=1)
    assert tab.all(id="printed")


def test_a_level_says_how_many_games_it_rests_on():
    tab = LabTab()
    tab.run(games=3)
    tab.wait_for_coach()
    assert " 3 " in tab.text("grounds")


def test_a_solution_opens_as_a_new_bot_and_the_students_own_is_kept():
    tab = LabTab()
    tab.type(FIRST_MOVE)
    own = tab.last["editor"]["bot"]
    assert tab.text("solution").count(FIRST_LESSON.solution) == 1
    tab.use("open-solution")
    assert (tab.code, len(tab.names)) == (FIRST_LESSON.solution, 2)
    tab.use("bot", value=own)
    assert tab.code == FIRST_MOVE


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "no-play"),
        ("def play(turn)\n", "syntax"),
        ("import no_such_package", "missing"),
        ("def play(turn): return 'A'", "illegal"),
        ("def play(turn): pass", "no-return"),
        ("def play(turn): return 3", "not-a-move"),
        ("def play(turn): return 1, 5", "not-a-move"),
        ("def play(turn): return turn.card", "card"),
        ("import poker_squares as ps\ndef play(turn): return ps.Card('6C')", "card"),
        ("def play(turn): return 'Discard'", "no-discard"),
        ("def play(): ...", "arguments"),
        ("class Bot:\n def play(turn): ...", "arguments"),
        ("class Bot:\n def Play(self, turn): ...", "no-method"),
        ("class Bot:\n def __init__(self, n): ...\n def play(s, t): ...", "arguments"),
        ("class Bot:\n def __init__(self): len()\n def play(s, t): ...", "raised"),
        ("def play(turn): raise EOFError('EOF when reading a line')", "input"),
        ("import pickle\ndef play(turn): pickle.loads(b'')", "raised"),
        ("def play(turn): return play(turn)", "recursion"),
        ("def play(turn): raise SystemExit", "raised"),
        ("class Bot:\n def prepare(s, r, t): 1 / 0\n def play(s, t): ...", "raised"),
    ],
)
def test_each_forfeit_is_explained(code, cause):
    tab = LabTab()
    tab.run(code)
    assert tab.find("failure")[1]["data-id"] == cause


def test_what_the_lab_says_of_discards_and_reserves_is_so():
    tab = LabTab()
    tab.run("def play(turn): return 'discard'", rules="discards")
    assert tab.find("failure")[1]["data-id"] == "discard"
    assert '"3"' in tab.text("failure")
    kinds = [ps.Move(text).kind for text in re.findall(r'"(\w+)"', "".join(NAMES.values()))]
    assert kinds == ["discard", "reserve", "reserve", "take", "take"]


def test_every_name_that_the_editor_completes_is_there():
    turn = ps.Game("box", 1).as_turn()
    owners = {"turn": turn, "ps": ps, "line": turn.rules.lines[0], "move": ps.Move("A")}
    owners |= {"cell": ps.Cell("A")}
    members = LabTab().last["editor"]["members"]
    assert "legal_moves" in members["turn"]
    for owner, names in members.items():
        assert set(names) <= set(dir(owners.get(owner) or getattr(turn, owner)))


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ({"games": "0"}, "not-games"),
        ({"games": "1001"}, "not-games"),
        ({"games": "many"}, "not-games"),
        ({"rules": "shuffle", "opponent": "level2"}, "wrong-opponent"),
        ({"deal": "-1"}, "not-a-deal"),
        ({"rules": "typed", "typed": "chess"}, "not-a-rule-set"),
    ],
)
def test_a_bad_option_is_named_and_the_last_results_stay(option, cause):
    tab = LabTab()
    tab.run()
    assert not tab.start(**option)["sandboxes"]
    assert tab.all(data_id=cause)
    assert tab.all(data_figure="mine")


READYING, A_GAME = 3, 26
"""Orders before the first game, and in each."""


@pytest.fixture
def wait(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("poker_squares.lab.run.monotonic", lambda: now[0])

    def wait(tab, seconds):
        now[0] += seconds
        return tab.send("work")["sandboxes"]

    return wait


def test_a_hang_forfeits_that_game_and_the_run_goes_on_in_a_new_sandbox(wait):
    tab = LabTab()
    mine, theirs = tab.start(games=3, limit=1, opponent="level1")["sandboxes"]
    tab.answer(orders=READYING + A_GAME + 3)
    assert wait(tab, 0.4) == wait(tab, 0.4) == [mine, theirs]
    fresh, same = wait(tab, 0.4)
    assert (fresh != mine, same) == (True, theirs)
    tab.play_on()
    assert (tab.ending, tab.find("progress")[1]["data-games"]) == ("done", 3)
    assert "deal 2 at move 3" in tab.text("failure")


def test_a_run_gives_up_after_three_crashes_running():
    tab = LabTab()
    tab.start(games=9)
    for _ in range(3):
        assert tab.ending == "running"
        tab.answer(orders=READYING + 1)
        assert tab.hear(json.dumps(["fail", "crash", "RuntimeError", "no", "", None])) is None
        tab.send("work")
    assert (tab.ending, tab.last["sandboxes"]) == ("gave-up", [])
    assert tab.find("progress")[1]["data-games"] == 3


def test_a_page_that_slept_does_not_blame_the_bot(wait):
    tab = LabTab()
    sandboxes = tab.start(limit=1)["sandboxes"]
    tab.answer(orders=READYING + 2)
    assert wait(tab, 3600) == sandboxes


def test_a_python_that_does_not_start_is_not_the_bots_fault():
    tab = LabTab()
    tab.start()
    tab.hear("null")
    tab.send("work")
    assert (tab.ending, tab.all(id="failure")) == ("broken", [])


def test_a_sandbox_is_sent_no_deal_and_nothing_of_its_rival(monkeypatch):
    orders, answer = [], Runner.answer
    monkeypatch.setattr(
        Runner, "answer", lambda self, order: orders.append(order) or answer(self, order)
    )
    tab = LabTab()
    tab.start(FIRST_MOVE, games=1, deal=987654, opponent="level1")
    tab.answer()
    assert not re.search("987654|level1", "".join(orders))
    first_turn = next(order for order in orders if order.startswith('["play"'))
    assert re.findall(r"\b[2-9TJQKA][CDHS]\b", first_turn) == [ps.Game("box", 987654).card]


@pytest.mark.parametrize(
    "lie",
    [
        ["done", "ABCDEFGHIJKLMNOPQRSTUVWXY"],
        ["done", None],
        ["fail", "gave-up", "", "", "", None],
        ["print", "x" * 300_000],
        {"total": 100},
        None,
    ],
    ids=range(6),
)
def test_a_line_that_is_no_move_forfeits_that_game_alone(lie):
    tab = LabTab()
    tab.start(games=3)
    tab.answer(orders=READYING + A_GAME + 3)
    assert tab.hear(json.dumps(lie)) is None
    tab.send("work")
    tab.play_on()
    assert (tab.ending, tab.find("failure")[1]["data-id"]) == ("done", "garbled")
    assert "deal 2 at move 3" in tab.text("failure")


def test_a_lesson_is_passed_only_on_its_own_terms():
    tab = LabTab()
    for code, options in [
        (FIRST_LESSON.start, {"games": 100}),
        (FIRST_LESSON.solution, {"games": 5}),
        (FIRST_LESSON.solution, {"games": 100, "rules": "american"}),
    ]:
        tab.run(code, **options)
        assert tab.all(data_id="not-yet")
    tab.run(games=100, rules="box")
    tab.use("next-lesson")
    assert tab.names == ["Greedy", "Pairs"]
    assert LabTab(tab.storage).find("lesson-pairs")[1]["data-passed"]


@pytest.mark.parametrize("lesson", [*LESSONS.values()][1:], ids=lambda lesson: lesson.id)
def test_each_later_lessons_solution_reaches_its_goal(lesson):
    rows = ps.compete({"solution": Source(lesson.solution)}, LESSON_RULES, lesson.games).rows
    assert fmean(row["total"] for row in rows) >= lesson.target


@pytest.mark.usefixtures("polyglot")
def test_it_speaks_the_language_of_the_link_the_setting_or_the_browser():
    assert LabTab(languages=["es-MX"]).text("run") == "Ejecutar"
    assert LabTab({"setting/lang": "fr"}, languages=["es"]).text("run") == "Lancer"
    tab = LabTab({"setting/lang": "fr"}, link="?lang=de")
    tab.run("def play(turn): return 'A'", games=1)
    assert "Er hat Reihe 0, Spalte 0 gewählt" in tab.text("failure")
    tab.use("language", value="en")
    assert text_of(tab.regions["top"][0]) == "Poker Squares lab"


def test_it_takes_the_theme_of_the_link_or_else_the_games():
    stored = {"setting/theme": "light"}
    themes = [LabTab(stored, link).last["root"]["data-theme"] for link in ("", "#theme=dark")]
    assert themes == ["light", "dark"]


def test_the_scripts_are_checked_against_the_current_protocol():
    assert protocol.LAB_TARGET.read_text(encoding="utf-8") == protocol.declarations("lab")
