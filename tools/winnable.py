"""Extend the lists of winnable deals, by trying each deal number after the last one listed."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import count, islice

from tqdm import tqdm

from poker_squares import RULES, Rules
from poker_squares.core import winnable
from poker_squares.core.deals import dealt_cards
from poker_squares.solver import arrange
from poker_squares.solver.branching import Branching

SHUFFLES = {name: rules for name, rules in RULES.items() if rules.cards_move}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="build.py winnable", description=__doc__)
    parser.add_argument("--rules", choices=SHUFFLES, help="one rule set (default: each)")
    parser.add_argument(
        "--count",
        type=int,
        default=winnable.DAILY_POOL_SIZE,
        help="the length to which a list is extended (default: %(default)s)",
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="change nothing, but see that the solver still wins every listed deal",
    )
    options = parser.parse_args(arguments)
    if options.count < 1:
        parser.error("--count must be 1 or more")
    chosen = [SHUFFLES[options.rules]] if options.rules else SHUFFLES.values()
    if options.check:
        failed = [rules for rules in chosen if not check(rules)]
        return 1 if failed else 0
    for rules in chosen:
        extend(rules, options.count)
    return 0


def extend(rules: Rules, length: int) -> None:
    deals = list(winnable.read(rules))
    found = islice(winnable_after(max(deals, default=0), rules), max(0, length - len(deals)))
    try:
        for deal in tqdm(found, rules.name, max(length, len(deals)), initial=len(deals)):
            deals.append(deal)
    finally:
        # An interrupted run keeps what it found, and the next one carries on from there.
        lists = json.loads(winnable.FILE.read_bytes()) | {rules.name: winnable.pack(deals)}
        winnable.FILE.write_text(json.dumps(lists, indent=2) + "\n", newline="\n")
    print(f"{rules.name}: {len(deals):,} winnable deals among the first {deals[-1]:,}")


def check(rules: Rules) -> bool:
    deals = winnable.read(rules)
    lost = [deal for deal in tqdm(deals, rules.name) if not solver_wins(deal, rules)]
    print(f"{rules.name}: the solver wins {len(deals) - len(lost):,} of {len(deals):,} deals")
    if lost:
        print(f"{rules.name}: it loses", *lost, file=sys.stderr)
    return not lost


def winnable_after(last: int, rules: Rules) -> Iterator[int]:
    for deal in count(last + 1):
        if can_win(deal, rules):
            if solver_wins(deal, rules):
                yield deal
            else:
                tqdm.write(f"{rules.name}: deal {deal} is left out, as the solver misses its win")


def can_win(deal: int, rules: Rules) -> bool:
    """Exact, and much quicker than solving, as it passes over all that falls short of the mark."""
    assert rules.win_mark is not None
    branching = Branching(dealt_cards(deal), rules, bar=rules.win_mark - 1)
    return any(rules.wins(branching.total) for _ in branching.run(breadths=[None]))


def solver_wins(deal: int, rules: Rules) -> bool:
    """The page must never call a deal winnable and then show a losing par."""
    best = arrange(dealt_cards(deal), rules, until=lambda best: rules.wins(best.total))
    return rules.wins(best.total)


if __name__ == "__main__":
    sys.exit(main())
