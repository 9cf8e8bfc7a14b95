"""Rules of thumb for each preset. `python3 build.py bench strategy` measures the scores here."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, COLUMNS, DIAGONALS, ROWS, Cell, Line
from poker_squares.core.grid import Grid
from poker_squares.core.rules import RULES, Rules
from poker_squares.text.messages import _


class Example(NamedTuple):
    """A position and the coach's move or, where cards move, a best layout."""

    grid: Grid
    lines: tuple[Line, ...]
    """The lines to look at."""
    card: Card | None = None
    cell: Cell | None = None


class Tip(NamedTuple):
    id: str
    title: str
    text: str
    example: Example


class Scores(NamedTuple):
    """The mean totals of three kinds of player."""

    beginner: int
    good: int
    """The mean of a player who follows all the tips."""
    best: int
    """The mean of the coach or, where cards move, of the best layout."""


class Strategy(NamedTuple):
    tips: tuple[Tip, ...]
    scores: Scores
    summary: str
    """The scores, as a sentence."""
    old_advice: str | None = None


FOUR_SUITS = 41
"""What Box Poker's own advice scores under British points, with or without the diagonals."""


def strategy(rules: Rules) -> Strategy | None:
    """Return the tips, translated, or None unless the rules play and score as a preset's do."""
    for name, (tips, scores) in _PRESETS.items():
        # The tips are for points, so the mark makes no difference.
        if rules.replace(win_mark=RULES[name].win_mark) != RULES[name]:
            continue
        figures = scores._asdict()
        if rules.cards_move:
            summary = _(
                "A beginner averages about {beginner} points, a player who follows these tips "
                "{good}, and the best layout {best}.",
                **figures,
            )
        else:
            summary = _(
                "A beginner averages about {beginner} points, a player who follows these tips "
                "{good}, and the coach {best}.",
                **figures,
            )
        old_advice = _(
            "Box Poker’s own instructions give a suit to each of four columns, but that averages "
            "only {total}, because a flush pays 5 here and a straight 12.",
            total=FOUR_SUITS,
        )
        is_british = name in ("box", "aisleriot")
        return Strategy(tuple(tips()), scores, summary, old_advice if is_british else None)
    return None


def _box() -> list[Tip]:
    return _british("KGDK")


def _aisleriot() -> list[Tip]:
    diagonals = Tip(
        "diagonals",
        _("Treat the diagonals as a bonus"),
        _(
            "Rows and columns come first. Go for a straight on a diagonal "
            "only when it already has three cards that fit."
        ),
        _example("A7H F8C B7S G8D M9C K9H STD L5C", "JS", "Y", DIAGONALS[0]),
    )
    return [*_british("UGEU"), diagonals]


def _british(cells: Sequence[str]) -> list[Tip]:
    """The tips for British points. The best cells are given, since diagonals change them."""
    return [
        Tip(
            "straights",
            _("Build straights in the columns"),
            _(
                "Put cards that are close in rank in one column, in any order, and ignore suits. "
                "If a card fits no straight, spoil the column with the fewest cards."
            ),
            _example("A7H F8C", "9D", cells[0], COLUMNS[0]),
        ),
        _ranks(_example("A7H F8C K9D", "8S", cells[1], ROWS[1])),
        _two_ranks(_example("A7H B7C CKD F8C G8D K9S", "KS", cells[2], ROWS[0])),
        Tip(
            "open-ends",
            _("Keep straights open at both ends"),
            _(
                "More cards can finish 6-7-8 than 4-6-8. "
                "Before you wait for a rank, check that some of it is left."
            ),
            _example("A6H F7C B6S G4D", "8C", cells[3], COLUMNS[0]),
        ),
    ]


def _american() -> list[Tip]:
    return [
        Tip(
            "flushes",
            _("Build flushes in the columns"),
            _("Give each suit a column of its own. Straights are not worth chasing here."),
            _example("A7H FQH GQC", "3H", "K", COLUMNS[0]),
        ),
        _ranks(_example("A7H FQH GQC L4C", "7C", "B", ROWS[0])),
        _two_ranks(_example("A7H B7C CKD FQH GQC", "KS", "D", ROWS[0])),
        Tip(
            "spare-column",
            _("Keep one column for misfits"),
            _(
                "When a card has no good place in its suit’s column, put it in the fifth. "
                "Spoil a flush only when you must."
            ),
            _example(
                "A7H FQH K4H P9H U2H B7C GQC LJC CKD H5D R9D N4S X2S EKC J5S", "JH", "O", COLUMNS[4]
            ),
        ),
    ]


def _ranks(example: Example) -> Tip:
    return Tip(
        "ranks",
        _("Gather equal ranks in the rows"),
        _("If a row already has the card’s rank, look there first. Pairs grow into full houses."),
        example,
    )


def _two_ranks(example: Example) -> Tip:
    return Tip(
        "two-ranks",
        _("Keep each row to two ranks"),
        _("A third rank ends a row’s chance of a full house. Start a new rank in an emptier row."),
        example,
    )


def _shuffle() -> list[Tip]:
    grid = Grid("7H QH QS QC 7D 9S 4C 4S 9C 4D 6H AD 6S 6C 6D TH TD TS 8C 3D 8H KH KS 2C 5D")
    diagonals = Tip(
        "swap-columns",
        _("Swap whole columns for the diagonals"),
        _(
            "When two whole columns change places, every row and column keeps its hand. "
            "Use that to line up straights on the diagonals."
        ),
        Example(grid, DIAGONALS),
    )
    *first, last = _arranging(grid, COLUMNS[4], ROWS[:3], (COLUMNS[0], *COLUMNS[2:4]))
    return [*first, diagonals, last]


def _american_shuffle() -> list[Tip]:
    grid = Grid("9C AS 9D AC 9H JC 3S 3D 3C JH QC 4S QD QS 4H KS 5S KD 5C 5H TS 2S 6D 7S 8H")
    return _arranging(grid, COLUMNS[1], ROWS[:4], (COLUMNS[0], COLUMNS[2], COLUMNS[4]))


def _arranging(
    grid: Grid, straight_flush: Line, rows: tuple[Line, ...], columns: tuple[Line, ...]
) -> list[Tip]:
    return [
        Tip(
            "straight-flush",
            _("Look for a straight flush first"),
            _("If five cards of one suit run in order, give them a column and build around it."),
            Example(grid, (straight_flush,)),
        ),
        Tip(
            "full-houses",
            _("Fill the rows with equal ranks"),
            _("Give each three or four of a kind a row. Then add a pair to each three."),
            Example(grid, rows),
        ),
        Tip(
            "slide",
            _("Slide cards along their rows"),
            _(
                "A row scores the same in any order. "
                "Move its cards sideways to make flushes and straights in the columns."
            ),
            Example(grid, columns),
        ),
        Tip(
            "last-swaps",
            _("Finish with single swaps"),
            _("Try the cards that score nothing in other places. Keep any swap that gains."),
            Example(grid, ()),
        ),
    ]


def _example(placed: str, card: str, cell: str, line: Line) -> Example:
    """Build an example of a move. `placed` gives each card after its cell's letter."""
    cards = {word[0]: word[1:] for word in placed.split()}
    return Example(Grid(cards.get(place) for place in CELLS), (line,), Card(card), Cell(cell))


_PRESETS = {
    "box": (_box, Scores(27, 51, 55)),
    "aisleriot": (_aisleriot, Scores(29, 51, 60)),
    "shuffle": (_shuffle, Scores(58, 75, 104)),
    "american": (_american, Scores(63, 117, 126)),
    "american-shuffle": (_american_shuffle, Scores(119, 166, 215)),
}
