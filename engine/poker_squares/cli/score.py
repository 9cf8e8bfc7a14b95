"""`poker-squares score`: score a grid."""

import argparse
import json
from dataclasses import asdict

from poker_squares.cli.common import Commands, add_command, read_text, score_table
from poker_squares.core.rules import as_rules
from poker_squares.core.scoring import score


def register(commands: Commands) -> None:
    add_command(commands, "score", "score a grid", run, reads="25 cards, row by row")


def run(options: argparse.Namespace) -> None:
    rules = as_rules(options.rules)
    result = score(read_text(options.file), rules)
    if options.json:
        print(json.dumps({"rules": rules.name, **asdict(result)}))
    else:
        print(score_table(result))
