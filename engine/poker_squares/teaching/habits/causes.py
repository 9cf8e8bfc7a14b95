"""Sharing out the blame for a player's moves among habits and mere slips.

Each move is taken to have one cause, and the causes' shares are fitted by expectation and
maximisation. Only arithmetic that is rounded exactly is used, so every machine agrees.
"""

from collections.abc import Sequence
from math import fsum, prod
from operator import truediv

from poker_squares.steps import Steps
from poker_squares.teaching.habits.evidence import Evidence, Fault, read_chances

Blamed = list[tuple[int, Fault, float]]
"""For each fault that shows a habit: its game's number, and the chance that the habit caused it."""

_ROUNDS = 15
_ODDS = 100
"""A habit stands out if it makes the moves this many times as likely as they are without it."""


def standing_out(games: Sequence[Evidence], habits: Sequence[str]) -> Steps[list[str]]:
    """The habits that the moves cannot be explained without, taken one at a time."""
    found: list[str] = []
    so_far = _fit(games, found)[1]
    while habits:
        fits = {}
        for habit in habits:
            yield
            fits[habit] = _fit(games, [*found, habit])[1]
        odds = {habit: prod(map(truediv, chances, so_far)) for habit, chances in fits.items()}
        if "one-way" in odds:
            # The way is read off each game's own grid, which flatters this habit game by game.
            odds["one-way"] *= prod(0.25 for _ in games)
        habits = sorted((habit for habit in odds if odds[habit] >= _ODDS), key=odds.__getitem__)
        if habits:
            found.append(habits.pop())
            so_far = fits[found[-1]]
    return found


def blame(games: Sequence[Evidence], habits: Sequence[str]) -> dict[str, Blamed]:
    parts, start = _fit(games, habits)[0], 0
    blamed: dict[str, Blamed] = {habit: [] for habit in habits}
    for number, game in enumerate(games):
        for fault in game["faults"]:
            for habit in blamed.keys() & fault["shows"]:
                part = fsum(row[start + fault["at"]] for row in parts[habit])
                blamed[habit].append((number, fault, part))
        start += len(game["chances"]["slips"][0])
    return blamed


def _fit(
    games: Sequence[Evidence], habits: Sequence[str]
) -> tuple[dict[str, list[list[float]]], list[float]]:
    """Each cause's part in each move, and how likely each move then is."""
    ids, causes = [], []
    for id in ("slips", *habits):
        for texts in zip(*(game["chances"][id] for game in games), strict=True):
            ids.append(id)
            causes.append(read_chances("".join(texts)))
    shares = [1.0] * len(causes)
    for _ in range(_ROUNDS):
        parts = [[share * odds for odds in row] for share, row in zip(shares, causes, strict=True)]
        chances = [*map(fsum, zip(*parts, strict=True))]
        parts = [[*map(truediv, row, chances)] for row in parts]
        shares = [fsum(row) / max(1, len(row)) for row in parts]
    return {id: [row for n, row in enumerate(parts) if ids[n] == id] for id in habits}, chances
