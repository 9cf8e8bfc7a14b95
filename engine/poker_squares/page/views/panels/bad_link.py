"""Why a link opens no game."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.sheet import Content
from poker_squares.page.views.tree import actions, button, does, para
from poker_squares.text.messages import _


def show(exchange: Exchange, cause: str) -> Content:
    why = para(_("This link cannot be opened: {cause}.", cause=cause), id="bad-link-text")
    new = button("bad-link-new", does("new_game"), _("Start a new game"), look="pill primary")
    return Content(_("That link does not work"), [why, actions(new)])
