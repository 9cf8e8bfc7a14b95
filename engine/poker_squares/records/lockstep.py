"""Several games of one deal, kept card for card with each other.

With discards or reserves, two players take a different number of moves over the same cards. So
games are compared by how many cards each has dealt with: placed, thrown away or put on a reserve.
"""

from functools import lru_cache

from poker_squares.core.cells import CELLS
from poker_squares.core.game import Game, aside
from poker_squares.core.moves import Move, read_moves


def cards_used(game: Game) -> int:
    """How many of the deal's cards have been dealt with. The face-up one has not."""
    return len(CELLS) - game.cards_left + len(aside(game).cards)


@lru_cache(maxsize=6)
def stages(game: Game) -> list[Game]:
    """The game as it stood when it had just dealt with 0 cards, 1 card, and so on."""
    found = [now := Game(game.rules, game.deal)]
    for move in read_moves(game.moves):
        now = now.play(move)
        if cards_used(now) == len(found):
            found.append(now)
    # Where cards are turned by hand, a reserve may fill the last cell with no card turned.
    return [*found[:-1], game] if game.is_over else found


def after_cards(game: Game, count: int) -> Game:
    """The game when it had just dealt with `count` cards, or as it ended if it needed fewer."""
    found = stages(game)
    return found[min(count, len(found) - 1)]


def last_move(game: Game) -> Move:
    """The last move of a game that has any."""
    return read_moves(game.moves)[-1]
