"""Marking a class of quick bots and one ten times its size, under a limit of 256 open files."""

import argparse
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

BOT = "def play(turn): return turn.legal_moves()[0]\n"
OPEN_FILES = 256
# It prints the processor time of the command and its workers, and the most memory that it held.
MARK = """
import os, resource, sys
from poker_squares.cli import main
status = main()
print(sum(os.times()[:4]), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
sys.exit(status)
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench marking", description=__doc__)
    parser.add_argument("--students", type=int, default=30, help="in the smaller class")
    students = parser.parse_args().students
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, most))
    small, large = measure(students), measure(10 * students)
    print(f"| | {students} students | {10 * students} students | ratio |")
    for name, one, other in zip(("seconds", "processor seconds", "MB"), small, large, strict=True):
        print(f"| {name} | {one:.1f} | {other:.1f} | {other / one:.2f} |")


def measure(students: int) -> tuple[float, float, float]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for number in range(students):
            (folder / f"student{number}.py").write_text(BOT)
        options = (
            "--out",
            str(folder / "out"),
            "--systems",
            "british",
            "--games",
            "2",
            "--seed",
            "1",
        )
        start = monotonic()
        said = subprocess.check_output([sys.executable, "-c", MARK, "mark", name, *options])
        wall = monotonic() - start
        assert len([*(folder / "out/feedback").iterdir()]) == students
    processor, memory = map(float, said.split()[-2:])
    return wall, processor, memory / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    main()
