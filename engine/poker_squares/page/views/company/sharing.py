"""Sending a result: its words, the buttons that send them, and the sender's name."""

from poker_squares.links import MAX_NAME
from poker_squares.markup import Attributes, Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.parts.today import Today
from poker_squares.page.wording.verdicts import animals_beaten, animals_faced, isolated
from poker_squares.text.messages import _, ngettext
from poker_squares.ui.elements import actions, button, does, labelled, para


def sendable(exchange: Exchange, id: str, lines: list[str], *more: Child) -> list[Element]:
    """A text, with buttons to share and to copy it. Its heading is to have the id `id`-title."""
    box = {"id": f"shared-{id}", "readonly": True, "rows": 11, "aria-labelledby": f"{id}-title"}
    copies, can_share = {"data-copies": f"shared-{id}"}, exchange.browser["can_share"]
    shares = {**copies, "data-shares": f"shared-{id}"}
    send = button(f"send-{id}", does("copied"), _("Share…"), look="pill primary", more=shares)
    look = "pill" if can_share else "pill primary"
    copy = button(f"copy-shared-{id}", does("copied"), _("Copy"), look=look, more=copies)
    return [
        el("textarea", box, "\n".join(lines)),
        actions(send if can_share else None, copy, *more),
    ]


def name_box(id: str, name: str, more: Attributes) -> Element:
    return el("input", {"id": id, "value": name, "maxlength": MAX_NAME, "dir": "auto", **more})


def own_name(exchange: Exchange, is_asked: bool) -> Element:
    """The name that goes in the player's links: a field for it, or else a way to get one."""
    name = exchange.settings.text("name")
    if is_asked:
        label = _("Your name, if you like (up to {limit} characters)", limit=MAX_NAME)
        box = name_box(
            "own-name", name, {"data-do": does("set_own_name"), "autocomplete": "nickname"}
        )
        return labelled(label, box)
    ask = does("adjust", name="naming", value="on", focus="own-name")
    change = button("change-name", ask, _("Change") if name else _("Add your name"), look="link")
    return para(_("Your link will say {name}.", name=name) if name else None, change, look="quiet")


def outcome(exchange: Exchange) -> list[str]:
    """The points of the finished game in hand, and then whatever else there is to tell."""
    record, game, today = exchange.table.record, exchange.game, Today.of(exchange)
    parts = [ngettext("{count} point", "{count} points", game.score.total)]
    if game.is_won:  # which is no win where somebody else may have scored more
        has_company = record.versus or record.rival or exchange.state.rival.layout
        parts.append(_("reached {mark}", mark=game.rules.win_mark) if has_company else _("won"))
    parts += (_against(game.score.total, *other) for other in animals_faced(record).items())
    if (friend := exchange.state.rival).layout and friend.name and not friend.first:
        parts.append(_against(game.score.total, isolated(friend.name), friend.layout.total))
    if beaten := animals_beaten(record):
        parts.append(_("beat {count} of {all} animals", count=beaten, all=len(record.animals)))
    if record.par:
        parts.append(_("par {par}", par=record.par.total))
    if today.is_in_hand and today.streak > 1:
        parts.append(today.streak_words)
    return parts


def _against(total: int, name: str, theirs: int) -> str:
    if total > theirs:
        return _("beat {name} ({total})", name=name, total=theirs)
    if total < theirs:
        return _("lost to {name} ({total})", name=name, total=theirs)
    return _("tied with {name}", name=name)
