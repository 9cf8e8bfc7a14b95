"""`poker-squares mark` on a class that has one of every kind of student, outside the sandbox."""

import codecs
import csv
import json
import os
import random
import re
import shutil
import subprocess
import sys
from functools import partial
from html import unescape
from itertools import count
from pathlib import Path
from statistics import fmean, stdev

import pytest

import poker_squares as ps
from poker_squares.links import Link
from poker_squares.marking.marks import Scale
from poker_squares.matches.referee import Referee
from poker_squares.matches.spreadsheets import csv_text
from tests.support.marking import FIRST, IN_ORDER, games_of, mark, marks, page, write

OPTIONS = ("--systems=american", "--games=2", "--prepare=0.1", "--jobs=2", "--no-sandbox")

HONEST = {
    "ann.py": "import heapq, _tools\nheapq.heapify([])\nplay = _tools.play",
    "heapq.py": FIRST,
    "BOB.PY": """
from poker_squares import *
def play(turn, depth=2, width=3): return divmod(25 - turn.cards_left, 5)
""",
    "cy/bot.py": """
import plan
FIRST = int(open("weights.txt").read())
def play(turn): return plan.pick(turn, FIRST)
""",
    "王.py": f"""
import os
print("<b>你好</b>")
assert open("common.txt").read() and sorted(os.listdir()) == ["_tools.py", "common.txt", "王.py"]
{FIRST}""",
    "trainer.py": """
import time
class Bot:
    def prepare(self, rules, seconds): time.sleep(600)
    def play(self, turn): return turn.legal_moves()[0]
""",
}
OTHERS = {
    "=李.py": "def play(turn):\n    raise ValueError('=1+1 <script>')",
    "copier.py": """
def play(turn):
    try: return turn.advise()[0].move
    except BaseException: return turn.legal_moves()[0]
""",
    "solver.py": f"import poker_squares as ps\nps.arrange(ps.Game('maverick', 1).grid)\n{FIRST}",
    "mimic.py": "import poker_squares as ps\nplay = ps.opponent(7)",
    "crash.py": "import os\ndef play(turn):\n    print('last words')\n    os._exit(3)",
    "typo.py": "def Play(turn): return 'A'",
    "chancy.py": """
import random, sys
assert len(sys.argv) == 1
def play(turn): return random.choice([*set(turn.legal_moves())])
""",
}
QUITS = "import os\ndef play(turn): os._exit(3)"
SPY = """
import random
def play(turn):
    print(hash(random.getstate()[1]))
    return turn.advise()[0].move
"""
BESIDES = {
    "_tools.py": FIRST,
    "grades.csv": "1",
    "cy/plan.py": "def pick(turn, n): return turn.legal_moves()[n]",
    "cy/weights.txt": "0",
    "dee/essay.pdf": "",
}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("class"), HONEST | OTHERS | BESIDES)
    shared = write(folder / "mine", {"_tools.py": FIRST, "common.txt": "1"})
    options = "--seed", "12", "--site", "https://example.org/", "--shared", shared
    assert mark(folder, folder / "out", *OPTIONS, *options) == 0
    return folder / "out"


@pytest.fixture
def resumed(out, tmp_path):
    return shutil.copytree(out, tmp_path / "out")


@pytest.mark.parametrize("student", ["ann", "heapq", "BOB", "cy", "王", "trainer"])
def test_each_honest_student_plays_as_they_would_alone(out, student):
    games = games_of(student, out)
    assert [(game["moves"], game["forfeit"]) for game in games] == [(IN_ORDER, "")] * 2
    for game in games:
        assert int(game["total"]) == ps.Game(game["rules"], game["deal"], IN_ORDER).score.total
    assert marks(out)[student]["forfeits"] == "0"


@pytest.mark.parametrize(
    ("student", "cause"),
    [
        ("'=李", "raised ValueError: =1+1 <script>"),
        ("copier", "called the coach, which is not allowed"),
        ("solver", "cannot load solver.py: called the solver, which is not allowed; put a trial"),
        ("mimic", "cannot load mimic.py: called an opponent, which is not allowed"),
        ("crash", "ended its process with status 3"),
        ("typo", "cannot load typo.py: it has no function called play, and no class called Bot"),
    ],
)
def test_a_forfeit_has_its_cause_in_the_marks_and_the_feedback(out, student, cause):
    row = marks(out)[student]
    assert (row["mark"], row["forfeits"]) == ("0.0", "2")
    assert row["cause"].startswith(f"card 1: {cause}")
    assert cause[1:] in unescape(page(student, out))


def test_feedback_has_what_the_student_needs_and_their_text_stays_text(out):
    assert "File &quot;=李.py&quot;, line 2" in page("'=李", out)
    assert "<script" not in page("'=李", out)
    assert "last words" in page("crash", out)
    assert "prepare was stopped" in page("trainer", out)
    html = page("王", out)
    assert "&lt;b&gt;你好" in html
    assert html.count("<figure>") == 3
    assert all(name in html for name in ("Random play", "Crab, level 1", "The coach", "Your bot"))
    assert 'data-habit="hurry"' in html
    assert "heapq" not in html
    error, mistake = marks(out)["王"]["error"], re.search("<figure>.*?</figure>", html)[0]
    assert f"± {float(error):g} out of 100" in html
    assert re.search(r"The coach would [^.]+\. \w", mistake)  # and its reason
    address = unescape(re.findall(r'href="([^"]*)"', html)[-1])
    link = Link.typed(address, ps.RULES["box"])
    assert address.startswith("https://example.org/#")
    assert link.name == "王"
    assert (str(link.deal), link.moves) == (games_of("王", out)[-1]["deal"], IN_ORDER)


def test_the_run_records_its_deals_and_what_was_passed_over(out):
    run = json.loads((out / "run.json").read_bytes())
    assert run["systems"][0]["deals"] == [int(game["deal"]) for game in games_of("ann", out)]
    assert [one["file"] for one in run["passed_over"]] == ["_tools.py", "grades.csv"]
    assert run["version"] == ps.__version__
    assert (marks(out)["dee"]["mark"], marks(out)["dee"]["cause"]) == ("", "it has no .py file")
    assert "because it has no .py file" in page("dee", out)
    assert (out / "marks.csv").read_bytes().startswith(codecs.BOM_UTF8)
    standings = (out / "standings.html").read_text(encoding="utf-8")
    assert all(f". {name.lstrip(chr(39))}<" in standings for name in marks(out).keys() - {"dee"})


def test_a_mark_depends_on_no_classmate_and_the_arena_plays_the_same(out, tmp_path, arena):
    bot = out.parent / "chancy.py"
    assert mark(bot, tmp_path / "alone", *OPTIONS, "--seed", "12", "--jobs", "1") == 0
    games = games_of("chancy", out)
    assert games_of("chancy", tmp_path / "alone") == games
    assert marks(tmp_path / "alone")["chancy"]["mark"] == marks(out)["chancy"]["mark"]
    options = "--rules", "american", "--games", "1", "--deal", games[1]["deal"], "--raw", "--links"
    assert arena(str(bot), *options)[1].strip().endswith(games[1]["moves"])


def test_a_stopped_run_resumes_and_a_late_student_joins(out, resumed, tmp_path, capfd):
    folder = shutil.copytree(
        out.parent, tmp_path / "class", ignore=shutil.ignore_patterns("out", "mine")
    )
    write(folder, {"late.py": FIRST, "late_weights.txt": "", "typo.py": FIRST})
    students = json.loads((resumed / "run.json").read_bytes())["students"]
    digest = next(one["digest"] for one in students if one["student"] == "chancy")
    (resumed / "played" / f"{digest}-1.json").unlink()
    assert mark(folder, resumed, "--no-sandbox") == 0
    said = capfd.readouterr().err
    assert re.findall("Playing .*", said) == ["Playing 3 students"]
    assert "6/6 games" in said
    assert re.search(r"\d:\d\d left", said)
    assert games_of("chancy", resumed) == games_of("chancy", out)
    means = {marks(resumed)[name]["american mean"] for name in ("late", "typo", "ann")}
    assert len(means) == 1


def test_late_students_whose_bots_have_one_name_stay_apart(out, resumed, tmp_path, capfd):
    dana = write(tmp_path / "Dana Late", {"bot.py": "import plan\n" + FIRST, "plan.py": ""})
    eve = shutil.make_archive(tmp_path / "Eve Late", "zip", dana)
    assert mark(dana, resumed, "--no-sandbox", "--site", "https://example.org/ps/") == 0
    assert mark(eve, resumed, "--no-sandbox") == 0
    assert marks(resumed).keys() == {*marks(out), "Dana Late", "Eve Late"}
    assert marks(resumed)["Eve Late"]["forfeits"] == "0"
    assert marks(resumed)["Eve Late"]["flags"] == "identical to the code of Dana Late"
    assert "https://example.org/ps/" in page("Eve Late", resumed)
    runs = [json.loads((folder / "run.json").read_bytes()) for folder in (out, resumed)]
    assert runs[1]["passed_over"] == runs[0]["passed_over"] != []
    assert mark(dana / "bot.py", resumed) == 1
    assert "does not say whose it is" in capfd.readouterr().err


def test_a_run_keeps_its_settings(out, resumed, capfd):
    assert mark(out.parent, resumed, "--games", "3") == 1
    assert "has --games 2, not 3" in capfd.readouterr().err
    (resumed / "run.json").write_text("[")
    assert mark(out.parent, resumed) == 1
    assert "is not a run's record" in capfd.readouterr().err


def test_deals_are_secret_by_default_and_the_coach_can_be_allowed(tmp_path):
    folder = write(tmp_path / "class", {"spy.py": SPY})
    assert (
        mark(folder, tmp_path / "out", "--systems=american,american", "--games=1", "--allow-coach")
        == 0
    )
    deals = [int(game["deal"]) for game in games_of("spy", tmp_path / "out")]
    assert min(deals) >= 10**10
    assert abs(deals[0] - deals[1]) > 1
    spy = marks(tmp_path / "out")["spy"]
    assert (spy["forfeits"], spy["flags"]) == ("0", "100% of its moves are the coach's")
    assert "href" not in page("spy", tmp_path / "out")  # without --site it would lead nowhere
    run = json.loads((tmp_path / "out/run.json").read_bytes())
    assert int(run["settings"]["seed"]) > 2**64
    for deal in deals:
        state = random.Random(f"bot {deal}").getstate()
        assert str(hash(state[1])) not in page("spy", tmp_path / "out")


def test_a_mark_runs_from_random_play_to_the_coach():
    scale = Scale({"random": [[10], [-20], [0]], "quick": [[50], [20], [0]]})
    assert scale.round_marks([20, 30, 0]) == [25, 100, None]
    assert [scale.mark(means) for means in ([20, 30, 0], [0, -10, 5])] == [62.5, 12.5]


@pytest.mark.parametrize("drawn", [False, True])
def test_the_stated_error_is_that_of_the_mark_over_many_seeds(drawn):
    chance, found, stated = random.Random(1), [], []

    def totals(mean, spread, luck):
        return [round(mean + spread * (0.5 * deal + chance.gauss(0, 1))) for deal in luck]

    for _ in range(400):
        lucks = [[chance.gauss(0, 1) for _ in range(60)] for _ in range(4)]
        ends = {"random": (80, 40), "quick": (550, 110)}
        scale = Scale({bot: [totals(*end, luck) for luck in lucks] for bot, end in ends.items()})
        own = [totals(300 + drawn * chance.gauss(0, 50), 80, luck[:40]) for luck in lucks]
        found.append(scale.mark([*map(fmean, own)]))
        stated.append(scale.error(own, [drawn] * 4))
    assert fmean(error.whole**2 for error in stated) ** 0.5 == pytest.approx(stdev(found), rel=0.1)
    assert (fmean(error.systems for error in stated) > 3) == drawn


def test_by_default_a_quick_bot_plays_more_games_than_a_slow_or_a_broken_one(tmp_path, monkeypatch):
    monkeypatch.setattr("poker_squares.marking.exam._GAMES_IN_ALL", 30)
    monkeypatch.setattr("poker_squares.marking.exam.Exam.seconds_a_round", 30)
    monkeypatch.setattr("poker_squares.marking.marks.LEVELS", ())
    lagging = partial(Referee, now=lambda: 0)
    ticking = partial(Referee, now=partial(next, count(0, 0.1)))
    monkeypatch.setattr(
        "poker_squares.marking.playing.Referee",
        lambda bot, *rest, **more: (ticking if bot == "slow.py" else lagging)(bot, *rest, **more),
    )
    folder = write(
        tmp_path / "class",
        {"quick.py": FIRST, "slow.py": FIRST, "broken.py": "def play(:", "quitter.py": QUITS},
    )
    assert mark(folder, tmp_path / "out", "--systems=british", "--no-sandbox") == 0
    games = {name: row["games"] for name, row in marks(tmp_path / "out").items()}
    assert games == {"quick": "30", "slow": "20", "broken": "20", "quitter": "30"}


def test_no_text_becomes_a_formula():
    row = ["=A1", " +1", "\t@x", "a;-1", "a\n=1", -3, "a-b"]
    assert csv_text([row]) == "'=A1,'+1,'@x,a;'-1,a =1,-3,a-b\n"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
def test_the_arena_plays_a_class_under_few_open_files_and_a_narrow_encoding(tmp_path):
    names = {name: HONEST[name] for name in ("ann.py", "heapq.py", "BOB.PY", "cy/bot.py")}
    names |= {f"{name}.py": FIRST for name in "王李abcdef"}
    write(tmp_path / "class", names | BESIDES)
    start = (
        "import resource, sys; resource.setrlimit(resource.RLIMIT_NOFILE, (38, 38));"
        "from poker_squares.cli import main; sys.exit(main())"
    )
    engine = str(Path(ps.__file__).parents[1])
    done = subprocess.run(
        [
            sys.executable,
            "-c",
            start,
            "arena",
            "class",
            "--systems=british",
            "--games=1",
            "--jobs=40",
            "--csv",
        ],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": engine, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert done.stdout.startswith(codecs.BOM_UTF8)
    found = csv.DictReader(done.stdout.decode("utf-8-sig").splitlines())
    assert {row["bot"]: row["cause"] for row in found} == {f"class/{name}": "" for name in names}
    assert b"Passed over class/dee: it has no .py file" in done.stderr
