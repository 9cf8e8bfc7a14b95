"""Everyone's results on one deal, and a link that passes them all on."""

from poker_squares.core.rules import as_rules, is_preset
from poker_squares.links import Link
from poker_squares.links.parameters import MOST_RESULTS
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.standings import results_on
from poker_squares.page.state.tab import Entry
from poker_squares.page.views.company.sharing import own_name, sendable
from poker_squares.page.views.company.standings import (
    friends_ranking,
    named_grid,
    on_trust,
    places,
    with_own,
)
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording import sharing
from poker_squares.page.wording.verdicts import deal_caption, isolated
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, Element, actions, button, does, el, minus, opens, para
from poker_squares.ui.wording.rule_sets import sentence

_MOST_GRIDS = 50


def show(exchange: Exchange, rules: str = "", deal: str = "", naming: str = "") -> Content:
    played, number = as_rules(rules or exchange.game.rules), int(deal or exchange.game.deal)
    if not (found := exchange.query("results", lambda: results_on(played, number))):
        return Content(_("Standings"), [], "wide")
    friends, own = found
    entries = with_own(friends, exchange.settings.text("name"), own.game if own else None)
    caption = deal_caption(exchange, played, number)
    body: list[Child] = [
        para(caption, look="quiet"),
        None if is_preset(played) else para(sentence(played), look="quiet"),
        friends_ranking(entries),
        para(_("Your game was assisted."), look="quiet") if own and own.assisted else None,
    ]
    if not own:
        play = does("open_typed", text=f"#{sharing.link_to(exchange, played, number)}")
        body += [
            actions(button("play-shared", play, _("Play this deal"), look="pill primary")),
            para(_("You will see everyone’s grid once you have finished your own."), look="quiet"),
        ]
    else:
        shown = (entry for n, entry in enumerate(entries) if n < _MOST_GRIDS or not entry.key)
        grids = (named_grid(_name(entry), entry.layout.grid(number), played) for entry in shown)
        body.append(el("div", {"class": "grids"}, *grids))
    if entries:
        name = own_name(exchange, bool(naming)) if own else None
        body.append(
            _passing_on(exchange, caption, sharing.link_to(exchange, played, number), entries, name)
        )
    body += [on_trust(), actions(button("to-friends", opens("friends"), _("All friends")))]
    return Content(_("Standings"), body, "wide")


def _name(entry: Entry) -> str:
    return (entry.name or _("Your friend")) if entry.key else _("You")


def _passing_on(
    exchange: Exchange, caption: str, deal: Link, entries: list[Entry], sender: Child
) -> Element:
    sent = entries[:MOST_RESULTS]
    (name, beat), *others = ((entry.name, entry.layout.cells) for entry in sent)
    link = deal._replace(name=name, beat=beat, others=(*others,))
    lines = [
        f"{place}. {isolated(entry.name) or '?'} · {minus(entry.layout.total)}"
        for place, entry in zip(places([entry.layout.total for entry in sent]), sent, strict=True)
    ]
    limit = _("One link holds the best {limit} results.", limit=MOST_RESULTS)
    return el(
        "section",
        {"class": "copyable"},
        el("h3", {"id": "standings-title"}, _("Pass the standings on")),
        sender,
        *sendable(
            exchange,
            "standings",
            [f"Poker Squares · {caption}", *lines, *sharing.dare(exchange, link)],
        ),
        para(limit, look="quiet", id="results-limit"),
    )
