"""What runs in the sandbox: it plays a job's matches, and reports each step as it happens.

Each report is a JSON list. `["call", kind, moves]` comes before every call to a bot, so that the
position is known if the call never returns. `["print", move, text]` is what the bot printed, and
`["end", moves, forfeit, trace, line]` closes a match.
"""

import json
from collections.abc import Callable
from importlib import import_module
from itertools import chain

import poker_squares.opponents  # noqa: F401 - now, while the sandbox is only a spare
from poker_squares.core.rules import as_rules
from poker_squares.matches.compete import play_matches
from poker_squares.matches.loading import Source
from poker_squares.matches.match import Match, Terms


def handle(job: str) -> str:
    """The worker's entry point."""
    play(job, import_module("js").postMessage)
    return ""


def play(job: str, send: Callable[[str], object]) -> None:
    """Play a job that `Run.job` wrote. Its first `skip` bots have already played the first deal."""
    given = json.loads(job)
    bots = {
        name: bot if isinstance(bot, str) else Source(*bot) for name, bot in given["bots"].items()
    }
    rules, deals = as_rules(given["rules"]), range(*given["deals"])
    terms = Terms(raw=True, limit=given["limit"], prepare=given["prepare"])

    def on_call(match: Match, call: str, _seconds: float | None) -> None:
        send(f'["call","{call}","{match.moves}"]')  # at every move, and quicker than `dumps`

    def on_print(match: Match, text: str) -> None:
        before = len(match.printed.get(match.asked, ""))
        if match.keep_printed(text):
            send(json.dumps(["print", match.asked, match.printed[match.asked][before:]]))

    parts = [(bots, deals)]
    if skip := given["skip"]:
        parts = [(dict([*bots.items()][skip:]), deals[:1]), (bots, deals[1:])]
    for match in chain.from_iterable(
        play_matches(players, rules, some, terms, on_call=on_call, on_print=on_print)
        for players, some in parts
    ):
        send(json.dumps(["end", match.moves, match.forfeit, match.trace, match.line]))
