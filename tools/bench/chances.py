"""Play for a mark, and compare the chance that the coach stated with how the games ended."""

import argparse
from collections.abc import Sequence
from statistics import fmean, stdev

from tqdm import tqdm

from poker_squares import RULES, Game, PokerSquaresError, Rules
from poker_squares.coach import coaches
from poker_squares.coach.advice import EFFORTS, GOALS
from poker_squares.coach.network.bitboard import CERTAIN, Position
from poker_squares.coach.search.moves import move_chances
from poker_squares.core.game import position_of, with_card_turned
from poker_squares.core.moves import Move
from poker_squares.core.rules import as_rules
from poker_squares.steps import finish

CARDS = (6, 12, 18)
"""The chance is noted when the coach first looks for a cell for each of these cards of the grid."""

MARKS = ("box.win_50", "box.win_60", "box.win_80", "aisleriot.win_60", "american.win_130")
HOUSE_RULES = (
    "box.flush_20.pair_-2.win_100",
    "american.diagonals_on.win_150",
    "box.discards_3.win_75",
    "aisleriot.reserves_1.win_90",
    "box.straight_20.three-of-a-kind_0.nothing_-3.win_65",
)


def main() -> None:
    presets = [name for name, rules in RULES.items() if coaches(rules, "win")]
    parser = argparse.ArgumentParser(prog="build.py bench chances", description=__doc__)
    add = parser.add_argument
    add("--rules", nargs="+", default=[*presets, *MARKS, *HOUSE_RULES], help="such as box.win_60")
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

    print("| rules | won | stated at cards 6, 12 and 18 | furthest off |\n|---|--:|--:|--:|")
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
    print(f"| `{rules}` | {won:.1f} ± {error:.1f}% | {chances} | {off} |", flush=True)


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
        position = Position.of(game.grid, game.rules, position_of(game).aside)
        chances = finish(move_chances(game.rules, position, 1 << game.card.number, False))
        most = max(chances.values())
        if len(moves := [move for move in chances if chances[move] == most]) == 1:
            return moves[0], most / CERTAIN
    best = game.advise(effort, "win")[0]
    return best.move, best.win_chance or 0


if __name__ == "__main__":
    main()
