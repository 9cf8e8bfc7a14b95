"""Neller's tournament: all bots play the same deals under each of several point systems."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.matches.arena.display import forfeit_lines, table
from poker_squares.matches.arena.results import Standing, standings_of
from poker_squares.matches.arena.systems import points_of
from poker_squares.matches.match import Match

PREPARE_SECONDS = 300
CLOCK_SECONDS = 30


@dataclass(frozen=True)
class System:
    """The results under one point system. The field names are the keys of the JSON."""

    system: str
    rules: str
    points: dict[str, int]
    bots: list[Standing]
    shares: dict[str, float]
    """For each bot, from 0 for the worst mean to 1 for the best."""


@dataclass(frozen=True)
class Place:
    """A line of the ranking. The field names are the keys of the JSON."""

    bot: str
    total: float


def drawn(kinds: Sequence[str], seed: int, rules: Rules) -> list[Rules]:
    """Draw the systems. Each depends on the seed, its kind and how many like it came before."""
    chances = {kind: Random(f"{seed} {kind}") for kind in kinds}
    systems = (dict(zip(Hand, points_of(kind, chances[kind]), strict=True)) for kind in kinds)
    return [rules.replace(points=points, win_mark=None) for points in systems]


def shares_of(means: dict[str, float]) -> dict[str, float]:
    """Score one point system as Neller does: 0 for the worst mean, 1 for the best."""
    worst, best = min(means.values()), max(means.values())
    return {bot: (n - worst) / (best - worst) if best > worst else 1.0 for bot, n in means.items()}


def results(
    kinds: Sequence[str], rule_sets: Sequence[Rules], bots: Sequence[str], matches: Iterable[Match]
) -> tuple[list[System], list[Place]]:
    played: dict[Rules, list[Match]] = {rules: [] for rules in rule_sets}
    for match in matches:
        played[match.rules].append(match)
    systems = []
    for kind, rules in zip(kinds, rule_sets, strict=True):
        standings = standings_of(bots, played[rules])
        shares = shares_of({standing.bot: standing.raw.mean for standing in standings})
        points = {hand.id: points for hand, points in rules.points.items()}
        systems.append(System(kind, str(rules), points, standings, shares))
    places = [Place(bot, sum(system.shares[bot] for system in systems)) for bot in bots]
    return systems, sorted(places, key=lambda place: -place.total)


def as_text(systems: Sequence[System], places: Sequence[Place]) -> str:
    hands = [hand.id for hand in reversed(Hand)]
    short = ["nothing", "pair", "2 pair", "three", "straight", "flush", "house", "four", "s. flush"]
    points = [("points", *short, "royal")] + [
        (system.system, *(str(system.points[hand]) for hand in hands)) for system in systems
    ]
    ranking = [("bot", *(system.system for system in systems), "total")] + [
        (
            place.bot,
            *(f"{_mean(system, place):.2f} ({system.shares[place.bot]:.2f})" for system in systems),
            f"{place.total:.2f}",
        )
        for place in places
    ]
    forfeits = [
        f"Under {system.system} points:\n{lines}"
        for system in systems
        if (lines := "\n".join(filter(None, map(forfeit_lines, system.bots))))
    ]
    note = "Each entry is the mean score, with its share of the way from the worst to the best."
    return "\n\n".join([table(points), table(ranking), note, *forfeits])


def as_rows(systems: Sequence[System], places: Sequence[Place]) -> list[list[object]]:
    """Return the ranking for a spreadsheet, with the cause of each bot's first forfeit."""
    names = [f"{number} {system.system}" for number, system in enumerate(systems, 1)]
    head = [f"{name} {figure}" for name in names for figure in ("mean", "share")]
    rows: list[list[object]] = [["bot", *head, "cause", "forfeits", "total"]]
    for place in places:
        figures = [
            n for system in systems for n in (_mean(system, place), system.shares[place.bot])
        ]
        causes = [lost.cause for system in systems for lost in _standing(system, place).forfeits]
        rounded = (round(figure, 4) for figure in figures)
        rows.append([place.bot, *rounded, "".join(causes[:1]), len(causes), round(place.total, 4)])
    return rows


def _standing(system: System, place: Place) -> Standing:
    return next(standing for standing in system.bots if standing.bot == place.bot)


def _mean(system: System, place: Place) -> float:
    return _standing(system, place).raw.mean
