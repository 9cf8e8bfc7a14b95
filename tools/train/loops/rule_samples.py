"""The rule sets that are drawn at random to train the coach for spare cards and any points."""

from random import Random
from typing import NamedTuple

from poker_squares import RULES, Hand, Rules
from poker_squares.core.rules import MAX_DISCARDS
from poker_squares.matches.arena.systems import SYSTEMS


class RuleSample(NamedTuple):
    points: list[float]
    has_diagonals: bool = False
    discards: int = 0
    reserves: int = 0


def sample_of(rules: Rules) -> RuleSample:
    points = [*map(float, rules.points.values())]
    return RuleSample(points, rules.diagonals, rules.discards, rules.reserves)


def any_rules(rng: Random) -> RuleSample:
    """Draw one of the contest's kinds of point system, or one that a household might make up."""
    kinds = {"random": 30, "hypercorner": 15, "ameritish": 8, "single-hand": 9}
    kinds |= {"varied": 50, "rising": 10, "sparse": 8, "negated": 5}
    (kind,) = rng.choices([*kinds], [*kinds.values()])
    return RuleSample(
        _points(kind, rng),
        rng.random() < 0.25,
        rng.choice((1, 2, 3, 4, 5, 5, 6, 8, 10))
        * (rng.random() < (0.5 if kind == "negated" else 0.16)),
        rng.choice((1, 1, 2)) * (rng.random() < 0.3),
    )


def mostly_house_rules(rng: Random) -> RuleSample:
    """Draw rules as people make them, and now and then as a contest does."""
    return any_rules(rng) if rng.random() < 0.3 else house_rules(rng)


def house_rules(rng: Random) -> RuleSample:
    """Draw a preset with a few changes."""
    points = [*map(float, RULES[rng.choice(("box", "box", "american"))].points.values())]
    scale = points[3] / 10  # one British point, since a full house is worth ten
    for _ in range(rng.choice((0, 1, 1, 1, 2, 2, 3, 3, 4))):
        hand = rng.randrange(len(Hand))
        nearby = points[hand] * rng.lognormvariate(0, 0.6) + scale * rng.gauss(0, 2)
        points[hand] = round(rng.choices((nearby, 0, scale * rng.uniform(-5, 25)), (7, 1, 2))[0])
    discards = rng.choice((1, 2, 3, 4, 5, 5, 6, 8, 10)) * (rng.random() < 0.16)
    reserves = rng.choice((1, 1, 2)) * (rng.random() < 0.18)
    return RuleSample(points, rng.random() < 0.3, discards, reserves)


def american_with_spares(rng: Random) -> RuleSample:
    points = [float(RULES["american"].points[hand]) for hand in Hand]
    discards, reserves = rng.choices(((5, 0), (0, 1), (0, 2)), (2, 4, 4))[0]
    if rng.random() < 0.4:  # the presets never start with few discards, or with both kinds
        discards = rng.randint(1, rng.choice((4, MAX_DISCARDS)))
        reserves = rng.choice((0, 0, 0, 0, 1, 2))
    return RuleSample(points, False, discards, reserves)


def _points(kind: str, rng: Random) -> list[float]:
    if kind == "varied":
        usual = RULES[rng.choice(("box", "american"))].points.values()
        broadcast = rng.random()
        points = [one * rng.lognormvariate(0, broadcast) for one in usual]
        for _ in range(rng.randrange(3)):
            points[rng.randrange(len(Hand))] = rng.uniform(-10, 20)
        return points
    if kind == "negated":  # every hand costs points, and good play loses next to none
        usual, broadcast = RULES[rng.choice(("box", "american"))].points.values(), rng.random() / 2
        return [-one * rng.lognormvariate(0, broadcast) for one in usual]
    if kind == "rising":
        power = rng.uniform(0.7, 3)
        return sorted((rng.random() ** power for _ in Hand), reverse=True)
    if kind == "sparse":
        return [rng.uniform(-1, 1) * (rng.random() < 0.3) for _ in Hand]
    return [*map(float, SYSTEMS[kind](rng))]
