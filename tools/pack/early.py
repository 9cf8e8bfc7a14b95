"""What the page says before Python has started, in every language."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter
from unittest.mock import patch

from poker_squares.page.views.early import early_sheets, empty_table
from poker_squares.text import languages
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child
from tools.messages import extracted


def early_words(catalogues: Mapping[str, bytes]) -> str:
    """Write a tag with each language's loading messages and empty table, by their English."""
    messages = [str(message.id) for message in extracted("javascript") if message.id]
    english = [*_texts(empty_table())]
    words = {}
    for code in each_language(catalogues):
        pairs = [*zip(english, _texts(empty_table()), strict=True)]
        pairs += [(text, _unfilled(text)) for text in messages]
        words[code] = {old: new for old, new in pairs if old != new}
    return _as_tag("words", words)


def early_panels(catalogues: Mapping[str, bytes], single_file: str | None) -> str:
    return _as_tag("early", {code: early_sheets(single_file) for code in each_language(catalogues)})


def language_names(catalogues: Mapping[str, bytes]) -> dict[str, str]:
    return dict(sorted((code, languages.own_name(code)) for code in each_language(catalogues)))


def each_language(catalogues: Mapping[str, bytes]) -> Iterator[str]:
    """Make the engine speak each language in turn, ending with English, and yield its code."""
    with tempfile.TemporaryDirectory() as folder, patch.object(languages, "FOLDER", Path(folder)):
        for name, data in catalogues.items():
            Path(folder, name).write_bytes(data)
        for code in [*(Path(name).stem for name in catalogues), languages.ENGLISH]:
            languages.speak(code)
            yield code


def _unfilled(message: str) -> str:
    """Translate a message and keep its placeholders, for the page's scripts to fill in."""
    names = [field[1] for field in Formatter().parse(message) if field[1]]
    return _(message, **{name: f"{{{name}}}" for name in names})


def _texts(child: Child) -> Iterator[str]:
    if isinstance(child, tuple):
        _tag, attributes, children = child
        yield str(attributes.get("aria-label", ""))
        for inner in children:
            yield from _texts(inner)
    elif isinstance(child, str):
        yield child


def _as_tag(id: str, data: object) -> str:
    text = json.dumps(data, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    return f'<script type="application/json" id="{id}">{text}</script>'
