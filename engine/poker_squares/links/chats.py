"""Finding every result in a pasted chat."""

import re
from collections.abc import Generator
from typing import NamedTuple

from poker_squares.errors import PokerSquaresError
from poker_squares.links import Link
from poker_squares.links.escapes import unescaped
from poker_squares.links.finding import addresses, unwrapped

MAX_CHAT = 1_000_000
"""Characters."""
_RESULTS_A_SLICE = 10
_OURS = re.compile("[#?&](?:rules|beat)=", re.IGNORECASE)


class Chat(NamedTuple):
    links: list[Link]
    """The different links that hold a result, in order."""
    unread: int
    """How many links to the game are damaged, in whole or in part."""
    without_result: int


def read_chat(chat: str) -> Generator[float, None, Chat]:
    """Read every link in a text, yielding the share that is done.

    A result on "today's deal" cannot be read, since a chat does not say which day that was.
    """
    stretches = []
    for stretch in addresses(chat):
        stretches.append(stretch)
        if len(stretches) % (_RESULTS_A_SLICE * 10) == 0:
            yield 0
    links: dict[Link, None] = {}
    unread, work = 0, 0
    for number, stretch in enumerate(stretches):
        try:
            link = Link.read(stretch)
        except PokerSquaresError:
            unread += bool(_OURS.search(unwrapped(unescaped(stretch))))
            continue
        is_unread = link.is_damaged or bool(link.beat and link.is_daily)
        unread += is_unread
        if (link.beat and link.deal) or (link.rules and not is_unread):
            links[link] = None
        if (work := work + 2 + len(link.others)) >= _RESULTS_A_SLICE:
            work = 0
            yield number / len(stretches)
    found = [link for link in links if link.beat and link.deal]
    return Chat(found, unread, len(links) - len(found))
