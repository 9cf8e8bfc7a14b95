import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.notation import MAX_TEXT, decode
from tests.support.games import HIGHEST, games, mangled

GRID = ps.Grid(HIGHEST)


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
        HIGHEST.translate(str.maketrans("CDHS", "♣♦♥♠")),
    ],
)
def test_a_grid_as_people_save_it(text):
    assert ps.Grid(text) == GRID


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding(encoding):
    text = HIGHEST.replace("8H", "“8H”")
    assert ps.Grid(decode(("\n" + text).encode(encoding))) == GRID


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HIGHEST.replace("9C", "1C"), "line 2, card 4: '1C' is not a card"),
        (
            HIGHEST.replace("7C", "jh"),
            "line 5, card 5: JH is repeated; it is also at line 1, card 2",
        ),
        (HIGHEST[:-3], "expected 25 cards, found 24"),
        (HIGHEST + " AS", "expected 25 cards, found 26"),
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
