"""What tells a room which deal is being played, on the caller's screen and on paper."""

import re

from poker_squares.core.rules import Rules
from poker_squares.page.exchange import Exchange
from poker_squares.page.wording.sharing import deal_text, deal_words
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, el, para

_THIS_MACHINE = re.compile(
    r"https?://(([^/]*\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?([/?#]|$)",
    re.IGNORECASE,
)
"""Addresses at which every device finds only itself."""


def invitation(exchange: Exchange, rules: Rules, deal: int) -> Element:
    """A QR code of the deal's address or, where no phone could open that, the deal in words."""
    if not exchange.share_address or _THIS_MACHINE.match(exchange.share_address):
        text = deal_words(exchange, rules, deal)
        how = para(_("To play along on a phone, type this under “Choose a game”:"))
        return el("section", {"id": "invitation"}, how, para(text, id="deal-code"))
    text = deal_text(exchange, rules, deal)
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
