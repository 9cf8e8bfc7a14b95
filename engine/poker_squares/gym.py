"""The Gymnasium environment, which needs the extra `poker-squares[gym]`. See docs/notebooks.md.

Importing this module registers it, so `gymnasium.make("poker_squares.gym:PokerSquares-v0")` works.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from poker_squares.core.cards import DECK, Card
from poker_squares.core.cells import CELLS
from poker_squares.core.deals import MAX_DEAL
from poker_squares.core.game import Game, allows, with_card_turned
from poker_squares.core.moves import DISCARD, PLACINGS, RESERVINGS, TAKINGS
from poker_squares.core.rules import DEFAULT_RULES, RESERVE_DEPTH, Rules, as_rules, spare_cards
from poker_squares.errors import IllegalMoveError, PokerSquaresError, quoted

__all__ = ["PokerSquaresEnv"]

Observation = NDArray[np.int64]
Info = dict[str, Any]


class PokerSquaresEnv(gymnasium.Env[Observation, SupportsIndex]):
    """An episode is one deal, under rules where cards stay. Its rewards add up to its total.

    An observation lists the 25 cells row by row, the face-up card, a place for each discard, and
    five for each reserve from its bottom. Each is 0 for no card, or else 1 + `Card.number`.
    An action is an index into `moves`. One that is masked plays the first legal move in its place.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - as Gymnasium has it

    def __init__(self, rules: Rules | str = DEFAULT_RULES, render_mode: str | None = None) -> None:
        self.rules = rules = as_rules(rules)
        if rules.cards_move:
            raise PokerSquaresError(f"there is no environment for {rules}, where cards can move")
        self.render_mode = render_mode
        self.moves = (
            *PLACINGS,
            *([DISCARD] if rules.discards else []),
            *RESERVINGS[: rules.reserves],
            *chain(*TAKINGS[: rules.reserves]),
        )
        """The move that each action makes."""
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        places = len(CELLS) + 1 + spare_cards(rules)
        self.observation_space = gymnasium.spaces.MultiDiscrete([len(DECK) + 1] * places)
        self.game = with_card_turned(Game(rules))
        """The game so far. It knows the deal, so show a learner `game.as_turn()` instead."""

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start a deal picked by the seeded generator, or the one given as `options["deal"]`."""
        super().reset(seed=seed)
        deal = (options or {}).get("deal", self.np_random.integers(1, MAX_DEAL, endpoint=True))
        self.game = with_card_turned(Game(self.rules, deal))
        return self._observation(), {"action_mask": self._mask(), "was_masked": False}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        before = self.game
        if not self.action_space.contains(action):
            last = len(self.moves) - 1
            raise IllegalMoveError(f"{quoted(action)} is not an action; they run from 0 to {last}")
        if before.is_over:
            raise IllegalMoveError("the game is over; call reset", id="game-over")
        was_masked = not allows(before, move := self.moves[action])
        if was_masked:
            move = self.moves[self._mask().argmax()]
        self.game = game = with_card_turned(before.play(move))
        info = {"action_mask": self._mask(), "was_masked": was_masked}
        reward = float(game.score.total - before.score.total)
        return self._observation(), reward, game.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal now, as maskable learners ask for it."""
        return self._mask().astype(np.bool_)

    def render(self) -> Any:
        if self.render_mode != "ansi":
            return None
        game = self.game
        return f"{game.grid}\ncard {game.card or '--'}, total {game.score.total}"

    def _mask(self) -> NDArray[np.int8]:
        """`Discrete.sample` takes a mask only of this type."""
        return np.array([allows(self.game, move) for move in self.moves], np.int8)

    def _observation(self) -> Observation:
        game = self.game
        piles = (_padded(pile, RESERVE_DEPTH) for pile in game.reserves)
        cards = chain(game.grid, [game.card], _padded(game.discarded, self.rules.discards), *piles)
        return np.array([card.number + 1 if card else 0 for card in cards], np.int64)


def _padded(cards: Sequence[Card], length: int) -> list[Card | None]:
    return [*cards, *[None] * length][:length]


gymnasium.register("PokerSquares-v0", entry_point=f"{__name__}:PokerSquaresEnv")
