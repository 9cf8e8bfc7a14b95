"""Players with planted habits. They share no code with the detector or the opponents.

Such a player sees the quick coach's values through noise, and adds a bonus for each of its urges.
"""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import log

from poker_squares import Card, Cell, Game, Hand, Move, Rules
from poker_squares.teaching.grades import unit

from .players import played_out

Urge = Callable[[Game, Card, list[Card], list[Card]], float]
"""Given the game, the card, and the cards in the cell's row and column."""


def _lines(game: Game, cell: Cell) -> tuple[list[Card], list[Card]]:
    grid = [*game.grid]
    return [*filter(None, grid[5 * cell.row :][:5])], [*filter(None, grid[cell.column :: 5])]


def _could_run(cards: list[Card]) -> bool:
    ranks = sorted(card.rank for card in cards)
    return len(set(ranks)) == len(ranks) and ranks[-1] - ranks[0] < 5


def _suited(card: Card, line: list[Card]) -> float:
    return sum(1 if other.suit == card.suit else -0.5 for other in line)


def _flushes(_game: Game, card: Card, *lines: list[Card]) -> float:
    return max(0, *(_suited(card, line) for line in lines))


def _straights(_game: Game, card: Card, *lines: list[Card]) -> float:
    return max(len(line) * _could_run([*line, card]) for line in lines)


def _hurry(_game: Game, _card: Card, *lines: list[Card]) -> float:
    return max(map(len, lines)) + sum(len(line) == 4 for line in lines)


def _pairs(_game: Game, card: Card, *lines: list[Card]) -> float:
    return sum(card.rank in {other.rank for other in line} for line in lines)


def _mixes(_game: Game, card: Card, *lines: list[Card]) -> float:
    held = [{other.rank for other in line} for line in lines]
    return sum(
        len(ranks) < len(line) and card.rank not in ranks
        for ranks, line in zip(held, lines, strict=True)
    )


def _gaps(_game: Game, card: Card, *lines: list[Card]) -> float:
    runs = [line for line in lines if line and _could_run([*line, card])]
    return any(min(abs(other.rank - card.rank) for other in line) > 1 for line in runs)


def _gone(game: Game, card: Card, *lines: list[Card]) -> float:
    """Is the keener on a draw, the more of the cards that it needs have been seen."""
    unseen, keenness = game.unseen, 0.0
    for line in (line for line in lines if len(line) in (2, 3)):
        ranks = {other.rank for other in (*line, card)}
        if game.rules.points[Hand.FLUSH] > game.rules.points[Hand.STRAIGHT]:
            left = sum(other.suit == card.suit for other in unseen)
            keenness += _suited(card, line) == len(line) and left < 5
        elif _could_run([*line, card]):
            wanted = set(range(max(ranks) - 4, min(ranks) + 5)) - ranks
            keenness += sum(other.rank in wanted for other in unseen) < 2 * len(wanted)
    return keenness


def _one_way(game: Game, move: Move) -> float:
    """Gathers ranks in the rows on odd deals and in the columns on even ones, and sees no more."""
    assert game.card
    if not move.target:
        return -1
    card, line = game.card, _lines(game, move.target)[1 - game.deal % 2]
    same = sum(other.rank == card.rank for other in line)
    return 2 * same if same else -0.5 * len({other.rank for other in line})


URGES: dict[str, Urge] = {
    "flushes": _flushes,
    "straights": _straights,
    "hurry": _hurry,
    "pairs": _pairs,
    "mixed-ranks": _mixes,
    "gaps": _gaps,
    "gone": _gone,
}


@dataclass(frozen=True)
class Planted:
    urges: Mapping[str, float]
    """Each habit's strength in British points or, for "one-way", the share of its moves."""
    noise: float = 0.25
    """In British points."""
    lapses: float = 0.02
    """The share of its moves that are made without a look."""

    def game(self, rules: Rules, deal: int) -> Game:
        return self.game_and_loss(rules, deal)[0]

    def game_and_loss(self, rules: Rules, deal: int) -> tuple[Game, float]:
        """A game, and the points that its moves gave up by the coach's values."""
        dice, losses = random.Random(deal), []

        def choose(game: Game) -> Move:
            values = {one.move: one.expected for one in game.advise()}
            move = self._choice(game, values, dice)
            losses.append(max(values.values()) - values[move])
            return move

        return played_out(Game(rules, deal), choose), sum(losses)

    def _choice(self, game: Game, values: dict[Move, float], dice: random.Random) -> Move:
        moves, scale = [*values], unit(game.rules)
        if dice.random() < self.lapses:
            return dice.choice(moves)
        if dice.random() < self.urges.get("one-way", 0) and moves[0].target:
            return max(moves, key=lambda move: (_one_way(game, move), dice.random()))

        def felt(move: Move) -> float:
            noise = -self.noise * log(-log(dice.random()))
            return values[move] / scale + self._bonus(game, move) + noise

        return max(moves, key=felt)

    def _bonus(self, game: Game, move: Move) -> float:
        if not (cell := move.target):
            return self.urges.get("wasting", 0) - self.urges.get("hoarding", 0)
        assert game.card
        return sum(
            strength * URGES[habit](game, game.card, *_lines(game, cell))
            for habit, strength in self.urges.items()
            if habit in URGES
        )
