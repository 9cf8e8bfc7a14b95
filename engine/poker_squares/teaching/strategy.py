"""Help's tips: the lessons' ideas or, where cards move, the steps of a good layout."""

from typing import NamedTuple

from poker_squares.core.rules import RULES, Rules
from poker_squares.teaching.course import course
from poker_squares.text.messages import N_


class Tip(NamedTuple):
    """Its title and text are `translated` when shown."""

    id: str
    title: str
    text: str


_ARRANGING = (
    Tip(
        "straight-flush",
        N_("Look for a straight flush first"),
        N_("If five cards of one suit run in order, give them a column and build around it."),
    ),
    Tip(
        "full-houses",
        N_("Fill the rows with equal ranks"),
        N_(
            "Put each three or four of a kind in its own row. "
            "Add a pair to a three for a full house."
        ),
    ),
    Tip(
        "slide",
        N_("Slide cards along their rows"),
        N_(
            "A row scores the same in any order. "
            "Move its cards sideways to make flushes and straights in the columns."
        ),
    ),
    Tip(
        "swap-columns",
        N_("Swap whole columns for the diagonals"),
        N_(
            "When two whole columns change places, every row and column keeps its hand. "
            "Use that to line up straights on the diagonals."
        ),
    ),
    Tip(
        "last-swaps",
        N_("Finish with single swaps"),
        N_("Try the cards that score nothing in other places. Keep any swap that gains."),
    ),
)
_MEASURED = ("box", "aisleriot", "shuffle", "american", "american-shuffle")


def tips(rules: Rules) -> list[Tip]:
    """There are none unless the lines score as in a rule set that the tips were tried in."""
    # Spare cards, touching and the mark leave the plan for the lines as it is.
    plain = rules.replace(discards=0, reserves=0, touching=False)
    if all(plain.replace(win_mark=RULES[name].win_mark) != RULES[name] for name in _MEASURED):
        return []
    lessons = [Tip(lesson.id, lesson.title, lesson.text) for lesson in course(rules)]
    has_diagonals = any(line.way == "diagonal" for line in rules.lines)
    left_out = ("spares",) if has_diagonals else ("spares", "diagonals", "swap-columns")
    return [tip for tip in lessons or _ARRANGING if tip.id not in left_out]
