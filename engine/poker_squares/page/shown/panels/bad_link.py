"""Why a link opens no game."""

from ....words import _
from ...exchange import Exchange
from ..sheet import Content
from ..tree import actions, button, does, para


def show(exchange: Exchange, cause: str) -> Content:
    why = para(_("This link cannot be opened: {cause}.", cause=cause), id="bad-link-text")
    new = button("bad-link-new", does("new_game"), _("Start a new game"), look="pill primary")
    return Content(_("That link does not work"), [why, actions(new)])
