"""Which network serves a rule set: one trained for its points, or one adapted to them."""

from typing import TypeVar

from poker_squares.coach.network.any_points import ADAPTER_ROWS, Adapter, inputs
from poker_squares.coach.network.bitboard import POINT
from poker_squares.coach.network.features import ROWS
from poker_squares.coach.network.points import Network
from poker_squares.coach.network.spare_features import SPARE_ROWS
from poker_squares.coach.network.stakes import stakes
from poker_squares.coach.network.weights import (
    any_weights_file,
    label,
    rows_of,
    unpacked,
    weights_file,
)
from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules, spare_cards
from poker_squares.steps import Steps

K = TypeVar("K")
V = TypeVar("V")

_KEPT = 6
_networks: dict[bytes, Network] = {}
_any_weights: list[bytes] = []


def unit_of(rules: Rules) -> int:
    """The value of one unit of output, for a point system that has weights of its own."""
    return rules.points[Hand.FULL_HOUSE] * POINT // 10


def network_for(rules: Rules) -> Steps[Network]:
    """The network that values positions in points. Its file is read when first needed."""
    key = label(rules)  # rules that differ only in their mark share one
    if not (network := _networks.get(key)):
        if path := weights_file(rules):
            weights = yield from unpacked(path, SPARE_ROWS if spare_cards(rules) else ROWS)
            network = Network(rules, rows_of(weights), unit_of(rules))
        else:
            if not _any_weights:
                _any_weights[:] = [(yield from unpacked(any_weights_file(), ADAPTER_ROWS))]
            network = adapted(rules, _any_weights[0])
        remember(_networks, key, network)
        yield
    return network


def remember(cache: dict[K, V], key: K, value: V, kept: int = _KEPT) -> None:
    """Put a value in a cache, and drop all but the newest that are to be kept."""
    cache[key] = value
    for old in list(cache)[:-kept]:  # a copy, since another thread may be changing it
        cache.pop(old, None)


def adapted(rules: Rules, weights: bytes) -> Network:
    worst = min(rules.points.values())
    usual, unit, shares = stakes([points - worst for points in rules.points.values()])
    adapter = Adapter(weights, inputs(shares, rules.diagonals))
    return Network(rules, adapter.row, round(unit * POINT), round(usual * POINT))
