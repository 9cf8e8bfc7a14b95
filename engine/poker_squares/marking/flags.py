"""What a teacher may want to look at. A flag changes no mark, and is on no student's page."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from poker_squares.marking.markbook import Student
from poker_squares.marking.marks import Figures
from poker_squares.matches.match import Match

LIKE_THE_COACH = 0.85
"""The strongest opponent with a habit makes three fifths of them, and the deep coach more."""
_FEWEST_CHOICES = 10
_NAMED = 3


def coachs_share(rounds: Sequence[Sequence[Match]]) -> float:
    """Return the share of the coach's moves in the round that has most, as one may be enough."""
    counts = (
        (sum(m.coachs_choices for m in matches), sum(m.choices for m in matches))
        for matches in rounds
    )
    return max((same / all for same, all in counts if all >= _FEWEST_CHOICES), default=0)


def flags(students: Mapping[str, Student], results: Sequence[Figures]) -> dict[str, str]:
    alike = defaultdict[str, list[str]](list)
    for name, student in students.items():
        alike[student.likeness].append(name)
    found = {}
    for result in results:
        own, said = students[result.student], []
        others = [
            name
            for name in (alike[own.likeness] if own.likeness else ())
            if name != result.student and not (own.entry and own.entry == students[name].entry)
        ]
        if others:
            more = f" and {len(others) - _NAMED} more" if others[_NAMED:] else ""
            said.append(f"identical to the code of {', '.join(others[:_NAMED])}{more}")
        if result.coachs_share >= LIKE_THE_COACH:
            said.append(f"{result.coachs_share:.0%} of its moves are the coach's")
        found[result.student] = "; ".join(said)
    return found
