"""The parts of marking's pages. Text is escaped unless it is `Html`, which only `tag` makes."""

from collections.abc import Iterable, Mapping
from html import escape
from pathlib import Path

from poker_squares.core.cards import RANKS, SUIT_SIGNS, Card
from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.grid import Grid

_STYLE = Path(__file__).with_name("pages.css")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class Html(str):
    """Markup that is safe to put in a page."""


def tag(name: str, /, *children: object, **attributes: str) -> Html:
    """Make an element. The name may end in classes, as in "td.best"."""
    name, *classes = name.split(".")
    attributes |= {"class": " ".join(classes)} if classes else {}
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    inner = "".join(one if isinstance(one, Html) else escape(str(one)) for one in children)
    return Html(f"<{name}{written}>{inner}</{name}>")


def document(title: str, *body: Html) -> bytes:
    """Return a whole page, which loads nothing and runs nothing."""
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"{tag('title', title)}<style>{_STYLE.read_text(encoding='utf-8')}</style>"
    )
    page = f'<!doctype html>\n<html lang="en"><head>{head}</head>{tag("body", tag("main", *body))}'
    page += "</html>\n"
    return page.encode(errors="backslashreplace")


def table(head: Iterable[object], rows: Iterable[Html]) -> Html:
    """Make a table that scrolls sideways on a narrow screen."""
    heading = tag("thead", tag("tr", *(tag("th", text, scope="col") for text in head)))
    return tag("div.scrolls", tag("table", heading, tag("tbody", *rows)), tabindex="0")


def row(name: object, cells: Iterable[object], kind: str = "") -> Html:
    return tag(f"tr{kind}", tag("th", name, scope="row"), *(tag("td", cell) for cell in cells))


def card_text(card: Card) -> str:
    return RANKS[card.rank].replace("T", "10") + SUIT_SIGNS[card.suit]


def grid_picture(grid: Grid, notes: Mapping[Cell, tuple[str, str]] | None = None) -> Html:
    """Draw a grid. `notes` gives some cells a class and a word, which goes beside any card."""
    cells = []
    for cell, card in zip(CELLS, grid, strict=True):
        if card:
            note = tag("small", notes[cell][1]) if notes and cell in notes else ""
            kind = "span.card.red" if card[1] in "DH" else "span.card"
            cells.append(tag(kind, card_text(card), note))
        elif notes and cell in notes:
            cells.append(tag(f"span.{notes[cell][0]}", notes[cell][1]))
        else:
            cells.append(tag("span", cell))
    return tag("div.grid", *cells)
