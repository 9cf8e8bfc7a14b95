"""Why a link opens no game."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.elements import actions, button, does, para


def show(exchange: Exchange, cause: str) -> Content:
    why = para(_("This link cannot be opened: {cause}.", cause=cause), id="bad-link-text")
    new = button("bad-link-new", does("new_game"), _("Start a new game"), look="pill primary")
    return Content(_("That link does not work"), [why, actions(new)])
