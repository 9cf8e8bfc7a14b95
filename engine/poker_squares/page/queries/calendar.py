"""The stored games, as the calendar of daily deals looks them up."""

from poker_squares.page.saves.history import outcomes
from poker_squares.page.state.task import TaskSteps
from poker_squares.records.summary import Outcome


def games_by_deal() -> TaskSteps[dict[str, dict[str, dict[str, Outcome]]]]:
    """The games that were begun: by the text of their rules, then by deal, then by key."""
    games: dict[str, dict[str, dict[str, Outcome]]] = {}
    for key, game in (yield from outcomes()).games.items():
        if game.is_begun:
            games.setdefault(game.rules, {}).setdefault(key.split("/")[1], {})[key] = game
    return games
