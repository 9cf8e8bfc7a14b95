"""What each key does on the table."""

from functools import cache

from poker_squares.core.cells import CELLS
from poker_squares.core.moves import DISCARD, RESERVINGS
from poker_squares.page.protocol import Action, action


@cache
def keys(has_shortcuts: bool) -> dict[str, Action]:
    always = {" ": action("flip"), "Escape": action("deselect")}
    if not has_shortcuts:
        return always
    return {
        **always,
        **{str(cell): action("cell", cell=cell) for cell in CELLS},
        "Z": action("undo"),
        "Shift+Z": action("redo"),
        "-": action("set_aside", move=DISCARD),
        **{str(move): action("set_aside", move=move) for move in RESERVINGS},
        "6": action("lift", reserve="0"),
        "7": action("lift", reserve="1"),
        "?": action("hint"),
        "/": action("ask"),
        "0": action("read_standing"),
        "1": action("read_lines", way="row"),
        "2": action("read_lines", way="column"),
        "3": action("read_lines", way="diagonal"),
    }
