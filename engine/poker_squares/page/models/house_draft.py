"""House rules as they stand in the editor, before they are kept.

The panel's arguments are the `rules` that it starts from, and each field that has been changed
since, as it was typed: the `title`, a hand's points by its id, or an argument of `Rules.replace`.
"""

from collections.abc import Mapping
from typing import Any

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import MAX_MARK, MAX_POINTS, Rules, as_rules
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_, _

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


MAX_NAME = 30
