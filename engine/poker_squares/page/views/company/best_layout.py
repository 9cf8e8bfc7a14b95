"""The best that could have been made of the player's cards, had they all been known."""

from poker_squares.core.game import Game
from poker_squares.core.rules import spare_cards
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.standings import named_grid
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, el


def best_layout(exchange: Exchange, game: Game) -> Child:
    """Only the game in hand has one."""
    if game != exchange.game:
        return None
    best = exchange.state.analysis.best(game)
    is_proven = best and best.is_proven
    title = _("Best possible") if is_proven else _("Best found")
    if spare_cards(
        game.rules
    ):  # other cards could have been placed, and the coach's may score more
        title = _("Best with your 25") if is_proven else _("Best found with your 25")
    grid = named_grid(title, best.grid if best else None, game.rules, "best-grid")
    return el("div", {"class": "grids"}, grid)
