"""The words of card text, and which of them are meant as cells."""

import re
from typing import NamedTuple

from poker_squares.core.cards import Card
from poker_squares.errors import NotationError

_WORD = re.compile(r"""[^\s,;|"'`‘’“”„«»()\[\]{}*\ufeff\u200b\x1a]+""")
# Dashes, a dot, Python's and JSON's nothing, and what `play` and `hint` print in an empty cell.
_EMPTY = re.compile(r"--?|[–—·]|None|null|\.[a-y]|-\d+\.\d")
_SUIT = "[cdhs♣♦♥♠♧♢♡♤]"
_NEAR_CARD = re.compile(
    rf"(?!\d+$)\w\w|\W?\w{{0,2}}[♣♦♥♠♧♢♡♤].{{0,2}}|\d\w{{0,2}}{_SUIT}|10[a-z]|{_SUIT}10"
    rf"|\W?(?:(?:10|[2-9tjqka])\W?{_SUIT})+.?",
    re.IGNORECASE,
)


class Row(NamedTuple):
    number: int
    """Of its line in the text, from 1."""
    cells: list[str | None]
    """Would-be cards, and None for an empty cell."""


def words_of(line: str) -> list[str | None]:
    """The line's words, with None for each mark of an empty cell."""
    return [None if _EMPTY.fullmatch(word) else word for word in _WORD.findall(line)]


def is_cell(word: str | None) -> bool:
    try:
        return word is None or bool(Card(word))
    except NotationError:
        return False


def is_label(word: str | None) -> bool:
    """Whether a word can be passed over, being neither a cell nor a slip for a card."""
    if word is None:
        return False
    return bool(re.fullmatch(r"[Rr][0-5]", word)) or not (
        is_cell(word) or _NEAR_CARD.fullmatch(word)
    )


def is_score(word: str | None) -> bool:
    return word is not None and word.removeprefix("-").isdecimal()


def is_heading(words: list[str | None]) -> bool:
    """Whether a line numbers the columns, as C1 to C5 do, which look like slips for cards."""
    return "".join(word[-1] for word in words[-5:] if word) in ("12345", "01234")


def holds_cells(words: list[str | None]) -> bool:
    """Whether a line is cards, however mistyped. A title may mention one, or have a dash."""
    texts = [word for word in words if not is_score(word)]
    if labels := sum(map(is_label, texts)):
        return sum(map(is_cell, texts)) > labels
    return bool(texts) and not is_heading(texts)
