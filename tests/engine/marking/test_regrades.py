"""Running `mark` again: late work, new work, mended files, and the way back to the site."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.support.marking import (
    FIRST,
    PAIRS,
    SHORT,
    mark,
    marks,
    notebook,
    page,
    rows,
    write,
    zipped,
)
from tools.env import ROOT

CLASS = {
    "Ann Lee_11_assignsubmission_file/bot.py": PAIRS,
    "Tom Syntax_12_assignsubmission_file/bot.py": "def play(:",
    "Zoë Ng_13_assignsubmission_file/bot.py": "from tools_of_the_class import play",
    "Cy Ode_14_assignsubmission_file/essay.pdf": "",
    "Ann.py": FIRST,
}
WORKSHEET = """\
ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Bewertung kann geändert werden"
Teilnehmer/in11,"Ann Lee",Abgegeben,,"20,00",Ja
Teilnehmer/in12,"Tom Syntax",Abgegeben,"3,00","20,00",Ja
Teilnehmer/in14,"Cy Ode",Abgegeben,,"20,00",Ja
Teilnehmer/in15,"Dee Absent",Keine Abgabe,,"20,00",Ja
"""


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("marked"), {"class.zip": zipped(CLASS)})
    assert mark(folder / "class.zip", folder / "out", *SHORT, "--no-sandbox") == 0
    return folder


@pytest.fixture
def again(marked, tmp_path, monkeypatch, capfd):
    """Runs the command on a copy of that run, and gives all that it said."""
    shutil.copytree(marked, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)

    def again(source, *options, status=0):
        assert mark(source, "out", "--no-sandbox", *options) == status
        return "".join(capfd.readouterr())

    return again


OUT = Path("out")


def mark_of(student):
    return marks(OUT)[student]["mark"]


def test_an_emailed_resubmission_is_that_students_and_outlasts_the_old_download(again):
    students = [*marks(OUT)]
    said = again(write(Path(), {"Tom Syntax.py": PAIRS}) / "Tom Syntax.py")
    assert f"The mark of Tom Syntax has changed from 0.0 to {mark_of('Ann Lee')}." in said
    said = again("class.zip")
    assert "Tom Syntax keeps the work that was accepted after this." in said
    assert "changed" not in said
    assert ([*marks(OUT)], marks(OUT)["Tom Syntax"]["id"]) == (students, "12")
    assert mark_of("Tom Syntax") == mark_of("Ann Lee") != "0.0"
    assert "SyntaxError" not in page("Tom Syntax", OUT)


def test_one_mailed_file_mends_a_students_work_and_leaves_the_rest(again):
    own = {"bot.py": "from helper import play\n(", "helper.py": FIRST}
    again(write(Path("first"), own), "--as", "Tom Syntax")
    write(Path("mail"), {"mine.py": "from helper import play"})
    assert "keeps the rest" in again(Path("mail/mine.py"), "--as", "Tom Syntax")
    assert mark_of("Tom Syntax") == mark_of("Ann")
    assert marks(OUT)["Tom Syntax"]["forfeits"] == "0"
    write(Path("mail"), {"helper.py": PAIRS})
    again(Path("mail/helper.py"), "--as", "Tom Syntax")
    assert mark_of("Tom Syntax") == mark_of("Ann Lee")
    assert marks(OUT)["Tom Syntax"]["flags"] == ""  # it has two files still


def test_a_forgotten_helper_or_data_file_is_added_and_a_notebook_keeps_them(again):
    sent = {"bot.py": "open('w.txt')\nfrom helper import play", "helper.py": PAIRS, "w.txt": ""}
    sent["mine.ipynb"] = notebook("W = open('w.txt')", FIRST.replace("[0]", "[W.tell()]"))
    write(Path("mail"), sent)
    found = []
    for name in sent:
        again(Path("mail", name), "--as", "Tom Syntax")
        found.append(mark_of("Tom Syntax"))
    assert found == ["0.0", "0.0", mark_of("Ann Lee"), mark_of("Ann")]


def test_old_code_does_not_come_back_with_a_new_note_and_a_first_mark_is_told(again):
    again(write(Path(), {"Tom Syntax.py": PAIRS}) / "Tom Syntax.py")
    newer = {"Tom Syntax_12_assignsubmission_onlinetext/onlinetext.html": "See my mail."}
    newer["Cy Ode_14_assignsubmission_file/bot.py"] = PAIRS
    said = again(write(Path(), {"newer.zip": zipped(CLASS | newer)}) / "newer.zip")
    assert re.findall("The mark of (.*) has changed from (.*) to", said) == [("Cy Ode", "none")]


def test_a_namesake_replaces_nobody_from_the_same_path_or_beside_known_work(again):
    again(write(Path("mail"), {"Di.py": FIRST}) / "Di.py")
    assert "with --as 'Ann'" in again(write(Path("mail"), {"Ann.py": PAIRS}), status=1)
    assert "with --as 'Di'" in again(write(Path("mail"), {"Di.py": PAIRS}) / "Di.py", status=1)


def test_a_full_name_is_enough_for_a_student_who_is_on_no_register(again):
    again(write(Path("mail"), {"Di Wu.py": FIRST}) / "Di Wu.py")
    said = again(write(Path("later"), {"Di Wu.py": PAIRS}) / "Di Wu.py")
    assert "The mark of Di Wu has changed" in said


def test_a_slip_in_a_name_is_pointed_out_with_the_way_to_mend_it(again):
    late, students = write(Path("mail"), {"bot.py": PAIRS}) / "bot.py", [*marks(OUT)]
    assert "--drop 'Zoe Ng' --as 'Zoë Ng'" in again(late, "--as", "Zoe Ng")
    again(late, "--drop", "Zoe Ng", "--as", "Zoë Ng")
    assert ([*marks(OUT)], mark_of("Zoë Ng")) == (students, mark_of("Ann Lee"))


def test_students_who_come_together_are_not_taken_for_slips_of_each_other(again):
    said = again(write(Path("late"), {"Dee Long.py": FIRST, "Dee Lang.py": FIRST}))
    assert (said.count("is a new student"), "If you meant" in said) == (2, False)


def test_a_late_file_with_a_known_name_replaces_nobody_unasked(again):
    late, before = write(Path("mail"), {"Ann.py": PAIRS}) / "Ann.py", marks(OUT)["Ann"]
    assert "with --as 'Ann'" in again(late, status=1)
    again(late, "--as", "Ann Other")
    assert (mark_of("Ann"), mark_of("Ann Other")) == (before["mark"], mark_of("Ann Lee"))
    assert "The mark of Ann has changed" in again(late, "--as", "ann")
    again(None, "--drop", "Ann Other")
    assert {file.stem for file in (OUT / "feedback").iterdir()} == marks(OUT).keys()
    assert "Ann Other" not in marks(OUT)


def test_a_zip_with_a_full_name_is_that_students_and_another_order_is_not(again):
    write(Path(), {"Tom Syntax.zip": zipped({"lab3/mine.py": PAIRS}), "Lee Ann.py": FIRST})
    assert "The mark of Tom Syntax has changed" in again("Tom Syntax.zip")
    assert "Lee Ann is a new student. If you meant 'Ann Lee'" in again("Lee Ann.py")


def test_the_teachers_own_files_are_neither_shared_by_a_slip_nor_deleted(again):
    assert "every bot would get out" in again("class.zip", "--shared", ".", status=1)
    write(OUT, {"feedback/lab 2.html": ""})
    again(None)
    assert (OUT / "feedback/lab 2.html").exists()


def test_one_who_only_mailed_their_work_reaches_the_gradebook(again):
    write(Path(), {"g.csv": WORKSHEET, "late.py": PAIRS})
    again("late.py", "--as", "Dee Absent", "--gradebook", "g.csv")
    filled = [row["Bewertung"] for row in rows(OUT / "gradebook.csv")]
    assert filled[3] == filled[0] != ""


def test_mended_shared_files_are_played_with_and_each_change_is_told(again):
    write(Path("mine"), {"tools_of_the_class.py": "def play(turn): 1 / 0"})
    assert "changed" not in again("class.zip", "--shared", "mine")
    write(Path("mine"), {"tools_of_the_class.py": PAIRS})
    assert re.findall("The mark of (.*) has changed", again(None)) == ["Zoë Ng"]


def test_a_student_who_lacked_a_package_plays_again_once_it_is_there(again, monkeypatch):
    monkeypatch.setenv(
        "PYTHONPATH", str(write(Path("lib"), {"tools_of_the_class.py": PAIRS}).resolve())
    )
    said = again("class.zip", "--json")
    assert "Playing 1 student" in said
    changed = json.loads(said.partition("\n")[0])["changed"]
    assert changed == [{"student": "Zoë Ng", "old": 0, "new": float(mark_of("Ann Lee"))}]


def test_a_student_can_be_played_afresh_by_name_or_id(again):
    assert "Playing 3 students" in again(None, "--again", "tom syntax", "--again", "11")  # and Zoë
    assert "no student called 'Nobody'" in again(None, "--again", "Nobody", status=1)


def test_a_write_that_fails_spoils_nothing_and_names_its_file(again, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    good = (OUT / "games.csv").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("poker_squares.marking.reports.Feedback.page", full)
        late = write(Path(), {"Tom Syntax.py": PAIRS}) / "Tom Syntax.py"
        assert f"cannot write {OUT / 'games.csv'}: No space left" in again(late, status=1)
    assert ((OUT / "games.csv").read_bytes(), [*OUT.rglob("*.part")]) == (good, [])
    assert "The mark of Tom Syntax has changed" in again(None)


def test_the_marks_and_the_feedback_go_back_to_the_site(again):
    said = again("class.zip", "--gradebook", write(Path(), {"g.csv": WORKSHEET}) / "g.csv")
    filled = [row["Bewertung"] for row in rows(OUT / "gradebook.csv")]
    assert filled == [f"{float(mark_of('Ann Lee')) / 5:g}".replace(".", ","), "0", "", ""]
    for words in (
        "handed in nothing: Dee Absent (15)",
        "has no mark: Cy Ode",
        "Not in the gradebook: Zoë Ng",
        "Tom Syntax goes from 3,00 to 0",
    ):
        assert words in said
    with zipfile.ZipFile(OUT / "feedback.zip") as archive:
        assert len(archive.namelist()) == len(CLASS)
        returned = archive.read("Zoë Ng_13_assignsubmission_file_feedback.html").decode()
    assert returned == page("Zoë Ng", OUT)


def test_a_run_of_format_1_keeps_its_marks_and_takes_a_late_student(tmp_path, capfd):
    write(tmp_path, json.loads((ROOT / "tests/data/marking-run-format-1.json").read_bytes()))
    out = tmp_path / "marked"
    before = marks(out)
    assert float(before["ann"]["mark"]) > 0
    late = write(tmp_path / "class", {"late.py": PAIRS})
    for source in (late / "late.py", late):
        assert mark(source, out, "--no-sandbox") == 0
        for name, row in before.items():
            kept = row.keys() - {"rank", "shares"}
            assert {key: marks(out)[name][key] for key in kept} == {key: row[key] for key in kept}
    assert marks(out)["late"]["mark"] == before["ann"]["mark"]
    assert re.findall("Playing .*", capfd.readouterr().err) == ["Playing 1 student"]
    assert "return 1 / 0" in page("cy", out)
    assert mark(late / "late.py", out, "--no-sandbox", "--as", "cy") == 0
    assert "The mark of cy has changed from 0.0" in capfd.readouterr().out
