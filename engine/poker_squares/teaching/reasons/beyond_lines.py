"""The part of a reason that lines cannot give: discards, reserves, and which cell stays free."""

from collections.abc import Sequence

from poker_squares.coach.advice import Advice
from poker_squares.core.cards import Card
from poker_squares.core.cells import Cell
from poker_squares.core.game import Game, card_of, targets, with_card_turned
from poker_squares.core.hands import classify
from poker_squares.core.moves import Move
from poker_squares.core.names import any_card
from poker_squares.teaching.reasons.facts import Kind, facts_of
from poker_squares.teaching.reasons.wording import move_name, what_it_does
from poker_squares.text.messages import _, ngettext

_LATE = 8
"""With no more empty cells than this, it matters what would score in one at once."""


def why_spare(
    game: Game, best: Move, other: Move, advice: Sequence[Advice], *, tempts: bool
) -> str:
    """Say what is gained by using, or saving, a discard or a reserve. It may be nothing.

    `tempts` is whether the other move has been granted a gain.
    """
    if (
        best.target
        and other.target
        and (best.reserve == other.reserve or best.target == other.target)
    ):
        return ""
    if best.kind == "take":
        return _why_take(game, best, other, tempts)
    if best.kind == "reserve" and other.target and (pile := game.reserves[best.reserve or 0]):
        card = any_card(pile[-1:])
        if other.kind == "take":
            return _("Covering the {card} lets you see one more card first.", card=card)
        if tempts:
            return _("It can still go there later, though it covers the {card} for now.", card=card)
        return _("It can wait on a reserve, though it covers the {card}.", card=card)
    if other.kind == "take":
        card = any_card([card_of(game, other)])
        if best.target:
            return _("The {card} can wait on its reserve.", card=card)
        return _("The {card} can wait, and cell {cell} stays free.", card=card, cell=other.target)
    if other.kind == "reserve":
        return _why_not_reserve(game, best, other, advice)
    discards = game.rules.discards - len(game.discarded)
    if best.kind == "discard":
        return ngettext(
            "With {count} discard left, you can wait for a better card.",
            "With {count} discards left, you can wait for a better card.",
            discards,
        )
    if other.kind == "discard" and best.kind == "reserve":
        return _("On a reserve the card may still be of use, and that saves a discard.")
    if other.kind == "discard":
        return ngettext(
            "Save your {count} discard for a worse card.",
            "Save your {count} discards for worse cards.",
            discards,
        )
    if tempts:
        return _("It can still go there later, from a reserve.")
    return _("On a reserve, the card can wait for a better place.")


def why_cell(game: Game, best: Move, other: Move) -> str:
    """Say why it is better to fill one cell than another, if counting shows it."""
    if not (best.target and other.target) or best.target == other.target:
        return ""
    after_best, after_other = game.play(best), game.play(other)
    reach, less = (len(targets(with_card_turned(after))) for after in (after_best, after_other))
    if reach > less:
        return _(
            "Cell {cell} leaves more cells within reach: {more}, not {fewer}.",
            cell=best.target,
            more=reach,
            fewer=less,
        )
    if game.cards_left > _LATE:
        return ""
    more = _count_scoring(after_best, other.target, game.unseen)
    fewer = _count_scoring(after_other, best.target, game.unseen)
    if more <= fewer:
        return ""
    return _(
        "Keep {other} free: more cards would score there than in {best} ({more} to {fewer}).",
        other=other.target,
        best=best.target,
        more=more,
        fewer=fewer,
    )


def keep_free(best: Move, other: Move) -> str:
    """Say what is left to decide between two cells whose lines gain alike by the card."""
    if best.kind != other.kind or best.reserve != other.reserve or not other.target:
        return ""
    return _(
        "The difference is which cell stays free: "
        "later cards will suit {other} better than {best}.",
        other=other.target,
        best=best.target,
    )


def _count_scoring(game: Game, cell: Cell, cards: Sequence[Card]) -> int:
    """Count the cards that would raise the score at once, if put in the cell."""
    points = game.rules.points
    lines = [
        [card for place in line.cells if (card := game.grid[place])]
        for line in game.rules.lines
        if cell in line.cells
    ]
    now = sum(points[classify(held)] for held in lines)
    return sum(sum(points[classify([*held, card])] for held in lines) > now for card in cards)


def _why_take(game: Game, best: Move, other: Move, tempts: bool) -> str:
    *under, top = (any_card([card]) for card in game.reserves[best.reserve or 0])
    if other.kind == "reserve" and other.reserve == best.reserve:
        return _("Play the {card} before it is covered.", card=top)
    if tempts:
        card = any_card([card_of(game, other)])
        return _("The {card} can still go to {cell} afterwards.", card=card, cell=other.target)
    if under:
        return _("Playing the {card} first uncovers the {under}.", card=top, under=under[-1])
    return _("Playing the {card} first frees its reserve.", card=top)


def _why_not_reserve(game: Game, best: Move, other: Move, advice: Sequence[Advice]) -> str:
    pile, number = game.reserves[other.reserve or 0], (other.reserve or 0) + 1
    if not pile and best.target:
        return _("Waiting would only take up room on reserve {number}.", number=number)
    if not pile:
        return _("Reserve {number} is better kept free for a later card.", number=number)
    top = any_card(pile[-1:])
    covers = _("On reserve {number}, the card would cover the {card}.", number=number, card=top)
    if best.target:
        return covers
    takes = [c.move for c in advice if c.move.kind == "take" and c.move.reserve == other.reserve]
    uses = [
        fact.plain()
        for fact in facts_of(game, takes[:1], advice)
        if fact.gain > 0 and (fact.is_made or fact.kind is Kind.NEARS)
    ]
    if uses:
        use = max(uses, key=lambda fact: fact.gain)
        return " ".join([covers, what_it_does(move_name(game, use.move), [use], is_brief=True)])
    if best.kind == "reserve" and (covered := game.reserves[best.reserve or 0][-1:]):
        return _(
            "It hurts less to cover the {card} than the {other}.", card=any_card(covered), other=top
        )
    return covers
