"""Bots that know nothing but some lessons of the course."""

from collections.abc import Iterable

from poker_squares import Game, Hand, Move, Rules
from poker_squares.core.cells import SIDE
from poker_squares.core.moves import DISCARD, placing
from poker_squares.teaching.course import Lesson

from .players import played_out
from .rules_of_thumb import THUMBS, Follower, Look, Thumb


def _helps(look: Look) -> bool:
    if look.matches or look.way == "row":
        return bool(look.matches)
    if look.rules.points[Hand.FLUSH] > look.rules.points[Hand.STRAIGHT]:
        return look.is_one_suit(look.card)
    return bool(look.straights(look.card))


def patience(look: Look) -> int:
    """Keep a card that is no help out of a line's last cells."""
    return 0 if _helps(look) else -max(0, len(look.held) - 2)


_THUMBS = {**THUMBS["aisleriot"], **THUMBS["american"], "patience": patience}


def thumbs(lessons: Iterable[Lesson]) -> list[Thumb]:
    return [_THUMBS[one.id.removeprefix("american-")] for one in lessons if one.id != "spares"]


def pupil_game(lessons: list[Lesson], rules: Rules, deal: int) -> Game:
    follower, has_spares = Follower(thumbs(lessons)), any(one.id == "spares" for one in lessons)

    def choose(game: Game) -> Move:
        assert game.card
        move = placing(follower(game.grid, game.card, rules))
        return (
            DISCARD if has_spares and DISCARD in game.legal_moves() and harms(game, move) else move
        )

    return played_out(Game(rules, deal), choose)


def harms(game: Game, move: Move) -> bool:
    """Whether a move spoils a flush or a full house in the making."""
    assert game.card
    for line in game.rules.lines:
        if move.target in line.cells:
            held = [card for cell in line.cells if (card := game.grid[cell])]
            ranks, suits = {card.rank for card in held}, {card.suit for card in held}
            spoils_flush = len(suits) == 1 and game.card.suit not in suits
            spoils_house = len(ranks) == 2 and game.card.rank not in ranks
            if len(held) >= SIDE - 2 and (spoils_flush or spoils_house):
                return True
    return False
