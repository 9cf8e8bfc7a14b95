"""What each key does on the table."""

from collections.abc import Callable
from functools import cache

from poker_squares.core.cells import CELLS
from poker_squares.core.moves import DISCARD, RESERVINGS
from poker_squares.ui.protocol import Action, action


@cache
def keys(has_shortcuts: bool) -> dict[str, Action]:
    always = {" ": action("flip"), "Escape": action("deselect")}
    if not has_shortcuts:
        return always
    return {
        **always,
        **move_keys(action),
        "Z": action("undo"),
        "Shift+Z": action("redo"),
        "?": action("hint"),
        "/": action("ask"),
        "0": action("read_standing"),
        "1": action("read_lines", way="row"),
        "2": action("read_lines", way="column"),
        "3": action("read_lines", way="diagonal"),
    }


def move_keys(act: Callable[..., Action]) -> dict[str, Action]:
    """The keys that choose a move, on any board. `act` makes each of the table's actions."""
    return {
        **{str(cell): act("cell", cell=cell) for cell in CELLS},
        "-": act("set_aside", move=DISCARD),
        **{str(move): act("set_aside", move=move) for move in RESERVINGS},
        "6": act("lift", reserve="0"),
        "7": act("lift", reserve="1"),
    }
