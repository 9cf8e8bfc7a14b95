"""Telling a visitor with an offline copy that the site has moved, and how to bring the games."""

from urllib.parse import urlsplit

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.parts.transfer import exported_text
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.elements import actions, button, does, para


def show(exchange: Exchange, address: str = "") -> Content:
    """`address` is empty if the browser keeps it secret, as it does for most other sites."""
    keeps_games = urlsplit(address)[:2] == urlsplit(exchange.site)[:2]
    where = _("This is an old copy of the game. The site has moved to another address.")
    if address:
        where = _("This is an old copy of the game. It has moved to {address}.", address=address)
    how = _("Your games will be waiting for you there.")
    if not keeps_games:
        how = _(
            "Your games cannot follow by themselves. Export them here, and then import the file"
            " there, under Statistics."
        )
    export = button("export", does("export"), _("Export"), look="pill primary")
    leave = button("leave-site", does("leave_site", address=address), _("Go to the new address"))
    controls = actions(None if keeps_games else export, leave)
    body = [para(where, id="moved-to"), para(how), controls, exported_text(exchange)]
    return Content(_("The game has moved"), body)
