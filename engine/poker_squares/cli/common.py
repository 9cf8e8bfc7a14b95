"""The arguments and output that subcommands share."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from poker_squares.core.notation import MAX_TEXT, decode
from poker_squares.core.rules import DEFAULT_RULES, RULES, Rules
from poker_squares.core.scoring import Score
from poker_squares.errors import NotationError, PokerSquaresError

Commands: TypeAlias = "argparse._SubParsersAction[Any]"

_MAX_BYTES = 4 * MAX_TEXT + 4  # four bytes to a character at most, and a byte-order mark


def add_command(
    commands: Commands,
    name: str,
    summary: str,
    run: Callable[[argparse.Namespace], None],
    *,
    rules: Rules = DEFAULT_RULES,
    reads: str = "",
    json: bool = True,
) -> argparse.ArgumentParser:
    """Add a subcommand with `--rules`, `--json`, and a file argument if it `reads` something."""
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run)
    if reads:
        parser.add_argument("file", help=f"a file with {reads}, or - for standard input")
    parser.add_argument(
        "--rules", default=rules.name, help=f"{', '.join(RULES)} (default: {rules.name})"
    )
    if json:
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
    return parser


def read_text(file: str) -> str:
    """The text of a file, or of standard input for "-". Never reads past the limit."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(_MAX_BYTES + 1)
    except OSError as error:
        raise PokerSquaresError(f"cannot read {file!r}: {error.strerror}") from None
    if len(data) > _MAX_BYTES:
        raise NotationError(f"the text is longer than the limit of {MAX_TEXT:,} characters")
    return decode(data)


def score_table(score: Score) -> str:
    """Each line's hand and points, then the total."""
    rows: list[tuple[str, str, int | str]] = [
        (line.name, line.hand, line.points) if line.is_full else (line.name, "(unfinished)", "")
        for line in score.lines
    ]
    rows.append(("total", "", score.total))
    return "\n".join(f"{name:<14}{hand:<16}{points:>4}".rstrip() for name, hand, points in rows)
