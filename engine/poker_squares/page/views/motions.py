"""How a change is seen and heard: cards sliding, lines cheering, the total counting up."""

from poker_squares.core.cells import CELLS
from poker_squares.core.game import Game
from poker_squares.core.rules import Rules
from poker_squares.page.protocol import Action, Motion, Note

_KINDS_PAID = 4
_TAP_HZ = 196
_CHIME_HZ = (523, 659, 784, 1047, 1319)


def slides(old: Game, new: Game, board: str, pile: str) -> list[Motion]:
    """Each card that has changed its place slides from its old cell, or else from the pile."""
    was = {card: f'{board} [data-letter="{c}"]' for card, c in zip(old.grid, CELLS, strict=True)}
    if board == "#board":
        was |= {held[-1]: f"#reserve-{n}" for n, held in enumerate(old.reserves, 1) if held}
    return [
        {
            "kind": "slide",
            "at": f'{board} [data-letter="{cell}"] .card',
            "origin": was.get(card, pile),
        }
        for cell, card in zip(CELLS, new.grid, strict=True)
        if card and old.grid[cell] != card
    ]


def cheers(old: Game, new: Game) -> list[Motion]:
    """For each line that has gained, weakest first, so that a shared cell takes the strongest."""
    before, after = old.score, new.score
    gains = [
        (_strength(now.points, new.rules), line)
        for line, was, now in zip(new.rules.lines, before.lines, after.lines, strict=True)
        if now.points > was.points
    ]
    motions: list[Motion] = [
        {"kind": "cheer", "at": f"#board {place}", "strength": strength, "turn": turn}
        for strength, line in sorted(gains, key=lambda gain: gain[0])
        for turn, place in enumerate(
            [*(f'[data-cell="{cell}"]' for cell in line.cells), f'[data-line="{line.id}"]']
        )
    ]
    if after.total > before.total:
        motions.append({"kind": "count", "at": "[data-total]", "span": [before.total, after.total]})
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
    """From 1 to 3, by what the table pays."""
    paying = sorted({one for one in rules.points.values() if one > 0})
    if len(paying) < _KINDS_PAID:
        return 2
    # Under British and American points these are three of a kind and four of a kind.
    fair, fine = (
        paying[max(0, len(paying) // 2 - 1 - len(paying) % 2)],
        paying[-2 - len(paying) // 9],
    )
    return 1 + (points >= fair) + (points >= fine)
