"""The command line of the build, which build.py runs once the tools are installed."""

import argparse
import sys
from pathlib import Path

from tools.env import DIST, ToolError

from . import build

parser = argparse.ArgumentParser()
parser.add_argument("--out", type=Path, default=DIST)
parser.add_argument("--address", default="")
options = parser.parse_args()
try:
    build(options.out, options.address)
except (ToolError, OSError) as error:
    sys.exit(f"build.py: {error}")
page = options.out / "poker-squares.html"
print(f"Built {page} ({page.stat().st_size / 1e6:.2f} MB) and {options.out / 'site'}")
