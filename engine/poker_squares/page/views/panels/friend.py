"""Correcting a friend's name, or removing their results."""

from poker_squares.links import MAX_NAME
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.sharing import name_box
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _
from poker_squares.ui.elements import actions, button, does, labelled, opens, para


def show(exchange: Exchange, name: str = "", key: str = "", typed: str | None = None) -> Content:
    """`key` picks out a result that came without a name."""
    label = _("Name (up to {limit} characters)", limit=MAX_NAME)
    typing = {"data-do": does("adjust", name="typed"), "data-enter": does("rename_friend")}
    body = [
        labelled(
            label,
            name_box("friend-name", name if typed is None else typed, typing),
            button("rename-friend", does("rename_friend"), _("Save"), look="pill primary"),
        ),
        para(_("If a friend is listed twice, give both the same name to join them."), look="quiet"),
        actions(
            button("to-friends", opens("friends"), _("All friends")),
            button("remove-friend", does("remove_friend", name=name, key=key), _("Remove")),
        ),
    ]
    return Content(name or _("Your friend"), body)
