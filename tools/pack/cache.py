"""Slow steps keep their results in .cache/, named by everything that went into them."""

import hashlib
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.env import CACHE


def digest(*parts: bytes) -> str:
    """A short name for some content."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(step: str, inputs: list[bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills for these inputs. Two builds may ask for it at once."""
    folder = CACHE / "pack" / f"{step}-{digest(*inputs)}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, step)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # otherwise the other build finished first
                    raise
    return folder
