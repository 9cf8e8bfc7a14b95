"""The eight opponents on the same deals: their means, and the level that each is said to play like.

The means that it prints are those to keep in lab/rating.py.
"""

import argparse
from statistics import fmean

from poker_squares import RULES, Game, Rules
from poker_squares.lab.rating import plays_like
from poker_squares.opponents import OPPONENTS
from poker_squares.steps import finish
from poker_squares.teaching.review import review
from tools.bench.support.players import deals, figure, played_out

PRESETS = [name for name, rules in RULES.items() if not rules.cards_move]


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench opponents", description=__doc__)
    add = parser.add_argument
    add("--rules", nargs="+", choices=PRESETS, default=PRESETS)
    add("--games", type=deals, default="1000", help="for each level (default: %(default)s)")
    add("--reviews", type=int, default=200, help="how many of those (default: %(default)s)")
    add("--effort", choices=("quick", "deep"), default="quick", help="of the reviews")
    options = parser.parse_args()
    print("| rules | level | mean | over the one below | plays like |")
    for name in options.rules:
        measure(RULES[name], options.games, options.reviews, options.effort)


def measure(rules: Rules, numbers: range, reviews: int, effort: str) -> None:
    below: list[int] = []
    for opponent in OPPONENTS:
        games = [played_out(Game(rules, deal), opponent) for deal in numbers]
        totals = [game.score.total for game in games]
        gains = [total - other for total, other in zip(totals, below, strict=False)]
        given_up = fmean(-finish(review(game, effort)).decisions for game in games[:reviews])
        row = (
            *(rules.name, opponent.level, figure(totals), figure(gains, "+") if gains else ""),
            f"{plays_like(given_up, rules):.1f}",
        )
        print("|", " | ".join(map(str, row)), "|", flush=True)
        below = totals


if __name__ == "__main__":
    main()
