"""The player's record against each friend, the deals that they share, and a box for a chat."""

from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.standings import Friend, SharedDeal, records_against
from poker_squares.page.views.company.standings import friend_link, on_trust
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import deal_caption
from poker_squares.text.messages import _, ngettext
from poker_squares.ui.elements import (
    actions,
    button,
    data_table,
    does,
    heading,
    labelled,
    noted,
    opens,
    para,
)

_DEALS_AT_A_TIME = 10


def show(exchange: Exchange, chat: str = "", listed: str = "") -> Content:
    found = exchange.query("friends", records_against)
    friends, deals = found or ([], [])
    how = _(
        "Finish a game and choose Share. When friends send their results back, open their links"
        " or paste them here."
    )
    box = {"id": "chat", "rows": 2, "spellcheck": "false", "data-do": does("adjust", name="chat")}
    count = int(listed or _DEALS_AT_A_TIME)
    more = does("adjust", name="listed", value=str(count + _DEALS_AT_A_TIME))
    body = [
        el("section", {}, *_records(friends)) if friends else None,
        para(how) if found and not deals else None,
        labelled(
            _("Paste a whole chat, and every result in it is read"),
            el("textarea", box),
            button(
                "read-chat", does("read_chat"), _("Read it"), look=f"pill{' primary' * bool(chat)}"
            ),
        ),
        heading(_("Shared deals")) if deals else None,
        el("div", {"class": "menu entries"}, *(_deal(exchange, deal) for deal in deals[:count])),
        actions(button("more-deals", more, _("Show more"))) if deals[count:] else None,
        on_trust(),
    ]
    return Content(_("Friends"), body)


def _records(friends: list[Friend]) -> list[Child]:
    rows = ((friend_link(friend.name), *friend.tally) for friend in friends)
    note = _("Only your unassisted games count. Choose a name to correct it or remove it.")
    return [
        data_table((_("You against"), _("Wins"), _("Ties"), _("Losses")), rows, look="records"),
        para(note, look="quiet"),
    ]


def _deal(exchange: Exchange, shared: SharedDeal) -> Element:
    rules, deal, results, total = shared
    title = deal_caption(exchange, rules, deal)
    count = ngettext("{count} result from friends", "{count} results from friends", results)
    own = _("Your turn") if total is None else _("You scored {total}", total=total)
    state = el("mark" if total is None else "span", {}, own)
    do = opens("standings", rules=str(rules), deal=str(deal))
    return button(None, do, noted(title, count, " · ", state), look="", more={"data-deal": deal})
