"""The controls of the editor of house rules."""

from contextlib import suppress

from poker_squares.core.rules import RULES, Rules, as_rules, is_preset
from poker_squares.errors import NotationError, PokerSquaresError, quoted
from poker_squares.page.actions import opening
from poker_squares.page.exchange import Exchange
from poker_squares.page.models import scopes
from poker_squares.page.models.house_draft import (
    MAX_NAME,
    drafted,
    drafted_name,
    rules_being_edited,
)
from poker_squares.page.saves import drafts
from poker_squares.records.archive import MOST_NAMES
from poker_squares.text.messages import N_, _, translated
from poker_squares.ui import rule_names
from poker_squares.ui.notices import Offer


def edit(exchange: Exchange, rules: str, editing: str | None = None) -> None:
    """Open the editor on the player's unfinished changes, or else on these rules.

    Each set of house rules has a draft of its own, and new rules have one.
    """
    if editing is None:
        editing = "" if is_preset(as_rules(rules)) else rules
    exchange.open("house", rules=rules, editing=editing)
    with suppress(PokerSquaresError):
        if (draft := drafts.load(exchange, "house", editing)) and as_rules(draft.get("rules", "")):
            exchange.open("house", **draft | {"editing": editing})
            offer = Offer("offer", _("Start again"), "clear_rules", {"rules": rules})
            exchange.tell("draft", _("Your unfinished rules are back."), offer)


def clear(exchange: Exchange, rules: str) -> None:
    if "editing" in (old := exchange.panel_args):
        fields = {"rules": rules, "editing": old["editing"]}
        drafts.replace(exchange, fields, "replaced", _("Your changes are cleared."), is_blank=True)


def start_from(exchange: Exchange, value: str) -> None:
    """Fill every field but the name from another rule set."""
    if "rules" in (old := exchange.panel_args):
        fields = {name: text for name, text in old.items() if name in ("title", "editing")}
        text = _("The fields are now those of {rules}.", rules=exchange.title(as_rules(value)))
        drafts.replace(exchange, {**fields, "rules": value}, "replaced", text)
        exchange.reply["focus"] = "house-start"


def keep(exchange: Exchange) -> None:
    """Keep the editor's rules under their name, and start a game of them.

    Kept rules are replaced, unless both they and their name have changed, which makes a copy.
    """
    fields, names = exchange.panel_args, exchange.rule_names
    if "rules" not in fields:
        return
    rules, old = drafted(fields), rules_being_edited(fields, names)
    name = " ".join(drafted_name(fields, names).split())[:MAX_NAME]
    replaced = old if old and (old == rules or names[old] == name) else None
    _check_is_new(rules, name, {other: names[other] for other in names if other != replaced})
    if replaced:
        with exchange.history.step(
            scopes.RULES, "edited", _("“{name}” was changed.", name=names[replaced])
        ):
            rule_names.retire(replaced, exchange.settings)
            rule_names.keep(rules, name, exchange.settings)
    else:
        rule_names.keep(rules, name, exchange.settings)
    drafts.drop(exchange)
    exchange.state.panel, left = None, exchange.table
    if rules != exchange.game.rules:
        opening.new_game(exchange, str(rules))
        if left.record.is_begun and not (left.game.is_over or left.is_posed):
            text = _("This is a new game of “{name}”. Your last game is kept as it was.", name=name)
            exchange.tell("rules-changed", text)


def forget(exchange: Exchange, rules: str) -> None:
    name = exchange.title(as_rules(rules))
    text = _("“{name}” is off the list. Its games stay in the statistics.", name=name)
    with exchange.history.step(scopes.RULES, "forgotten", text):
        rule_names.retire(as_rules(rules), exchange.settings)
    exchange.open("games")


def _check_is_new(rules: Rules, name: str, others: dict[Rules, str]) -> None:
    """Refuse rules, or a name, that would take the place of others."""
    titles = {preset: translated(preset.title) for preset in RULES.values()} | others
    if rules in titles:
        words = N_("these are the rules of {rules}; change something first", rules=titles[rules])
        raise NotationError(words, id="is-a-preset" if is_preset(rules) else "rules-taken")
    if not name:
        raise NotationError(N_("give these rules a name first"), id="no-name", field="title")
    if name in titles.values():
        words = N_("other rules are called {text}", text=quoted(name))
        raise NotationError(words, id="name-taken", field="title")
    if len(others) >= MOST_NAMES:
        words = N_("only {limit:,} house rules can be kept; remove some first", limit=MOST_NAMES)
        raise NotationError(words, id="too-many-rules")
