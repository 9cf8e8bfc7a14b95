"""Reading the options that `arena` and `mark` share."""

import argparse
from collections.abc import Callable

from poker_squares.errors import quoted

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
    from poker_squares.matches.arena.systems import SYSTEMS

    kinds = ["-".join(kind.replace("_", " ").lower().split()) for kind in text.split(",")]
    if len(kinds) > _MAX_SYSTEMS:
        raise argparse.ArgumentTypeError(f"a contest has {_MAX_SYSTEMS} systems at most")
    for kind in kinds:
        if kind not in SYSTEMS:
            known = ", ".join(SYSTEMS)
            raise argparse.ArgumentTypeError(f"{quoted(kind)} is not a system; choose from {known}")
    return kinds
