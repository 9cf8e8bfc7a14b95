"""House rules as they stand in the editor, before they are kept.

The panel's arguments are the `rules` that it starts from, the house rules that it is `editing` if
any, and each field that has been changed, as it was typed: the `title`, a hand's points by its id,
or an option by its name.
"""

from collections.abc import Mapping

from poker_squares.core.rules import Rules, as_rules, score_range
from poker_squares.core.rules.editing import edited
from poker_squares.errors import NotationError
from poker_squares.text.messages import N_
from poker_squares.ui.rule_names import MAX_NAME as MAX_NAME


def drafted(fields: Mapping[str, str]) -> Rules:
    """The rules in the editor. Those with nothing to play for are refused as a slip."""
    rules = edited(as_rules(fields["rules"]), fields)
    least, most = score_range(rules)
    if least == most:
        raise NotationError(N_("every hand pays the same, so no move would matter"), id="pointless")
    if rules.win_mark is not None and rules.win_mark > most:
        words = N_("no grid scores more than {most}, so lower the win mark or clear it", most=most)
        raise NotationError(words, id="mark-too-high", field="win_mark")
    if rules.win_mark is not None and rules.win_mark <= least:
        words = N_("every grid scores {least} or more, so raise the win mark", least=least)
        raise NotationError(words, id="mark-too-low", field="win_mark")
    return rules


def rules_being_edited(fields: Mapping[str, str], names: Mapping[Rules, str]) -> Rules | None:
    """The kept rules that the editor was opened on, unless they have been removed since."""
    return next((rules for rules in names if str(rules) == fields.get("editing")), None)


def drafted_name(fields: Mapping[str, str], names: Mapping[Rules, str]) -> str:
    """The name as typed, or else that of the rules being edited."""
    old = rules_being_edited(fields, names)
    return fields.get("title", names[old] if old else "")
