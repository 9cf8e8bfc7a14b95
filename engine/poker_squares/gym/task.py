"""What the single and the batched environment share: options, actions and the draw of episodes."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import Any

import numpy as np

from poker_squares.core.deals import MAX_DEAL, as_deal
from poker_squares.core.moves import DISCARD, PLACINGS, RESERVINGS, TAKINGS, Move
from poker_squares.core.rules import Rules, as_rules
from poker_squares.errors import IllegalMoveError, PokerSquaresError, quoted
from poker_squares.gym.lines import Integers
from poker_squares.matches.arena.systems import points_of, read_system

Info = dict[str, Any]


def action_moves(rules: Rules | str) -> tuple[Move, ...]:
    """Return the move that each action makes under these rules."""
    rules = as_rules(rules)
    if rules.cards_move:
        raise PokerSquaresError(f"there is no environment for {rules}, where cards can move")
    return (
        *PLACINGS,
        *([DISCARD] if rules.discards else []),
        *RESERVINGS[: rules.reserves],
        *chain(*TAKINGS[: rules.reserves]),
    )


class Setup:
    """The options that an environment was made with."""

    def __init__(
        self, rules: Rules | str, systems: Sequence[str] | str, render_mode: str | None
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise PokerSquaresError(f"the only render_mode is 'ansi', not {quoted(render_mode)}")
        self.rules, self.moves = as_rules(rules), action_moves(rules)
        self.systems = [*map(read_system, [systems] if isinstance(systems, str) else systems)]

    def deals(self, chance: np.random.Generator, count: int, options: Info | None) -> Integers:
        """Deals for new episodes: drawn, unless `options` has a deal for all or one for each."""
        drawn = chance.integers(1, MAX_DEAL, count, endpoint=True)
        if not options or "deal" not in options:
            return drawn
        given = [*map(as_deal, np.ravel(options["deal"]))]
        if len(given) not in (1, count):
            raise PokerSquaresError(f"give one deal or {count}, not {len(given)}")
        return np.resize(given, count)

    def points(self, chance: np.random.Generator, count: int) -> Integers:
        """Points for new episodes, from the best hand down."""
        if not self.systems:
            return np.tile([*self.rules.points.values()], (count, 1))
        draw = Random(chance.random())
        return np.array([points_of(draw.choice(self.systems), draw) for _ in range(count)])

    def not_an_action(self, action: object) -> IllegalMoveError:
        last = len(self.moves) - 1
        return IllegalMoveError(f"{quoted(action)} is not an action; they run from 0 to {last}")
