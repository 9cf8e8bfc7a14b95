"""The options of a rule set, other than its points. Each is declared here, once.

An option's range, its argument of `Rules.replace`, its word in a rule set's text, its field in the
editor and its sentence all follow from the declaration. A new option also needs a field of that
name at the end of `Rules`, and its effect on play in `position.py`.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from poker_squares.core.rules.points import MAX_POINTS, checked_number
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_, _, ngettext

MAX_MARK = 12 * MAX_POINTS
MAX_DISCARDS = 10
MAX_RESERVES = 2
RESERVE_DEPTH = 5


class Option(NamedTuple):
    name: str
    """The attribute of `Rules`, the argument of `replace`, and the `field` of an error."""
    word: str
    """What a rule set's text calls the option, as `moving` in `box.moving_on`."""
    kind: Literal["switch", "count", "number"]
    """A switch is True or False, a count is one of a few numbers, and a number may be None."""
    title: str
    """The editor's label, still to be translated."""
    sentence: Callable[[Any], str]
    """Tells a player what a value other than `off` means, in their language."""
    note: str = ""
    """What the editor says under a switch's label, still to be translated."""
    noun: str = ""
    """What the editor's errors call a number, still to be translated."""
    least: int = 0
    most: int = 1

    @property
    def off(self) -> object:
        """The value with which the option has no effect."""
        return {"switch": False, "count": 0, "number": None}[self.kind]

    def checked(self, value: object, name: str = "") -> int | None:
        """The value as a rule set holds it. A wrong one is refused, calling the option `name`."""
        if self.kind == "switch":
            if isinstance(value, bool):
                return value
            words = f"{self.name} must be True or False, not {quoted(value)}"
            raise NotationError(words, field=self.name)
        if self.kind == "number" and value is None:
            return None
        return checked_number(value, self.least, self.most, field=self.name, name=name)

    @property
    def named_values(self) -> dict[str, object]:
        """The values that a rule set's text gives as words, and not as digits."""
        if self.kind == "switch":
            return {"on": True, "off": False}
        return {"none": None} if self.kind == "number" else {}

    def term(self, value: object) -> str:
        """A value as it stands in a rule set's text: `touching_on`, `discards_3`, `win_none`."""
        named = (text for text, meant in self.named_values.items() if meant is value)
        return f"{self.word}_{next(named, value)}"


OPTIONS = (
    Option(
        "diagonals",
        "diagonals",
        "switch",
        N_("Diagonals"),
        lambda _on: _("Both diagonals score."),
        note=N_("The two long diagonals score too."),
    ),
    Option(
        "cards_move",
        "moving",
        "switch",
        N_("Cards can move"),
        lambda _on: _("Cards can move until you press Finish."),
        note=N_("Swap them until you press Finish."),
    ),
    Option(
        "discards",
        "discards",
        "count",
        N_("Discards"),
        lambda count: ngettext(
            "{count} card can be thrown away for good.",
            "Up to {count} cards can be thrown away for good.",
            count,
        ),
        most=MAX_DISCARDS,
    ),
    Option(
        "reserves",
        "reserves",
        "count",
        N_("Reserves"),
        lambda count: ngettext(
            "Up to {depth} cards can wait on a reserve, whose top card can be placed at any time.",
            "Up to {depth} cards can wait on each of {count} reserves, whose top cards can be"
            " placed at any time.",
            count,
            depth=RESERVE_DEPTH,
        ),
        most=MAX_RESERVES,
    ),
    Option(
        "touching",
        "touching",
        "switch",
        N_("Touching"),
        lambda _on: _("Each card after the first must touch another, corners included."),
        note=N_("Each card must touch another."),
    ),
    Option(
        "win_mark",
        "win",
        "number",
        N_("Win mark (empty for none)"),
        lambda mark: _("{mark} wins.", mark=mark),
        noun=N_("win mark"),
        least=-MAX_MARK,
        most=MAX_MARK,
    ),
)
"""In the order of a rule set's text. Stored games are filed by that text, so never reorder them."""
