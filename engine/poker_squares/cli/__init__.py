"""The `poker-squares` command. Each subcommand is a module with a `register` function."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from poker_squares import __version__
from poker_squares.cli import arena, arrange, hint, mark, play, score
from poker_squares.errors import PokerSquaresError

_COMMANDS = (play, score, hint, arrange, arena, mark)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: object) -> None:
        # An abbreviation that works today would break when a flag is added.
        super().__init__(allow_abbrev=False, **settings)  # type: ignore[arg-type]

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())} (see --help)\n")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="poker-squares", description="Poker Squares solitaire.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        command.register(commands)
    options = parser.parse_args(arguments)
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115 - None if it was closed
    # A name that the terminal cannot show is escaped, so that two such names still differ.
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    try:
        options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone; keep Python from complaining again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (PokerSquaresError, OSError) as error:
        print(f"poker-squares: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\npoker-squares: interrupted", file=sys.stderr)
        return 130
    return 0
