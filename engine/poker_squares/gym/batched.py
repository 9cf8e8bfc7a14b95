"""The environment of many games at once, in NumPy. The tests hold it to `Game`, move for move."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from poker_squares.core.cells import CELLS, NEIGHBOURS
from poker_squares.core.deals import dealt_numbers
from poker_squares.core.hands import Hand
from poker_squares.core.rules import DEFAULT_RULES, RESERVE_DEPTH, Rules, stock_size
from poker_squares.errors import PokerSquaresError
from poker_squares.gym.lines import Integers, hands, line_cells
from poker_squares.gym.observations import FACE_UP, observed, space
from poker_squares.gym.task import Info, Setup

_Flags = NDArray[np.bool_]
_TOUCHES = np.array([[n in near for n in range(len(CELLS))] for near in NEIGHBOURS], np.float32)


class PokerSquaresVectorEnv(VectorEnv[Any, Any, Any]):
    """`num_envs` of `PokerSquaresEnv`. A game that has ended is dealt afresh by the next step."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str = DEFAULT_RULES,
        render_mode: str | None = None,
        observation: str = "cards",
        systems: Sequence[str] | str = (),
    ) -> None:
        if render_mode:
            raise PokerSquaresError("a batch is not rendered; `gymnasium.make` renders one game")
        self._task, self._observation = Setup(rules, systems, None), observation
        self.num_envs, self.rules, self.moves = num_envs, self._task.rules, self._task.moves
        self.single_action_space = Discrete(len(self.moves))
        self.single_observation_space = space(self.rules, observation)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.deals = np.zeros(num_envs, np.int64)
        """The number of each game's deal, which a learner must not see."""

        # Cards that are set aside lie in piles: the discards are pile 0, and the reserves follow.
        rules = self.rules
        self._sizes = np.array([rules.discards, *[RESERVE_DEPTH] * rules.reserves])
        self._bottoms = FACE_UP + 1 + self._sizes.cumsum() - self._sizes
        self._piles = np.array([0 if m.reserve is None else 1 + m.reserve for m in self.moves])
        self._cells = np.array([m.target.number if m.target else -1 for m in self.moves])
        self._is_taking = np.array([move.kind == "take" for move in self.moves])
        self._lines = line_cells(rules)
        self._meets = (self._cells[:, None, None] == self._lines).sum(-1, dtype=np.int8)
        """By action and line, 1 if the card lands in it."""

        self._places = np.zeros((num_envs, FACE_UP + 1 + self._sizes.sum()), np.int64)
        self._heights = np.zeros((num_envs, len(self._sizes)), np.int64)
        self._counts = np.zeros((num_envs, len(self._lines)), np.int8)
        self._points = np.zeros((num_envs, len(Hand)), np.int64)
        self._stock = np.zeros((num_envs, stock_size(rules)), np.uint8)
        self._turned, self._placed = np.zeros((2, num_envs), np.int64)
        self._mask = np.zeros((num_envs, len(self.moves)), np.bool_)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Deal every game. `options["deal"]` can give one deal for all, or one for each."""
        super().reset(seed=seed)
        self._deal(np.arange(self.num_envs), options)
        return self._shown(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], _Flags, _Flags, Info]:
        actions = self._checked(np.asarray(actions))
        is_ended = self._placed == len(CELLS)
        was_masked = ~(self._mask[np.arange(self.num_envs), actions] | is_ended)
        if was_masked.any():
            actions = np.where(was_masked, self._mask.argmax(1), actions)
        games = np.flatnonzero(~is_ended)
        self._play(games, actions[games])
        rewards = self._score(games, actions[games])
        if is_ended.any():
            self._deal(np.flatnonzero(is_ended), None)
        observation, info = self._shown(was_masked)
        return observation, rewards, self._placed == len(CELLS), np.zeros_like(is_ended), info

    def action_masks(self) -> _Flags:
        """Return whether each action is legal now. A game that has just ended has none."""
        return self._mask.copy()

    def _checked(self, actions: Integers) -> Integers:
        if not self.deals.all():
            raise PokerSquaresError("no cards have been dealt; call reset")
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise PokerSquaresError(f"give {self.num_envs} whole numbers, one for each game")
        if (wrong := actions[(actions < 0) | (actions >= len(self.moves))]).size:
            raise self._task.not_an_action(wrong[0].item())
        return actions

    def _deal(self, games: Integers, options: Info | None) -> None:
        self.deals[games] = deals = self._task.deals(self.np_random, len(games), options)
        self._points[games] = self._task.points(self.np_random, len(games))
        size = self._stock.shape[1]
        numbers = b"".join([dealt_numbers(deal, size) for deal in deals.tolist()])
        self._stock[games] = 1 + np.frombuffer(numbers, np.uint8).reshape(-1, size)
        for state in (self._places, self._heights, self._counts, self._turned, self._placed):
            state[games] = 0
        self._places[games, FACE_UP] = self._stock[games, 0]

    def _play(self, games: Integers, actions: Integers) -> None:
        """Move each card from one place to another, and turn the next."""
        places, targets = self._places, self._cells[actions]
        sources, is_taking = np.full_like(targets, FACE_UP), self._is_taking[actions]
        self._placed[games] += targets >= 0
        if self._sizes.any():
            piles, is_aside = self._piles[actions], targets < 0
            above = self._bottoms[piles] + self._heights[games, piles]
            sources = np.where(is_taking, above - 1, sources)
            targets = np.where(is_aside, above, targets)
            self._heights[games, piles] += is_aside.astype(int) - is_taking
        places[games, targets] = places[games, sources]
        places[games, sources] = 0
        is_over = self._placed[games] == len(CELLS)
        turning = games[~(is_taking | is_over)]
        self._turned[turning] += 1
        places[turning, FACE_UP] = self._stock[turning, self._turned[turning]]
        # When a reserve's card takes the last cell, the card left face up is thrown away.
        for game in games[is_taking & is_over]:
            if (height := self._heights[game, 0]) < self._sizes[0]:
                places[game, self._bottoms[0] + height] = places[game, FACE_UP]
            places[game, FACE_UP] = 0

    def _score(self, games: Integers, actions: Integers) -> NDArray[np.float64]:
        """The points of the lines that the actions have filled."""
        meets = np.zeros_like(self._counts)
        meets[games] = self._meets[actions]
        self._counts += meets
        filled, lines = np.nonzero(self._counts * meets == self._lines.shape[1])
        made = hands(self._places[filled[:, None], self._lines[lines]])
        return np.bincount(filled, self._points[filled, made], self.num_envs).astype(np.float64)

    def _shown(self, was_masked: _Flags) -> tuple[Any, Info]:
        free = self._places[:, :FACE_UP] == 0
        if self.rules.touching:
            free &= (~free @ _TOUCHES > 0) | (self._placed == 0)[:, None]
        has_room = (self._heights < self._sizes) & (self._placed < len(CELLS))[:, None]
        takings = (free & (height > 0)[:, None] for height in self._heights.T[1:])
        self._mask = np.hstack([free, has_room[:, self._sizes > 0], *takings])
        info = {
            "action_mask": self._mask.astype(np.int8),
            "was_masked": was_masked,
            "points": self._points.copy(),
        }
        # Gymnasium has a flag beside each value, to tell which of the games gave it.
        info |= {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}
        return observed(self._places, self._points, self.rules, self._observation), info
