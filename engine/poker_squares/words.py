"""Marking text for gettext. A message is one whole sentence, with its arguments in braces."""

from __future__ import annotations

from collections.abc import Mapping
from gettext import NullTranslations

catalogue = NullTranslations()
"""The player's language."""


class English(str):
    """Text that programs get in English, and that can be said again in the player's language."""

    message: str
    arguments: Mapping[str, object]


def N_(message: str, /, **arguments: object) -> English:
    """Mark a message now, to be `translated` where a player is shown it.

    Its arguments are given either now or then.
    """
    english = English(message.format_map(arguments) if arguments else message)
    english.message, english.arguments = message, arguments
    return english


def _(message: str, /, **arguments: object) -> str:
    return _filled(catalogue.gettext(message), arguments)


def ngettext(one: str, many: str, count: int, /, **arguments: object) -> str:
    """The form of a message that suits `count`, which is also its argument `{count}`."""
    return _filled(catalogue.ngettext(one, many, count), {"count": count, **arguments})


def translated(text: str, /, **arguments: object) -> str:
    if isinstance(text, English):
        return _filled(catalogue.gettext(text.message), arguments or text.arguments)
    return text


def sentence(words: str) -> str:
    """Words that can also follow a colon, as a sentence of their own."""
    return f"{capitalised(words)}."


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _filled(message: str, arguments: Mapping[str, object]) -> str:
    said = {name: translated(v) if isinstance(v, English) else v for name, v in arguments.items()}
    return message.format_map(said)
