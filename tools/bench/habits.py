"""Measure how well habits are named and priced, what each lesson gains, and the time taken."""

import argparse
import random
import time
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from poker_squares import RULES, Game, Rules
from poker_squares.steps import finish
from poker_squares.teaching.course import course
from poker_squares.teaching.habits import Evidence, Habit, evidence, weigh
from poker_squares.teaching.review import review

from .support.planted import Planted
from .support.players import FIRST_DEAL, figure, played
from .support.pupils import pupil_game
from .support.rules_of_thumb import BEGINNER

GAMES = 5
"""In a trial."""
COSTLY = 5
"""The least that a planted habit must cost in a game for its trials to count."""

_BOTH: list[dict[str, float]] = [{"hurry": 1.5}, {"mixed-ranks": 3}, {"one-way": 0.5}]
PLANTED: dict[str, list[dict[str, float]]] = {
    "box": [
        {"flushes": 2},
        {"gaps": 5},
        {"pairs": 12},
        {"gone": 15},
        *_BOTH,
        {"flushes": 3, "hurry": 0.6},
        {"mixed-ranks": 4, "flushes": 0.8},
    ],
    "american": [
        {"straights": 1.5},
        {"pairs": 8},
        {"gone": 15},
        *_BOTH,
        {"straights": 2, "pairs": 2},
    ],
    "discards": [
        {"wasting": 3},
        {"hoarding": 4},
        {"straights": 1.5},
        {"hurry": 1.5},
        {"wasting": 3, "straights": 0.8},
    ],
}
BLAMELESS = {
    "coach": Planted({}, 0, 0),
    "small slips": Planted({}, 1, 0),
    "a quarter at random": Planted({}, 0, 0.25),
    "all at random": Planted({}, 0, 1),
}
PARTS = ("naming", "lessons", "time", "cards")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="build.py bench habits", description=__doc__)
    parser.add_argument("--part", choices=PARTS, help="one part (default: all but the cards)")
    parser.add_argument("--rules", choices=PLANTED, help="one rule set (default: each)")
    parser.add_argument("--trials", type=int, default=10, help="of five games, for each player")
    parser.add_argument("--games", type=int, default=1000, help="for each lesson")
    options = parser.parse_args(arguments)
    if options.trials < 1 or options.games < 3:
        parser.error("--trials must be 1 or more, and --games 3 or more")
    chosen = [RULES[name] for name in ([options.rules] if options.rules else PLANTED)]
    if options.part == "cards":
        return print_cards(chosen)
    for rules in chosen:
        print(rules)
        if options.part in (None, "naming"):
            report_naming(rules, options.trials)
        if options.part in (None, "lessons"):
            report_lessons(rules, options.games)
        if options.part in (None, "time"):
            report_time(rules)
    return None


def report_naming(rules: Rules, trials: int) -> None:
    deals = range(FIRST_DEAL, FIRST_DEAL + GAMES * trials)

    def named(games: list[Game]) -> list[list[Habit]]:
        seen = [*map(_evidence, games)]
        return [weigh(seen[start : start + GAMES], rules) for start in range(0, len(seen), GAMES)]

    @cache
    def outcome(*urges: tuple[str, float]) -> tuple[list[Game], float]:
        player = Planted(dict(urges))
        games, losses = zip(*(player.game_and_loss(rules, deal) for deal in deals), strict=True)
        return [*games], fmean(losses)

    right, priced, closely, counted = 0, 0, 0, 0
    for urges in PLANTED[rules.name]:
        habit = next(iter(urges))  # the first is planted to cost most
        (games, loss), (cured, rest) = outcome(*urges.items()), outcome(*[*urges.items()][1:])
        # The coach's reckoning of the gain leaves out luck, which swamps the scores' own.
        gain, found = loss - rest, named(games)
        scored = figure((b.score.total - a.score.total for a, b in zip(games, cured, strict=True)))
        stated = [one[0].cost for one in found if one and one[0].id == habit]
        others = [one[0].id for one in found if one and one[0].id != habit]
        print(
            f"  {urges}: named first {len(stated)} of {trials}, stated {fmean(stated or [0]):.1f},"
            f" gain {gain:.1f} (in scores {scored})",
            *others,
            flush=True,
        )
        if gain >= COSTLY:
            right, counted = right + len(stated), counted + trials
            priced += sum(abs(cost - gain) <= gain / 2 for cost in stated)
            closely += sum(abs(cost - gain) <= gain / 5 for cost in stated)
    print(f"  costing {COSTLY} or more: named first {right} of {counted};", end=" ")
    print(f"cost within half {priced}, within a fifth {closely}")
    for name, player in BLAMELESS.items():
        found = named([player.game(rules, deal) for deal in deals])
        wrong = [one[0].id for one in found if one]
        print(f"  {name}: named {len(wrong)} of {trials}", *wrong, flush=True)


def report_lessons(rules: Rules, games: int) -> None:
    deals, known = range(FIRST_DEAL, FIRST_DEAL + games), []
    before = [played(BEGINNER, rules, deal).score.total for deal in deals]
    print(f"  beginner: {figure(before)}")
    for lesson in course(rules):
        if lesson.id in ("diagonals", "spares") and lesson.rules != rules:
            continue
        known.append(lesson)
        totals = [pupil_game(known, rules, deal).score.total for deal in deals]
        gains = figure(map(int.__sub__, totals, before), "+")
        print(f"  lesson {lesson.id}: {figure(totals)}, gain {gains}", flush=True)
        before = totals


def report_time(rules: Rules) -> None:
    """The card takes the new game's evidence, and the weighing of five games'."""
    both = [Planted({"hurry": 1.5}).game(rules, FIRST_DEAL + number) for number in range(2 * GAMES)]
    # Other games are timed, since the coach remembers those that it has just seen.
    seen, games = [*map(_evidence, both[:GAMES])], both[GAMES:]
    start = time.process_time()
    for game in games:
        finish(review(game))
    middle = time.process_time()
    for game in games:
        _evidence(game)
        weigh(seen, rules)
    reviews, cards = (middle - start) / GAMES, (time.process_time() - middle) / GAMES
    print(f"  review {reviews:.2f} s, card {cards:.3f} s more: {1 + cards / reviews:.2f} times")


def print_cards(chosen: Sequence[Rules], count: int = 30) -> None:
    """Cards beside their games, with no word of what was planted, for a reader to judge."""
    players = [(rules, Planted(urges)) for rules in chosen for urges in PLANTED[rules.name]]
    dice, shown = random.Random(0), 0
    while shown < count:
        rules, player = dice.choice(players)
        deals = [FIRST_DEAL + dice.randrange(10**6) for _ in range(dice.choice((1, 3, GAMES)))]
        games = [player.game(rules, deal) for deal in deals]
        for habit in weigh([*map(_evidence, games)], rules)[:1]:
            shown, worst = shown + 1, habit.clearest
            before = worst.before(games[worst.game])
            print(f"{shown}. {habit.name} ({rules})", habit.headline(), habit.cure, sep="\n")
            print(before.grid)
            print(f"Card {before.card}: played {worst.move}, better {worst.better}", end=" ")
            print(f"by {worst.cost}. Cells run from A to Y by rows, and 3 is a discard.")
            for number, game in enumerate(games):
                at = sorted(one.at + 1 for one in habit.examples if one.game == number)
                print(f"  deal {game.deal}, {game.moves}, {game.score.total} points, moves {at}")
            print()


def _evidence(game: Game) -> Evidence:
    return finish(evidence(game))


if __name__ == "__main__":
    main()
