"""`poker-squares arena`"""

import argparse
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict

from ..deals import CARDS_DEALT, as_deal
from ..errors import PokerSquaresError, quoted
from ..rules import as_rules
from .common import Commands, add_command

_MAX_GAMES = 1_000_000
_MAX_JOBS = 256


def register(commands: Commands) -> None:
    parser = add_command(commands, "arena", "play bots on the same deals and compare them", run)
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help="random, quick, deep, or module:function")
    add("--games", type=_from(1, _MAX_GAMES), default=100, help="deals to play (default: 100)")
    add("--deal", default="1", help="the number of the first deal (default: 1)")
    add(
        "--untidy",
        type=_from(0, CARDS_DEALT - 1),
        default=0,
        metavar="CARDS",
        help="place this many cards at random before each bot takes over",
    )
    add("--goal", default="points", help="what quick and deep play for: points (default) or win")
    add("--raw", action="store_true", help="leave the luck in, which saves half a second a game")
    add("--jobs", type=_from(1, _MAX_JOBS), help="processes to use (default: one for each core)")


def run(options: argparse.Namespace) -> None:
    # Imported here so that the other commands start without them.
    from ..arena.display import tables, with_progress
    from ..arena.match import Match
    from ..arena.pool import cores, play_all
    from ..arena.results import tally
    from ..coach.advice import check_goal, check_rules

    rules, bots, first = as_rules(options.rules), options.bots, as_deal(options.deal)
    check_rules(rules)
    check_goal(rules, options.goal)
    deals = range(first, as_deal(first + options.games - 1) + 1)
    for bot in bots:
        if bots.count(bot) > 1:
            raise PokerSquaresError(f"the bot {quoted(bot)} is named twice")
    matches = (
        Match(bot, rules, deal, options.untidy, options.goal, options.raw)
        for deal in deals
        for bot in bots
    )
    with closing(play_all(matches, options.jobs or cores())) as played:
        standings, differences = tally(bots, with_progress(played, len(deals) * len(bots)))
    if options.json:
        result = {
            "rules": rules.name,
            "deal": first,
            "games": len(deals),
            "untidy": options.untidy,
            "goal": options.goal,
            "bots": [asdict(standing) for standing in standings],
            "differences": [asdict(difference) for difference in differences],
        }
        print(json.dumps(result))
    else:
        untidy = f", {options.untidy} placed at random" if options.untidy else ""
        goal = ", the coach playing for the win" if options.goal == "win" else ""
        print(f"{rules.title}, deals {first} to {deals[-1]}{untidy}{goal}\n")
        print(tables(standings, differences, rules.mark))


def _from(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and len(text) < 10 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most:,}")

    return number
