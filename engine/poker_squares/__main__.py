"""`python -m poker_squares` is the `poker-squares` command."""

import sys

from poker_squares.cli import main

if __name__ == "__main__":
    sys.exit(main())
