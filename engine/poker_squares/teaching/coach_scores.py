"""How the coach's own scores are spread, as measured by `python3 build.py standings`."""

import json
from functools import cache
from pathlib import Path

from poker_squares.core.rules import Rules

FILE = Path(__file__).with_suffix(".json")


@cache
def coach_scores(rules: Rules) -> list[int]:
    """One for each game that it played. There are none for rules that it was not measured on."""
    games = json.loads(FILE.read_bytes()).get(str(rules), {})
    return [int(total) for total, count in games.items() for _ in range(count)]


@cache
def coach_mean(rules: Rules) -> int | None:
    scores = coach_scores(rules)
    return round(sum(scores) / len(scores)) if scores else None


def share_below(total: int, rules: Rules) -> float:
    """Of the coach's games, those that scored less."""
    scores = coach_scores(rules)
    return sum(score < total for score in scores) / len(scores)
