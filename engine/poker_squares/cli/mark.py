"""`poker-squares mark`: mark a class's bots, and write each student's feedback."""

import argparse
import json
import sys
from dataclasses import fields
from pathlib import Path

from poker_squares.cli.common import Commands, add_command
from poker_squares.cli.options import MAX_JOBS, add_sandbox_options, number_from, seconds, systems
from poker_squares.core.rules import as_rules
from poker_squares.errors import PokerSquaresError, quoted

_MAX_GAMES = 10_000
_MAX_SEED_DIGITS = 40


def register(commands: Commands) -> None:
    parser = add_command(commands, "mark", "mark a class's bots, and write their feedback", run)
    parser.epilog = "Run it again with the same --out to resume, or to add a late student."
    parser.set_defaults(rules=None)  # so that a run that resumes keeps its own
    add = parser.add_argument
    add(
        "folder",
        type=Path,
        nargs="?",
        metavar="FOLDER",
        help="a folder or a zip of the work, or one file",
    )
    add("--out", type=Path, required=True, metavar="DIR", help="where to write the results")
    add(
        "--games",
        type=number_from(1, _MAX_GAMES),
        help="under each point system (default: 20 to 600, by speed)",
    )
    add("--systems", type=systems, metavar="KINDS", help="as in the arena (default: all six)")
    add(
        "--seed", type=_seed, help="to repeat the run whose run.json has it (default: a new secret)"
    )
    add("--allow-coach", action="store_true", default=None, help="let bots ask the coach for help")
    add("--site", default="", metavar="URL", help="the address of the game, for replay links")
    add("--jobs", type=number_from(1, MAX_JOBS), help="processes (default: one for each core)")

    add = parser.add_argument_group("who is who").add_argument
    add("--from", dest="course_site", type=_site, metavar="SITE", help="where that cannot be told")
    add("--as", dest="owner", metavar="NAME", help="this work is that student's")
    add("--again", action="append", default=[], metavar="NAME", help="play that student afresh")
    add("--drop", action="append", default=[], metavar="NAME", help="take that student out")
    add("--gradebook", type=Path, metavar="FILE", help="the course site's export, to fill in")
    add("--column", metavar="NAME", help="the gradebook's column for the marks")

    group = parser.add_argument_group("what a bot can reach")
    add_sandbox_options(group)
    group.add_argument(
        "--no-sandbox", action="store_true", help="run bots in your own Python, with your rights"
    )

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
    given = {field.name: getattr(options, field.name) for field in fields(Exam)}
    settings = {name: value for name, value in given.items() if value is not None}
    if options.owner is not None and not (options.folder and options.owner.strip()):
        raise PokerSquaresError("--as needs a name, and the file, folder or zip of their work")
    if options.column and not options.gradebook:
        raise PokerSquaresError("--column names a column of the --gradebook")
    marks, passed_over, changes, notes = mark_class(options, settings)
    said = [
        f"{mark['student']} could not be played: {mark['cause']}"
        for mark in marks
        if not mark["games"]
    ]
    said += (
        "{student} forfeited {forfeits} of {games}, first at {cause}".format_map(mark)
        for mark in marks
        if mark["forfeits"]
    )
    said += (f"Look at {mark['student']}: {mark['flags']}" for mark in marks if mark["flags"])
    said += (
        f"The mark of {student} has changed from {_or_none(old)} to {_or_none(new)}."
        for student, old, new in changes
    )
    if any(mark["games"] and mark["mark"] is None for mark in marks):
        said.append(
            "There are no marks, since the coach did not beat random play. Play more games."
        )
    if options.json:
        passed, changed = ([entry._asdict() for entry in some] for some in (passed_over, changes))
        print(json.dumps({"marks": marks, "passed_over": passed, "changed": changed}))
        sys.stderr.writelines(f"{line}\n" for line in said + notes)
        return
    head = ("student", "mark", "error", "rank", "forfeits")
    rows = (tuple("-" if mark[key] is None else str(mark[key]) for key in head) for mark in marks)
    print(table([head, *rows]), end="\n\n")
    said += (f"Passed over {file}: {reason}" for file, reason in passed_over)
    print(*said, *notes, sep="\n", end="\n" * bool(said or notes))
    print(f"The marks are in {options.out / 'marks.csv'}, with the feedback beside them.")


def _or_none(mark: float | None) -> object:
    return "none" if mark is None else mark


def _site(text: str) -> str:
    from poker_squares.marking.download import PLAIN
    from poker_squares.marking.sites import SITES

    if (site := text.strip().lower()) in (known := [*SITES, PLAIN]) or site == "plain":
        return site if site in SITES else PLAIN
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not one of {', '.join(known)}")


def _seed(text: str) -> str:
    if text.isdecimal() and len(text) <= _MAX_SEED_DIGITS:
        return str(int(text))
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of 1 to 40 digits")
