"""How long each network is trained, and how, stage by stage."""

from typing import NamedTuple

from tools.train.selfplay.points import FINE, ROUGH, Hyperparameters


class Stage(NamedTuple):
    hyper: Hyperparameters
    games: int
    seed: int
    settle: bool = False
    """Whether the weights are rounded a few at a time, so that the rest can make up for it."""
    house_rules: bool = False
    """For any points: whether most games have house rules, rather than a contest's points."""


class WinStage(NamedTuple):
    games: int
    rate: float
    """The highest learning rate."""
    seed: int


class FullWin(NamedTuple):
    """A full network for some marks under a preset's points."""

    marks: tuple[int, int]
    """The lowest and the highest that are trained for. It serves all from the lowest upwards."""
    stages: tuple[WinStage, ...]


PRESETS = {
    "box": (
        Stage(ROUGH, 1_500_000, 1),
        Stage(FINE._replace(rate=0.001), 600_000, 2),
    ),
    "aisleriot": (
        Stage(ROUGH, 1_500_000, 2),
        Stage(ROUGH, 3_000_000, 3),
        Stage(FINE, 500_000, 4),
    ),
    "american": (
        Stage(ROUGH, 1_500_000, 3),
        Stage(FINE._replace(rate=0.001), 600_000, 4),
        Stage(FINE._replace(rate=0.0006, batch=16), 900_000, 5),
        Stage(FINE._replace(rate=0.0004, batch=32), 700_000, 6, settle=True),
    ),
}
"""For points under one preset. The first stage's seed also gives the starting weights."""

# These start from a finished network, whose pool must keep the centre that it has.
_ONWARD = ROUGH._replace(centring=0.0)
MANY_RULES = {
    "spares": (
        Stage(_ONWARD._replace(rate=0.0015, batch=64), 2_000_000, 1),
        Stage(FINE._replace(rate=0.0005, batch=16, td_lambda=0.7), 110_000, 2),
        Stage(_ONWARD._replace(rate=0.0012, batch=32, td_lambda=0.5), 560_000, 3),
        Stage(_ONWARD._replace(rate=0.0008, batch=32, td_lambda=0.6), 500_000, 4),
    ),
    "any": (
        Stage(_ONWARD._replace(rate=0.0015, batch=64, td_lambda=0.3), 4_000_000, 1),
        Stage(FINE._replace(rate=0.0005, batch=16, td_lambda=0.7), 500_000, 2),
        Stage(_ONWARD._replace(rate=0.0005, batch=64, td_lambda=0.6), 400_000, 4),
        Stage(
            _ONWARD._replace(rate=0.0006, batch=64, td_lambda=0.7), 1_100_000, 5, house_rules=True
        ),
    ),
}
"""For points under rules that are drawn at random."""

FULL_WIN = {
    "box": FullWin((65, 91), (WinStage(240_000, 0.0008, 1), WinStage(70_000, 0.0004, 7))),
    "aisleriot": FullWin((69, 98), (WinStage(12_000, 0.001, 2), WinStage(90_000, 0.0007, 3))),
}

HEAD = (WinStage(700_000, 0.004, 1), WinStage(2_400_000, 0.003, 2))
"""For the chance of a mark under any rules."""

HEAD_GAMES = {"box": 4, "aisleriot": 8, "american": 12, "spares": 16, "any": 120}
"""How many games each network for points plays in a round of the head's training."""
