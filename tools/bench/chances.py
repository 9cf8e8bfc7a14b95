"""Play for a mark, and compare the chance that the coach worked out with how the games ended."""

import argparse
from collections.abc import Sequence
from statistics import fmean, stdev

from tqdm import tqdm

from poker_squares import Game, PokerSquaresError, Rules
from poker_squares.coach import coaches
from poker_squares.coach.advice import EFFORTS, GOALS
from poker_squares.coach.calibration import is_calibrated
from poker_squares.coach.network.bitboard import CERTAIN, Bitboard
from poker_squares.coach.search.moves import move_chances
from poker_squares.core.game import position_of, with_card_turned
from poker_squares.core.moves import Move
from poker_squares.core.rules import as_rules
from poker_squares.steps import finish

CARDS = (1, 6, 12, 18, 21)
"""The chance is noted when the coach first looks for a cell for each of these cards of the grid."""

MARKS = {
    "box": (30, 40, 50, 60, 80),
    "aisleriot": (40, 50, 60, 90),
    "american": (110, 135, 145, 160, 230),
    "discards": (148, 165, 175, 190, 250),
    "one-reserve": (160, 175, 188, 280),
    "two-reserves": (215, 245, 260, 330),
    "touching": (55,),
}
"""Marks such as a friend's score sets, for each preset besides its own."""


def main() -> None:
    usual = [
        one for name, marks in MARKS.items() for one in (name, *(f"{name}.win_{m}" for m in marks))
    ]
    parser = argparse.ArgumentParser(prog="build.py bench chances", description=__doc__)
    add = parser.add_argument
    add("--rules", nargs="+", default=usual, help="such as box.win_60")
    add("--effort", choices=EFFORTS, default="quick")
    add("--goal", choices=GOALS, default="win", help="points shows how often that play wins")
    add("--games", type=int, default=2000, help="for each rule set (default: %(default)s)")
    add("--deal", type=int, default=1_000_001, help="the first (default: %(default)s)")
    add("--compiled", action="store_true", help="let the trainer play the weights, much faster")
    add("--drawn", type=int, metavar="COUNT", help="play house rules drawn at random instead")
    options = parser.parse_args()
    if options.games < 2 or options.deal < 1:
        parser.error("--games must be 2 or more, and --deal 1 or more")
    if options.compiled and options.effort != "quick":
        parser.error("--compiled plays only with the quick effort")
    try:
        rule_sets = [*map(as_rules, options.rules)]
    except PokerSquaresError as error:
        parser.error(str(error))
    if options.drawn:
        from tools.train.calibration import drawn_house_rules  # here, since it needs Numba

        rule_sets = drawn_house_rules(options.drawn, options.deal)
    if unfit := [rules for rules in rule_sets if not coaches(rules, "win")]:
        parser.error(f"the coach cannot play {unfit[0]} for a mark")

    cards = ", ".join(map(str, CARDS))
    print(f"| rules | won | chance at cards {cards} | furthest off | stated |")
    print("|---|--:|--:|--:|---|")
    for rules in rule_sets:
        if not options.compiled:
            deals = range(options.deal, options.deal + options.games)
            bar = tqdm(deals, str(rules), unit=" games", leave=False)
            report(rules, [play(rules, deal, options.effort, options.goal) for deal in bar])
        elif not rules.touching:
            report(rules, compiled(rules, options.games, options.deal % 2**32, options.goal))


def compiled(rules: Rules, games: int, seed: int, goal: str) -> list[list[float]]:
    """Games played by the trainer. In those for points, no chance is stated."""
    from tools.train import calibration  # here, since it needs Numba

    if goal == "points":
        return [[won] for won in calibration.wins_for_points(rules, games, seed)]
    stated = calibration.stated_chances(rules, games, seed)
    return [[*game] for game in stated[:, [*(card - 1 for card in CARDS), -1]]]


def report(rules: Rules, games: Sequence[Sequence[float]]) -> None:
    """Each game is its stated chances, and then its result."""
    *stated, won = (100 * fmean(column) for column in zip(*games, strict=True))
    error = 100 * stdev(game[-1] for game in games) / len(games) ** 0.5
    chances = ", ".join(f"{one:.1f}%" for one in stated)
    off = f"{max(abs(one - won) for one in stated):.1f}" if stated else ""
    shown = "yes" if stated and is_calibrated(rules) else "no"
    print(f"| `{rules}` | {won:.1f} ± {error:.1f}% | {chances} | {off} | {shown} |", flush=True)


def play(rules: Rules, deal: int, effort: str, goal: str) -> list[float]:
    game, stated = Game(rules, deal), dict[int, float]()
    while not game.is_over:
        game = with_card_turned(game)
        best = None if goal == "win" else game.advise(effort)[0]
        card = next((card for card in CARDS if game.cards_left == 26 - card), 0)
        move, chance = (best.move, card and best.win_chance) if best else best_move(game, effort)
        stated.setdefault(card, chance or 0)
        game = game.play(move)
    assert rules.mark is not None
    return [*(stated[card] for card in CARDS), game.score.total >= rules.mark]


def best_move(game: Game, effort: str) -> tuple[Move, float]:
    """The coach's move for the win. Where one leads, the points are not needed to break a tie."""
    assert game.card
    if effort == "quick":
        position = Bitboard.of(game.grid, game.rules, position_of(game).aside)
        chances = finish(move_chances(game.rules, position, 1 << game.card.number, False))
        most = max(chances.values())
        if len(moves := [move for move in chances if chances[move] == most]) == 1:
            return moves[0], most / CERTAIN
    best = game.advise(effort, "win")[0]
    return best.move, best.win_chance or 0


if __name__ == "__main__":
    main()
