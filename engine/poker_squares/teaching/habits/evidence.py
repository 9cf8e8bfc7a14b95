"""What one game says about its player's habits, small enough to store beside the game.

For each move it says how likely a player would be to choose it if they only slipped, and if they
had each habit. Good moves count too: a temptation that was resisted speaks against a habit.
"""

from collections.abc import Sequence
from math import isqrt
from operator import add
from typing import NamedTuple, TypedDict

from poker_squares.coach.advice import check_rules
from poker_squares.coach.network.selection import remember
from poker_squares.coach.par import thinking_over
from poker_squares.core.game import Game, replayed
from poker_squares.core.moves import FLIP, Move, read_moves
from poker_squares.errors import IllegalMoveError
from poker_squares.steps import Steps
from poker_squares.teaching.grades import unit
from poker_squares.teaching.habits.likings import Tastes, Ways, minded_ways, possible
from poker_squares.text.messages import N_

VERSION = 1
"""Raise it when the habits or the coach change, so that stored evidence is worked out again."""

# In hundredths of a British point.
_FAULTY = 30
_SLIPS = (5, 30, 100, 10**4)
"""The usual size of a slip, from the coach's to that of a player who does not look."""
_WOBBLE = 30
"""And that of a player who follows a habit."""

_DIGITS = [chr(code) for code in range(ord("#"), ord("~")) if chr(code) != "\\"]
_CHANCES = {digit: (2 * number + 1) ** 2 for number, digit in enumerate(_DIGITS)}


class Fault(TypedDict):
    at: int
    """How many decisions came before it."""
    move: str
    better: str
    cost: int
    """In hundredths of a point."""
    broke: int
    """How many straights it broke, if the better move broke none."""
    shows: list[str]
    """The habits that could have led to it."""


class Evidence(TypedDict):
    """Plain JSON."""

    version: int
    chances: dict[str, list[str]]
    """For "slips" by size, and for each habit in its two forms, a character for each decision."""
    faults: list[Fault]


class Judged(NamedTuple):
    moves: list[Move]
    """Best first."""
    costs: list[int]
    """In hundredths of a British point."""
    lost: int
    """By the move played, in hundredths of a point."""
    chances: dict[str, list[str]]


_REMEMBERED = 64
_recent: dict[tuple[Game, Move], Judged] = {}


def evidence(game: Game) -> Steps[Evidence]:
    """Go through a finished game with the quick coach."""
    check_rules(game.rules)
    if not game.is_over:
        raise IllegalMoveError(N_("only a finished game can be reviewed"), id="not-finished")
    chances = {"slips": [""] * len(_SLIPS)}
    chances |= {habit: ["", ""] for habit in possible(game.rules)}
    found: Evidence = {"version": VERSION, "chances": chances, "faults": []}
    now, minded = replayed(game, []), minded_ways(game)
    for move in read_moves(game.moves):
        if move is not FLIP:
            yield from _add(found, now, move, minded)
        now = now.play(move)
    return found


def read_chances(text: str) -> list[int]:
    """Numbers in proportion to the chances that a row of `Evidence.chances` stands for."""
    return [_CHANCES[digit] for digit in text]


def _add(found: Evidence, game: Game, move: Move, minded: Ways) -> Steps[None]:
    chances, at = found["chances"], len(found["chances"]["slips"][0])
    if not game.card:
        # A reserve's card, placed before the next is turned, is no sign of anything.
        chances.update({id: [row + _DIGITS[-1] for row in rows] for id, rows in chances.items()})
        return
    moves, costs, lost, known = yield from judged(game, move)
    tastes = Tastes(game, minded)
    for id, rows in chances.items():
        digits = known.get(id) or _felt(tastes, id, moves, costs, move)
        chances[id] = [*map(add, rows, digits)]
    if costs[moves.index(move)] >= _FAULTY:
        shows = [habit for habit in possible(game.rules) if tastes.shows(habit, move, moves[0])]
        broke = 0 if tastes.broken_straights(moves[0]) else tastes.broken_straights(move)
        found["faults"].append(
            Fault(at=at, move=str(move), better=str(moves[0]), cost=lost, broke=broke, shows=shows)
        )
    yield


def judged(game: Game, move: Move) -> Steps[Judged]:
    """All that can be told of a move before the game ends. It is remembered for `evidence`."""
    if (game, move) in _recent:
        return _recent[game, move]
    advice = yield from thinking_over(game, "quick")
    moves, best, scale = [choice.move for choice in advice], advice[0].expected, unit(game.rules)
    costs = [round(100 * (best - choice.expected) / scale) for choice in advice]
    played, tastes = moves.index(move), Tastes(game, ("", ""))
    chances = {"slips": [_chance(costs, played, size) for size in _SLIPS]}
    yield
    for habit in possible(game.rules):
        if habit != "one-way":  # which way is minded shows only in the finished grid
            chances[habit] = _felt(tastes, habit, moves, costs, move)
    found = Judged(moves, costs, round(100 * (best - advice[played].expected)), chances)
    remember(_recent, (game, move), found, _REMEMBERED)
    return found


def _felt(tastes: Tastes, habit: str, moves: list[Move], costs: list[int], move: Move) -> list[str]:
    forms = tastes.felt_costs(habit, moves, costs)
    return [_chance(felt, moves.index(move), _WOBBLE) for felt in forms]


def _chance(costs: Sequence[int], played: int, size: int) -> str:
    """The chance of the move played, as a digit of its root, which keeps small chances apart."""
    # Close to exp(-cost / size), which not every machine rounds alike.
    least = min(costs)
    weights = [10**50 // (8 * size + cost - least) ** 8 for cost in costs]
    return _DIGITS[isqrt((len(_DIGITS) ** 2 - 1) * weights[played] // sum(weights))]
