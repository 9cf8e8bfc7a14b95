"""The rule sets on which the coach for any rules is trained."""

from random import Random
from typing import NamedTuple

from poker_squares import RULES, Hand
from poker_squares.bots.arena.systems import SYSTEMS
from poker_squares.core.rules import MAX_DISCARDS


class Lesson(NamedTuple):
    points: list[float]
    has_diagonals: bool = False
    discards: int = 0
    reserves: int = 0


def any_rules(chance: Random) -> Lesson:
    """Mostly the contest's kinds of table, and those that a household might make up."""
    kinds = {"random": 30, "hypercorner": 15, "ameritish": 8, "single-hand": 9}
    kinds |= {"varied": 20, "rising": 10, "sparse": 8}
    (kind,) = chance.choices([*kinds], [*kinds.values()])
    return Lesson(
        _points(kind, chance),
        chance.random() < 0.15,
        chance.choice((1, 2, 3, 4, 5, 5, 6, 8, 10)) * (chance.random() < 0.12),
        chance.randint(1, 2) * (chance.random() < 0.03),
    )


def american_with_spares(chance: Random) -> Lesson:
    points = [float(RULES["american"].points[hand]) for hand in Hand]
    discards, reserves = chance.choices(((5, 0), (0, 1), (0, 2)), (16, 2, 2))[0]
    if chance.random() < 0.08:
        discards, reserves = chance.randint(1, MAX_DISCARDS), chance.choice((0, 0, 1, 2))
    return Lesson(points, False, discards, reserves)


def _points(kind: str, chance: Random) -> list[float]:
    if kind == "varied":
        usual = RULES[chance.choice(("box", "american"))].points.values()
        spread = chance.random()
        points = [one * chance.lognormvariate(0, spread) for one in usual]
        for _ in range(chance.randrange(3)):
            points[chance.randrange(len(Hand))] = chance.uniform(-10, 20)
        return points
    if kind == "rising":
        power = chance.uniform(0.7, 3)
        return sorted((chance.random() ** power for _ in Hand), reverse=True)
    if kind == "sparse":
        return [chance.uniform(-1, 1) * (chance.random() < 0.3) for _ in Hand]
    return [*map(float, SYSTEMS[kind](chance))]
