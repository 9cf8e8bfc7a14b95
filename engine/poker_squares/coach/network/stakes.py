"""A point system as the coach sees it: what is at stake, and on which hands."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

# For each hand, from the best down: its share of random lines, and roughly how many more in ten
# lines can be had by trying, or how many fewer. Shunning a rare hand saves little, but its share
# must still show that it is to be shunned.
_AT_RANDOM = (0.0, 0.0, 0.0002, 0.0014, 0.002, 0.0039, 0.0211, 0.0475, 0.4226, 0.5013)
_SOUGHT = (0.3, 0.5, 0.9, 1.8, 4.3, 3.2, 3.1, 5.0, 4.8, 4.9)
_SHUNNED = (0.05, 0.1, 0.2, 0.3, 0.5, 0.5, 0.8, 1.4, 4.0, 4.7)

_SIZE_OF_BRITISH = 53


class Stakes(NamedTuple):
    usual: float
    """What a line scores at random."""
    unit: float
    """The points that matter as much as one British point. Good play gains about 48 units."""
    shares: tuple[float, ...]
    """Each hand's part in that gain, for or against. Their squares add up to 1."""


def stakes(points: Sequence[float]) -> Stakes:
    """Measure a point system, by exactly rounded operations so that every machine agrees."""
    leads = [pay - points[-1] for pay in points]
    usual = fsum(share * lead for share, lead in zip(_AT_RANDOM, leads, strict=True))
    gains = [
        (lead - usual) * (sought if lead > usual else shunned)
        for lead, sought, shunned in zip(leads, _SOUGHT, _SHUNNED, strict=True)
    ]
    size = sqrt(fsum(gain * gain for gain in gains))
    shares = tuple(gain / (size or 1) for gain in gains)
    return Stakes(points[-1] + usual, size / _SIZE_OF_BRITISH, shares)
