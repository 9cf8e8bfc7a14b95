"""The quick coach under the variants, and under point systems that have no weights of their own.

Training draws point systems at random, so it may have met some of these. The one in which
only a full house pays was drawn for about 47,000 of its 6 million games, and each system of 1s and
-1s for several hundred. The systems in UNDRAWN are ones that it cannot draw. A specialist is a
simpler learner with no search, trained for its one system.
"""

import argparse
import random
from functools import partial
from statistics import fmean

from tqdm import tqdm

from poker_squares import RULES, Game, Hand, Rules
from poker_squares.coach import coaches
from poker_squares.coach.advice import EFFORTS
from poker_squares.core.game import with_card_turned

from .support.players import FIRST_DEAL, coach, figure, greedy_game, played_out

# Points from nothing up to a royal flush, the mean of random play, and that of a specialist.
SYSTEMS = (
    ((0, 2, 4, 6, 8, 10, 12, 14, 20, 20), 12.3, 62.7),
    ((-40, 75, -90, 20, 110, -15, 60, -120, 5, 100), 82, 712),
    ((1, -1, 1, -1, -1, 1, 1, -1, 1, -1), 1.04, 8.73),
    ((0, 0, 0, 0, 0, 0, 1, 0, 0, 0), 0.01, 1.79),
)
# Training's whole-number systems span 255 steps at most, and its other kinds never pay two hands
# alike, but for 0.
UNDRAWN = (
    (0, 1, 30, 30, 150, 150, 300, 300, 1000, 1000),
    (0, -300, 1, 1, 200, -100, 200, 500, 0, 0),
    (301, 0, 100, 100, 0, 500, 500, -200, -200, 1000),
)
VARIANTS = ("discards", "one-reserve", "two-reserves", "touching")
PARTS = ("variants", "points", "careless", "negated")


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench rules", description=__doc__)
    add = parser.add_argument
    add("--only", choices=PARTS)
    add("--effort", choices=EFFORTS, default="quick", help="to finish the careless games")
    presets = [name for name, rules in RULES.items() if coaches(rules)]
    add("--rules", nargs="+", choices=presets, default=presets, help="for the careless games")
    add("--games", type=int, default=1000, help="for each row (default: %(default)s)")
    add("--deal", type=int, default=FIRST_DEAL, help="the first (default: %(default)s)")
    options = parser.parse_args()
    if options.games < 10 or options.deal < 1:
        parser.error("--games must be 10 or more, and --deal 1 or more")
    deals = range(options.deal, options.deal + options.games)

    if options.only in (None, "variants"):
        print("| rules | mean | top tenth from | mark | wins |")
        for name in VARIANTS:
            rules = RULES[name]
            totals = play(rules, deals)
            tenth, wins = sorted(totals)[len(totals) * 9 // 10], fmean(map(rules.wins, totals))
            figures = f"{tenth} | {rules.mark} | {wins:.1%}"
            print(f"| `{name}` | {figure(totals, decimals=2)} | {figures} |", flush=True)
    if options.only in (None, "points"):
        print("| points | random play | specialist | coach | share |")
        for points, least, most in SYSTEMS:
            rules = RULES["box"].replace(points=dict(zip(reversed(Hand), points, strict=True)))
            totals = play(rules, deals)
            shares = [100 * (total - least) / (most - least) for total in totals]
            figures = f"{least} | {most} | {figure(totals, decimals=2)} | {figure(shares)}%"
            print(f"| {', '.join(map(str, points))} | {figures} |", flush=True)
        print("\n| points that training cannot draw | greedy player | coach |")
        for points in UNDRAWN:
            rules = RULES["box"].replace(points=dict(zip(reversed(Hand), points, strict=True)))
            theirs = [greedy_game(rules, deal).score.total for deal in deals]
            figures = f"{figure(theirs, decimals=0)} | {figure(play(rules, deals), decimals=0)}"
            print(f"| {', '.join(map(str, points))} | {figures} |", flush=True)
    if options.only in (None, "careless"):
        print("\n| after careless moves | quick expects | deep | final total | each is off by |")
        for rules in (RULES[name] for name in options.rules):
            games = [after_carelessness(rules, deal) for deal in deals]
            finisher = partial(coach, effort=options.effort)
            totals = [played_out(game, finisher).score.total for game in games]
            means, errors = [], []
            for effort in EFFORTS:
                expected = [game.advise(effort)[0].expected for game in games]
                gaps = (guess - total for guess, total in zip(expected, totals, strict=True))
                means.append(f"{fmean(expected):.1f}")
                errors.append(figure([100 * gap / fmean(totals) for gap in gaps]))
            figures = f"{' | '.join(means)} | {fmean(totals):.1f} | {'% and '.join(errors)}%"
            print(f"| `{rules}` | {figures} |", flush=True)
    if options.only in (None, "negated"):
        british = RULES["box"].points
        rules = RULES["box"].replace(points={hand: -british[hand] for hand in Hand}, discards=4)
        print("\n| British points negated, with 4 discards | mean | games at 0 |")
        theirs = [greedy_game(rules, deal).score.total for deal in deals]
        for name, totals in (("greedy player", theirs), ("coach", play(rules, deals))):
            print(
                f"| {name} | {figure(totals, decimals=3)} | {totals.count(0) / len(totals):.1%} |"
            )


def play(rules: Rules, deals: range) -> list[int]:
    bar = tqdm(deals, str(rules)[:20], unit=" games", leave=False)
    return [played_out(Game(rules, deal), coach).score.total for deal in bar]


def after_carelessness(rules: Rules, deal: int) -> Game:
    """The game after 4 to 16 moves at random.

    Each kind of move is as likely as any other, and in every third game cards are set aside for as
    long as they can be.
    """
    game, rng = with_card_turned(Game(rules, deal)), random.Random(deal)
    for _ in range(rng.randint(4, 16)):
        moves = game.legal_moves()
        kinds = {move.kind for move in moves}
        if deal % 3 == 0:
            kinds = kinds - {"place", "take"} or kinds
        kind = rng.choice(sorted(kinds))
        game = with_card_turned(
            game.play(rng.choice([move for move in moves if move.kind == kind]))
        )
    return game


if __name__ == "__main__":
    main()
