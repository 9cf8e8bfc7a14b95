"""Which network gives the chance of a win under a rule set."""

from pathlib import Path

from poker_squares.coach.network.selection import network_for, remember
from poker_squares.coach.network.weights import (
    full_win_file,
    head_weights_file,
    label,
    unpacked,
)
from poker_squares.coach.network.win.full import WinNetwork
from poker_squares.coach.network.win.full_features import WIN_ROWS
from poker_squares.coach.network.win.head import WinHead
from poker_squares.coach.network.win.head_features import HEAD_ROWS
from poker_squares.core.rules import Rules
from poker_squares.steps import Steps

Chances = WinNetwork | WinHead

_networks: dict[tuple[bytes, Path | None], Chances] = {}


def win_network_for(rules: Rules) -> Steps[Chances]:
    """The network for the mark of these rules. Its file is read when first needed."""
    points, path = (yield from network_for(rules)), full_win_file(rules)
    key = label(rules), path
    if not (network := _networks.get(key)):
        if path:
            network = WinNetwork(rules, (yield from unpacked(path, WIN_ROWS)))
        else:
            network = WinHead(rules, points, (yield from unpacked(head_weights_file(), HEAD_ROWS)))
        remember(_networks, key, network)
        yield
    return network
