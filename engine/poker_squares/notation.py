"""Reading cards as people type and save them."""

import codecs
import re
from collections.abc import Iterable, Iterator

from .cards import Card
from .errors import NotationError

MAX_TEXT = 10_000
"""Characters of card text that are read. A grid takes about 75."""

EMPTY = "--"

# Word processors turn two hyphens into a dash.
_EMPTY_MARKS = {EMPTY, "-", "–", "—"}
_WORD = re.compile(r"""[^\s,;|"'`‘’“”„«»()\[\]\ufeff\u200b\x1a]+""")
_NOTE = re.compile(r"#.*|^\ufeff?sep=.$")

Cards = str | Iterable[str | None]
"""Card text, or a sequence of cards in which None is an empty cell."""


def decode(data: bytes) -> str:
    """The text of a file, in any of the encodings that editors save."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def read_cards(cards: Cards, count: int, *, gaps: bool = True) -> tuple[Card | None, ...]:
    """Exactly `count` different cards, among which empty cells count if `gaps` are allowed.

    Anything else is refused with its place.
    """
    found: list[Card | None] = []
    places: dict[Card, str] = {}
    for place, word in _words(cards):
        if word is None or (isinstance(word, str) and word in _EMPTY_MARKS):
            found += [None] if gaps else []
            continue
        try:
            card = Card(word)
        except NotationError as error:
            raise NotationError(f"{place}: {error}") from None
        if card in places:
            raise NotationError(f"{place}: {card} is repeated; it is also at {places[card]}")
        places[card] = place
        found.append(card)
    if len(found) != count:
        advice = f" (write {EMPTY} for an empty cell)" if gaps and len(found) < count else ""
        raise NotationError(f"expected {count} cards, found {len(found)}{advice}")
    return tuple(found)


def _words(cards: Cards) -> Iterator[tuple[str, str | None]]:
    """Each would-be card, after the words for where it stands."""
    if isinstance(cards, str):
        if len(cards) > MAX_TEXT:
            raise NotationError(f"the text is longer than the limit of {MAX_TEXT:,} characters")
        for number, line in enumerate(cards.splitlines(), 1):
            for position, word in enumerate(_WORD.findall(_NOTE.sub("", line)), 1):
                yield f"line {number}, card {position}", word
    elif isinstance(cards, Iterable):
        for position, card in enumerate(cards, 1):
            if position > MAX_TEXT:
                raise NotationError(f"there are more than {MAX_TEXT:,} cards")
            yield f"card {position}", card
    else:
        raise NotationError(f"expected cards or their text, not {type(cards).__name__}")
