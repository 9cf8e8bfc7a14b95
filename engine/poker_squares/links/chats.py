"""Finding every result in a pasted chat."""

from contextlib import suppress

from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.errors import NotationError, PokerSquaresError
from poker_squares.links import Link
from poker_squares.steps import Steps
from poker_squares.text.messages import N_

MAX_CHAT = 1_000_000
"""Characters."""


def results_in(chat: str) -> Steps[list[Link]]:
    """The different links in a text that hold a result. All else in it is passed over.

    A link to "today's deal" is passed over too, since a chat does not say which day that was.
    """
    if len(chat) > MAX_CHAT:
        words = N_("it is longer than the limit of {limit:,} characters", limit=MAX_CHAT)
        raise NotationError(words, id="too-long")
    found: dict[Link, None] = {}
    for word in dict.fromkeys(word for word in chat.split() if has_result(word)):
        yield
        with suppress(PokerSquaresError):
            if (link := Link.typed(word, DEFAULT_RULES)).beat and link.deal:
                found[link] = None
    return [*found]


def has_result(word: str) -> bool:
    """Whether a word looks like a link that has a result."""
    return any(sign in word.lower() for sign in ("beat=", "beat%"))
