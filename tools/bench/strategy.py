"""Measure the bots that follow rules of thumb, what each is worth, and the hands of best play."""

import argparse
from collections import Counter
from collections.abc import Sequence

from poker_squares import RULES, Grid, Hand, Rules, arrange, score
from poker_squares.core.deals import dealt_cards

from .support.arranging import BEGINNER_STEPS, STEPS, arranged
from .support.players import deals, figure, played, quick
from .support.rules_of_thumb import BEGINNER, FOUR_SUITS, THUMBS, good_player

_OF_RANKS = {Hand.FOUR_OF_A_KIND, Hand.FULL_HOUSE, Hand.THREE_OF_A_KIND, Hand.TWO_PAIR}
_SELDOM = 0.25


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench strategy", description=__doc__)
    parser.add_argument("--rules", choices=[*THUMBS, *STEPS], help="one rule set (default: each)")
    parser.add_argument("--games", type=deals, default="1000", help="where cards stay")
    parser.add_argument("--layouts", type=deals, default="200", help="games where cards move")
    options = parser.parse_args(arguments)
    for name in [options.rules] if options.rules else [*THUMBS, *STEPS]:
        rules = RULES[name]
        report(rules, options.layouts if rules.cards_move else options.games)


def report(rules: Rules, numbers: range) -> None:
    def totals(grids: list[Grid]) -> list[int]:
        return [score(grid, rules).total for grid in grids]

    print(f"{rules}, {len(numbers)} games")
    good = totals(good_grids(rules, numbers))
    print(f"  beginner: {figure(totals(beginner_grids(rules, numbers)))}")
    print(f"  good player: {figure(good)}")
    if not rules.cards_move:
        grids = [played(FOUR_SUITS, rules, deal).grid for deal in numbers]
        print(f"  a suit to each of four columns: {figure(totals(grids))}")
    for tip in STEPS[rules.name] if rules.cards_move else THUMBS[rules.name]:
        without = totals(good_grids(rules, numbers, without=tip))
        print(f"  tip {tip}: {figure(map(int.__sub__, good, without), '+')}", flush=True)
    best = best_grids(rules, numbers)
    print(f"  {'solver' if rules.cards_move else 'quick coach'}: {figure(totals(best))}")
    for way, hands in hands_by_way(best, rules).items():
        common = [(hand, count / len(best)) for hand, count in hands.most_common()]
        print(f"    {way}:", ", ".join(f"{n:.1f} {hand}" for hand, n in common if n >= _SELDOM))


def beginner_grids(rules: Rules, numbers: range) -> list[Grid]:
    if rules.cards_move:
        return [arranged(dealt_cards(deal), rules, BEGINNER_STEPS) for deal in numbers]
    return [played(BEGINNER, rules, deal).grid for deal in numbers]


def good_grids(rules: Rules, numbers: range, without: str = "") -> list[Grid]:
    if rules.cards_move:
        steps = set(STEPS[rules.name]) - {without}
        return [arranged(dealt_cards(deal), rules, steps) for deal in numbers]
    return [played(good_player(rules, without), rules, deal).grid for deal in numbers]


def best_grids(rules: Rules, numbers: range) -> list[Grid]:
    if rules.cards_move:
        return [arrange(dealt_cards(deal), rules).grid for deal in numbers]
    return [played(quick, rules, deal).grid for deal in numbers]


def hands_by_way(grids: list[Grid], rules: Rules) -> dict[str, Counter[Hand]]:
    """The hands that score, with each grid turned so that its rows have more equal ranks."""
    found = {way: Counter[Hand]() for way in ("rows", "columns", "diagonals")}
    for grid in grids:
        hands = [line.hand for line in score(grid, rules).lines]
        ways = sorted([hands[:5], hands[5:10]], key=lambda way: -sum(h in _OF_RANKS for h in way))
        for counter, way in zip(found.values(), [*ways, hands[10:]], strict=True):
            counter.update(hand for hand in way if rules.points[hand])
    return {way: counter for way, counter in found.items() if counter}


if __name__ == "__main__":
    main()
