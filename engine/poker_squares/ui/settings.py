"""The player's settings, each under a key of its own so that two tabs do not undo each other."""

from collections.abc import Iterable

from poker_squares.ui.storage import Store

_SWITCH = ("off", "on")
# The values of each, with its default first.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "goal": ("points", "win"),
    "four_colour": _SWITCH,
    "sound": _SWITCH,
    "auto_turn": _SWITCH,
    "winnable": _SWITCH[::-1],
    "shortcuts": _SWITCH[::-1],
    "storage_warning": _SWITCH[::-1],
}
# Each of these holds the ids of things that are said only once, and have been.
_SAID = ("prompts", "warned")
KEYS = {
    name: f"setting/{name}"
    for name in (
        *CHOICES,
        *_SAID,
        "house",
        "former_house",
        "lang",
        "overruled",
        "name",
        "former_names",
        "opponent",
    )
}


class Settings:
    def __init__(self, storage: Store) -> None:
        self._storage = storage
        storage.need(*KEYS.values())

    def __getitem__(self, name: str) -> str:
        value = self.text(name)
        return value if value in CHOICES[name] else CHOICES[name][0]

    def __setitem__(self, name: str, value: str) -> None:
        self._storage.put(KEYS[name], value)

    def change(self, name: str, value: str) -> None:
        """Set one that holds the player's work, which must not replace another tab's."""
        self._storage.change(KEYS[name], value)

    def is_on(self, name: str) -> bool:
        return self[name] == "on"

    def is_stored(self, name: str) -> bool:
        return self._storage.now(KEYS[name]) is not None

    def text(self, name: str) -> str:
        return self._storage.now(KEYS[name]) or ""

    def ids(self, name: str) -> set[str]:
        return set(self.text(name).split())

    def set_ids(self, name: str, ids: Iterable[str]) -> None:
        self[name] = " ".join(sorted(ids))

    def overrules(self, name: str, asked: str) -> bool:
        """Whether the player has chosen against this value of a link's "theme" or "lang"."""
        return f"{name}={asked}" in self.ids("overruled")

    def overrule(self, name: str, asked: str | None) -> None:
        """Note which one value of a link's "theme" or "lang" is overruled, or that none is."""
        before = self.ids("overruled")
        after = {id for id in before if not id.startswith(name)}
        if asked:
            after.add(f"{name}={asked}")
        if after != before:
            self.set_ids("overruled", after)
