"""What each lesson teaches. `python3 build.py bench habits` measures what it is worth."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from poker_squares.core.cells import CELLS, COLUMNS, DIAGONALS, ROWS, Line
from poker_squares.core.game import Game
from poker_squares.core.moves import Move
from poker_squares.core.rules import RULES, Rules
from poker_squares.teaching.course.positions import LessonPosition, positions
from poker_squares.text.messages import N_


class Picture(NamedTuple):
    placed: str
    """Each card after its cell's letter."""
    card: str
    move: Move
    """The coach's."""
    line: Line
    """The line to look at."""


@dataclass(frozen=True)
class Lesson:
    """One named idea. Its title and text are `translated` when shown."""

    id: str
    rules: Rules
    title: str
    text: str
    picture: Picture
    habits: tuple[str, ...]
    """The ids of the habits that it cures."""
    opponent: int
    """The level of the animal to play afterwards, whose fault is the nearest to this one."""

    @property
    def course(self) -> str:
        return "british" if self in BRITISH else "american"

    @property
    def pictured(self) -> Game:
        """The picture's position, before its move."""
        cards = {word[0]: word[1:] for word in self.picture.placed.split()}
        return Game(self.rules, 1, grid=[*map(cards.get, CELLS)], card=self.picture.card)

    @property
    def positions(self) -> tuple[LessonPosition, ...]:
        return positions(self.id)


_CRAB, _HARE, _FLAMINGO, _FOX = 1, 2, 4, 7

_RANKS = Lesson(
    "ranks",
    RULES["box"],
    N_("Gather equal ranks in the rows"),
    N_("If a row already has the card’s rank, look there first. Pairs grow into full houses."),
    Picture("A7H F8C K9D", "8S", Move("G"), ROWS[1]),
    ("one-way",),
    _CRAB,
)
_PATIENCE = Lesson(
    "patience",
    RULES["box"],
    N_("Let fuller lines wait"),
    N_(
        "A line’s last cells are for the cards that it needs. "
        "Put a card that helps nothing where the lines are emptiest."
    ),
    Picture("A7H B7C C7D F8C K9D", "2S", Move("S"), ROWS[0]),
    ("hurry",),
    _HARE,
)
_TWO_RANKS = Lesson(
    "two-ranks",
    RULES["box"],
    N_("Keep each row to two ranks"),
    N_("A third rank ends a row’s chance of a full house. Start a new rank in an emptier row."),
    Picture("A7H B7C CKD F8C G8D K9S", "KS", Move("D"), ROWS[0]),
    ("mixed-ranks",),
    _HARE,
)

BRITISH = (
    Lesson(
        "straights",
        RULES["box"],
        N_("Build straights in the columns"),
        N_(
            "Put cards that are close in rank in one column, in any order, and ignore suits. "
            "If a card fits no straight, spoil the column with the fewest cards."
        ),
        Picture("A7H F8C", "9D", Move("K"), COLUMNS[0]),
        ("flushes", "pairs"),
        _FLAMINGO,
    ),
    _RANKS,
    _PATIENCE,
    _TWO_RANKS,
    Lesson(
        "open-ends",
        RULES["box"],
        N_("Keep straights open at both ends"),
        N_(
            "More cards can finish 6-7-8 than 4-6-8. "
            "Before you wait for a rank, check that some of it is left."
        ),
        Picture("A6H F7C B6S G4D", "8C", Move("K"), COLUMNS[0]),
        ("gaps", "gone"),
        _FOX,
    ),
    Lesson(
        "diagonals",
        RULES["aisleriot"],
        N_("Treat the diagonals as a bonus"),
        N_(
            "Rows and columns come first. Go for a straight on a diagonal "
            "only when it already has three cards that fit."
        ),
        Picture("A7H F8C B7S G8D M9C K9H STD L5C", "JS", Move("Y"), DIAGONALS[0]),
        (),
        _CRAB,
    ),
)


def _american(lesson: Lesson, picture: Picture) -> Lesson:
    return replace(lesson, id=f"american-{lesson.id}", rules=RULES["american"], picture=picture)


AMERICAN = (
    Lesson(
        "flushes",
        RULES["american"],
        N_("Build flushes in the columns"),
        N_("Give each suit a column of its own. Straights are not worth chasing here."),
        Picture("A7H FQH GQC", "3H", Move("K"), COLUMNS[0]),
        ("straights", "pairs"),
        _FOX,
    ),
    Lesson(
        "spare-column",
        RULES["american"],
        N_("Keep one column for misfits"),
        N_(
            "When a card has no good place in its suit’s column, put it in the fifth. "
            "Spoil a flush only when you must."
        ),
        Picture(
            "A7H FQH K4H P9H U2H B7C GQC LJC CKD H5D R9D N4S X2S EKC J5S",
            "JH",
            Move("O"),
            COLUMNS[4],
        ),
        ("gone",),
        _FLAMINGO,
    ),
    _american(_RANKS, Picture("A7H FQH GQC L4C", "7C", Move("B"), ROWS[0])),
    _american(_PATIENCE, Picture("A7H B7C C7D FQH K9H", "2S", Move("S"), ROWS[0])),
    _american(_TWO_RANKS, Picture("A7H B7C CKD FQH GQC", "KS", Move("D"), ROWS[0])),
    Lesson(
        "spares",
        RULES["discards"],
        N_("Set aside only the cards that do harm"),
        N_(
            "Place a card that helps a line, and save your spare cards. "
            "When a card would spoil a good line wherever it went, set it aside."
        ),
        Picture(
            "AAC B6D CAS D7H E7C FKD G4D IKH J4C KTC L2D "
            "M2S N2H O2C PQH QQD R5S S5H TQC UJC VJD Y8C",
            "8D",
            Move("3"),
            COLUMNS[2],
        ),
        ("wasting", "hoarding"),
        _CRAB,
    ),
)
