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

    def write(self, writes):
        stale = self._stale(writes)
        for key, write in writes.items():
            if key not in stale and (
                "copy" not in write or self._put(write["copy"], self._get(key))
            ):
                self._put(key, write["text"])
        is_saved = not writes or all(self._put(*entry) for entry in [*self._unsaved.items()])
        return "conflict" if stale else None if is_saved else "full"

    def write_all_or_none(self, writes):
        if self._stale(writes):
            return "conflict"
        if not all(self._fits(key, write["text"]) for key, write in writes.items()):
            return "full"
        for key, write in writes.items():
            self._put(key, write["text"])
        return None

    def _stale(self, writes):
        return {
            key
            for key, write in writes.items()
            if write.get("old", ...) not in (..., self._get(key))
        }

    def _area(self, key):
        return self.own if key.startswith("tab/") else self.shared

    def _get(self, key):
        return self._unsaved[key] if key in self._unsaved else self._area(key).get(key)

    def _fits(self, key, text):
        is_growing = text is not None and len(text) > len(self._area(key).get(key, ""))
        return not (self.is_full and is_growing and self._area(key) is self.shared)

    def _put(self, key, text):
        fits = self._fits(key, text)
        if not fits and "cache/" not in key:
            self._unsaved[key] = text
            return False
        self._unsaved.pop(key, None)
        if text is None or not fits:
            self._area(key).pop(key, None)
        else:
            self._area(key)[key] = text
        return True
