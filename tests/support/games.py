"""Games and grids that several test files use."""

import contextlib
import random
from pathlib import Path

from hypothesis import assume
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.core.deals import MAX_DEAL
from poker_squares.core.game import with_card_turned
from poker_squares.matches.arena.systems import SYSTEMS

DATA = Path(__file__).parents[1] / "data"

HIGHEST = """\
8H JH TH 9H QH
KC JC TC 9C QC
8D JD TD 9D QD
8S JS TS 9S QS
8C 4C 5C 6C 7C"""

# Worked out from the description in docs/python.md, without the engine. These must never change.
PINNED_DEALS = {
    1: "AC 4D 2S QD JC 2D 5H 2H KH 7C JD 8C 4C QH 6S 6H 5S KD 2C QC TC 6D 7H 5C AS",
    42: "4D 9H 5D AD 6D 3H 7S 5H 7C QC JD JC 8C AH 2H JS 7D 8H 9D 3S AS KS TD QD 4C",
    2**53 - 1: "AD 2H 8D 7S 6C 5D 3C 6S QD AH 7H QS 3H JH KH 8H 2S TS 9D 3S 2C TH 9C TD 5S",
}


def played(rules, deal, cells=LETTERS):
    """The game with its cards placed on these cells, and finished if that fills the grid."""
    game = ps.Game(rules, deal)
    for cell in cells if game.cards_left else "":
        game = with_card_turned(game).place(cell)
    return game.finish() if game.grid.is_full and not game.is_over else game


def at_random(rules, deal, moves=200):
    """The game after so many legal moves, with each kind of move as likely as any other."""
    game, chance = ps.Game(rules, deal), random.Random(deal)
    while (legal := game.legal_moves()) and len(game.moves) < moves:
        kind = chance.choice(sorted({move.kind for move in legal}))
        game = game.play(chance.choice([move for move in legal if move.kind == kind]))
    return game


def _changed(preset, changes):
    try:
        return preset.replace(**changes)
    except ps.NotationError as error:
        assume(error.id != "senseless-rules")
        raise


rule_sets = st.builds(
    _changed,
    st.sampled_from(list(ps.RULES.values())),
    st.fixed_dictionaries(
        {},
        optional={
            "points": st.dictionaries(st.sampled_from(ps.Hand), st.integers(-128, 127)),
            "win_mark": st.none() | st.integers(-50, 500),
            "diagonals": st.booleans(),
            "cards_move": st.booleans(),
            "discards": st.integers(0, 10),
            "reserves": st.integers(0, 2),
            "touching": st.booleans(),
        },
    ),
)


def odd_table(seed, rules="box"):
    """One of the contest's kinds of table, in turn."""
    kind = ("random", "hypercorner", "single-hand")[seed % 3]
    points = dict(zip(ps.Hand, SYSTEMS[kind](random.Random(seed)), strict=True))
    return ps.RULES[rules].replace(points=points, win_mark=None)


@st.composite
def games(draw):
    """Any game at any stage, reached by trying moves of every kind."""
    game = ps.Game(draw(st.sampled_from(list(ps.RULES))), draw(st.integers(1, MAX_DEAL)))
    cells = draw(st.permutations(LETTERS))
    for cell in cells[: draw(st.integers(0, 25))]:
        with contextlib.suppress(ps.IllegalMoveError):
            game = with_card_turned(game).place(cell)
        with contextlib.suppress(ps.IllegalMoveError):
            game = game.move(cell, cells[0])
    for last in draw(st.sampled_from([(), ("flip",), ("deal_rest", "finish"), ("finish",)])):
        with contextlib.suppress(ps.IllegalMoveError):
            game = getattr(game, last)()
    return game


@st.composite
def mangled(draw, texts):
    """A text with a few pieces cut, doubled or replaced."""
    text = draw(texts)
    junk = st.text(max_size=4) | st.sampled_from(
        ['"', "null", "-1", "1e999", "true", "[]", "{}", "9" * 5000, "%", "&", "\\ud800", "2"]
    )
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 6))
        text = text[:start] + draw(junk | st.just(text[start:end] * 2)) + text[end:]
    return text
