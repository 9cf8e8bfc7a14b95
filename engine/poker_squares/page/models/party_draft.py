"""A party that is being set up, as the arguments of its panel.

They are `rules`, `length`, the number of `seats`, and `name0`, `level0`, `name1` and so on.
"""

from collections.abc import Mapping, Sequence

from poker_squares.links import as_name
from poker_squares.records.party import Player


def seated(args: Mapping[str, str]) -> list[Player]:
    """The players as they were typed. A person may have no name yet."""
    return [
        Player(as_name(args.get(f"name{seat}", "")), int(args.get(f"level{seat}", 0)))
        for seat in range(int(args.get("seats", 0)))
    ]


def seating(players: Sequence[Player]) -> dict[str, str]:
    """The arguments that `seated` reads as these players."""
    args = {"seats": str(len(players))}
    for seat, (name, level) in enumerate(players):
        args |= {f"name{seat}": name, f"level{seat}": str(level)}
    return args
