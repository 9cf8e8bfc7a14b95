"""Who is who in a download. Each is made after its site's source; no real site was used."""

import json
import random
import sys

import pytest

import poker_squares as ps
from poker_squares.marking import download
from poker_squares.marking.notebooks import definitions
from poker_squares.matches import files
from poker_squares.matches.bot_side.loading import Source
from tests.support.marking import FIRST as BOT
from tests.support.marking import IN_ORDER, notebook, write, zipped
from tools.env import ROOT


@pytest.fixture(params=["zip", "folder"])
def read(request, tmp_path):
    """Gives the download, and each student's id, bot and other files, or else their problem."""

    def read(given, **options):
        source = tmp_path / "class.zip"
        if (
            isinstance(given, bytes)
            or request.param == "zip"
            or max(len(name.encode()) for name in given) > 250
        ):
            source.write_bytes(given if isinstance(given, bytes) else zipped(given))
        else:
            source = write(tmp_path / f"{len([*tmp_path.iterdir()])}" / "class", given)
        with download.opened(source, []) as tree:
            found = download.read(tree, source, **options)
            works = [(one, one.work()) for one in found.submissions]
        return found, sorted(
            (one.student, one.id, work.problem or " ".join(sorted(work.files, key=work.bot.__ne__)))
            for one, work in works
        )

    return read


def test_moodle(read):
    found, work = read(
        {
            "Ann Lee_11_assignsubmission_file_/mine.py": BOT,
            "Ann Lee_11_assignsubmission_file_/plan.py": "",
            "Ann Lee_12_assignsubmission_file/work.zip": zipped({"src/bot.py": BOT}),
            "Zoë Ng_13_assignsubmission_file_my_2_3_bot.py": BOT,
            "Cy Ode_14_assignsubmission_onlinetext/onlinetext.html": "",
            "Standardgruppe_assignsubmission_file/bot.py": BOT,
        }
    )
    assert found.summary() == "This is a download from Moodle, with 5 students."
    assert work == [
        ("Ann Lee", "11", "mine.py plan.py"),
        ("Ann Lee", "12", "src/bot.py"),
        ("Cy Ode", "14", "it has no .py file"),
        ("Standardgruppe", "", "bot.py"),
        ("Zoë Ng", "13", "my_2_3_bot.py"),
    ]
    assert found.submissions[0].returned_as == "Ann Lee_11_assignsubmission_file_feedback.html"


def test_canvas(read):
    found, work = read(
        {
            "leeann_7_901_my_bot-2.py": BOT,
            "leeann_7_902_weights-1.txt": "",
            "leeann_7_903_weights-2.txt": "",
            "team_a_LATE_8_904_bot.py": BOT,
            "team_a_LATE_8_905_plan-0b1e8c6a-1f2d-4c3b-9a8e-5d6f7a8b9c0d.py": "",
            "team_a_LATE_8_906_table-1.txt": "",
            "odecy_9_link.html": "",
        }
    )
    assert work == [
        ("leeann", "7", "my_bot.py weights-1.txt weights-2.txt"),
        ("odecy", "9", "it has no .py file"),
        ("team_a", "8", "bot.py plan.py table-1.txt table.txt"),
    ]
    assert [one.is_late for one in found.submissions] == [False, False, True]
    assert found.submissions[2].returned_as == "team_a_LATE_8_904_feedback.html"


def test_canvas_keeps_the_last_upload_of_a_bot_and_tells_an_id_from_other_numbers(read):
    given = {"ann_7_999_bot.py": "", "ann_7_1000_bot-1.py": BOT, "ann_7_1001_data-1.zip": ""}
    given |= {"bo_8_1002_bot-2.py": BOT, "bo_8_998_bot-1.py": "def play(:"}
    given |= {"cy_19_5014_2024_12_bot.py": BOT, "group_101_17_5012_bot.py": BOT}
    found, work = read(given | {"lab_3_group_2_16_5011_bot.py": BOT})
    assert work == [
        ("ann", "7", "bot.py data-1.zip data.zip"),
        ("bo", "8", "bot.py"),
        ("cy", "19", "2024_12_bot.py"),
        ("group_101", "17", "bot.py"),
        ("lab_3_group_2", "16", "bot.py"),
    ]
    (bo,) = (own for own in found.submissions if own.student == "bo")
    assert bo.attempts[0]["bot.py"].size == len(BOT)


def test_attempts_that_have_no_bot_add_to_the_last_that_has_and_that_is_told(tmp_path):
    given = {"1/bot.py": BOT, "1/helper.py": "old", "2/helper.py": "new", "3/bot.py": "draft"}
    write(tmp_path, {f"1-2 - Ann - 2025-01-0{name}": text for name, text in given.items()})
    (submission,) = download.read(files.in_folder(tmp_path), tmp_path).submissions
    work = submission.work()
    assert work.files == {"bot.py": BOT.encode(), "helper.py": b"new"}
    assert "an earlier one counts" in work.remark


def test_canvas_graded_anonymously(read):
    given = {"anon_x7Gq2_901_bot.py": BOT, "anon_x7Gq2_902_plan.py": ""}
    _, work = read(given | {"LATE_anon_12345_903_bot.py": BOT})
    assert work == [("anon_12345", "12345", "bot.py"), ("anon_x7Gq2", "x7Gq2", "bot.py plan.py")]


@pytest.mark.parametrize("word", ["attempt", "Versuch", "tentative"])
@pytest.mark.parametrize("has_receipts", [True, False])
def test_blackboard(read, word, has_receipts):
    def name(user, day):
        return f"Lab_3_{user}_{word}_2026-01-{day}-09-30-00"

    given = {f"{name('cy_ode', 30)}_old.py": BOT, f"{name('cy_ode', 31)}_new.py": BOT}
    given |= {f"{name('4711', 30)}_bot.py": BOT, f"{name('4711', 31)}_report.pdf": ""}
    given |= {f"{name('cy_ode', 31)}.txt": "Name: Cy Ode (cy_ode)\r\n" * has_receipts}
    found, work = read(given)
    assert found.site == "blackboard"
    assert work == [
        ("4711", "4711", "bot.py report.pdf"),
        ("cy_ode", "cy_ode", "new.py receipt.txt"),
    ]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Dec 7, 2024 1015 AM", "Dec 7, 2024 915 PM"),
        ("Dec 7, 2024 1230 PM", "Dec 7, 2024 105 PM"),
        ("Nov 30, 2024 915 PM", "Dec 1, 2024 1201 AM"),
        ("30 juin 2025 21h15", "1 juil. 2025 09h15"),
        ("28. Feb. 2025 2015", "1. März 2025 0915"),
        ("31 de ago. de 2025 2115", "1 de sept. de 2025 915"),
        ("2025-01-31 2115", "2025-02-01 0915"),
        ("2024年12月7日 上午1015", "2024年12月7日 下午915"),
        ("2025年9月30日 2115", "2025年10月1日 0915"),
    ],
)
def test_brightspace(read, earlier, later):
    given = {f"12-345 - Ann Lee-Ng - {earlier}/old.py": BOT, "index.html": ""}
    given |= {
        f"12-345 - Ann Lee-Ng - {later}/new.py": BOT,
        f"13-345 - Bo - {later} - a - b.py": BOT,
    }
    found, work = read(given)
    assert work == [("Ann Lee-Ng", "12", "new.py"), ("Bo", "13", "a - b.py")]
    assert found.passed_over == []


NAMES = """---
submission_1001:
  :submitters:
  - :name: "Zo\\xEB Ng"
    :sid: '007'
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: 2026-01-31 09:30:00 Z
submission_1002:
  :submitters:
  - {":name": Ann Lee, ":email": ann@example.org}
  - {":name": Bo Ng, ":sid": 8}
"""


def test_gradescope(read):
    given = {f"assignment_5_export/submission_100{n}/bot.py": BOT for n in (1, 2)}
    _, work = read(given | {"assignment_5_export/submission_metadata.yml": NAMES})
    students = [("Ann Lee", "ann@example.org"), ("Bo Ng", "8"), ("Zoë Ng", "007")]
    assert work == [(*student, "bot.py") for student in students]
    with pytest.raises(ps.PokerSquaresError, match=r"submission_metadata\.yml cannot be read"):
        read(given | {"assignment_5_export/submission_metadata.yml": "a: ["})


def test_a_plain_folder(read):
    found, work = read(
        {
            "Lab 3/Ann Lee.py": "import helpers\n" + BOT,
            "Lab 3/helpers.py": "",
            "Lab 3/Bob.ipynb": notebook(BOT),
            "Lab 3/bot.py": BOT,
            "Lab 3/cy.zip": zipped({"cy\\main.py": BOT, "cy\\old.py": BOT}),
            "Lab 3/dee/one.py": BOT,
            "Lab 3/dee/two.py": BOT,
            "Lab 3/eve.zip": "not a zip",
            "Lab 3/Fay.rar": "",
            "Lab 3/grades.csv": "",
            "__MACOSX/Lab 3/._Ann Lee.py": "",
        }
    )
    assert work == [
        ("Ann Lee", "", "Ann Lee.py"),
        ("Bob", "", "Bob.py Bob.ipynb"),
        ("Fay", "", "it has no .py file"),
        ("bot", "", "bot.py"),
        ("cy", "", "cy/main.py cy/old.py"),
        ("dee", "", "any of one.py, two.py could be the bot; call one bot.py"),
        ("eve", "", "the zip cannot be read: File is not a zip file"),
    ]
    assert [one.file for one in found.passed_over] == ["grades.csv", "helpers.py"]


def test_a_class_with_one_nameless_bot_is_not_one_student(read):
    _, work = read({f"Lab 3/{name}.py": BOT for name in ("Ann Lee", "Bo Ng", "bot")})
    assert [name for name, *_ in work] == ["Ann Lee", "Bo Ng", "bot"]


@pytest.mark.parametrize(
    "names",
    [
        ["poker_2026_1201_ann.py", "poker_2026_1202_bo.py"],
        ["ann_2026_12_bot.py", "bo_2026_12_bot.py"],
        ["poker_2026_1201_ann.ipynb", "poker_2026_1202_bo.ipynb"],
        ["poker_2026_1201_ann.py", "poker_2026_1202_bo.py", "poker_2027_0105_cy.py"],
        ["ann.py", "bo.py", "cy_1_2_bot.py"],
        ["cy/bot.py", "cy/old.py"],
        ["A_1_assignsubmission_file_a.py", "Lab_b_attempt_2026-01-31-09-30-00_b.py"],
    ],
)
def test_what_cannot_be_told_is_asked(read, names):
    with pytest.raises(ps.PokerSquaresError, match="--from folder"):
        read(dict.fromkeys(names, BOT))
    assert len(read(dict.fromkeys(names, BOT), site="folder")[1]) == len(names)


MOODLE = {f"{name}_{id}_assignsubmission_file/bot.py": BOT for id, name in enumerate("AB")}


@pytest.mark.parametrize(
    "given",
    [
        {"submissions.zip": zipped(MOODLE)},
        {f"download/{name}": BOT for name in MOODLE} | {"grades.csv": ""},
        {f"Section {n}/{name}.py": BOT for n in "AB" for name in ("Ann Lee", "Bo Ng", "bot")},
        {"Lab 3/bot.py": BOT, "Lab 3/Ann Lee.py": "", "Lab 3/Bo Ng.pdf": ""},
        {"Lab 3/ann.py": BOT, "Lab 3/bo.py": "", "Lab 3/cy.pdf": ""},
        {"poker_2026_1201_ann.py": BOT, "poker_2026_1202_bo.py": "def Play(turn): ..."},
        {"lab_3_2026_Jo Kim.py": BOT},
    ],
    ids=lambda given: next(iter(given))[:20],
)
def test_a_class_never_becomes_one_student_unasked(read, given):
    with pytest.raises(ps.PokerSquaresError, match="--from folder"):
        read(given)


def test_one_students_folder_or_zip_has_their_name(read):
    given = {"cy/mine.py": f"import plan\n{BOT}", "cy/plan.py": ""}
    assert read(given)[1] == [("cy", "", "mine.py plan.py")]
    assert read({"bot.py": BOT, "old.py": BOT}, owner="Cy")[1] == [("Cy", "", "bot.py old.py")]


@pytest.mark.parametrize(
    ("given", "bot"),
    [
        ({"bot.ipynb": notebook(BOT), "example.py": BOT}, "bot.py"),
        ({"trials.ipynb": notebook(BOT), "mine.py": BOT}, "mine.py"),
        ({"src/bot.py": BOT, "example.py": BOT}, "src/bot.py"),
        ({"bot.py": "from plan import *", "baseline.py": BOT}, "bot.py"),
        ({"mine.ipynb": notebook(BOT.replace(": ", ":\r ")), "Untitled.ipynb": ""}, "mine.py"),
        ({"lab.zip": zipped({"bot.py": BOT}), "data.zip": "damaged"}, "bot.py"),
        ({"venv/bot.py": BOT, "venv/pyvenv.cfg": "", "venv/lib/bot.py": BOT}, "venv/bot.py"),
        ({".bot.py": BOT, "._bot.py": BOT}, ".bot.py"),
        ({"test_bot.py": "from bot import play", "code.zip": zipped({"bot.py": BOT})}, "bot.py"),
        ({"bot.py": BOT, "pyvenv.cfg": "", "lib/a/bot.py": BOT}, "bot.py"),
    ],
)
def test_the_bot_is_found_among_a_students_other_files(read, given, bot):
    folder = ". Suharto_1_assignsubmission_file"
    ((_, _, found),) = read({f"{folder}/{name}": data for name, data in given.items()})[1]
    assert found.split()[0] == bot


@pytest.mark.parametrize(
    ("given", "students"),
    [
        ({"Lab/Ann Lee.py": BOT, "Lab/Bo Ng.py": "", "Lab/Cy Ode.pdf": ""}, "Ann Lee,Bo Ng,Cy Ode"),
        (
            {"team_1_11_501_bot.py": BOT, "team_1_11_502_a.py": "", "bo_5_503_b.py": BOT},
            "bo,team_1",
        ),
        ({"Al.py": BOT, "Bo.py.txt": "", "Cy Ode/notes.md": ""}, "Al,Bo.py,Cy Ode"),
        ({"Ann Lee.py": BOT, "Ann  Lee.py": BOT}, "Ann Lee.py,Ann Lee.py (2)"),
    ],
)
def test_nobody_is_merged_or_left_out(read, given, students):
    assert ",".join(name for name, *_ in read(given)[1]) == students


def test_attempts_whose_dates_cannot_be_ordered_are_pointed_out(read):
    days = "30 listopada 2024 2115", "2 grudnia 2024 2115"
    found, _ = read({f"1-2 - Ann - {day}/bot.py": BOT for day in days})
    assert not found.submissions[0].is_in_order


def test_as_outweighs_a_name_that_looks_like_a_sites(read):
    assert read({"bot_2026_12_01.py": BOT}, owner="Tom")[1] == [("Tom", "", "bot_2026_12_01.py")]


def test_a_notebook_keeps_the_call_that_trains_its_bot_and_drops_a_broken_draft():
    cells = "def play(turn)", "W = {}\nW?", "def fit(): W[0] = 0\ndef train(): fit()", "train()"
    source = definitions(notebook(*cells, BOT.replace("[0]", "[W[0]]")).encode()).decode()
    assert ps.compete({"bot": Source(source)}, games=1).rows[0]["moves"] == IN_ORDER


@pytest.mark.parametrize(
    "cells",
    [
        ["def train(table): table[0] = 0", "train(W)"],
        ["def put(t): t[0] = 0\ndef train(table): put(table)", "train(table=W)"],
        ["def train(): W[0] = 0", "%time train()"],
        ["class M:\n def go(self): self.w = 0\nm = M()", "log = m.go()", "W[0] = m.w"],
        ["for n in range(1):\n  W[n] = int(play is None)"],
        ["play.calls = 0\nW[0] = play.calls"],
        ["! pip install poker-squares\nimport math", "W[0] = math.floor(0.5)"],
        ["W[0] = (7\n  %len('seventy'))"],
        ["W[0] = 0", "import pylab\ndef show(table): return pylab.plot(table)", "show(W)"],
    ],
    ids=lambda cells: cells[0][:20],
)
def test_a_notebook_keeps_whatever_fills_in_what_its_bot_uses(cells):
    source = definitions(notebook("W = {}", BOT.replace("[0]", "[W[0]]"), *cells).encode())
    assert ps.compete({"bot": Source(source.decode())}, games=1).rows[0]["moves"] == IN_ORDER


def test_a_helper_that_a_notebook_writes_lies_beside_its_bot(read):
    given = {"Al.ipynb": notebook("%%writefile helper.py\nN = 0", f"import helper\n{BOT}")}
    assert read(given)[1] == [("Al", "", "Al.py Al.ipynb helper.py")]


def test_a_notebooks_function_that_only_prints_a_turn_is_not_taken_for_its_bot():
    cells = BOT.replace("play", "pick"), "def show(turn):\n    print(turn.grid)"
    source = definitions(notebook(*cells).encode()).decode()
    assert ps.compete({"bot": Source(source)}, games=1).rows[0]["moves"] == IN_ORDER


def test_one_students_work_never_stops_anothers(read):
    damaged = bytearray(zipped({"bot.py": BOT + random.Random(1).randbytes(999).hex()}))
    damaged[60:90] = bytes(30)
    clutter = {f"{folder}/{n}.py": BOT for n in range(3000) for folder in (".git", "e/lib")}
    _, work = read(
        {
            "ann.zip": bytes(damaged),
            "bo.zip": zipped({"x" * 300 + ".py": BOT, "a": "", "a/b": "", "../../c:d": ""}),
            "cy.zip": zipped({"bot.py": BOT, "e/pyvenv.cfg": ""} | clutter),
            "dee.zip": zipped({f"{n}.py": BOT for n in range(files.MAX_FILES + 1)}),
            "王" * 100 + "/bot.py": BOT,
        }
    )
    assert work[0][2].startswith("the zip cannot be read")
    assert [what.split()[0] for *_, what in work[1:]] == [
        "x" * 197 + ".py",
        "bot.py",
        "it",
        "bot.py",
    ]
    assert (work[1][2].split()[1:], work[3][2]) == (["a/b", "c_d"], "it has more than 5,000 files")


def test_a_bomb_is_refused_by_its_stated_size(read, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10**6)
    _, work = read({"ann.zip": zipped({"bot.py": "#" * 2 * 10**6}), "bo.py": BOT})
    assert work == [("ann", "", "it holds more than 1 MB"), ("bo", "", "bo.py")]


@pytest.mark.parametrize(("encoding", "guessed"), [("utf-8", []), ("cp850", ["Søren"])])
def test_names_that_a_zip_does_not_mark_are_read_and_a_guess_is_told(read, encoding, guessed):
    name = "Søren".encode(encoding)
    found, work = read(zipped({"x" * len(name) + ".py": BOT}).replace(b"x" * len(name), name))
    assert (work, found.guessed) == ([("Søren", "", "Søren.py")], guessed)


@pytest.mark.skipif(sys.platform == "win32", reason="only an administrator can make a link")
def test_a_link_in_a_students_folder_is_not_followed(tmp_path):
    write(tmp_path, {"grades.csv": "", "class/ann/bot.py": BOT})
    (tmp_path / "class/ann/data.csv").symlink_to(tmp_path / "grades.csv")
    assert [*files.in_folder(tmp_path / "class")] == ["ann/bot.py"]


def test_a_notebook_gives_its_last_bot_and_none_of_its_trials():
    source = definitions(
        notebook(
            "%pip install poker-squares\nimport pylab, functools\nimport poker_squares as ps",
            "class Bot:\n    def play(self, turn): return 'Y'",
            "TABLE = {}\nfor n in range(26):\n    TABLE[n] = 0\nturn = ps.Game().advise()",
            "@functools.cache\ndef pick(n):\n    return TABLE[n]",
            "this cell is not Python",
            "def play(turn):\n    return turn.legal_moves()[pick(turn.cards_left)]",
            "results = ps.compete({'a': play, 'b': 'quick'})\nps.compete({})\n!ls",
        ).encode()
    ).decode()
    assert not any(word in source for word in ("pylab", "compete", "advise", "Bot"))
    assert ps.compete({"bot": Source(source)}, games=1).rows[0]["moves"] == IN_ORDER


def test_the_example_notebooks_first_bot_can_be_handed_in_under_its_own_name():
    example = json.loads((ROOT / "examples/first_bot_to_learner.ipynb").read_bytes())
    source = definitions(json.dumps({"cells": example["cells"][:4]}).encode()).decode()
    assert source.startswith("def pairs(turn):")
    assert ps.compete({"bot": Source(source)}, games=1).rows[0]["forfeit"] is None
