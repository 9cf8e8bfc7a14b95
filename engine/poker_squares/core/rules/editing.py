"""What an editor of house rules needs: reading its fields, and describing the options in force."""

from collections.abc import Mapping
from typing import Any

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.notation.numbers import read_whole_number
from poker_squares.core.rules.options import OPTIONS, Option
from poker_squares.core.rules.points import MAX_POINTS, checked_number
from poker_squares.core.rules.rule_set import Rules, scores_rows_only
from poker_squares.text.messages import _

EDITOR_OPTIONS = sorted(
    OPTIONS, key=lambda option: ("switch", "count", "number").index(option.kind)
)
"""The options in the order in which players are shown them."""


def edited(rules: Rules, fields: Mapping[str, str]) -> Rules:
    """The rules with an editor's fields applied, each as it was typed.

    A field is named by a hand's id or an option's name, and any other is passed over. A switch
    is on if its text is "on". An error has the faulty field's name as its `field`.
    """
    points = {hand: _read_points(hand, fields[hand.id]) for hand in Hand if hand.id in fields}
    changes: dict[str, Any] = {
        option.name: _read_option(option, fields[option.name])
        for option in OPTIONS
        if option.name in fields
    }
    return rules.replace(points=points, **changes)


def features(rules: Rules) -> list[str]:
    """A sentence, in the player's language, for each way in which play is not the plainest."""
    values = [(option, getattr(rules, option.name)) for option in EDITOR_OPTIONS]
    sentences = [option.sentence(value) for option, value in values if value != option.off]
    return [_("Only the rows score."), *sentences] if scores_rows_only(rules) else sentences


def _read_points(hand: Hand, text: str) -> int:
    value = _number_or_text(text)
    return checked_number(value, -MAX_POINTS, MAX_POINTS, field=hand.id, name=hand_name(hand))


def _read_option(option: Option, text: str) -> object:
    if option.kind == "switch":
        return text == "on"
    if option.kind == "number" and not text.strip():
        return None
    return option.checked(_number_or_text(text), option.noun or option.title)


def _number_or_text(text: str) -> int | str:
    """Text that is no number is passed on, so that its refusal can quote it."""
    number = read_whole_number(text)
    return text if number is None else number
