"""`poker-squares arena`"""

import argparse
from collections.abc import Callable

from poker_squares.cli.common import Commands, add_command
from poker_squares.core.deals import CARDS_DEALT
from poker_squares.errors import quoted

_MAX_GAMES = 1_000_000
_MAX_JOBS = 256
_MAX_SEED = 999_999_999
_MAX_SECONDS = 1_000_000
_MAX_SYSTEMS = 100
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
    add("--csv", action="store_true", help="print the table as CSV")
    add("--links", action="store_true", help="also give each game as a link to replay")
    add("--site", default="", metavar="URL", help="the address with which those links begin")

    add = parser.add_argument_group("time, in seconds by the wall").add_argument
    add(
        "--limit",
        type=_seconds,
        default=_LIMIT_SECONDS,
        metavar="SECONDS",
        help="for one move where there is no clock (default: %(default)s; 0 lifts it)",
    )
    add("--clock", type=_seconds, metavar="SECONDS", help="for a game (in a contest: 30)")
    add("--prepare", type=_seconds, metavar="SECONDS", help="to prepare (in a contest: 300)")

    add = parser.add_argument_group("Neller's contest").add_argument
    add("--contest", action="store_true", help="play a tournament over several point systems")
    add(
        "--systems",
        type=_systems,
        metavar="KINDS",
        help="with commas between, and repeated at will (default: american, british, ameritish,"
        " random, hypercorner, single-hand)",
    )
    add("--seed", type=_from(0, _MAX_SEED), help="from which the systems are drawn (default: 1)")


def run(options: argparse.Namespace) -> None:
    # here, so that the other commands start without it
    from poker_squares.bots.arena.running import run_arena

    run_arena(options)


def _from(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and len(text) < 10 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most:,}")

    return number


def _seconds(text: str) -> float:
    if text.replace(".", "", 1).isdecimal() and float(text) <= _MAX_SECONDS:
        return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not from 0 to {_MAX_SECONDS:,} seconds")


def _systems(text: str) -> list[str]:
    from poker_squares.bots.arena.systems import SYSTEMS

    kinds = ["-".join(kind.replace("_", " ").lower().split()) for kind in text.split(",")]
    if len(kinds) > _MAX_SYSTEMS:
        raise argparse.ArgumentTypeError(f"a contest has {_MAX_SYSTEMS} systems at most")
    for kind in kinds:
        if kind not in SYSTEMS:
            known = ", ".join(SYSTEMS)
            raise argparse.ArgumentTypeError(f"{quoted(kind)} is not a system; choose from {known}")
    return kinds
