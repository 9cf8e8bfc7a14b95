"""Where tests and benchmarks find the built page."""

import os
from pathlib import Path

from .env import DIST
from .pack import build

SETTING = "POKER_SQUARES_DIST"


def built() -> Path:
    """The folder named by the setting, as it is, or else dist/, freshly built."""
    if chosen := os.environ.get(SETTING):
        return Path(chosen).resolve()
    build(DIST)
    return DIST
