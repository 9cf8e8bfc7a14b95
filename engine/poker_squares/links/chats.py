"""Finding every result in a pasted chat."""

import re
from collections.abc import Generator
from typing import NamedTuple

from poker_squares.errors import NotationError, PokerSquaresError
from poker_squares.links import Link
from poker_squares.links.escapes import unescaped
from poker_squares.links.finding import addresses, unwrapped
from poker_squares.text.messages import N_

MAX_CHAT = 1_000_000
"""Characters."""
_RESULTS_A_SLICE = 10


class Chat(NamedTuple):
    links: list[Link]
    """The different links that hold a result, in order."""
    unread: int
    """How many links to the game are damaged, in whole or in part."""
    without_result: int


def check_length(chat: str) -> None:
    if len(chat) > MAX_CHAT:
        words = N_("it is longer than the limit of {limit:,} characters", limit=MAX_CHAT)
        raise NotationError(words, id="too-long")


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
        bare = unwrapped(unescaped(stretch)).lower()
        # A name comes just before its result, so it shows that one was cut off.
        meant = {*re.findall(r"&(?:beat|name)(\d*)=", bare)} - (
            {""} if "&moves=" in bare else set()
        )
        try:
            link = Link.read(stretch)
        except PokerSquaresError:
            unread += bool(re.search("[#?&]rules=", bare) or meant)
            continue
        results = 1 + len(link.others) if link.beat and link.deal else 0
        unread += bool(link.rules) and results < len(meant)
        if results or (link.rules and not meant):
            links[link] = None
        if (work := work + 1 + results) >= _RESULTS_A_SLICE:
            work = 0
            yield number / len(stretches)
    found = [link for link in links if link.beat and link.deal]
    return Chat(found, unread, len(links) - len(found))
