"""Opening a run's folder of format 1, which kept no work and had each forfeit in words."""

from typing import Any

from poker_squares.errors import PokerSquaresError
from poker_squares.marking.work import fingerprint
from poker_squares.matches.forfeits import Forfeit

FORMAT = 2


def upgraded_run(run: dict[str, Any]) -> dict[str, Any]:
    if (format := run.get("format", 1)) > FORMAT:
        raise PokerSquaresError(f"version {run['version']} wrote it, so update Poker Squares")
    if format == FORMAT:
        return run
    # Where no site had numbered a student, the id was the name of a file or of an assignment.
    students = [
        student | {"id": student["id"] if student["id"].isdecimal() else "", "entry": student["id"]}
        for student in run["students"]
    ]
    return run | {"students": students, "shared": "", "packages": []}


def upgraded_game(game: dict[str, Any]) -> dict[str, Any]:
    if "trace" in game:
        words, trace = game["forfeit"].partition(": ")[2], game.pop("trace")
        game["forfeit"] = Forfeit("worded", message=words, trace=trace) if words else None
    return game


def old_digest(student: str, entry: str, files: dict[str, bytes]) -> str:
    """Return the digest that format 1 gave these files, unless others lay beside them."""
    return fingerprint(files, student, entry)
