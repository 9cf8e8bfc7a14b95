"""Filling in each site's export, also after a spreadsheet has saved it again."""

import csv
import io

import pytest

from poker_squares import PokerSquaresError
from poker_squares.marking.gradebook import Gradebook
from poker_squares.marking.markbook import Student

MARKS = {"Zoë Ng": 62.5, "Ann Lee": 40.0}
EXPORTS = {
    "moodle": (
        ["11", "12"],
        [
            ["Identifier", "Full name", "ID number", "Status", "Grade", "Maximum Grade", "Late"],
            ["Participant 12", "Lee, Ann", "11", "Submitted", "", "100", "-"],
            ["Participant 11", "Zoë Ng", "12", "Submitted", "", "100", "-"],
        ],
    ),
    "canvas": (
        ["11", "12"],
        [
            ["Student", "ID", "SIS User ID", "Section", "Lab 3 (77)", "Final Score"],
            ["", "", "", "", "Manual Posting", ""],
            ["    Points Possible", "", "", "", "20", "(read only)"],
            ["Lee, Ann", "12", "11", "A", "", "0"],
            ["Ng, Zoë", "11", "12", "A", "", "0"],
        ],
    ),
    "blackboard": (
        ["z_ng", "007"],
        [
            ["Nachname", "Vorname", "Benutzername", "Lab 3 [Gesamtpunktzahl: 20 Punkte] |77"],
            ["Lee", "Ann", "7", ""],  # Excel has dropped the zeros
            ["Ng", "Zoë", "z_ng", ""],
        ],
    ),
}


def filled(tmp_path, site, rows, delimiter=",", encoding="utf-8", column=None, ids=None):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    (tmp_path / "in.csv").write_bytes(text.getvalue().encode(encoding))
    pairs = zip(MARKS, ids or EXPORTS[site][0], strict=True)
    students = {name: Student(name, site, id) for name, id in pairs}
    [*Gradebook(tmp_path / "in.csv", students, column).fill(MARKS, tmp_path / "out.csv")]
    text = (tmp_path / "out.csv").read_bytes().decode(encoding)
    return [*csv.reader(io.StringIO(text), delimiter=delimiter)]


@pytest.mark.parametrize("site", EXPORTS)
@pytest.mark.parametrize(
    ("delimiter", "encoding", "mark"),
    [(",", "utf-8-sig", "62.5"), (";", "cp1252", "62,5"), ("\t", "utf-16", "62.5")],
)
def test_an_export_comes_back_as_it_was_but_for_the_marks(
    tmp_path, site, delimiter, encoding, mark
):
    rows = [[*row] for row in EXPORTS[site][1]]
    found = filled(tmp_path, site, rows, delimiter, encoding)
    if site == "moodle":
        rows[1][4], rows[2][4] = "40", mark
    else:
        between = ["", "100"] if site == "canvas" else []
        new = ["Poker Squares", *between, "40", mark]
        rows = [[*row, cell] for row, cell in zip(rows, new, strict=True)]
    assert found == rows
    assert filled(tmp_path, site, found, delimiter, encoding) == rows  # no second column


@pytest.mark.parametrize(("site", "column"), [("canvas", 4), ("blackboard", 3)])
def test_a_column_that_is_there_gets_marks_out_of_its_own_points(tmp_path, site, column):
    found = filled(tmp_path, site, EXPORTS[site][1], column="lab 3")
    assert [row[column] for row in found[-2:]] == ["8", "12.5"]
    with pytest.raises(PokerSquaresError, match="give --column one of"):
        filled(tmp_path, site, EXPORTS[site][1], column="Lab")


@pytest.mark.parametrize(
    ("column", "cause"),
    [("Final Score", "read only"), ("Lab 3", "0 points"), ("ID", "who"), ("Student", "who")],
)
def test_a_column_that_cannot_take_marks_is_refused(tmp_path, column, cause):
    rows = [[cell.replace("20", "0.00") for cell in row] for row in EXPORTS["canvas"][1]]
    with pytest.raises(PokerSquaresError, match=cause):
        filled(tmp_path, "canvas", rows, column=column)


@pytest.mark.parametrize(("most", "mark"), [("1,000", "400"), ("12.125", "4.85")])
def test_thousands_of_points_are_told_from_a_fraction(tmp_path, most, mark):
    rows = [[cell.replace("20", most) for cell in row] for row in EXPORTS["blackboard"][1]]
    assert filled(tmp_path, "blackboard", rows, column="Lab 3")[1][3] == mark


def test_a_worksheet_may_have_its_numbers_first_and_a_mailed_name_in_a_code_page(tmp_path):
    rows = [["Azon", "Név", "Pont", "Max"], ["12. tag", "Ann Lee", "", "100"]]
    rows.append(["13. tag", "Zoë Ng", "", "100"])
    found = filled(tmp_path, "moodle", rows, encoding="cp1252", ids=["", "12"])
    assert [row[2] for row in found[1:]] == ["40", "62.5"]


def test_a_moodle_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_number(tmp_path):
    rows = [["Identifier", "Full name", "Group", "Grade", "Maximum Grade"]]
    rows += [
        [f"Participant {n}", "", group, "", "100"] for n, group in [(11, "Ann Lee"), (13, "Zoë Ng")]
    ]
    assert [row[3] for row in filled(tmp_path, "moodle", rows)[1:]] == ["40", "62.5"]


@pytest.mark.parametrize(
    ("site", "rows", "ids", "cause"),
    [
        ("moodle", EXPORTS["canvas"][1], None, "not a gradebook as Moodle exports it"),
        ("canvas", [], None, "not a gradebook as Canvas exports it"),
        ("canvas", EXPORTS["canvas"][1], ["x7Gq2", "aB3cD"], "has none of the students' ids"),
        ("canvas", [["PK\3\4"]], None, "save it as CSV"),
        ("gradescope", [], ["1", "2"], "needs a download from Moodle, Canvas or Blackboard"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, site, rows, ids, cause):
    with pytest.raises(PokerSquaresError, match=cause):
        filled(tmp_path, site, rows, ids=ids)
