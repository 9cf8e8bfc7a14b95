"""`poker-squares score`"""

import argparse
import json
from dataclasses import asdict

from ..rules import as_rules
from ..scoring import score
from .common import Commands, add_command, read_text, score_table


def register(commands: Commands) -> None:
    add_command(commands, "score", "score a grid", run, reads="25 cards, row by row")


def run(options: argparse.Namespace) -> None:
    rules = as_rules(options.rules)
    result = score(read_text(options.file), rules)
    if options.json:
        print(json.dumps({"rules": rules.name, **asdict(result)}))
    else:
        print(score_table(result))
