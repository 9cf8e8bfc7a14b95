"""Choosing the rules for a group."""

from poker_squares.core.rules import RULES, Rules
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.parts.rule_sets import rule_titles
from poker_squares.text.messages import _
from poker_squares.ui.elements import Element, select


def rule_choice(exchange: Exchange, id: str, do: str, chosen: Rules) -> Element:
    """Only those where cards stay are offered, since everyone places each card in turn."""
    offered = (*RULES.values(), *exchange.rule_names, exchange.game.rules, chosen)
    options = rule_titles(exchange, (rules for rules in offered if not rules.cards_move))
    return select(id, _("Rule set"), do, str(chosen), options)
