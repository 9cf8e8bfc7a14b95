"""The arguments and output that subcommands share."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from poker_squares.core.notation import MAX_TEXT
from poker_squares.core.rules import DEFAULT_RULES, RULES, Rules
from poker_squares.core.scoring import Score
from poker_squares.errors import NotationError, PokerSquaresError

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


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
    """The text of a file, or of standard input for "-", as far as shows that it is too long."""
    try:
        data = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
        with io.TextIOWrapper(data, encoding="utf-8-sig") as text:
            return text.read(MAX_TEXT + 1)
    except OSError as error:
        raise PokerSquaresError(f"cannot read {file!r}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise NotationError(f"cannot read {file!r}: it is not UTF-8; save it as UTF-8") from None


def score_table(score: Score) -> str:
    """Each line's hand and points, then the total."""
    rows: list[tuple[str, str, int | str]] = [
        (line.name, line.hand, line.points) if line.is_full else (line.name, "(unfinished)", "")
        for line in score.lines
    ]
    rows.append(("total", "", score.total))
    return "\n".join(f"{name:<14}{hand:<16}{points:>4}".rstrip() for name, hand, points in rows)
