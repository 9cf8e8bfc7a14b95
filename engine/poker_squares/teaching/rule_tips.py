"""Advice for Help that follows from a rule set's fields, beside the measured tips of `strategy`."""

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import Rules, is_preset, scores_rows_only
from poker_squares.text.messages import _

_WORTH_NAMING = 0.25
"""The least share of the stakes."""
_MOST_NAMED = 3


def pointers(rules: Rules, *, has_tips: bool) -> dict[str, str]:
    """Return short tips by their ids. `has_tips` is whether Help shows tips for the lines."""
    found = {}
    if scores_rows_only(rules) and is_preset(rules):
        found["rows"] = _(
            "Count the suits first. A flush takes any five cards of a suit, so leave flushes till"
            " last. Make straights and full houses so that five or ten cards of each suit are "
            "left."
        )
    elif not has_tips:
        found |= _stakes(rules)
    if rules.touching:
        found["touching"] = _(
            "Start in the middle and spread out early, so that every row and column is in reach"
            " when its card comes."
        )
    if rules.discards:
        found["discards"] = _(
            "Save your discards. Early on almost any card has a fair place; near the end, one"
            " discard can keep a bad card out of your best line."
        )
    if rules.reserves:
        found["reserves"] = _(
            "A reserve gives back its room when its top card is placed. Keep cards that may fit"
            " later, and try not to bury one under a card that never will."
        )
    return found


def _stakes(rules: Rules) -> dict[str, str]:
    """The hands that matter most, by what they pay and how often they can be made or avoided."""
    # here, since the first Help is drawn without the coach
    from poker_squares.coach.network.stakes import stakes

    shares = dict(zip(Hand, stakes([*rules.points.values()]).shares, strict=True))
    ranked = sorted(Hand, key=lambda hand: -abs(shares[hand]))
    names = {hand: hand_name(hand) for hand in Hand} | {Hand.NOTHING: _("a line with no hand")}
    # A hand that pays is never one to avoid, nor one that costs a thing to play for.
    leads = {hand: points - rules.points[Hand.NOTHING] for hand, points in rules.points.items()}
    sought, shunned = (
        ", ".join(
            [
                names[hand]
                for hand in ranked
                if sign * shares[hand] >= _WORTH_NAMING
                and (hand is Hand.NOTHING or sign * leads[hand] > 0)
            ][:_MOST_NAMED]
        )
        for sign in (1, -1)
    )
    found = {}
    if sought:
        found["sought"] = _(
            "With these points, the hands most worth playing for are: {hands}.", hands=sought
        )
    if shunned:
        found["shunned"] = _("The hands most worth avoiding are: {hands}.", hands=shunned)
    return found
