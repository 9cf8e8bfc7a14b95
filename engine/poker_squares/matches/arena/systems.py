"""The point systems of Neller's Parameterized Poker Squares. Points run from the best hand down."""

from collections.abc import Callable
from random import Random

from poker_squares.core.hands import Hand
from poker_squares.core.rules import RULES, as_rules
from poker_squares.errors import PokerSquaresError, quoted

_AMERICAN = [*RULES["american"].points.values()]
_BRITISH = [*RULES["box"].points.values()]


def _whole(chance: Random, least: int, most: int) -> int:
    """A random integer, made from `random()`, whose sequence alone Python promises to keep."""
    return least + int(chance.random() * (most - least + 1))


def _ameritish(chance: Random) -> list[int]:
    royal = _whole(chance, 30, 100)
    return [
        round(royal * chance.uniform(american / 100, british / 30))
        for american, british in zip(_AMERICAN, _BRITISH, strict=True)
    ]


def _single_hand(chance: Random) -> list[int]:
    chosen = _whole(chance, 0, len(Hand) - 1)
    return [int(index == chosen) for index in range(len(Hand))]


SYSTEMS: dict[str, Callable[[Random], list[int]]] = {
    "american": lambda _: _AMERICAN,
    "british": lambda _: _BRITISH,
    "ameritish": _ameritish,
    "random": lambda chance: [_whole(chance, -128, 127) for _ in Hand],
    "hypercorner": lambda chance: [2 * _whole(chance, 0, 1) - 1 for _ in Hand],
    "single-hand": _single_hand,
}
DRAWN = ("ameritish", "random", "hypercorner", "single-hand")
"""The kinds whose points differ from seed to seed."""


def read_system(text: str) -> str:
    """Return the usual spelling of a kind of system, or of points written as `box.flush_10`."""
    if "." not in text:
        if (kind := "-".join(text.replace("_", " ").lower().split())) in SYSTEMS:
            return kind
        known = f"{', '.join(SYSTEMS)}, or points of your own, like box.flush_10"
        raise PokerSquaresError(f"{quoted(text)} is not a system; choose from {known}")
    own, preset = as_rules(text), RULES[text.strip().lower().partition(".")[0]]
    if own != preset.replace(points=own.points):
        raise PokerSquaresError(f"{quoted(text)} changes more than points; give that in --rules")
    return text.strip().lower()


def points_of(kind: str, chance: Random) -> list[int]:
    return SYSTEMS[kind](chance) if kind in SYSTEMS else [*as_rules(kind).points.values()]
