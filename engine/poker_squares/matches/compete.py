"""Bots against each other in this process, as from a notebook or in Pyodide."""

import random
import sys
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import partial
from numbers import Real
from typing import SupportsIndex

from poker_squares.core.deals import as_deal, whole_number
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules
from poker_squares.errors import PokerSquaresError, quoted
from poker_squares.matches.console import Labelled
from poker_squares.matches.loading import Source, as_bot
from poker_squares.matches.match import Match, Terms
from poker_squares.matches.players import BUILT_IN, BUILT_IN_WORDS, check_can_play
from poker_squares.matches.referee import OnCall, OnPrint, Referee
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
    terms = Terms(raw=True, prepare=prepare, clock=clock)
    outputs = {name: Labelled(name, sys.stdout) for name in bots}
    matches = []
    for match in play_matches(
        bots, rules, deals, terms, on_print=lambda match, text: outputs[match.bot].write(text)
    ):
        outputs[match.bot].end_line()
        matches.append(match)
    return Results([*bots], matches)


def play_matches(
    bots: Mapping[str, object],
    rules: Rules,
    deals: Iterable[int],
    terms: Terms = Terms(raw=True),  # noqa: B008 - it cannot be changed
    *,
    on_call: OnCall = lambda *_: None,
    on_print: OnPrint = Match.keep_printed,
) -> Iterator[Match]:
    """Yield each match as it ends: every bot on the first deal, then on the next.

    A bot is anything that `as_bot` takes. One that cannot load or prepare is tried only once, and
    forfeits every deal with that cause. The caller's own `random` is left as it was.
    """
    referees = {
        name: Referee(partial(as_bot, bot, terms.goal), on_call, on_print)
        for name, bot in bots.items()
    }
    unready: dict[str, Match] = {}
    for deal in deals:
        for name, referee in referees.items():
            if name in unready:
                match = copy(unready[name])
                match.deal, match.printed = deal, {}
            else:
                match, state = Match(name, rules, deal, terms), random.getstate()
                try:
                    referee.play(match)
                finally:
                    random.setstate(state)
                if referee.failed_at in ("loading", "preparing"):
                    unready[name] = match
            match.take_out_luck()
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
