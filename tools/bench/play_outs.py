"""Measure `Turn.play_out()` beside a loop of random `Turn.play` calls, in CPU time."""

import argparse
import random
from collections.abc import Callable
from time import process_time

from poker_squares import RULES, Game, Turn
from poker_squares.core.game import with_card_turned

HOUSE_RULES = "two-reserves.discards_5.touching_on"
PLACED = (0, 12)


def by_loop(turn: Turn) -> int:
    while not turn.is_over:
        turn = turn.play(random.choice(turn.legal_moves()))
    return turn.score.total


def rate(play_out: Callable[[Turn], int], turn: Turn, seconds: float) -> float:
    """How many play-outs are made in a second of CPU time."""
    start, count = process_time(), 0
    while (spent := process_time() - start) < seconds:
        for _ in range(20):
            play_out(turn)
        count += 20
    return count / spent


def turn_after(rules: str, placed: int) -> Turn:
    """A turn that is reached by random moves, with so many cards on the grid."""
    game = with_card_turned(Game(rules, 1))
    while game.cards_left > 25 - placed:
        game = with_card_turned(game.play(random.choice(game.legal_moves())))
    return game.as_turn()


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench play_outs", description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each figure")
    seconds = parser.parse_args().seconds
    random.seed(1)
    print("| rules | cards placed | loop, a second | `play_out()`, a second | ratio |")
    print("|---|--:|--:|--:|--:|")
    for rules in (*(name for name, preset in RULES.items() if not preset.cards_move), HOUSE_RULES):
        for placed in PLACED:
            turn = turn_after(rules, placed)
            rate(Turn.play_out, turn, seconds / 2)  # fills the lookups of hands and points
            slow, fast = rate(by_loop, turn, seconds), rate(Turn.play_out, turn, seconds)
            print(f"| `{rules}` | {placed} | {slow:,.0f} | {fast:,.0f} | {fast / slow:.0f} |")


if __name__ == "__main__":
    main()
