"""Sharing the arena's games among the cores, in a way that no result depends on."""

import sys
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from functools import partial

from poker_squares.core.rules import Rules
from poker_squares.errors import PokerSquaresError
from poker_squares.matches.arena.display import with_progress, with_traces
from poker_squares.matches.arena.entrants import Entrant
from poker_squares.matches.judge import Judge
from poker_squares.matches.labelling import Labelled
from poker_squares.matches.match import Match, Terms
from poker_squares.matches.players import BUILT_IN
from poker_squares.matches.pool import Pool
from poker_squares.matches.referee import Referee

_Matches = Generator[Match | None, None, None]
_FEWEST_TO_SHARE = 5
"""Games that are worth starting another process for."""


def play(
    bots: Mapping[str, Entrant],
    rule_sets: Sequence[Rules],
    deals: range,
    terms: Terms,
    jobs: int | None,
) -> list[Match]:
    """Play every match. Outside a contest, a bot that cannot load is a mistake in the command."""
    pool = Pool[Match](jobs)

    def referee(bot: str, rules: Rules, output: Labelled) -> Referee:
        name, start_host = bots[bot]
        return Referee(
            name,
            rules,
            terms,
            start_host,
            on_print=lambda _, text: output.write(text),
            machine=pool.machine,
        )

    def trial(bot: str, _: Judge) -> _Matches:
        output = Labelled(bot, sys.stderr)
        if forfeit := (yield from referee(bot, rule_sets[0], output).trial()):
            raise PokerSquaresError(forfeit.words(bot))

    def games(bot: str, rules: Rules, some: range, _: Judge) -> _Matches:
        output = Labelled(bot, sys.stderr)
        with closing(referee(bot, rules, output).matches(some)) as matches:
            for match in matches:
                if match:
                    match.bot = bot
                    output.end_line()
                    if match.forfeit and match.forfeit.stage == "loading" and not terms.is_contest:
                        raise PokerSquaresError(match.forfeit.words(bot))
                yield match

    def shares(bot: str) -> list[range]:
        """A bot of the user's may remember earlier games, so it plays them all in one process."""
        parts = min(pool.size, len(deals) // _FEWEST_TO_SHARE) if bot in BUILT_IN else 0
        return [deals[part::parts] for part in range(parts)] or [deals]

    own_first = sorted(bots, key=BUILT_IN.__contains__)
    if not terms.is_contest:  # find that out before the others have played
        deque(pool.run(partial(trial, bot) for bot in own_first[1:] if bot not in BUILT_IN), 0)
    all_jobs = (
        partial(games, bot, rules, some)
        for rules in rule_sets
        for bot in own_first
        for some in shares(bot)
    )
    with closing(pool.run(all_jobs)) as played:
        return [*with_progress(with_traces(played), len(rule_sets) * len(deals) * len(bots))]


def take_out_luck(matches: Sequence[Match], jobs: int | None) -> None:
    def job(match: Match, judge: Judge) -> _Matches:
        judge.take_out_luck(match)
        yield match

    with closing(Pool[Match](jobs).run(partial(job, match) for match in matches)) as valued:
        deque(with_progress(valued, len(matches), "games without luck"), 0)
