"""The frame of marking's pages, and their tables."""

from collections.abc import Iterable
from pathlib import Path

from poker_squares.markup import Child, Element, as_html, el, table

_STYLE = Path(__file__).with_name("pages.css")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def document(title: str, name: str, about: str, *body: Child, mark: Child = None) -> bytes:
    """Return a whole page, which loads nothing and runs nothing."""
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        f"{as_html(el('title', {}, title))}<style>{_STYLE.read_text(encoding='utf-8')}</style>"
    )
    header = el("header", {}, el("div", {}, el("h1", {}, name), el("p", {}, about)), mark)
    shown = as_html(el("body", {}, el("main", {}, header, *body)))
    page = f'<!doctype html>\n<html lang="en"><head>{head}</head>{shown}</html>\n'
    return page.encode(errors="backslashreplace")


def wide_table(headings: Iterable[str], rows: Iterable[Element]) -> Element:
    """Make a table that scrolls sideways on a narrow screen."""
    return el("div", {"class": "scrolls", "tabindex": 0}, table(headings, rows, {}))
