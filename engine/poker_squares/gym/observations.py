"""The two observations: "cards" lists what lies where, and "features" describes it for a network.

The places are the 25 cells row by row, the face-up card, one for each discard, and five for each
reserve from its bottom.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from gymnasium import spaces

from poker_squares.core.cards import DECK, RANKS, SUITS, Card
from poker_squares.core.cells import CELLS
from poker_squares.core.game import Game
from poker_squares.core.hands import Hand
from poker_squares.core.rules import RESERVE_DEPTH, Rules, spare_cards
from poker_squares.core.turn import Turn
from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.gym.lines import FACTS, Integers, facts, line_cells

FACE_UP = len(CELLS)
"""The place of the face-up card."""

_RANKS, _SUITS = (
    np.array([[0] * size, *np.eye(size)[numbers]], np.float32)
    for size, numbers in (
        (len(RANKS), [card.rank for card in DECK]),
        (len(SUITS), [card.suit for card in DECK]),
    )
)


def observe(turn: Turn | Game, observation: str = "cards") -> Any:
    """Return what an environment with this `observation` shows at a turn, for a trained policy."""
    rules = turn.rules
    piles = (_padded(pile, RESERVE_DEPTH) for pile in turn.reserves)
    cards = chain(turn.grid, [turn.card], _padded(turn.discarded, rules.discards), *piles)
    places = np.array([card.number + 1 if card else 0 for card in cards], np.int64)
    return observed(places, np.array([*rules.points.values()]), rules, observation)


def observed(places: Integers, points: Integers, rules: Rules, observation: str) -> Any:
    """The observation of one game or of many, from the cards at their places and their points."""
    if _is_plain(observation):
        return places.copy()
    now = np.sort(places[..., line_cells(rules)])  # so that any gap comes first
    then = now.copy()
    then[..., 0] = np.where(now[..., 0], now[..., 0], places[..., FACE_UP, None])
    return {
        "lines": np.concatenate([facts(now), facts(then)], axis=-1),
        "points": (points / np.abs(points).max(-1, keepdims=True).clip(1)).astype(np.float32),
        "ranks": _RANKS[places],
        "suits": _SUITS[places],
    }


def space(rules: Rules, observation: str) -> spaces.Space[Any]:
    places = FACE_UP + 1 + spare_cards(rules)
    if _is_plain(observation):
        return spaces.MultiDiscrete([len(DECK) + 1] * places)
    return spaces.Dict(
        lines=spaces.Box(0, 1, (len(rules.lines), 2 * FACTS)),
        points=spaces.Box(-1, 1, (len(Hand),)),
        ranks=spaces.Box(0, 1, (places, len(RANKS))),
        suits=spaces.Box(0, 1, (places, len(SUITS))),
    )


def _is_plain(observation: str) -> bool:
    if observation not in ("cards", "features"):
        raise PokerSquaresError(
            f"{quoted(observation)} is no observation; choose cards or features"
        )
    return observation == "cards"


def _padded(cards: Sequence[Card], length: int) -> list[Card | None]:
    return [*cards, *[None] * length][:length]
