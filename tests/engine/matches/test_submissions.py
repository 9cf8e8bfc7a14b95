"""Finding each student's work in a folder or a zip, as course sites give them."""

import io
import zipfile

import pytest

from poker_squares import PokerSquaresError
from poker_squares.marking import submissions, unzipping

BOT = "def play(turn): ..."


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def collect(tmp_path):
    def run(files):
        (tmp_path / "scratch").mkdir(exist_ok=True)
        (tmp_path / "class.zip").write_bytes(files if isinstance(files, bytes) else zipped(files))
        found, passed = submissions.collect(tmp_path / "class.zip", tmp_path / "scratch", tmp_path)
        work = [
            (one.student, one.bot, *sorted((one.files | one.shared).keys() - {one.bot}))
            for one in found
        ]
        return sorted(work), dict(passed)

    return run


def test_moodle(collect):
    work, passed = collect(
        {
            "Ann Lee_11_assignsubmission_file_/mine.py": BOT,
            "Ann Lee_11_assignsubmission_file_/plan.py": "",
            "Ann Lee_12_assignsubmission_file/work.zip": zipped({"src/bot.py": BOT}),
            "Zoë Ng_13_assignsubmission_file_bot.py": BOT,
            "Cy Ode_14_assignsubmission_onlinetext_/onlinetext.html": "",
        }
    )
    assert work == [
        ("Ann Lee", "mine.py", "plan.py"),
        ("Ann Lee", "src/bot.py", "work.zip"),
        ("Zoë Ng", "bot.py"),
    ]
    assert passed == {"Cy Ode_14_assignsubmission_onlinetext_": "it has no .py file"}


def test_canvas(collect):
    work, _ = collect(
        {
            "leeann_4711_900001_my_bot-2.py": BOT,
            "leeann_4711_900002_weights-1.txt": "",
            "ngzoe_LATE_4712_900003_bot.py": BOT,
        }
    )
    assert work == [("leeann", "my_bot.py", "weights.txt"), ("ngzoe", "bot.py")]


def test_blackboard(collect):
    first, second = (f"Lab_3_alee_attempt_2026-01-{day}-09-30-00" for day in (30, 31))
    work, passed = collect({f"{first}_old.py": BOT, f"{second}_new.py": BOT, f"{second}.txt": ""})
    assert work == [("alee", "new.py")]
    assert [*passed.values()] == ["there is a later attempt", "it is the course site's receipt"]


def test_google_classroom_or_any_zipped_folder(collect):
    work, passed = collect(
        {
            "Lab 3/Ann Lee.py": "import helpers\n" + BOT,
            "Lab 3/helpers.py": "",
            "Lab 3/Bob.ipynb": "",
            "Lab 3/cy.zip": zipped({"cy\\main.py": BOT, "cy\\old.py": BOT}),
            "Lab 3/dee/one.py": BOT,
            "Lab 3/dee/two.py": BOT,
            "Lab 3/eve.zip": "not a zip",
            "__MACOSX/Lab 3/._Ann Lee.py": "",
        }
    )
    assert work == [
        ("Ann Lee", "Ann Lee.py", "helpers.py"),
        ("cy", "cy/main.py", "cy.zip", "cy/old.py"),
    ]
    assert passed == {
        "Bob.ipynb": "it is not a .py file",
        "dee": "any of one.py, two.py could be the bot; call one bot.py",
        "eve.zip": "the zip cannot be read: File is not a zip file",
        "helpers.py": "it has no bot, and another file imports it",
    }


def test_one_students_folder_is_not_taken_for_the_class(collect):
    assert collect({"cy/bot.py": BOT, "cy/old.py": BOT})[0] == [("cy", "bot.py", "old.py")]


def test_a_macs_unmarked_utf8_names_are_read(collect):
    data = zipped({"xxx.py": BOT}).replace(b"xxx", "王".encode())
    assert collect(data)[0] == [("王", "王.py")]


def test_a_zip_cannot_write_outside_its_folder(collect, tmp_path):
    collect({"../../ann.py": BOT, "..\\..\\bob.py": BOT})
    assert [len(file.relative_to(tmp_path).parts) for file in tmp_path.rglob("*.py")] == [3, 3]


def test_limits_are_kept(collect, monkeypatch):
    monkeypatch.setattr(submissions, "MAX_STUDENT_BYTES", 10**6)
    _, passed = collect({"ann.zip": zipped({"bot.py": "#" * 2 * 10**6})})
    assert passed == {"ann.zip": "the zip holds more than 1 MB"}
    monkeypatch.setattr(unzipping, "MAX_FILES", 1)
    with pytest.raises(PokerSquaresError, match="limit of 1 files"):
        collect({"ann.py": BOT, "bob.py": BOT})
