"""The browser's storage, as Python sees it: loaded on demand, and written by the reply.

Python runs in a worker, which cannot reach `localStorage`, and sending all of it with every request
would be slow. So a request brings only some keys. When the engine asks for one that was not
brought, `NotLoadedError` ends the request. Nothing has changed by then, because a request works on
a copy of the state. The page reads the missing keys and sends the same request again.

Writes go the other way: they are collected here, and the page makes them when it gets the reply.
So only `latest` and `now` see a request's own writes. A write may name the text that it expects to
replace, which is how two tabs notice each other.
"""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import chain, count
from typing import Any

from poker_squares.records.summary import digest
from poker_squares.ui.protocol import Write

# A name that ends in a slash stands for every key that begins with it.
TAB = "tab/"
"""The page keeps these for one tab alone."""
LAB, BOTS, DRAFTS = "lab/", "lab/bot/", "draft/"
BESIDE = "~"
"""In a key, it comes before the name of a second version."""


class NotLoadedError(Exception):
    def __init__(self, names: list[str]) -> None:
        super().__init__(names)
        self.names = names


class Store:
    def __init__(self, loaded: Mapping[str, Mapping[str, str]]) -> None:
        self._loaded = loaded
        self.writes: dict[str, Write] = {}

    def load(self, *names: str) -> dict[str, str]:
        if missing := [name for name in names if name not in self._loaded]:
            raise NotLoadedError(missing)
        return {key: text for name in names for key, text in self._loaded[name].items()}

    def text(self, key: str) -> str | None:
        """What a key held when the request was sent."""
        self.need(key)
        return self._loaded[self._brought_under(key)].get(key)

    def need(self, *keys: str) -> None:
        """Ask at once for all of these that have not come, by themselves or with a folder."""
        if missing := [key for key in keys if not self._brought_under(key)]:
            raise NotLoadedError(missing)

    def _brought_under(self, name: str) -> str:
        while name and name not in self._loaded:
            name = name[: name.rfind("/", 0, -1) + 1]
        return name

    def now(self, key: str) -> str | None:
        """What a key will hold once this request's writes are made."""
        return self.writes[key]["text"] if key in self.writes else self.text(key)

    def latest(self, name: str) -> dict[str, str]:
        """Load keys as they will be once this request's writes are made."""
        texts = self.load(name)
        for key, write in self.writes.items():
            if key == name or (name.endswith("/") and key.startswith(name)):
                texts[key] = write["text"] or ""
        return {key: text for key, text in texts.items() if text}

    def put(self, key: str, text: str | None) -> None:
        """Write, or with None delete, whatever the key holds. It is not for anybody's work."""
        self.writes[key] = {"text": text}

    def replace(self, key: str, old: str | None, text: str | None) -> None:
        """Write, or with None delete, but only if the key still holds `old`."""
        self.writes.setdefault(key, {"old": old, "text": text})["text"] = text

    def change(self, key: str, text: str | None) -> None:
        """Write, or with None delete, but only if the key still holds what the request brought."""
        if text != self.now(key):
            self.replace(key, self.text(key), text)

    def keep(self, key: str, text: str, seen: Mapping[str, object]) -> str:
        """Store work in hand, as fields in JSON, and return the key that it is now under.

        `seen` has the fields as they were before this change. If another tab has since written
        others, its work stays as it is, and this goes to a key beside it.
        """
        held = self.now(key)
        if held != text and any(seen.get(name) != old for name, old in fields_of(held).items()):
            key = beside(key, text)
        self.change(key, text)
        return key


def beside(key: str, text: str) -> str:
    """A key for another version of what is under `key`. It is the same for the same text."""
    return f"{key.partition(BESIDE)[0]}{BESIDE}{digest(text)}"


def unused_name(name: str, taken: Collection[object], longest: int) -> str:
    """The name, with a number after it if it is taken."""
    numbered = (f"{name[: longest - 5]} {number}" for number in count(2))
    return next(other for other in chain([name], numbered) if other not in taken)


def fields_of(text: str | None) -> dict[str, Any]:
    """The JSON object in a stored text. Anything else has no fields."""
    with suppress(ValueError, RecursionError):
        if text and isinstance(fields := json.loads(text), dict):
            return fields
    return {}
