"""The Gymnasium environment, which needs the extra `poker-squares[gym]`. See docs/environment.md.

Importing this package registers it, so `gymnasium.make("poker_squares.gym:PokerSquares-v0")` works,
and so does `gymnasium.make_vec`.
"""

import gymnasium

from poker_squares.gym.batched import PokerSquaresVectorEnv
from poker_squares.gym.observations import observe
from poker_squares.gym.single import PokerSquaresEnv
from poker_squares.gym.task import action_moves

__all__ = ["PokerSquaresEnv", "PokerSquaresVectorEnv", "action_moves", "observe"]

gymnasium.register(
    "PokerSquares-v0",
    entry_point=f"{__name__}:PokerSquaresEnv",
    vector_entry_point=f"{__name__}:PokerSquaresVectorEnv",
)
