"""Reading cards as people type and save them, and drawing them for a notebook."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeGuard

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, SIDE
from poker_squares.errors import NotationError
from poker_squares.text.messages import N_

MAX_TEXT = 10_000
"""Characters of card text that are read. A grid takes about 75."""

EMPTY = "--"

# Word processors turn two hyphens into a dash.
_EMPTY_MARKS = {EMPTY, "-", "–", "—", "·"}

Cards = str | Iterable[str | None] | Iterable[Iterable[str | None]]
"""Card text, or a sequence of cards or of rows of them, in which None is an empty cell."""

_Entry = tuple[str, object]
"""A would-be card, after the words for where it stands."""


def read_grid(cards: Cards) -> tuple[Card | None, ...]:
    """The 25 cells of a grid. Whatever is laid out as rows must have five in each."""
    rows = _rows(cards, blanks=True)
    found = _cards(rows)
    _check_rows([len(row) for row in rows], is_text=isinstance(cards, str))
    return _counted(found, len(CELLS), gaps=True)


def read_cards(cards: Cards, count: int, *, gaps: bool = True) -> tuple[Card | None, ...]:
    """Exactly `count` different cards in any shape. Empty cells count if `gaps` are allowed."""
    found = _cards(_rows(cards, blanks=False))
    return _counted([card for card in found if card or gaps], count, gaps=gaps)


def read_card_list(cards: Cards) -> tuple[Card, ...]:
    """Any number of different cards, in order. Empty cells are passed over."""
    return tuple(filter(None, _cards(_rows(cards, blanks=False))))


def _rows(cards: object, *, blanks: bool) -> list[list[_Entry]]:
    if isinstance(cards, str):
        if len(cards) > MAX_TEXT:
            words = N_("the text is longer than the limit of {limit:,} characters", limit=MAX_TEXT)
            raise NotationError(words, id="too-long")
        if cards.lstrip("\ufeff \t\r\n").startswith("{") and '":' in cards:
            return _rows(_grid_in_json(cards), blanks=blanks)
        # here, since the page starts without reading any text
        from poker_squares.core.notation.rows import rows_in

        return [
            [
                (N_("line {line}, card {card}", line=row.number, card=place), word)
                for place, word in enumerate(row.cells, 1)
            ]
            for row in rows_in(cards, blanks=blanks)
        ]
    if not isinstance(cards, Iterable):
        raise NotationError(f"expected cards or their text, not {type(cards).__name__}")
    items = _listed(cards, MAX_TEXT)
    rows = [item for item in items if _is_row(item)]
    if not rows or len(rows) < len(items):
        return [[(f"card {place}", card) for place, card in enumerate(items, 1)]]
    return [
        [
            (f"row {number}, card {place}", card)
            for place, card in enumerate(_listed(row, MAX_TEXT // len(rows)), 1)
        ]
        for number, row in enumerate(rows, 1)
    ]


def _is_row(item: object) -> TypeGuard[Iterable[object]]:
    return not isinstance(item, str | bytes) and isinstance(item, Iterable)


def _listed(items: Iterable[object], most: int) -> list[object]:
    listed = list(islice(items, most + 1))
    if len(listed) > most:
        raise NotationError(f"there are more than {MAX_TEXT:,} cards")
    return listed


def _grid_in_json(text: str) -> list[object]:
    import json

    try:
        grid = json.loads(text.lstrip("\ufeff")).get("grid")
    except (ValueError, RecursionError):
        raise NotationError(
            N_("the text begins as JSON, but is not valid JSON"), id="not-json"
        ) from None
    if not isinstance(grid, list):
        raise NotationError(N_('the JSON has no "grid" with a list of cards'), id="no-grid")
    return grid


def _cards(rows: list[list[_Entry]]) -> list[Card | None]:
    """Anything but different cards and empty cells is refused with its place."""
    found: list[Card | None] = []
    places: dict[Card, str] = {}
    for place, word in (entry for row in rows for entry in row):
        if word is None or (isinstance(word, str) and word in _EMPTY_MARKS):
            found.append(None)
            continue
        try:
            card = Card(word)  # type: ignore[arg-type]  # it refuses other types itself
        except NotationError as error:
            words = N_("{place}: {cause}", place=place, cause=error.words)
            raise NotationError(words, id=error.id) from None
        if card in places:
            words = N_(
                "{place}: {card} is repeated; it is also at {other}",
                place=place,
                card=card,
                other=places[card],
            )
            raise NotationError(words, id="repeated-card")
        places[card] = place
        found.append(card)
    return found


def _check_rows(sizes: list[int], *, is_text: bool) -> None:
    """Text may also be one long line, wrapped anywhere, or have its rows joined or broken."""
    is_strict = len(sizes) == SIDE or (len(sizes) > 1 and not is_text)
    if not is_strict and SIDE not in sizes:
        return
    start = 0
    for size in sizes:
        row, column = divmod(start, SIDE)
        keeps_to_rows = column + size <= SIDE or column == size % SIDE == 0
        if size != SIDE and (is_strict or not keeps_to_rows):
            if size < SIDE and not column:
                words = N_(
                    "row {row} has only {count} of its 5 cards (write -- for an empty cell)",
                    row=row + 1,
                    count=size,
                )
            else:
                words = N_("row {row} has {count} cards, not 5", row=row + 1, count=column + size)
            raise NotationError(words, id="bad-row")
        start += size


def _counted(found: list[Card | None], count: int, *, gaps: bool) -> tuple[Card | None, ...]:
    if len(found) != count:
        counts = {"count": count, "found": len(found)}
        words = N_("expected {count} cards, found {found}", **counts)
        if gaps and len(found) < count:
            words = N_(
                "expected {count} cards, found {found} (write -- for an empty cell)", **counts
            )
        raise NotationError(words, id="bad-count")
    return tuple(found)
