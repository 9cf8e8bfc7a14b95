"""`poker-squares arrange`: find the best layout of 25 cards."""

import argparse
import json

from poker_squares.cli.common import Commands, add_command, read_text, score_table
from poker_squares.core.rules import DEFAULT_SHUFFLE_RULES, as_rules
from poker_squares.core.scoring import score
from poker_squares.solver import arrange


def register(commands: Commands) -> None:
    summary = "find the best layout of 25 cards"
    reads = "25 cards, in any order"
    add_command(commands, "arrange", summary, run, rules=DEFAULT_SHUFFLE_RULES, reads=reads)


def run(options: argparse.Namespace) -> None:
    rules = as_rules(options.rules)
    best = arrange(read_text(options.file), rules)
    if options.json:
        result = {"grid": list(best.grid), "total": best.total, "is_proven": best.is_proven}
        print(json.dumps({"rules": rules.name, **result}))
    else:
        verdict = "best possible" if best.is_proven else "best found"
        print(f"{best.grid}\n\n{score_table(score(best.grid, rules))} ({verdict})")
