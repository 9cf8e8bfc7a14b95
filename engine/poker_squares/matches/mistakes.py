"""Finding a game's costliest moves, by the quick coach's values."""

from poker_squares.core.game import Game, replayed
from poker_squares.core.moves import FLIP, read_moves
from poker_squares.matches.match import Mistake

_KEPT = 3


def costliest(game: Game) -> list[Mistake]:
    """Return the worst few moves, worst first. There are none where cards move."""
    found, now = [], replayed(game, [])
    for move in [] if game.rules.cards_move else read_moves(game.moves):
        if move is not FLIP:
            advice = now.advise()
            played = next(choice for choice in advice if choice.move is move)
            if (cost := advice[0].expected - played.expected) > 0:
                found.append(Mistake(cost, now.moves, str(move), str(advice[0].move)))
        now = now.play(move)
    return sorted(found, reverse=True)[:_KEPT]
