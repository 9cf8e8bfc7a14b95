"""The environment of one game."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from poker_squares.core.game import Game, allows, with_card_turned
from poker_squares.core.hands import Hand
from poker_squares.core.rules import DEFAULT_RULES, Rules
from poker_squares.errors import IllegalMoveError
from poker_squares.gym.observations import observe, space
from poker_squares.gym.task import Info, Setup


class PokerSquaresEnv(gymnasium.Env[Any, SupportsIndex]):
    """An episode is one deal, under rules where cards stay. Its rewards add up to its total.

    An action is an index into `moves`. One that is masked plays the first legal move in its place.
    With `systems`, each episode draws its points from one of those kinds.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 - as Gymnasium has it

    def __init__(
        self,
        rules: Rules | str = DEFAULT_RULES,
        render_mode: str | None = None,
        observation: str = "cards",
        systems: Sequence[str] | str = (),
    ) -> None:
        self._task, self._observation = Setup(rules, systems, render_mode), observation
        self.rules, self.moves, self.render_mode = self._task.rules, self._task.moves, render_mode
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.observation_space = space(self.rules, observation)
        self.game = with_card_turned(Game(self.rules))
        """The game so far. It knows the deal, so show a learner `game.as_turn()` instead."""

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Start a deal picked by the seeded generator, or the one given as `options["deal"]`."""
        super().reset(seed=seed)
        rules, (deal,) = self.rules, self._task.deals(self.np_random, 1, options)
        if self._task.systems:
            points = self._task.points(self.np_random, 1)[0].tolist()
            rules = rules.replace(points=dict(zip(Hand, points, strict=True)), win_mark=None)
        self.game = with_card_turned(Game(rules, deal))
        return observe(self.game, self._observation), self._info(was_masked=False)

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, Info]:
        before = self.game
        if not self.action_space.contains(action):
            raise self._task.not_an_action(action)
        if before.is_over:
            raise IllegalMoveError("the game is over; call reset", id="game-over")
        was_masked = not allows(before, move := self.moves[action])
        if was_masked:
            move = self.moves[self.action_masks().argmax()]
        self.game = game = with_card_turned(before.play(move))
        reward = float(game.score.total - before.score.total)
        return observe(game, self._observation), reward, game.is_over, False, self._info(was_masked)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal now, as maskable learners ask for it."""
        return np.array([allows(self.game, move) for move in self.moves])

    def render(self) -> Any:
        game = self.game
        text = f"{game.grid}\ncard {game.card or '--'}, total {game.score.total}"
        return text if self.render_mode else None

    def _info(self, was_masked: bool) -> Info:
        return {
            "action_mask": self.action_masks().astype(np.int8),  # as `Discrete.sample` takes it
            "was_masked": was_masked,
            "points": np.array([*self.game.rules.points.values()]),
        }
