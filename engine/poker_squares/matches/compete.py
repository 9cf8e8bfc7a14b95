"""Bots against each other in this process, as from a notebook or in Pyodide."""

import random
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from numbers import Real
from typing import SupportsIndex

from poker_squares.core.deals import as_deal, whole_number
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules
from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.matches.bot_side.loading import Source
from poker_squares.matches.hosts.caller import Caller
from poker_squares.matches.labelling import Labelled
from poker_squares.matches.match import Match, Terms
from poker_squares.matches.players import BUILT_IN, BUILT_IN_WORDS, check_can_play
from poker_squares.matches.referee import Referee
from poker_squares.matches.results import Results

MAX_GAMES = 1_000_000


def compete(
    bots: Mapping[str, object],
    rules: Rules | str = DEFAULT_RULES,
    games: SupportsIndex = 100,
    deal: SupportsIndex | str = 1,
    *,
    clock: float | None = None,
    prepare: float | None = None,
) -> Results:
    """Play each bot on the same deals, from `deal` on, and return every game's result.

    `bots` maps a name to a function, a class or an object with `play`, or to "random", "quick",
    "deep" or "level1" to "level8". `clock` is the seconds for all the moves of a game, and
    `prepare` the seconds that a bot is told it has to prepare.

    The bots run in this process, which cannot stop them. One that overruns its clock forfeits when
    it answers, but one that never answers must be interrupted by hand, and one that crashes Python
    or uses up its memory takes the caller with it. `poker-squares arena` survives all of those.
    """
    rules, first, count = as_rules(rules), as_deal(deal), whole_number(games)
    if count is None or not 1 <= count <= MAX_GAMES:
        raise PokerSquaresError(f"games must be from 1 to {MAX_GAMES:,}, not {quoted(games)}")
    for name, seconds in (("clock", clock), ("prepare", prepare)):
        if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
            raise PokerSquaresError(f"{name} must be more than 0 seconds, not {quoted(seconds)}")
    _check(bots, rules)
    deals = range(first, as_deal(first + count - 1) + 1)
    terms = Terms(prepare=prepare and float(prepare), clock=clock and float(clock))
    each = [_matches(name, bot, rules, deals, terms) for name, bot in bots.items()]
    state = random.getstate()  # the bots' seeds must not disturb the caller's
    try:
        return Results([*bots], [match for deal in zip(*each, strict=True) for match in deal])
    finally:
        random.setstate(state)


def _matches(name: str, bot: object, rules: Rules, deals: range, terms: Terms) -> Iterator[Match]:
    output = Labelled(name, sys.stdout)
    referee = Referee(str(name), rules, terms, partial(Caller, bot, output.write))
    for match in filter(None, referee.matches(deals)):
        output.end_line()
        match.bot = name
        yield match


def _check(bots: Mapping[str, object], rules: Rules) -> None:
    if not (isinstance(bots, Mapping) and bots):
        raise PokerSquaresError('give the bots by name, like {"mine": play, "coach": "quick"}')
    for name, bot in bots.items():
        if isinstance(bot, str) and bot in BUILT_IN:
            check_can_play(bot, rules)
        elif not (callable(bot) or hasattr(bot, "play") or isinstance(bot, Source)):
            raise PokerSquaresError(
                f"the bot {quoted(name)} is {quoted(bot)}; give a function, a class,"
                f" or one of {BUILT_IN_WORDS}"
            )
