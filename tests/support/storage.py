"""A stand-in for web/ui/storage.js. tests/browser/test_storage.py holds both to the same cases."""


class StandInStorage:
    """`shared` stands for `localStorage`, and `own` for one tab's `sessionStorage`."""

    def __init__(self, shared):
        self.shared, self.own, self.is_full = shared, {}, False
        self._unsaved = {}

    def read(self, names):
        keys = [*self.shared, *self._unsaved]
        return {
            name: {
                key: text
                for key in (keys if name.endswith("/") else [name])
                if key.startswith(name) and (text := self._get(key)) is not None
            }
            for name in names
        }

    @property
    def is_unsaved(self):
        return any(not key.startswith("tab/") for key in self._unsaved)

    def write(self, writes):
        stale = self.stale(writes)
        for key, write in writes.items():
            if self._is_overtaken(key):
                del self._unsaved[key]
            if key not in stale and (
                "copy" not in write or self._put(write["copy"], {"text": self._get(key)})
            ):
                self._put(key, write)
        for entry in [*self._unsaved.items()]:
            self._put(*entry)
        return "conflict" if stale else "full" if self.is_unsaved else None

    def write_all_or_none(self, writes):
        if self.stale(writes):
            return "conflict"
        if not all(self._fits(key, write["text"]) for key, write in writes.items()):
            return "full"
        for key, write in writes.items():
            self._put(key, write)
        return None

    def write_in_another_tab(self, key, text):
        self.shared[key] = text

    def stale(self, writes):
        return [
            key
            for key, write in writes.items()
            if self._is_overtaken(key) or write.get("old", ...) not in (..., self._get(key))
        ]

    def _is_overtaken(self, key):
        return self._unsaved.get(key, {}).get("old", ...) not in (..., self._area(key).get(key))

    def _area(self, key):
        return self.own if key.startswith("tab/") else self.shared

    def _get(self, key):
        return self._unsaved[key]["text"] if key in self._unsaved else self._area(key).get(key)

    def _fits(self, key, text):
        is_growing = text is not None and len(text) > len(self._area(key).get(key, ""))
        return not (self.is_full and is_growing and self._area(key) is self.shared)

    def _put(self, key, write):
        text = write["text"]
        fits = self._fits(key, text) and not self._is_overtaken(key)
        if not fits and "cache/" not in key:
            self._unsaved[key] = self._unsaved.get(key, write) | {"text": text}
            return False
        self._unsaved.pop(key, None)
        if text is None or not fits:
            self._area(key).pop(key, None)
        else:
            self._area(key)[key] = text
        return True
