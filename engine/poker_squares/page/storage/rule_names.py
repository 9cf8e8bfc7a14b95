"""The house rules that the player has named. They are one setting: JSON, of names by rule text."""

import json
from contextlib import suppress
from functools import lru_cache

from poker_squares.core.rules import Rules, as_rules, is_preset
from poker_squares.page.storage.settings import Settings
from poker_squares.text.messages import translated

MAX_NAME = 30


def kept(settings: Settings) -> dict[Rules, str]:
    """In order of name."""
    return _readable(settings.text("house")).copy()


def title_of(rules: Rules, settings: Settings) -> str:
    return _readable(settings.text("house")).get(rules) or translated(rules.title)


def keep(rules: Rules, name: str, settings: Settings) -> None:
    settings["house"] = json.dumps(_names(settings.text("house")) | {str(rules): name[:MAX_NAME]})


def forget(rules: Rules, settings: Settings) -> None:
    names = _names(settings.text("house"))
    settings["house"] = json.dumps({text: names[text] for text in names if text != str(rules)})


def _names(stored: str) -> dict[str, object]:
    with suppress(ValueError, RecursionError):
        if isinstance(names := json.loads(stored or "{}"), dict):
            return names
    return {}


@lru_cache(maxsize=1)
def _readable(stored: str) -> dict[Rules, str]:
    """Rules that only a later release can read are passed over, and stay stored."""
    found = {}
    for text, name in sorted(_names(stored).items(), key=lambda one: str(one[1]).lower()):
        with suppress(ValueError):
            found[as_rules(text)] = str(name)[:MAX_NAME]
    return {rules: name for rules, name in found.items() if name and not is_preset(rules)}
