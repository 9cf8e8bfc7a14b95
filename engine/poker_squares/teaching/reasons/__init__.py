"""Reasons: why one move is better than another, in a few sentences and a figure for each line.

A reason grants what the weaker move achieves, says what outweighs it, and ends with the margin.
"""

from collections.abc import Collection, Sequence
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from poker_squares.coach.advice import Advice
from poker_squares.coach.calibration import has_true_chances
from poker_squares.core.game import Game, card_of
from poker_squares.core.hands import Hand
from poker_squares.core.moves import Move
from poker_squares.teaching.grades import figure, is_as_good, is_close
from poker_squares.teaching.reasons.beyond_lines import keep_free, why_cell, why_spare
from poker_squares.teaching.reasons.comparison import Account, LineEffect, accounts
from poker_squares.teaching.reasons.facts import Kind, facts_of, is_notable, makes_big_hand
from poker_squares.teaching.reasons.wording import chances_apart, is_good, move_name, what_it_does
from poker_squares.text.messages import _, capitalised

__all__ = ["LONGEST", "LineEffect", "Reason", "explain", "gist"]

LONGEST = 160
"""The most characters in a reason in English: three lines on a phone."""

_AS_LIKELY = 0.04
"""Chances are equal if they differ by this share of the chance to win, or to lose if less."""
_LEAST_CHANCE = 0.001
_FEW_EQUALS = 3
_LONGEST_GIST = 90


class Reason(NamedTuple):
    """A few sentences for the player, and the lines that they name, to be lit on the board.

    The lines' points add up to the coach's gap between the two moves. Where something other than
    those lines makes the gap, such as the worth of a discard, there are none.
    """

    text: str
    lines: tuple[LineEffect, ...] = ()


def explain(
    game: Game,
    move: Move,
    advice: Sequence[Advice],
    goal: str = "points",
    mark: int | None = None,
    ignored: Collection[Hand] = (),
) -> Reason:
    """Say what a move gives up against the best or, if it is as good, why it beats the next.

    `advice` is the coach's for this position and goal, best first. `mark` is the total that it
    played for, if that is not the rules' own. No `ignored` hand is held against a weaker move.
    """
    # From here on, a mark is given only if it is played for.
    mark = None if goal != "win" else game.rules.mark if mark is None else mark
    chosen, best = next((choice for choice in advice if choice.move == move), None), advice[0]
    if not chosen:
        game.play(move)  # An illegal move raises the error that says why.
        raise ValueError(f"the advice does not rate the move {move}")
    equals = [choice for choice in advice if _is_level(game, best, choice, mark)]
    if chosen not in equals:
        return _compared(game, best, chosen, advice, mark, is_hint=False, ignored=ignored)
    runner_up = _runner_up(game, chosen, [choice for choice in advice if choice not in equals])
    if runner_up and len(equals) == 1:
        return _compared(game, best, runner_up, advice, mark, is_hint=True)
    tie = _tie(game, chosen, equals, is_all=not runner_up)
    if gains := _merits(game, move, advice, gains_only=True):
        return Reason(f"{gains} {tie}")
    # With many cells to choose from, a word on one that is worse would only distract.
    if runner_up and not (
        move.target
        and (
            len(equals) > _FEW_EQUALS or is_close(chosen.expected - runner_up.expected, game.rules)
        )
    ):
        return _compared(game, chosen, runner_up, advice, mark, is_hint=True, tie=tie)
    return Reason(" ".join(filter(None, [_merits(game, move, advice), tie])))


def gist(game: Game, advice: Sequence[Advice]) -> str:
    """The one thing that most speaks for the best move, to follow its name. It has no margin."""
    best, *rest = advice
    facts = [fact.plain() for fact in facts_of(game, [best.move], advice) if is_good(fact)]
    if facts:
        facts.sort(key=lambda fact: (not fact.is_made, -fact.gain))
        # What the next best cell does too is no reason by itself.
        is_repeat = len({(fact.kind, fact.hand) for fact in facts[:2]}) == 1
        if rest and rest[0].cell in facts[0].line.cells and not is_repeat:
            both = what_it_does("", facts[:2], "that", is_brief=True)
            if len(both) <= _LONGEST_GIST:
                return both
        return what_it_does("", facts[:1], "that", is_brief=True)
    if not (other := _runner_up(game, best, rest)):
        return _("It is the only move.")
    if best.move.kind == "place":
        lines = (line for line in game.rules.lines if best.cell in line.cells)
        if any(game.grid[cell] for line in lines for cell in line.cells):
            return _("The card does the least harm there.")
        return _("There is room to build on it there.")
    placing = next((choice for choice in rest if choice.move.kind == "place"), other)
    return why_spare(game, best.move, placing.move, advice, tempts=False)


def _runner_up(game: Game, best: Advice, rest: Sequence[Advice]) -> Advice | None:
    """The next best move. Setting a card aside is judged against a placing that tempts."""
    if rest and not best.cell:
        placings = [choice for choice in rest if choice.move.kind == "place"]
        if tempting := next(
            (choice for choice in placings if makes_big_hand(game, choice.move)), None
        ):
            return tempting
        if placings and rest[0].move.kind == "take":
            return placings[0]
    return rest[0] if rest else None


def _merits(game: Game, move: Move, advice: Sequence[Advice], *, gains_only: bool = False) -> str:
    """Say what a best move does for its lines, with no other move to set it against."""
    facts, points = facts_of(game, [move], advice), game.rules.points
    gains = [f.plain() for f in facts if is_notable(f, game.rules) or f.kind is Kind.BUILDS]
    gains.sort(key=lambda fact: (not fact.is_made, -fact.gain))
    if gains:
        return what_it_does(move_name(game, move), gains[:2], is_brief=True)
    if not (cell := move.target) or len(advice) == 1 or gains_only:
        return ""
    lines = [
        [card.rank for place in line.cells if (card := game.grid[place])]
        for line in game.rules.lines
        if cell in line.cells
    ]
    ranks = {rank for line in lines for rank in line}
    if not ranks:
        return _("In cell {cell}, the card is in no other card’s way.", cell=cell)
    rank = card_of(game, move).rank
    could_pair = any(card and card.rank == rank for card in game.grid)
    stays_unpaired = all(len({*line, rank}) > len(line) for line in lines)
    if points[Hand.PAIR] < points[Hand.NOTHING] and could_pair and stays_unpaired:
        return _(
            "Cell {cell} avoids a pair, which pays {points} here.",
            cell=cell,
            points=points[Hand.PAIR],
        )
    if points[Hand.PAIR] < points[Hand.NOTHING] and rank not in ranks:
        return _("Cell {cell} does about as little harm as any.", cell=cell)
    return _("The card gains little in cell {cell}, but no move does better.", cell=cell)


def _wins_more(best: Advice, other: Advice, mark: int | None) -> bool:
    ours, theirs = best.win_chance or 0, other.win_chance or 0
    return mark is not None and ours - theirs > max(
        _AS_LIKELY * min(ours, 1 - theirs), _LEAST_CHANCE
    )


def _is_level(game: Game, best: Advice, other: Advice, mark: int | None) -> bool:
    gap = best.expected - other.expected
    return not _wins_more(best, other, mark) and is_as_good(gap, game.rules)


def _tie(game: Game, chosen: Advice, equals: Sequence[Advice], *, is_all: bool) -> str:
    take = next((choice.move for choice in equals if choice.move.kind == "take"), None)
    in_order = sorted(equals, key=lambda choice: choice != chosen)
    name, *others = (move_name(game, choice.move, take) for choice in in_order)
    if not others:
        return _("It is the only move.")
    if all(choice.move.kind == "reserve" for choice in equals):
        return _("Either reserve will do.")
    if len(others) == 1:
        return capitalised(_("{move} and {other} are about equal.", move=name, other=others[0]))
    if is_all:
        return _("All the moves are about equal here.")
    words = _("{move} is about as good as {count} other moves.", move=name, count=len(others))
    return capitalised(words)


def _compared(
    game: Game,
    best: Advice,
    other: Advice,
    advice: Sequence[Advice],
    mark: int | None,
    *,
    is_hint: bool,
    tie: str = "",
    ignored: Collection[Hand] = (),
) -> Reason:
    """Word the most convincing account of two moves that is short enough."""
    spare = cache(partial(why_spare, game, best.move, other.move, advice))
    cell = cache(partial(why_cell, game, best.move, other.move))
    # Translators: two cells, by their letters, as the subject of a verb in the singular.
    either = _("either {one} or {other}", one=best.cell, other=other.cell)
    either = move_name(game, best.move) if tie else either
    for account in accounts(game, best, other, advice):
        blamed = (fact for fact in account.for_other if not is_good(fact))
        if any(fact.hand in ignored for fact in (*blamed, *filter(is_good, account.for_best))):
            continue
        beyond = spare(tempts=bool(account.for_other) and all(map(is_good, account.for_other)))
        if not (beyond or account.lines):
            beyond = cell()
        if account.is_even and not (beyond or is_close(best.expected - other.expected, game.rules)):
            beyond = cell() or keep_free(best.move, other.move)
        margin = _margin(game, best, other, mark, is_named=bool(account.for_other) and not tie)
        full, brief = (
            _told(game, best, other, account, either, is_hint=is_hint, is_brief=is_brief)
            for is_brief in (False, True)
        )
        tries = [[*full, beyond], [*brief, beyond]]
        is_granted = any(fact.is_made for fact in account.for_other)
        buries = other.move.kind == "take" and other.move.reserve == best.move.reserve
        if (is_granted and not buries) or (any(map(is_good, account.for_best)) and not other.cell):
            tries.append(brief)  # The lines matter more than the word on reserves and discards.
        if not full and not (beyond and other.cell):
            tries.insert(0, [_merits(game, best.move, advice, gains_only=bool(other.cell)), beyond])
        # The margin may be said in short once the other move has been spoken of.
        endings = (
            [margin, _short_margin(game, best, other, mark)] if account.for_other else [margin]
        )
        for said, ending in product(tries, endings):
            if len(text := " ".join(filter(None, [tie, *said, ending]))) <= LONGEST:
                return Reason(text, account.lines)
    return Reason(" ".join(filter(None, [tie, _margin(game, best, other, mark, is_named=False)])))


def _told(
    game: Game,
    best: Advice,
    other: Advice,
    account: Account,
    either: str,
    *,
    is_hint: bool,
    is_brief: bool,
) -> list[str]:
    """Say an account's facts. A hint leads with its own move, if that has a gain to show."""
    ours, theirs, frame = account.for_best, account.for_other, ""
    is_first = is_hint and any(map(is_good, ours))
    if ours and theirs and not is_first:
        if all(map(is_good, theirs + ours)) and theirs[0].kind is not Kind.TRADES:
            frame = "but"
        elif (
            not any(map(is_good, theirs + ours))
            and account.lines
            and best.expected > other.expected
        ):
            frame = "less"
    said = [
        what_it_does(move_name(game, move, against), facts, how, rivals, is_brief=is_brief)
        for move, against, facts, how, rivals in (
            (other.move, best.move, theirs, "", ours),
            (best.move, other.move, ours, frame, theirs),
        )
        if facts
    ]
    both = [what_it_does(either, account.for_both, is_brief=True)] if account.for_both else []
    return both + (said[::-1] if is_first else said)


def _short_margin(game: Game, best: Advice, other: Advice, mark: int | None) -> str:
    name = move_name(game, best.move, other.move)
    if not _wins_more(best, other, mark):
        points = figure(best.expected - other.expected, game.rules)
        return capitalised(_("{best} leads by {points}.", best=name, points=points))
    if not has_true_chances(game, mark):
        return capitalised(_("{best} should win more often.", best=name))
    high, low = chances_apart(best.win_chance or 0, other.win_chance or 0)
    return capitalised(_("{best} wins more: {high} to {low}.", best=name, high=high, low=low))


def _more_wins(
    game: Game, best: Advice, other: Advice, mark: int | None, /, **names: object
) -> str:
    """Say that the best move reaches the mark more often, and how often if that is known."""
    scores_less = not is_as_good(other.expected - best.expected, game.rules)
    names["mark"] = mark
    if not has_true_chances(game, mark):
        if scores_less:
            return _(
                "{other} averages {points} more, but {best} should reach {mark} more often.",
                **names,
            )
        return _("{best} should reach {mark} more often than {other}.", **names)
    names["high"], names["low"] = chances_apart(best.win_chance or 0, other.win_chance or 0)
    if scores_less:
        return _(
            "{other} averages {points} more, but {best} reaches {mark} more often: "
            "{high} to {low}.",
            **names,
        )
    return _("{best} reaches {mark} more often than {other}: {high} to {low}.", **names)


def _margin(game: Game, best: Advice, other: Advice, mark: int | None, *, is_named: bool) -> str:
    """Say by how much the best move leads. `is_named` is whether the other was spoken of."""
    gap = best.expected - other.expected
    names = {
        "best": move_name(game, best.move, other.move),
        "other": move_name(game, other.move, best.move),
    }
    points = figure(abs(gap), game.rules)
    if _wins_more(best, other, mark):
        words = _more_wins(game, best, other, mark, points=points, **names)
    elif mark is not None and is_named:
        words = _(
            "Both win as often, but {best} scores {points} more.",
            best=names["best"],
            points=points,
        )
    elif mark is not None:
        words = _(
            "With about the same chance to win, {best} beats {other} by {points}.",
            points=points,
            **names,
        )
    elif is_close(gap, game.rules):
        words = _("It is close: {best} leads {other} by {points}.", points=points, **names)
    elif is_named:
        words = _("{best} should score {points} more.", best=names["best"], points=points)
    else:
        words = _("{best} should score {points} more than {other}.", points=points, **names)
    return capitalised(words)
