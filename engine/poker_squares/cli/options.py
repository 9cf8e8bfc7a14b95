"""Reading the options that `arena` and `mark` share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from poker_squares.errors import PokerSquaresError, quoted

MAX_JOBS = 256
_MAX_SECONDS = 1_000_000
_MAX_SYSTEMS = 100


def number_from(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and len(text) < 10 and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {least} to {most:,}")

    return number


def seconds(text: str) -> float:
    if text.replace(".", "", 1).isdecimal() and float(text) <= _MAX_SECONDS:
        return float(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not from 0 to {_MAX_SECONDS:,} seconds")


def systems(text: str) -> list[str]:
    from poker_squares.matches.arena.systems import read_system

    if len(kinds := text.split(",")) > _MAX_SYSTEMS:
        raise argparse.ArgumentTypeError(f"a contest has {_MAX_SYSTEMS} systems at most")
    try:
        return [*map(read_system, kinds)]
    except PokerSquaresError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_sandbox_options(group: argparse._ArgumentGroup) -> None:
    group.add_argument("--shared", type=Path, metavar="DIR", help="files that every bot gets")
    group.add_argument(
        "--with",
        dest="packages",
        action="extend",
        type=_packages,
        default=[],
        metavar="PACKAGE",
        help="a package for the sandbox, such as numpy",
    )


def _packages(text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    if not all(re.fullmatch(r"\w[\w.-]*(==[\w.]+)?", name) for name in names):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a package's name, like numpy")
    return names
