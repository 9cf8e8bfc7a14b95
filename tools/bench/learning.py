"""Measure the teaching: the accuracy of several kinds of player, and the cost of draws."""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import correlation, quantiles
from time import process_time

from poker_squares import RULES, Rules
from poker_squares.steps import finish
from poker_squares.teaching.draws import draws
from poker_squares.teaching.grades import Grade
from poker_squares.teaching.review import Step, review

from .support.players import Bot, at_random, deals, figure, played, quick
from .support.rules_of_thumb import BEGINNER, DOCS_BOT, FOUR_SUITS, THUMBS, good_player


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench learning", description=__doc__)
    parser.add_argument("what", choices=_MEASURES)
    parser.add_argument("--rules", choices=THUMBS, help="one rule set (default: each)")
    parser.add_argument("--games", type=deals, default="20")
    parser.add_argument("--effort", choices=["quick", "deep"], default="deep", help="of the review")
    options = parser.parse_args(arguments)
    for name in [options.rules] if options.rules else THUMBS:
        print(f"{name}, {len(options.games)} games")
        _MEASURES[options.what](RULES[name], options.games, options.effort)


def accuracy(rules: Rules, numbers: range, effort: str) -> None:
    players: dict[str, Bot] = {
        "random": at_random,
        "docs' bot": DOCS_BOT,
        "beginner": BEGINNER,
        "four suits": FOUR_SUITS,
        "good player": good_player(rules),
        "quick coach": quick,
    }
    # The deal's luck, whoever plays it, is what the coach makes of it.
    pars = [played(quick, rules, deal).score.total for deal in numbers]
    for name, bot in players.items():
        reviews = [finish(review(played(bot, rules, deal), effort)) for deal in numbers]
        marks, lucks = (
            [reviewed.accuracy for reviewed in reviews],
            [reviewed.luck for reviewed in reviews],
        )
        low, *_, high = quantiles(marks, n=10, method="inclusive")
        print(f"  {name}: {figure(marks)}, middle 80% {low:.0f} to {high:.0f}")
        if len(set(marks)) > 1:
            scores = [reviewed.steps[-1].expected for reviewed in reviews]
            for what, luck in (("par", pars), ("the review's luck", lucks)):
                ties = correlation(luck, marks), correlation(luck, scores)
                print(f"    correlation with {what}: accuracy {ties[0]:+.2f}, score {ties[1]:+.2f}")
        grades = Counter(step.grade for reviewed in reviews for step in reviewed.steps)
        print(
            "   ", *(f"{grades[grade] / len(reviews):.1f} {grade}" for grade in Grade), flush=True
        )


def draw_times(rules: Rules, numbers: range, effort: str) -> None:
    steps = _steps(rules, numbers, effort)
    start = process_time()
    for step in steps:
        draws(step.game.grid, step.game.card, rules)
    print(f"  {1000 * (process_time() - start) / len(steps):.3f} ms a grid")


def _steps(rules: Rules, numbers: range, effort: str) -> list[Step]:
    games = [played(good_player(rules), rules, deal) for deal in numbers]
    return [step for game in games for step in finish(review(game, effort)).steps]


_MEASURES = {"accuracy": accuracy, "draws": draw_times}

if __name__ == "__main__":
    main()
