"""Calling the cards to a room. The panel's arguments are `rules`, `deal`, and how many `cards`."""

from contextlib import suppress

from poker_squares.core.deals import as_deal, random_deal
from poker_squares.core.rules import DEFAULT_RULES, as_rules, stock_size
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import drafts
from poker_squares.page.saves.spoilers import note_cards_seen
from poker_squares.text.messages import _


def resume(exchange: Exchange) -> None:
    """Go on from the card last called, or else start."""
    args = drafts.load(exchange, "caller")
    with suppress(ValueError, KeyError):
        rules, deal, cards = as_rules(args["rules"]), as_deal(args["deal"]), int(args["cards"])
        if 0 <= cards <= stock_size(rules):
            exchange.open("caller", rules=str(rules), deal=str(deal), cards=str(cards))
            return
    start(exchange)


def start(exchange: Exchange, value: str = "") -> None:
    """Take a new deal, under the rules in `value` or else those last used."""
    old = exchange.panel_args
    rules = as_rules(value or old.get("rules", exchange.game.rules))
    rules = DEFAULT_RULES if rules.cards_move else rules
    args = {"rules": str(rules), "deal": str(random_deal(exchange.seed)), "cards": "0"}
    if 0 < int(old.get("cards", 0)) < stock_size(rules):
        drafts.replace(exchange, args, "replaced", _("This is a new deal."))
    else:
        exchange.open("caller", **args)
        drafts.put(exchange, "caller", args)


def call(exchange: Exchange, by: str) -> None:
    """Call the next card, or go back to the one before."""
    args = exchange.panel_args
    if "cards" in args:
        count = max(0, min(int(args["cards"]) + int(by), stock_size(as_rules(args["rules"]))))
        note_cards_seen(int(args["deal"]), count, exchange.storage)
        exchange.adjust(cards=str(count))
