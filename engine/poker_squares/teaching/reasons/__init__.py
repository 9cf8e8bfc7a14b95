"""Why one move is better than another, whether they choose cells or use a discard or a reserve."""

from collections.abc import Sequence
from typing import NamedTuple

from poker_squares.coach.advice import Advice, Choice
from poker_squares.core.cards import Card
from poker_squares.core.cells import Line
from poker_squares.core.game import Game
from poker_squares.core.moves import Move
from poker_squares.teaching.grades import is_as_good
from poker_squares.teaching.reasons.contrast import merit_of
from poker_squares.teaching.reasons.facts import Study
from poker_squares.teaching.reasons.wording import LONGEST, comparison, fact_words
from poker_squares.text.messages import _


class LineEffect(NamedTuple):
    """What a line gains (+) or loses (-) by the best move, against the move it is compared with."""

    line: Line
    points: float


class Reason(NamedTuple):
    """A few sentences for the player, and the lines that they name, to be lit on the board."""

    text: str
    lines: tuple[LineEffect, ...] = ()


def explain(game: Game, move: Move, advice: Sequence[Choice], goal: str = "points") -> Reason:
    """Say what a move gives up against the best. For the best move, say why it is best."""
    return Reason(explained(game, move, advice, goal))


def explained(game: Game, move: Move, advice: Sequence[Choice], goal: str = "points") -> str:
    """What a move gives up against the best. For the best itself, the hint's reason."""
    best, values = advice[0].move, {choice.move: choice.expected for choice in advice}
    if move.target and best.target and move.reserve == best.reserve:
        cells = _cells_for(best, advice)
        if len(cells) > 1 or len(advice) == game.cards_left:
            card = _card_of(game, best)
            return comparison(game.grid, card, game.rules, move.target, cells, goal, game.discarded)
    others = [choice.move for choice in advice if choice.move.kind != best.kind]
    if move == best and not others:
        return _fact(game, best, advice, is_for=True) or _("There is little to choose here.")
    other = move if move != best else next((m for m in others if m.kind == "place"), others[0])
    if is_as_good(values[best] - values[other], game.rules):
        verdict = _("The coach rates that about the same as another move.")
        return verdict if move == best else _("The coach rates the two moves about the same.")
    said = [_fact(game, best, advice, is_for=True)]
    if "take" not in (best.kind, other.kind):  # else the two facts would be of different cards
        said.append(_fact(game, other, advice, is_for=False))
    verdict = _verdict(best, other)
    while len(text := " ".join(filter(None, [*said, verdict]))) > LONGEST and said:
        said.pop()
    return text


def _verdict(best: Move, other: Move) -> str:
    match best.kind, other.kind:
        case "discard" | "reserve", "place":
            return _("A later card should make better use of {cell}.", cell=other.target)
        case "place", "discard":
            return _("A discard is worth saving for a worse card.")
        case "place", "reserve":
            return _("Room in a reserve is worth saving for a worse card.")
        case "take", _:
            return _("Placing that card now makes room in its reserve.")
        case _, "take":
            return _("The card on the reserve does better to wait.")
        case "discard", _:
            return _("This card is not worth a place in a reserve.")
        case _, "discard":
            return _("In a reserve, the card may still be of use.")
    return _("The coach would rather cover the other reserve.")


def _fact(game: Game, move: Move, advice: Sequence[Choice], *, is_for: bool) -> str:
    """The most good, or the most harm, that a move does to one line."""
    if not (cell := move.target):
        return ""
    cells = _cells_for(move, advice)
    study = Study(game.grid, _card_of(game, move), game.rules, cells, game.discarded)
    if is_for:
        facts = [*merit_of(study, cell)]
    else:
        lines = sorted(study.through(cell), key=study.alone.__getitem__)
        facts = [
            fact for line in lines if study.alone[line] < 0 and (fact := study.loss(cell, line))
        ]
    return fact_words(facts[0], cell, is_alone=False) if facts else ""


def _cells_for(move: Move, advice: Sequence[Choice]) -> list[Advice]:
    """Every cell for the card that this move places."""
    return [
        Advice(choice.cell, choice.expected, choice.win_chance)
        for choice in advice
        if choice.cell and choice.move.reserve == move.reserve
    ]


def _card_of(game: Game, move: Move) -> Card:
    card = game.card if move.reserve is None else game.reserves[move.reserve][-1]
    assert card
    return card
