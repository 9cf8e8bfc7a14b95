"""What marking costs, and how steady its marks are."""

import argparse
import csv
import os
import resource
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory

from poker_squares.lab.lessons import LESSONS

from .page import print_table

FIRST = "def play(turn): return turn.legal_moves()[0]\n"
OPEN_FILES = 256
# It prints the processor time of the command and its children, and the most memory that it held.
MARK = """
import os, resource, sys
from poker_squares.cli import main
status = main()
print(sum(os.times()[:4]), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
sys.exit(status)
"""
# It times itself, since the referee's clock would count the wait for a busy core.
TIMED = """
import time
def play(turn):
    start = time.perf_counter()
    moves = turn.legal_moves()
    best = max(moves, key=lambda move: sum(turn.play(move).play_out() for _ in range(30)))
    print(time.perf_counter() - start)
    return best
"""


def main() -> None:
    measures = {"size": size, "cost": cost, "speed": speed, "steadiness": steadiness}
    parser = argparse.ArgumentParser(prog="build.py bench marking", description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--students", type=int, default=30, help="in the usual class")
    parser.add_argument("--seeds", type=int, default=20, help="runs, for the steadiness")
    parser.add_argument("--systems", default="british", help="for the steadiness")
    parser.add_argument("--bot", choices=LESSONS, default="pairs", help="a lesson's solution")
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, most))
    measures[options.measure](options)


@contextmanager
def marked(bots: dict[str, str], *options: str) -> Iterator[tuple[Path, float, float]]:
    """Mark a class, and give the run's folder, its processor seconds and its megabytes."""
    with TemporaryDirectory() as name:
        for student, code in bots.items():
            Path(name, f"{student}.py").write_text(code, encoding="utf-8")
        command = [sys.executable, "-c", MARK, "mark", name, "--out", f"{name}/out", *options]
        said = subprocess.check_output(command, stderr=subprocess.DEVNULL)
        processor, memory = map(float, said.split()[-2:])
        yield Path(name, "out"), processor, memory / (2**20 if sys.platform == "darwin" else 2**10)


def quick_class(students: int, *options: str) -> tuple[float, float]:
    bots = {f"student{number}": FIRST for number in range(students)}
    with marked(bots, "--systems=british", "--seed=1", *options) as (_, seconds, memory):
        return seconds, memory


def size(options: argparse.Namespace) -> None:
    """A class against one ten times its size."""
    quick_class(1, "--games=1")  # so that nothing is fetched during a measure
    small, large = (quick_class(options.students * times, "--games=2") for times in (1, 10))
    rows = zip(("processor seconds", "MB"), small, large, strict=True)
    print_table(
        ("", f"{options.students} students", f"{10 * options.students} students", "ratio"),
        *((name, f"{one:.1f}", f"{other:.1f}", f"{other / one:.2f}") for name, one, other in rows),
    )


def cost(options: argparse.Namespace) -> None:
    """The sandbox against the teacher's own Python."""
    quick_class(1, "--games=1")
    boxed, bare = (
        quick_class(options.students, "--games=100", *more)[0] for more in ([], ["--no-sandbox"])
    )
    print(f"{boxed:.0f} processor seconds against {bare:.0f}: {boxed / bare:.2f} times")


def speed(_: argparse.Namespace) -> None:
    """A Monte Carlo bot's own speed in the sandbox, as a share of that in CPython."""

    def seconds(folder: str, *more: str) -> float:
        command = [sys.executable, "-m", "poker_squares", "arena", "timed.py", "--games=8", "--raw"]
        done = subprocess.run([*command, *more], cwd=folder, capture_output=True, check=True)
        lines = (line.split() for line in done.stderr.splitlines())
        return sum(float(line[1]) for line in lines if line[:1] == [b"[timed.py]"])

    with TemporaryDirectory() as folder:
        Path(folder, "timed.py").write_text(TIMED, encoding="utf-8")
        shares = [seconds(folder) / seconds(folder, "--sandbox") for _ in range(5)]
    print(f"{median(shares):.2f} ({min(shares):.2f} to {max(shares):.2f}), {os.cpu_count()} cores")


def steadiness(options: argparse.Namespace) -> None:
    """One bot, marked under many seeds. It plays the same games in the sandbox."""
    marks, errors = [], []
    for seed in range(1, options.seeds + 1):
        given = f"--systems={options.systems}", f"--seed={seed}", "--no-sandbox"
        with marked({"bot": LESSONS[options.bot].solution}, *given) as (out, _, _):
            (row,) = csv.DictReader((out / "marks.csv").read_text("utf-8-sig").splitlines())
        marks.append(float(row["mark"]))
        errors.append(float(row["error"]))
        print(seed, row["mark"], row["error"], row["systems error"], file=sys.stderr)
    runs = zip(marks, errors, strict=True)
    within = sum(abs(mark - fmean(marks)) <= 2 * error for mark, error in runs)
    figures = (f"{figure:.1f}" for figure in (fmean(marks), stdev(marks), fmean(errors)))
    print_table(
        ("mean", "standard deviation", "stated error", "within two errors of the mean"),
        (*figures, f"{within} of {len(marks)}"),
    )


if __name__ == "__main__":
    main()
