"""How a change is seen and heard: cards sliding, lines cheering, the total counting up."""

from typing import NamedTuple

from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.game import Game
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import certain_total
from poker_squares.page.protocol import Action, Motion, Note

_KINDS_PAID = 4
_TAP_HZ = 196
_CHIME_HZ = (523, 659, 784, 1047, 1319)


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
    """A cheer along each line that has gained. The strongest is last, and wins a shared cell."""
    before, after = old.score, new.score
    gains = [
        (_strength(now.points, new.rules), line)
        for line, was, now in zip(new.rules.lines, before.lines, after.lines, strict=True)
        if now.points > was.points
    ]
    motions: list[Motion] = [
        {"kind": "cheer", "at": place, "strength": strength, "turn": turn}
        for strength, line in sorted(gains, key=lambda gain: gain[0])
        for turn, place in enumerate(
            [*map(board.cell, line.cells), f'#{board.id} [data-line="{line.id}"]']
        )
    ]
    span = [certain_total(game.grid, game.rules) for game in (old, new)]
    if board.score and span[1] > span[0]:
        motions.append({"kind": "count", "at": board.score, "span": span})
    return motions


def sounds(motions: list[Motion]) -> list[Note]:
    """A tap for a card, and a longer chime for a better hand."""
    strength = max((motion.get("strength", 0) for motion in motions), default=0)
    chime = _CHIME_HZ[: (0, 1, 3, 5)[strength]]
    notes: list[Note] = [{"hz": hz, "at": 120 + 85 * n, "ms": 450} for n, hz in enumerate(chime)]
    if any(motion["kind"] == "slide" for motion in motions):
        notes.append({"hz": _TAP_HZ, "at": 0, "ms": 70})
    return notes


def refusal(refused: Action) -> list[Motion]:
    """A gentle no, at the place that it concerns."""
    if (cell := refused["args"].get("cell")) in CELLS:
        return [{"kind": "refuse", "at": f'[data-cell="{cell}"]'}]
    return [{"kind": "refuse", "at": "[data-face-up]"}] if refused["do"] == "flip" else []


def _strength(points: int, rules: Rules) -> int:
    """How loud a cheer some points deserve under these rules, from 1 to 3."""
    paying = sorted({paid for paid in rules.points.values() if paid > 0})
    if len(paying) < _KINDS_PAID:
        return 2
    # Under British and American points these are three of a kind and four of a kind.
    fair, fine = (
        paying[max(0, len(paying) // 2 - 1 - len(paying) % 2)],
        paying[-2 - len(paying) // 9],
    )
    return 1 + (points >= fair) + (points >= fine)
