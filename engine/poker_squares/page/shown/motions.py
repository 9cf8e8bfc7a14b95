"""How the cards get to where a change has put them."""

from ...cells import CELLS
from ...game import Game
from ..protocol import Action, Motion


def slides(old: Game, new: Game, board: str, pile: str) -> list[Motion]:
    """Each card that has changed its place slides from its old cell, or else from the pile."""
    was = dict(zip(old.grid, CELLS, strict=True))
    return [
        {
            "kind": "slide",
            "at": f'{board} [data-letter="{cell}"] .card',
            "origin": f'{board} [data-letter="{was[card]}"]' if card in was else pile,
        }
        for cell, card in zip(CELLS, new.grid, strict=True)
        if card and was.get(card) != cell
    ]


def refusal(refused: Action) -> list[Motion]:
    """A gentle no, at the place that it concerns."""
    if (cell := refused["args"].get("cell")) in CELLS:
        return [{"kind": "refuse", "at": f'[data-cell="{cell}"]'}]
    return [{"kind": "refuse", "at": "[data-face-up]"}] if refused["do"] == "flip" else []
