"""Marking text for gettext. A message is one whole sentence, with its arguments in braces."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_catalogue = NullTranslations()
"""The player's language."""
_caches: list[Any] = []
_number_marks: dict[int, str] = {}


class English(str):
    """Text that programs get in English, and that can be said again in the player's language."""

    message: str
    arguments: Mapping[str, object]


def use(catalogue: NullTranslations, group_mark: str, decimal_mark: str) -> None:
    """Translate with this catalogue from now on, and write numbers with these marks."""
    global _catalogue, _number_marks
    _catalogue, _number_marks = catalogue, {ord(","): group_mark, ord("."): decimal_mark}
    for cache in _caches:
        cache.cache_clear()


def cached_words(size: int) -> Callable[[F], F]:
    """Like `lru_cache`, for results that hold words and are dropped when the language changes."""

    def decorate(function: F) -> F:
        _caches.append(cached := lru_cache(size)(function))
        return cast(F, cached)

    return decorate


def N_(message: str, /, **arguments: object) -> English:
    """Mark a message now, to be `translated` where a player is shown it.

    Its arguments are given either now or then.
    """
    english = English(message.format_map(arguments) if arguments else message)
    english.message, english.arguments = message, arguments
    return english


def _(message: str, /, **arguments: object) -> str:
    return _filled(_catalogue.gettext(message), arguments)


def pgettext(context: str, message: str) -> str:
    """Translate a word that English uses in two senses, in the sense that `context` names."""
    return _catalogue.pgettext(context, message)


def ngettext(one: str, many: str, count: int, /, **arguments: object) -> str:
    """The form of a message that suits `count`, which is also its argument `{count}`."""
    return _filled(_catalogue.ngettext(one, many, abs(count)), {"count": count, **arguments})


def translated(text: str, /, **arguments: object) -> str:
    if isinstance(text, English):
        return _filled(_catalogue.gettext(text.message), arguments or text.arguments)
    return text


def numeral(number: float, form: str) -> str:
    """A number as `format` writes it, with the region's marks for thousands and decimals."""
    return format(number, form).translate(_number_marks)


def sentence(words: str) -> str:
    """Words that can also follow a colon, as a sentence of their own."""
    return f"{capitalised(words)}."


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


class _Number(int):
    def __format__(self, form: str) -> str:
        return numeral(int(self), form)


def _filled(message: str, arguments: Mapping[str, object]) -> str:
    said = {name: translated(v) if isinstance(v, English) else v for name, v in arguments.items()}
    if ":,}" in message:
        said |= {name: _Number(value) for name, value in said.items() if isinstance(value, int)}
    return message.format_map(said)
