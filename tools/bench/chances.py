"""Play for the win, and compare the chance that the coach stated with how the games ended."""

import argparse
from bisect import bisect
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from poker_squares import RULES, Game
from poker_squares.coach.advice import EFFORTS
from poker_squares.coach.network.bitboard import CERTAIN, Position
from poker_squares.coach.network.weights import win_weights_file
from poker_squares.coach.network.win import win_network_for
from poker_squares.coach.search.for_win import quick_chances
from poker_squares.core.game import with_card_turned
from poker_squares.core.moves import PLACINGS, Move
from poker_squares.steps import finish

CARDS = (6, 12, 18)
BANDS = (0, 0.01, 0.05, 0.2, 0.5)
"""The least chance in each."""


class Played(NamedTuple):
    stated: list[float]
    """The best cell's chance, at each of CARDS."""
    total: int
    is_won: bool


def main() -> None:
    names = [name for name, rules in RULES.items() if win_weights_file(rules)]
    parser = argparse.ArgumentParser(prog="build.py bench chances", description=__doc__)
    add = parser.add_argument
    add("--rules", choices=names, help="one rule set, rather than each in turn")
    add("--effort", choices=EFFORTS, default="quick")
    add("--games", type=int, default=6000, help="for each rule set (default: %(default)s)")
    add("--deal", type=int, default=1_000_001, help="the first (default: %(default)s)")
    options = parser.parse_args()
    if min(options.games, options.deal) < 1:
        parser.error("--games and --deal must be 1 or more")

    deals = range(options.deal, options.deal + options.games)
    for name in [options.rules] if options.rules else names:
        games = [play(name, deal, options.effort) for deal in tqdm(deals, name, unit=" games")]
        report(name, games)


def report(name: str, games: list[Played]) -> None:
    print(f"`{name}`, mean score {fmean(game.total for game in games):.1f}\n")
    print("| chances | count | mean stated | won |\n|---|--:|--:|--:|")
    for index, card in enumerate(CARDS):
        print(row(f"at card {card}", [(game.stated[index], game.is_won) for game in games]))
    every = [(chance, game.is_won) for game in games for chance in game.stated]
    for band, least in enumerate(BANDS, 1):
        if within := [pair for pair in every if bisect(BANDS, pair[0]) == band]:
            print(row(f"from {least:.0%}", within))
    print(flush=True)


def play(rules: str, deal: int, effort: str) -> Played:
    game, stated = Game(rules, deal), []
    while not game.is_over:
        game = with_card_turned(game)
        move, chance = best_move(game, effort)
        stated.append(chance)
        game = game.play(move)
    total, mark = game.score.total, game.rules.mark
    assert mark is not None
    return Played([stated[card - 1] for card in CARDS], total, total >= mark)


def best_move(game: Game, effort: str) -> tuple[Move, float]:
    """The coach's. Where one cell leads at a glance, its points are not needed to break a tie."""
    assert game.card
    if effort == "quick":
        network, position = finish(win_network_for(game.rules)), Position.of(game.grid, game.rules)
        chances = finish(quick_chances(network, position, 1 << game.card.number))
        if chances.count(most := max(chances)) == 1:
            return PLACINGS[position.empty[chances.index(most)]], most / CERTAIN
    best = game.advise(effort, "win")[0]
    return best.move, best.win_chance or 0


def row(name: str, pairs: list[tuple[float, bool]]) -> str:
    stated, won = (fmean(column) for column in zip(*pairs, strict=True))
    error = (won * (1 - won) / len(pairs)) ** 0.5
    return f"| {name} | {len(pairs):,} | {stated:.2%} | {100 * won:.2f} ± {error:.2%} |"


if __name__ == "__main__":
    main()
