"""Print seeded reasons beside their boards, for a reader to judge, and then some counts."""

import argparse
import random
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import fmean
from time import process_time
from typing import NamedTuple

from poker_squares import RULES, Game, Hand, Move, Rules
from poker_squares.coach.advice import Advice
from poker_squares.coach.par import thinking_over
from poker_squares.core.cells import ROWS
from poker_squares.core.game import card_of, with_card_turned
from poker_squares.core.hands import classify
from poker_squares.core.rules import as_rules
from poker_squares.steps import finish
from poker_squares.teaching.grades import figure
from poker_squares.teaching.reasons import explain

HOUSE_RULES = (
    "box.flush_15.straight_4",
    "box.nothing_5.pair_-5",
    "american.diagonals_on.discards_2.reserves_1",
    "box.royal-flush_-30.straight-flush_-30.four-of-a-kind_-16.full-house_-10.flush_-5"
    ".straight_-12.three-of-a-kind_-6.two-pair_-3.pair_-1",
    "box.two-pair_14.full-house_2.three-of-a-kind_-4",
)
RULE_SETS = [rules for rules in RULES.values() if not rules.cards_move]
RULE_SETS += map(as_rules, HOUSE_RULES)
_SLIPS = 0.15
"""The share of moves on the way to a position that are a person's, and not the coach's."""


class Case(NamedTuple):
    """The arguments of `explain`."""

    game: Game
    move: Move
    advice: Sequence[Advice]
    goal: str


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench reasons", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--effort", choices=["quick", "deep"], default="deep")
    options = parser.parse_args(arguments)
    print("Cells are A to Y, row by row. An empty cell shows its letter, and T is a ten.")
    print("A lit line shows the expected points that it gains by the better of the two moves.")
    reasons, seconds = [], 0.0
    for number, case in enumerate(islice(cases(options.seed, options.effort), options.count), 1):
        start = process_time()
        reasons.append(reason := explain(*case))
        seconds += process_time() - start
        lit = [f"{line.name} {_signed(points, case.game.rules)}" for line, points in reason.lines]
        print(f"\n{number}. {_position(case)}\n  > {reason.text}\n  lit: {', '.join(lit) or '-'}")
    lengths = [len(reason.text) for reason in reasons]
    print(f"\nCharacters: mean {fmean(lengths):.0f}, most {max(lengths)}.")
    print(f"With lit lines: {sum(bool(reason.lines) for reason in reasons)} of {len(reasons)}.")
    print(f"Time for a reason: {1000 * seconds / len(reasons):.1f} ms.")


def cases(seed: int, effort: str) -> Iterator[Case]:
    """Yield positions from each rule set in turn: half hints, and half a person's likely move."""
    chance = random.Random(seed)
    for rules in cycle(RULE_SETS):
        game, left = with_card_turned(Game(rules, chance.randint(1, 10**9))), chance.randint(2, 23)
        while game.cards_left > left or (len(game.legal_moves()) > left and chance.random() < 0.2):
            advice = finish(thinking_over(game, "quick"))
            is_slip = chance.random() < _SLIPS
            after = game.play(_tempting(game, advice, chance) if is_slip else advice[0].move)
            if after.is_over:
                break
            game = with_card_turned(after)
        goal = "win" if rules.mark is not None and chance.random() < 0.15 else "points"
        advice = finish(thinking_over(game, effort, goal))
        move = advice[0].move if chance.random() < 0.5 else _tempting(game, advice, chance)
        yield Case(game, move, advice, goal)


def _tempting(game: Game, advice: Sequence[Advice], chance: random.Random) -> Move:
    """Pick a move other than the best: one that scores at once, or else one of the next few."""
    moves = [choice.move for choice in advice[1:] or advice]
    scoring = [move for move in moves if _scores_now(game, move)]
    return chance.choice(scoring[:4] if scoring and chance.random() < 0.6 else moves[:6])


def _scores_now(game: Game, move: Move) -> bool:
    points, lines = game.rules.points, game.rules.lines
    held = [
        [*filter(None, (game.grid[c] for c in ln.cells))] for ln in lines if move.target in ln.cells
    ]
    return any(
        points[classify([*cards, card_of(game, move)])] > points[classify(cards)] for cards in held
    )


def _position(case: Case) -> str:
    game, move, advice, goal = case
    rules = game.rules
    notes = [f"card {game.card}", f"aim: {rules.mark} or more" if goal == "win" else ""]
    notes += [f"discards left: {rules.discards - len(game.discarded)}"] * bool(rules.discards)
    notes += [f"discarded: {' '.join(game.discarded)}"] * bool(game.discarded)
    notes += [
        f"reserve {number}, top last: {' '.join(pile) or 'empty'}"
        for number, pile in enumerate(game.reserves, 1)
    ]
    notes += ["diagonals score"] * rules.diagonals + ["cards must touch"] * rules.touching
    rows = [" ".join(game.grid[cell] or f".{cell.lower()}" for cell in row.cells) for row in ROWS]
    asked = "Hint" if move == advice[0].move else f"Asked about: {_words(game, move)}"
    return "\n  ".join(
        [
            f"{rules.title}: " + "; ".join(filter(None, notes)),
            ", ".join(f"{hand} {rules.points[hand]}" for hand in Hand),
            *rows,
            f"{asked}. Best: {_words(game, advice[0].move)}.",
        ]
    )


def _words(game: Game, move: Move) -> str:
    if move.kind == "reserve":
        return f"keep on reserve {(move.reserve or 0) + 1}"
    return f"{card_of(game, move)} to {move.target}" if move.target else "discard"


def _signed(points: float, rules: Rules) -> str:
    return ("-" if points < 0 else "+") + figure(abs(points), rules)


if __name__ == "__main__":
    main()
