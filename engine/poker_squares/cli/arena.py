"""`poker-squares arena`: play bots on the same deals and compare them."""

import argparse

from poker_squares.cli.common import Commands, add_command
from poker_squares.cli.options import MAX_JOBS, add_sandbox_options, number_from, seconds, systems
from poker_squares.core.deals import CARDS_DEALT

_MAX_GAMES = 1_000_000
_MAX_SEED = 999_999_999
_LIMIT_SECONDS = 60


def register(commands: Commands) -> None:
    parser = add_command(commands, "arena", "play bots on the same deals and compare them", run)
    add = parser.add_argument
    add(
        "bots",
        nargs="+",
        metavar="BOT",
        help="random, quick, deep, level1 to level8, module:name, a file or a folder",
    )
    add(
        "--games", type=number_from(1, _MAX_GAMES), default=100, help="deals to play (default: 100)"
    )
    add("--deal", default="1", help="the number of the first deal (default: 1)")
    add(
        "--untidy",
        type=number_from(0, CARDS_DEALT - 1),
        default=0,
        metavar="CARDS",
        help="place this many cards at random before each bot takes over",
    )
    add("--goal", default="points", help="what quick and deep play for: points (default) or win")
    add("--raw", action="store_true", help="leave the luck in, which saves half a second a game")
    add(
        "--jobs",
        type=number_from(1, MAX_JOBS),
        help="processes to use (default: one for each core)",
    )
    add("--csv", action="store_true", help="print the table as CSV")
    add("--links", action="store_true", help="also give each game as a link to replay")
    add("--site", default="", metavar="URL", help="the address with which those links begin")

    group = parser.add_argument_group("a stranger's bot")
    group.add_argument(
        "--sandbox", action="store_true", help="run each bot where it can reach nothing"
    )
    add_sandbox_options(group)

    add = parser.add_argument_group("time, in seconds by the wall").add_argument
    add(
        "--limit",
        type=seconds,
        default=_LIMIT_SECONDS,
        metavar="SECONDS",
        help="for one move where there is no clock (default: %(default)s; 0 lifts it)",
    )
    add("--clock", type=seconds, metavar="SECONDS", help="for a game (in a contest: 30)")
    add("--prepare", type=seconds, metavar="SECONDS", help="to prepare (in a contest: 300)")

    add = parser.add_argument_group("Neller's contest").add_argument
    add("--contest", action="store_true", help="play a tournament over several point systems")
    add(
        "--systems",
        type=systems,
        metavar="KINDS",
        help="with commas between, and repeated at will (default: american, british, ameritish,"
        " random, hypercorner, single-hand); or points like box.flush_10",
    )
    add(
        "--seed",
        type=number_from(0, _MAX_SEED),
        help="from which the systems are drawn (default: 1)",
    )


def run(options: argparse.Namespace) -> None:
    # here, so that the other commands start without it
    from poker_squares.matches.arena.running import run_arena

    run_arena(options)
