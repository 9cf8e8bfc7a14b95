"""What sets each rule set apart, in a sentence."""

from poker_squares.core.names import hand_name
from poker_squares.core.rules import RULES, Rules
from poker_squares.core.rules.editing import EDITOR_OPTIONS
from poker_squares.core.rules.options import Option
from poker_squares.text.messages import N_, _, translated

_SENTENCES = {
    "box": N_("The classic. Cards stay where you put them, and straights pay best."),
    "aisleriot": N_(
        "Both diagonals score too, and you turn each card. It takes 75 to win, which is hard."
    ),
    "shuffle": N_("A puzzle with diagonals: move the cards until you reach 120."),
    "american": N_(
        "Points in poker’s order, so flushes pay well. It takes 200 to win, which is hard."
    ),
    "american-shuffle": N_("All 25 cards are dealt at once. Swap them to reach 200."),
    "discards": N_("American points, and up to five cards can be thrown away."),
    "one-reserve": N_("American points, and a pile on which five cards can wait."),
    "two-reserves": N_("American points, and two piles on which cards can wait."),
    "touching": N_("Box Poker, but each card must touch one that is already placed."),
    "maverick": N_("Swap 25 cards until all five rows are a straight or better."),
}


def sentence(rules: Rules) -> str:
    """What a preset is like, or how house rules differ from the nearest preset."""
    if known := _SENTENCES.get(str(rules)):
        return translated(known)
    preset = RULES[str(rules).partition(".")[0]]
    changes = [
        f"{hand_name(hand)} {points}".replace(" -", " −")
        for hand, points in rules.points.items()
        if points != preset.points[hand]
    ]
    changes += [
        _changed(option, value)
        for option in EDITOR_OPTIONS
        if (value := getattr(rules, option.name)) != getattr(preset, option.name)
    ]
    return _("Like {rules}, except: {changes}.", rules=preset.title, changes="; ".join(changes))


def _changed(option: Option, value: object) -> str:
    name = option.noun or option.title
    if value is True:
        return _("“{option}” is on", option=name)
    if value is None or value is False:
        return _("“{option}” is off", option=name)
    return f"{translated(name)} {value}".replace(" -", " −")
