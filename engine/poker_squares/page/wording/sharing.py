"""Links and codes to pass on. A page with no address of its own gives what a friend can type in."""

from poker_squares.core.rules import Rules, is_preset
from poker_squares.links import Link
from poker_squares.page.exchange import Exchange
from poker_squares.text import languages
from poker_squares.text.messages import _
from poker_squares.ui.wording.rule_sets import sentence


def link_to(exchange: Exchange, rules: Rules, deal: int | None) -> Link:
    """A link that takes along the player's name for house rules."""
    return Link(rules, deal, house="" if is_preset(rules) else exchange.rule_names.get(rules, ""))


def deal_text(exchange: Exchange, rules: Rules, deal: int) -> str:
    """The address of a deal, or else the deal in words."""
    if exchange.share_address:
        return f"{exchange.share_address}#{link_to(exchange, rules, deal)}"
    return deal_words(exchange, rules, deal)


def deal_words(exchange: Exchange, rules: Rules, deal: int) -> str:
    """A deal as it can be typed under "Choose a game"."""
    link = link_to(exchange, rules, deal)
    name = rules.title if is_preset(rules) else str(rules)
    words = _("Poker Squares: {rules}, deal {number}", rules=name, number=deal)
    # The link can be read in any language.
    return words if languages.spoken == languages.ENGLISH and not link.house else f"{words} #{link}"


def dare(exchange: Exchange, link: Link) -> list[str]:
    """The last lines of a shared result: how any house rules differ, and its link."""
    address = f"{exchange.share_address}#{link}"
    words = _("Beat it: {link}", link=address)
    if not exchange.share_address:
        words = _("To beat it, paste this under “Choose a game”: {code}", code=address)
    return [sentence(link.rules), words] if link.rules and not is_preset(link.rules) else [words]
