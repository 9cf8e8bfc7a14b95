"""The licences of everything that is built into the page."""

from ..env import ROOT


def notices() -> str:
    return (ROOT / "LICENSE").read_text(encoding="utf-8")
