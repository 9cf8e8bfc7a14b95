"""Seating two to six players at one device."""

from poker_squares.core.rules import as_rules
from poker_squares.links import MAX_NAME
from poker_squares.markup import Element, el
from poker_squares.opponents import OPPONENTS
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.party_draft import seated
from poker_squares.page.views.company.faces import seat_face
from poker_squares.page.views.company.sharing import name_box
from poker_squares.page.views.company.versus import titled
from poker_squares.page.views.parts.rule_sets import rule_choice
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.party import seat_name
from poker_squares.records.party import FEWEST_PLAYERS, LENGTHS, MOST_PLAYERS, Player
from poker_squares.text.messages import _, ngettext
from poker_squares.ui.elements import actions, button, does, icon, para, segments, select


def show(exchange: Exchange, rules: str = "box", length: str = "1", **seats: str) -> Content:
    players = seated(seats)
    can_remove = len(players) > FEWEST_PLAYERS
    note = _(
        "A name can have up to {limit} characters. These games stay out of your statistics.",
        limit=MAX_NAME,
    )
    lengths = {str(count): ngettext("{count} deal", "{count} deals", count) for count in LENGTHS}
    legend = el("legend", {"class": "unseen"}, _("Length of the match"))
    body = [
        el("div", {}, *(_seat(seat, player, can_remove) for seat, player in enumerate(players))),
        actions(button("add-seat", does("change_seats"), _("Add a player")))
        if len(players) < MOST_PLAYERS
        else None,
        segments(legend, "length", does("adjust", name="length"), length, lengths),
        actions(
            rule_choice(exchange, "party-rules", does("adjust", name="rules"), as_rules(rules)),
            button("start-party", does("start_party"), _("Start the match"), look="pill primary"),
        ),
        para(note, look="quiet"),
    ]
    return Content(_("Who is playing?"), body)


def _seat(seat: int, player: Player, can_remove: bool) -> Element:
    title = seat_name(seat)
    typing = {"data-do": does("adjust", name=f"name{seat}"), "autocomplete": "off"}
    name = name_box(
        f"seat-name-{seat}", player.name, {**typing, "aria-label": title, "placeholder": title}
    )
    kinds = {"0": _("Person")} | {str(who.level): titled(who) for who in OPPONENTS}
    label = _("{player}: a person or an opponent", player=title)
    kind = select(
        f"seat-kind-{seat}", label, does("adjust", name=f"level{seat}"), str(player.level), kinds
    )
    leave = does("change_seats", without=str(seat))
    leaving = {"aria-label": _("Remove {player}", player=player.name or title)}
    return el(
        "div",
        {"class": "field seat"},
        seat_face(player, seat),
        None if player.level else name,
        kind,
        button(f"remove-seat-{seat}", leave, icon("close"), look="round", more=leaving)
        if can_remove
        else None,
    )
