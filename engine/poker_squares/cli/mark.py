"""`poker-squares mark`: mark a class's bots, and write each student's feedback."""

import argparse
import json
from dataclasses import fields
from pathlib import Path

from poker_squares.cli.common import Commands, add_command
from poker_squares.cli.options import MAX_JOBS, number_from, seconds, systems
from poker_squares.core.rules import as_rules
from poker_squares.errors import quoted

_MAX_GAMES = 10_000
_MAX_SEED_DIGITS = 40


def register(commands: Commands) -> None:
    parser = add_command(commands, "mark", "mark a class's bots, and write their feedback", run)
    parser.epilog = "Run it again with the same --out to resume, or to add a late student."
    parser.set_defaults(rules=None)  # so that a run that resumes keeps its own
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="a folder or a zip of the work, or one file")
    add("--out", type=Path, required=True, metavar="DIR", help="where to write the results")
    add("--games", type=number_from(1, _MAX_GAMES), help="under each point system (default: 20)")
    add("--systems", type=systems, metavar="KINDS", help="as in the arena (default: all six)")
    add(
        "--seed", type=_seed, help="to repeat the run whose run.json has it (default: a new secret)"
    )
    add("--allow-coach", action="store_true", default=None, help="let bots ask the coach for help")
    add("--site", default="", metavar="URL", help="the address of the game, for replay links")
    add("--jobs", type=number_from(1, MAX_JOBS), help="processes (default: one for each core)")

    add = parser.add_argument_group("time, in seconds by the wall; 0 lifts a limit").add_argument
    add("--clock", type=seconds, metavar="SECONDS", help="for a game (default: 30)")
    add("--prepare", type=seconds, metavar="SECONDS", help="for a point system (default: 300)")
    add("--limit", type=seconds, metavar="SECONDS", help="for any other call (default: 60)")


def run(options: argparse.Namespace) -> None:
    # here, so that the other commands start without them
    from poker_squares.marking.exam import Exam
    from poker_squares.marking.running import mark_class
    from poker_squares.matches.arena.display import table

    if options.rules is not None:
        options.rules = str(as_rules(options.rules))
    given = {one.name: getattr(options, one.name) for one in fields(Exam)}
    settings = {name: value for name, value in given.items() if value is not None}
    marks, passed_over = mark_class(
        options.folder, options.out, settings, options.jobs, options.site
    )
    if options.json:
        print(json.dumps({"marks": marks, "passed_over": [one._asdict() for one in passed_over]}))
        return
    head = ("student", "mark", "rank", "forfeits")
    rows = (tuple("-" if one[key] is None else str(one[key]) for key in head) for one in marks)
    print(table([head, *rows]), end="\n\n")
    if marks[0]["mark"] is None:
        print("There are no marks, since the coach did not beat random play. Play more games.")
    for file, reason in passed_over:
        print(f"Passed over {file}: {reason}")
    print(f"The marks are in {options.out / 'marks.csv'}, with the feedback beside them.")


def _seed(text: str) -> str:
    if text.isdecimal() and len(text) <= _MAX_SEED_DIGITS:
        return str(int(text))
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of 1 to 40 digits")
