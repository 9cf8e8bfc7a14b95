"""What games say of their player's habits. It is a cache, and holds only the games last asked for.

A game's evidence is six times the size of its record, and takes a moment to work out again.
"""

from collections.abc import Sequence

from poker_squares.core.game import Game
from poker_squares.page.exchange import load_keys
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import CACHE
from poker_squares.records.summary import digest, sealed, unsealed
from poker_squares.teaching.habits import VERSION, Evidence, evidence

KEY = f"{CACHE}habits"
MOST_GAMES = 30


def evidence_of(games: Sequence[Game]) -> TaskSteps[list[Evidence]]:
    known = unsealed((yield from load_keys(KEY)).storage.text(KEY), VERSION)
    names = [digest(f"{game.rules} {game.deal} {game.moves}") for game in games]
    is_whole = known.keys() >= {*names}
    for name, game in zip(names, games, strict=True):
        known[name] = known.pop(name) if name in known else (yield from evidence(game))
    if not is_whole:
        latest = dict([*known.items()][-MOST_GAMES:])
        (yield from load_keys()).storage.put(KEY, sealed(latest, VERSION))
    return [known[name] for name in names]
