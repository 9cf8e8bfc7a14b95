"""The names that the player has given to house rules.

Two settings hold them, each as JSON of names by rule text. `house` has the rules that are kept,
and offered under "Choose a game". `former_house` has those that were edited or removed since, so
that their games can still be told by name.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from poker_squares.core.rules import RULES, Rules, as_rules, is_preset
from poker_squares.records.archive import MOST_NAMES
from poker_squares.text.messages import _, translated
from poker_squares.ui.settings import Settings
from poker_squares.ui.storage import fields_of, unused_name

MAX_NAME = 30
_KEPT, _FORMER = "house", "former_house"


def kept(settings: Settings) -> dict[Rules, str]:
    """The rules that are kept, with their names, in order of name."""
    return _readable(settings.text(_KEPT)).copy()


def title_of(rules: Rules, settings: Settings) -> str:
    """The name of a rule set: the player's own, a former one, or its usual title."""
    if is_preset(rules):
        return translated(rules.title)
    if name := _readable(settings.text(_KEPT)).get(rules):
        return name
    former = _readable(settings.text(_FORMER)).get(rules)
    return _("{name} (old rules)", name=former) if former else translated(rules.title)


def stored(settings: Settings) -> tuple[dict[str, object], dict[str, object]]:
    """The kept and the former names by rule text, with any that only a later release can read."""
    return fields_of(settings.text(_KEPT)), fields_of(settings.text(_FORMER))


def keep(rules: Rules, name: str, settings: Settings) -> None:
    names, former = stored(settings)
    former.pop(str(rules), None)
    _store(names | {str(rules): name[:MAX_NAME]}, former, settings)


def retire(rules: Rules, settings: Settings) -> None:
    """Take rules off the list, and remember their name for the games played under them."""
    names, former = stored(settings)
    if name := names.pop(str(rules), None):
        _store(names, dict([*former.items(), (str(rules), name)][-MOST_NAMES:]), settings)


def take_in(new: Mapping[Rules, str], new_former: Mapping[Rules, str], settings: Settings) -> int:
    """Add names from an export to rules that have none here. Returns how many had no room."""
    names, former = stored(settings)
    left_out = 0
    for held, arriving in ((names, new), (former, new_former)):
        for rules, name in arriving.items():
            if (text := str(rules)) in names or text in held:
                continue
            if len(held) < MOST_NAMES:
                taken = [*names.values()] if held is names else []
                held[text] = unused_name(name[:MAX_NAME], taken, MAX_NAME)
            else:
                left_out += 1
    _store(names, {text: name for text, name in former.items() if text not in names}, settings)
    return left_out


def take_from_link(rules: Rules, name: str, settings: Settings) -> None:
    """Keep a friend's name for house rules, unless they have or once had one here."""
    is_taken = name in (translated(preset.title) for preset in RULES.values())
    if not (is_taken or any(str(rules) in names for names in stored(settings))):
        take_in({rules: name}, {}, settings)


def _store(names: dict[str, object], former: dict[str, object], settings: Settings) -> None:
    for setting, value in ((_KEPT, names), (_FORMER, former)):
        if value != fields_of(settings.text(setting)):
            settings.change(setting, json.dumps(value))


@lru_cache(maxsize=2)
def _readable(stored_text: str) -> dict[Rules, str]:
    """Rules that only a later release can read are passed over, and stay stored."""
    found = {}
    for text, name in sorted(
        fields_of(stored_text).items(), key=lambda entry: str(entry[1]).lower()
    ):
        with suppress(ValueError):
            found[as_rules(text)] = str(name)[:MAX_NAME]
    return {rules: name for rules, name in found.items() if name and not is_preset(rules)}
