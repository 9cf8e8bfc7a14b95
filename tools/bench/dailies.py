"""Months of daily deals in Box Poker, for steady players who are not the opponents.

Each plays one game a day against the rival that the page would choose, and a tie is no win. A month
is 30 days once the level is sure. Every deal is played once by everyone, and the months are drawn
from those deals.
"""

import argparse
import random
from collections.abc import Callable, Sequence
from statistics import fmean, quantiles
from typing import Any

from poker_squares import RULES, Game
from poker_squares.lab.lessons import LESSONS
from poker_squares.lab.rating import plays_like
from poker_squares.opponents import OPPONENTS
from poker_squares.records.level import SURE_AFTER, level_of, rival_for
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome
from poker_squares.steps import finish
from poker_squares.teaching.review import review
from tools.bench.support.players import Bot, deals, played, played_out, quick
from tools.bench.support.rules_of_thumb import BEGINNER, good_player

BOX = RULES["box"]
_DAYS = 30
_REVIEWED = 40


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench dailies", description=__doc__)
    parser.add_argument("--games", type=deals, default="400", help="deals (default: %(default)s)")
    parser.add_argument("--months", type=int, default=200, help="(default: %(default)s)")
    options = parser.parse_args()
    animals = [
        tuple(played_out(Game(BOX, deal), who).score.total for who in OPPONENTS)
        for deal in options.games
    ]
    print("The animals average", *(f"{fmean(totals):.1f}" for totals in zip(*animals, strict=True)))
    print("| player | mean | level | in the lab | dailies won | in 8 months of 10 |")
    for name, play in _players().items():
        games = [*map(play, options.games)]
        outcomes = [
            Outcome.of(Record(game, 0, animals=totals))
            for game, totals in zip(games, animals, strict=True)
        ]
        chance = random.Random(name)
        months = [
            _month(chance.choices(outcomes, k=SURE_AFTER + _DAYS)) for _ in range(options.months)
        ]
        shares, levels = zip(*months, strict=True)
        low, *_, high = quantiles(shares, n=10)
        given_up = fmean(-finish(review(game, "quick")).decisions for game in games[:_REVIEWED])
        figures = fmean(game.total for game in outcomes), fmean(levels), plays_like(given_up, BOX)
        row = name, *(f"{figure:.1f}" for figure in figures), f"{fmean(shares):.0%}"
        print("|", " | ".join(row), f"| {low:.0%} to {high:.0%} |", flush=True)


def _month(days: Sequence[Outcome]) -> tuple[float, float]:
    """The share of days won once the level is sure, and the level at the end."""
    rivals = ((days[day], rival_for(days[:day])) for day in range(SURE_AFTER, len(days)))
    level = level_of(days)
    assert level
    return fmean(
        game._replace(rival=rival).has_beaten_rival for game, rival in rivals
    ), level.figure


def _players() -> dict[str, Callable[[int], Game]]:
    def following(bot: Bot) -> Callable[[int], Game]:
        return lambda deal: played(bot, BOX, deal)

    def lesson(id: str) -> Callable[[int], Game]:
        names: dict[str, Any] = {}
        exec(LESSONS[id].solution, names)
        return lambda deal: played_out(Game(BOX, deal), lambda game: names["play"](game.as_turn()))

    def slipping(share: float) -> Bot:
        def bot(grid: Any, card: Any, rules: Any) -> Any:
            has_slipped = random.Random(f"{grid} {card}").random() < share
            return (BEGINNER if has_slipped else quick)(grid, card, rules)

        return bot

    return {
        "beginner": following(BEGINNER),
        "Greedy lesson": lesson("greedy"),
        "coach, but a beginner on 1 card in 2": following(slipping(1 / 2)),
        "Prospects lesson": lesson("prospects"),
        "coach, but a beginner on 1 card in 5": following(slipping(1 / 5)),
        "all tips but straights": following(good_player(BOX, "straights")),
        "every tip": following(good_player(BOX)),
    }


if __name__ == "__main__":
    main()
