"""The opponent's grid, for a screen that has no room for it beside the player's."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company import versus
from poker_squares.page.views.panels import ladder
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _, translated
from poker_squares.ui.elements import actions, button, el, figures, minus, opens, para


def show(exchange: Exchange) -> Content:
    if not exchange.table.level:
        return ladder.show(exchange)
    seen = versus.shown(exchange, exchange.game)
    own = seen._replace(game=exchange.game)
    body = [
        versus.heading(seen),
        el("div", {"class": "opponent-board"}, versus.grid(seen)),
        *versus.notes(seen),
        figures(("score", _("You"), minus(own.total)), ("opponent", seen.name, minus(seen.total))),
        para(translated(seen.opponent.style), look="quiet"),
        actions(
            button("change-opponent", opens("ladder"), _("Opponents")),
            button(
                "back-to-grid",
                None,
                _("Back to my grid"),
                look="pill primary",
                more={"data-close": True},
            ),
        ),
    ]
    return Content(_("Your opponent"), body)
