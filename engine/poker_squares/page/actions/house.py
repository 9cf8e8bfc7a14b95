"""Making house rules.

The panel's arguments are the `rules` that it starts from, and each field that has been changed
since, as it was typed: the `title`, a hand's points by its id, or an argument of `Rules.replace`.
"""

from collections.abc import Mapping
from typing import Any

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import MAX_MARK, MAX_POINTS, RULES, Rules, as_rules, is_preset
from poker_squares.errors import NotationError, quoted
from poker_squares.page.actions import opening
from poker_squares.page.exchange import Exchange
from poker_squares.page.storage import rule_names
from poker_squares.text.messages import N_, _, translated

SWITCHES = ("diagonals", "cards_move", "touching")
COUNTS = ("discards", "reserves")


def drafted(fields: Mapping[str, str]) -> Rules:
    changes: dict[str, Any] = {name: fields[name] == "on" for name in SWITCHES if name in fields}
    changes |= {name: int(fields[name]) for name in COUNTS if name in fields}
    if "win_mark" in fields:
        mark = fields["win_mark"].strip()
        changes["win_mark"] = _number(mark, _("win mark"), MAX_MARK) if mark else None
    points = {
        hand: _number(fields[hand.id], hand_name(hand), MAX_POINTS)
        for hand in Hand
        if hand.id in fields
    }
    rules = as_rules(fields["rules"]).replace(points=points, **changes)
    _check_worth_playing(rules)
    return rules


def _number(text: str, name: str, limit: int) -> int:
    digits = text.strip().replace("−", "-").removeprefix("+")
    if digits.removeprefix("-").isdecimal() and len(digits) < 9 and abs(int(digits)) <= limit:
        return int(digits)
    words = N_(
        "{name} must be a whole number from {least:,} to {most:,}, not {text}",
        name=name,
        least=-limit,
        most=limit,
        text=quoted(text),
    )
    raise NotationError(words, id="out-of-range")


def _check_worth_playing(rules: Rules) -> None:
    """A program may have a use for such rules, but a player has made a slip."""
    least, most = (len(rules.lines) * end(rules.points.values()) for end in (min, max))
    if least == most:
        raise NotationError(N_("every hand pays the same, so no move would matter"), id="pointless")
    if rules.win_mark is not None and rules.win_mark > most:
        words = N_("no grid scores more than {most}, so lower the win mark or clear it", most=most)
        raise NotationError(words, id="mark-too-high")
    if rules.win_mark is not None and rules.win_mark <= least:
        words = N_("every grid scores {least} or more, so raise the win mark", least=least)
        raise NotationError(words, id="mark-too-low")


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
    rules, names = drafted(fields), rule_names.kept(exchange.settings)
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
