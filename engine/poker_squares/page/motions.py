"""How a change is seen and heard: cards sliding, hands cheering, the total counting up."""

from typing import NamedTuple

from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.game import Game
from poker_squares.core.scoring import hands_in, sure_points
from poker_squares.page.protocol import Motion, Note
from poker_squares.teaching.made import cells_of, strengths
from poker_squares.ui.protocol import Action

_TAP_HZ = 196
_CHIME_HZ = (523, 659, 784, 1047, 1319, 1568, 2093)


class BoardPlaces(NamedTuple):
    """Where a board is on the screen, and the CSS selectors of its piles and its score."""

    id: str
    face_up: str
    reserves: tuple[str, ...] = ()
    score: str = ""

    def cell(self, cell: Cell) -> str:
        return f'#{self.id} [data-letter="{cell}"]'


TABLE_BOARD = BoardPlaces("board", "[data-face-up]", ("#reserve-1", "#reserve-2"), "#score")
PARTY_BOARD = BoardPlaces("party-board", "#party-card", ("#party-reserve-1", "#party-reserve-2"))
REPLAY_BOARD = BoardPlaces("replay-board", "#replay-card")


def slides(old: Game, new: Game, board: BoardPlaces) -> list[Motion]:
    """Each card that has changed its place slides there from its old cell or pile."""
    was = {card: board.cell(cell) for card, cell in zip(old.grid, CELLS, strict=True)}
    was |= {pile[-1]: at for pile, at in zip(old.reserves, board.reserves, strict=False) if pile}
    return [
        {"kind": "slide", "at": f"{board.cell(cell)} .card", "origin": was.get(card, board.face_up)}
        for cell, card in zip(CELLS, new.grid, strict=True)
        if card and old.grid[cell] != card
    ]


def cheers(old: Game, new: Game, board: BoardPlaces) -> list[Motion]:
    """A cheer on the cards of each hand whose points have just become certain.

    The strongest is last, and wins a shared cell.
    """
    rules, sure = new.rules, sure_points(new.rules)
    before, after = hands_in(old.grid, rules), hands_in(new.grid, rules)
    gains = [
        (strengths(rules)[sure[now]], line, now[0])
        for line, was, now in zip(rules.lines, before, after, strict=True)
        if sure[now] > max(0, sure[was])
    ]
    motions: list[Motion] = [
        {"kind": "cheer", "at": place, "strength": strength, "turn": turn}
        for strength, line, hand in sorted(gains, key=lambda gain: gain[0])
        for turn, place in enumerate(
            [
                *map(board.cell, cells_of(hand, line, tuple(new.grid))),
                f'#{board.id} [data-line="{line.id}"]',
            ]
        )
    ]
    span = [sum(map(sure.__getitem__, hands)) for hands in (before, after)]
    if board.score and span[1] > span[0]:
        motions.append({"kind": "count", "at": board.score, "span": span})
    return motions


def sounds(motions: list[Motion]) -> list[Note]:
    """A tap for a card, and a longer chime for a better hand."""
    notes = chime(max((motion.get("strength", 0) for motion in motions), default=0))
    if any(motion["kind"] == "slide" for motion in motions):
        notes.append({"hz": _TAP_HZ, "at": 0, "ms": 70})
    return notes


def chime(strength: int) -> list[Note]:
    pitches = _CHIME_HZ[: (0, 1, 3, 5, 7)[strength]]
    return [{"hz": hz, "at": 120 + 85 * n, "ms": 450} for n, hz in enumerate(pitches)]


def refusal(refused: Action) -> list[Motion]:
    """A gentle no, at the place that it concerns."""
    if (cell := refused["args"].get("cell")) in CELLS:
        return [{"kind": "refuse", "at": f'[data-cell="{cell}"]'}]
    return [{"kind": "refuse", "at": "[data-face-up]"}] if refused["do"] == "flip" else []
