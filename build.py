"""Build, play and test Poker Squares. `python3 build.py --help` lists the commands."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - said before any newer syntax is read
    sys.exit("build.py: Python 3.11 or newer is needed")

from tools.commands import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
