"""The controls of the editor of house rules."""

from poker_squares.core.rules import RULES, as_rules, is_preset
from poker_squares.errors import NotationError, quoted
from poker_squares.page.actions import opening
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.house_draft import drafted
from poker_squares.page.storage import rule_names
from poker_squares.text.messages import N_, _, translated


def start_from(exchange: Exchange, value: str) -> None:
    """Drop every change, and show another rule set's fields."""
    if panel := exchange.state.panel:
        opened = panel.opened.copy()
        opened["args"] = {"rules": value}
        exchange.state.panel = panel._replace(opened=opened)


def keep(exchange: Exchange) -> None:
    """Keep the rules in the panel under their name, and start a game of them."""
    fields = exchange.panel_args
    if "rules" not in fields:
        return
    rules, names = drafted(fields), exchange.rule_names
    if is_preset(rules):
        words = N_("these are the rules of {rules}; change something first", rules=rules.title)
        raise NotationError(words, id="is-a-preset")
    start = as_rules(fields["rules"])
    name = " ".join(fields.get("title", names.get(start, "")).split())[: rule_names.MAX_NAME]
    if not name:
        raise NotationError(N_("give these rules a name first"), id="no-name")
    for other, taken in ({one: translated(one.title) for one in RULES.values()} | names).items():
        if taken == name and (is_preset(other) or other not in (start, rules)):
            raise NotationError(
                N_("other rules are called {text}", text=quoted(name)), id="name-taken"
            )
    if start != rules and names.get(start) == name:
        rule_names.forget(
            start, exchange.settings
        )  # they were edited; their games stay in the statistics
    rule_names.keep(rules, name, exchange.settings)
    if rules == exchange.game.rules:
        exchange.state.panel = None
    else:
        opening.new_game(exchange, str(rules))


def forget(exchange: Exchange, rules: str) -> None:
    rule_names.forget(as_rules(rules), exchange.settings)
    exchange.open("games")
    exchange.answer(
        "forgotten", _("The rules are off the list. Their games stay in the statistics.")
    )
