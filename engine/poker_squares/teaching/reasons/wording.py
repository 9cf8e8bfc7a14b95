"""The sentences of a reason that say what moves do to lines, and how two moves compare."""

from collections.abc import Sequence

from poker_squares.core.game import Game, card_of
from poker_squares.core.moves import Move
from poker_squares.core.names import any_card, hand_objects, line_name
from poker_squares.teaching.reasons.facts import FIVE_CARD_RUNS, SUITED_RUNS, Fact, Kind
from poker_squares.text.messages import (
    N_,
    _,
    capitalised,
    ngettext,
    numeral,
    translated,
)

_FEW_OUTS = 2
"""With no more outs than this, the count is the point, and even a brief reason gives it."""

_PHRASES = {
    # Translators: each of these follows the name of a move, such as "Cell A".
    Kind.MAKES: N_("makes {hand} in {line}"),
    Kind.MAKES_EARLY: N_("makes {hand} in {line}"),
    Kind.TRADES: N_("makes {hand} in {line} but gives up on {second}"),
    Kind.INVESTS: N_("accepts {hand} in {line} to play for {second}"),
    Kind.NEARS: N_("leaves {line} one card from {hand}"),
    Kind.BUILDS: N_("adds a third card toward {hand} in {line}"),
    Kind.HELPS: N_("makes {hand} likelier in {line}"),
    Kind.AVOIDS: N_("ends the risk of {hand} in {line}"),
    Kind.GUARDS: N_("lowers the risk of {hand} in {line}"),
    Kind.STARTS: N_("gets {line} started"),
    Kind.USES_UP: N_("uses up the empty {line}"),
    Kind.RULES_OUT: N_("rules out {hand} in {line}"),
    Kind.HINDERS: N_("makes {hand} less likely in {line}"),
    Kind.SPOILS: N_("drops {line} to {hand}"),
    Kind.RISKS: N_("raises the risk of {hand} in {line}"),
}


def move_name(game: Game, move: Move, against: Move | None = None) -> str:
    """Name a move as the subject of a sentence, with its card where that could be in doubt."""
    if move.target and "take" in (move.kind, against and against.kind):
        return _("{card} in cell {cell}", card=any_card([card_of(game, move)]), cell=move.target)
    if move.kind == "reserve":
        return _("using reserve {number}", number=(move.reserve or 0) + 1)
    return _("cell {cell}", cell=move.target) if move.target else _("discarding")


def what_it_does(
    name: str,
    facts: Sequence[Fact],
    frame: str = "",
    rivals: Sequence[Fact] = (),
    *,
    is_brief: bool = False,
) -> str:
    """Say one or two facts of a move, the gain first.

    `frame` is "but" for a reply, "less" for the lesser harm, or "that" for a move just named.
    `rivals` are the other move's facts: where one reads alike, the cards are counted even in brief.
    """
    first, *rest = sorted(facts, key=lambda fact: (not is_good(fact), -abs(fact.gain)))
    if (rest or is_brief) and first.kind is Kind.TRADES and first.second not in SUITED_RUNS:
        first = first.plain()
    if rest and is_brief and first.kind is Kind.MAKES_EARLY:
        first = first.plain()
    words = _phrase(first, rivals, is_brief)
    for second in rest:
        more = _phrase(second, rivals, is_brief)
        if is_good(first) == is_good(second) or first.kind is Kind.TRADES:
            words = _("{first} and {second}", first=words, second=more)
        else:
            words = _("{first} but {second}", first=words, second=more)
    if frame == "that":
        return _("That {does}.", does=words)
    if frame == "but":
        return _("But {move} {does}.", move=name, does=words)
    if frame == "less":
        return capitalised(_("{move} {does}, which costs less.", move=name, does=words))
    return capitalised(_("{move} {does}.", move=name, does=words))


def chances_apart(one: float, other: float) -> tuple[str, str]:
    """Write two chances, with as many decimals as it takes to tell them apart."""
    for decimals in range(3):
        first, second = (numeral(100 * share, f".{decimals}f") for share in (one, other))
        is_rounded_off = any(
            0 < share < 1 and round(100 * share, decimals) in (0, 100) for share in (one, other)
        )
        if first != second and not is_rounded_off:
            break
    return _("{number}%", number=first), _("{number}%", number=second)


def is_good(fact: Fact) -> bool:
    """Whether a fact reads as a point in the move's favour."""
    return fact.gain > 0 or fact.is_made


def _phrase(fact: Fact, rivals: Sequence[Fact], is_brief: bool) -> str:
    template, kind = _PHRASES[fact.kind], fact.kind
    if kind is Kind.BUILDS and fact.size == 2:
        template = N_("starts {hand} in {line}")
    elif kind is Kind.NEARS and fact.gain <= 0:
        template = N_("leaves {line} hoping for {hand}")
    elif kind is Kind.HINDERS and fact.hand not in FIVE_CARD_RUNS:
        template = N_("leaves {line} less room for {hand}")
    elif kind is Kind.RULES_OUT and fact.second and not is_brief:
        template = N_("rules out {hand} or {second} in {line}")
    hand, second = hand_objects().get(fact.hand), hand_objects().get(fact.second)
    words = translated(template, line=line_name(fact.line), hand=hand, second=second)
    if kind is Kind.MAKES_EARLY:
        return ngettext(
            "{does} ({count} other card would too)",
            "{does} ({count} other cards would too)",
            fact.outs,
            does=words,
        )
    twins = [rival for rival in rivals if rival.hand is fact.hand]
    has_twin = any(twin.outs not in (0, fact.outs) for twin in twins)
    is_long_shot = kind is Kind.NEARS and fact.outs <= _FEW_OUTS
    if kind is Kind.BUILDS and has_twin and (twins[0].kind is kind or not is_brief):
        return ngettext(
            "{does} ({count} card fits)", "{does} ({count} cards fit)", fact.outs, does=words
        )
    if kind is not Kind.BUILDS and fact.outs and (has_twin or is_long_shot or not is_brief):
        if is_brief:
            return _("{does} ({count} left)", does=words, count=fact.outs)
        return ngettext(
            "{does} ({count} card would make it)",
            "{does} ({count} cards would make it)",
            fact.outs,
            does=words,
        )
    if fact.pays is not None and not is_brief:
        return _("{does} (it pays {points})", does=words, points=fact.pays)
    # The count is given only where more matches go with more at stake.
    if any(
        twin.kind is kind and (twin.matches - fact.matches) * (abs(twin.gain) - abs(fact.gain)) > 0
        for twin in twins
    ):
        return ngettext(
            "{does} ({count} match left)", "{does} ({count} matches left)", fact.matches, does=words
        )
    return words
