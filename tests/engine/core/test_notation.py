import io
import itertools
import json
import pickle
import pprint
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.cli import main
from poker_squares.core.cells import LETTERS
from poker_squares.core.notation import MAX_TEXT, read_cards
from tests.support.games import HIGHEST, games, mangled, played

GRID = ps.Grid(HIGHEST)
ROWS = [line.split() for line in HIGHEST.splitlines()]


@pytest.mark.parametrize("text", ["10h", "Th", "TH", "t♥", "10♥\ufe0f", " T♡ "])
def test_a_card_as_people_type_it(text):
    assert ps.Card(text) is ps.Card("TH")


@pytest.mark.parametrize(
    "text",
    [
        HIGHEST.lower().replace("t", "10"),
        HIGHEST.replace(" ", ",").replace("\n", "\r\n"),
        HIGHEST.replace(" ", ";").replace("\n", "\r"),
        HIGHEST.replace(" ", "\t").replace("\n", "\n\n"),
        HIGHEST.replace(" ", "\xa0"),
        "\ufeff" + HIGHEST,
        "sep=;\n# the highest score\n" + HIGHEST,
        ", ".join(f'"{card}"' for card in GRID),
        str(list(GRID)),
        "\n".join(GRID),
        " ".join(f"[{card}]" for card in GRID),
        textwrap.fill(HIGHEST, 30),
        textwrap.fill(HIGHEST, 40),
        HIGHEST.replace("\n", " ", 1),
        HIGHEST.replace("\n", "; "),
        HIGHEST.replace("\n", " / "),
        "," + HIGHEST.replace(" ", ",,").replace("\n", ",\n,,,,\n,"),
        "Best as of 2027-01-15 - 230 points\n=====\n" + HIGHEST + "\nTotal: 230",
        "C1 C2 C3 C4 C5\n" + HIGHEST,
        HIGHEST.replace("\n", " four of a kind 16\n") + " straight flush 30",
        HIGHEST.translate(str.maketrans("CDHS", "♣♦♥♠")),
    ],
)
def test_a_grid_as_people_save_it(text):
    assert ps.Grid(text) == GRID


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HIGHEST.replace("9C", "1C"), "line 2, card 4: '1C' is not a card"),
        (
            HIGHEST.replace("7C", "jh"),
            "line 5, card 5: JH is repeated; it is also at line 1, card 2",
        ),
        (HIGHEST[:-3], "row 5 has only 4 of its 5 cards"),
        (HIGHEST + " AS", "row 5 has 6 cards, not 5"),
        (" ".join(HIGHEST.split()[1:]), "expected 25 cards, found 24"),
        (HIGHEST + "\nAS", "expected 25 cards, found 26"),
        (HIGHEST.replace("QH\nKC ", "QH KC\n"), "row 1 has 6 cards, not 5"),
        (HIGHEST.replace("QH\nKC ", "QH KC\n").replace("\n", " | "), "row 1 has 6 cards"),
        (HIGHEST.replace("QH\nKC ", "QH KC\n").replace("QS\n", "QS "), "row 1 has 6 cards"),
        ([ROWS[0][:4], [ROWS[0][4], *ROWS[1]], *ROWS[2:]], "row 1 has only 4"),
        (str([ROWS[0][:4], [ROWS[0][4], *ROWS[1]], *ROWS[2:]]), "row 1 has only 4"),
        ([*ROWS[:4], itertools.repeat(None)], "more than 10,000 cards"),
        ([*ROWS[:4], ["AS", "1C"]], "row 5, card 2: '1C' is not a card"),
        ("1C\n" + HIGHEST, "line 1, card 1: '1C' is not a card"),
        ("AX 2X 3X 4X 5X\n" + HIGHEST, "'AX' is not a card"),
        ("9 " + HIGHEST, "'9' is not a card"),
        (HIGHEST + " 9", "'9' is not a card"),
        (HIGHEST.replace("\n", "\nand then\n", 1), "line 2, card 1: 'and' is not a card"),
        ("1C,,,,\n,,,,\nAS,,,,\n,,,,\n,,,,\n,,,,", "'1C' is not a card"),
        ("AS,,,,\n,,,,\n,KS,,\n,,,,\n,,,,QS", "row 3 has only 4"),
        ("AS,,,\n,,,\n,KS,,\n,,,\n,,,QS", "row 1 has only 4"),
        ("AS,,,,\n,,,,\n,KS,,,", "expected 25 cards, found 15"),
        (",,,,\n,,,,\nAS,,,,\n,,,,\n,,,,\n,,,,", "do not show where the grid begins"),
        ('{"total": 3}', 'no "grid"'),
        ('{"grid": [', "not valid JSON"),
        ("", "found 0"),
        (HIGHEST + " " * MAX_TEXT, "limit of 10,000 characters"),
        ("\x1b[2J" + HIGHEST, r"'\\x1b' is not a card"),
        (["QH", 7], "card 2: '7' is not a card"),
        (None, "not NoneType"),
    ],
)
def test_a_refusal_gives_its_cause_and_place(text, message):
    with pytest.raises(ps.NotationError, match=message):
        ps.Grid(text)


@given(games())
def test_text_and_pickles_round_trip(game):
    assert ps.Grid(str(game.grid)) == game.grid
    assert ps.Grid(list(game.grid)) == game.grid
    copy = pickle.loads(pickle.dumps(game))
    assert (copy, copy.grid, copy.card) == (game, game.grid, game.card)


@given(mangled(st.just(HIGHEST)))
def test_mangled_text_is_read_or_refused(text):
    try:
        grid = ps.Grid(text)
    except ps.NotationError:
        return
    cards = [card for card in grid if card]
    assert (len(grid), len(cards)) == (25, len(set(cards)))


def table(rows, mark, empty="", edge=""):
    return "\n".join(edge + mark.join(cell or empty for cell in row) + edge for row in rows)


def labelled(rows, label="{}"):
    return [["", *"ABCDE"], *([label.format(n), *row] for n, row in enumerate(rows, 1))]


def markdown(head, rows, rule="---", empty=""):
    return table([head, [rule] * len(head), *rows], " | ", empty, "|")


def neller(rows):
    lines = ["".join(f" {card or '--'} " for card in row) + f"{-12:3d}" for row in rows]
    return "\n".join([*lines, "  0  -5  10   2   0   7 Total"])


LAYOUTS = {
    "csv": lambda rows: table(rows, ","),
    "semicolons": lambda rows: "sep=;\r\n" + table(rows, ";"),
    "tabs": lambda rows: table(rows, "\t"),
    "quoted csv": lambda rows: table(rows, '","', edge='"'),
    "csv, a comma in a quoted title": lambda rows: '"Deal 42, box",,,,\n' + table(rows, ","),
    "csv, numbered columns": lambda rows: "C1,C2,C3,C4,C5\n" + table(rows, ","),
    "labels, a blank column after": lambda rows: table([[*r, ""] for r in labelled(rows)], ","),
    "box drawing": lambda rows: "┌───┐\n" + table(rows, " │ ", "--", "│") + "\n└───┘",
    "titled csv": lambda rows: "My grid,,,,\n" + table(rows, ","),
    "labelled csv": lambda rows: "Deal 42,,,,,\n,,,,,\n" + table(labelled(rows, "Row {}"), ","),
    "row labels": lambda rows: "My grid,,,,,\n" + table(labelled(rows)[1:], ","),
    "one line of csv": lambda rows: table(rows, ",").replace("\n", ","),
    "labels": lambda rows: table(labelled(rows, "R{}"), " ", "--").removeprefix("--"),
    "numbered": lambda rows: table(labelled(rows, "row {}:")[1:], " ", "--"),
    "markdown": lambda rows: markdown([*"ABCDE"], rows, ":-:"),
    "markdown, short rule": lambda rows: markdown([*"12345"], rows, "--", "--"),
    "markdown, blank head": lambda rows: markdown([""] * 5, rows),
    "markdown, no head": lambda rows: markdown(rows[0], rows[1:]),
    "markdown, labels": lambda rows: markdown(["#", *"ABCDE"], labelled(rows, "**{}**")[1:]),
    "python": lambda rows: f"grid = {rows}",
    "python, blanks": lambda rows: str(rows).replace("None", "''"),
    "python, wrapped": lambda rows: pprint.pformat(rows, width=20),
    "json": json.dumps,
    "json object": lambda rows: json.dumps({"grid": rows}, indent=2),
    "lists": lambda rows: rows,
    "neller": neller,
}


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=30)
@given(games())
def test_any_grid_in_any_layout(layout, game):
    cells = list(game.grid)
    written = LAYOUTS[layout]([cells[start : start + 5] for start in range(0, 25, 5)])
    assert ps.Grid(written) == game.grid
    if game.grid.is_full:
        assert list(read_cards(written, 25, gaps=False)) == cells


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=30)
@given(games(), st.integers(0, 24), st.sampled_from(["1C", "QX", "11H", "H8", "QHH", "9", "joker"]))
def test_a_mistyped_card_is_never_passed_over(layout, game, place, slip):
    cells = list(game.grid)
    cells[place] = slip
    with pytest.raises(ps.NotationError):
        ps.Grid(LAYOUTS[layout]([cells[start : start + 5] for start in range(0, 25, 5)]))


def test_cards_to_arrange_may_have_any_shape():
    assert read_cards(HIGHEST.replace("QH\nKC ", "QH KC\n"), 25, gaps=False) == tuple(GRID)


@pytest.fixture
def printed(monkeypatch, capsys):
    def printed(*arguments, typed):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        assert main(arguments) == 0
        return capsys.readouterr().out

    return printed


@pytest.mark.parametrize("cells", ["", "ABCDEM", LETTERS])
def test_a_board_of_play_is_read(printed, cells):
    typed = "\n".join([*cells, "quit"])
    out = printed("play", "--rules", "aisleriot", "--deal", "42", typed=typed)
    above, foot, below = out.rpartition("--+")
    board = "\n".join(above.split("\n")[-6:]) + foot + below
    assert ps.Grid(board) == played("aisleriot", 42, cells).grid


@pytest.mark.parametrize("count", [0, 1, 7, 15, 24])
def test_a_hint_is_read_with_its_card_placed(printed, count):
    game = played("box", 42, LETTERS[:count])
    out = printed("hint", "-", game.card, "--effort", "quick", typed=str(game.grid))
    assert ps.Grid(out) == game.place(ps.advise(game.grid, game.card)[0].cell).grid


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_an_arrangement_can_be_piped(printed, flags):
    out = printed("arrange", "-", *flags, typed=HIGHEST)
    assert ps.Grid(out) == ps.arrange(HIGHEST).grid
    assert set(read_cards(out, 25, gaps=False)) == set(GRID)


def test_a_sentence_above_a_grid_is_not_taken_for_cards():
    grid = played("box", 42, LETTERS).grid
    said = "Cell D does about as little harm as any. Cell D is about as good as 6 other moves."
    assert ps.Grid(f"{said}\n{grid}") == grid
