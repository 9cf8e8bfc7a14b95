"""What tells a room which deal is being played, on the caller's screen and on paper."""

from poker_squares.core.rules import Rules
from poker_squares.page.exchange import Exchange
from poker_squares.page.protocol import Element
from poker_squares.page.views.tree import el, para
from poker_squares.page.wording.sharing import deal_text
from poker_squares.text.messages import _


def invitation(exchange: Exchange, rules: Rules, deal: int) -> Element:
    """A QR code of the deal's address. A local file has none, and gives what Share gives."""
    text = deal_text(exchange, rules, deal)
    if not exchange.share_address:
        how = para(_("To play along on a phone, type this under “Choose a game”:"))
        return el("section", {"id": "invitation"}, how, para(text, id="deal-code"))
    how_to = _("Scan to play the same cards on your phone")
    code = {
        "text": text,
        "data-key": text,
        "data-pictures": True,
        "role": "img",
        "aria-label": how_to,
    }
    return el(
        "section",
        {"id": "invitation"},
        el("qr-code", code),
        para(how_to),
        para(text, id="deal-link"),
    )
