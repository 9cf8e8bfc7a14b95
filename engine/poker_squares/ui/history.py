"""Undo for all that is stored but a game, whose own moves are its history.

A step is what some keys held before and after a change. The steps are kept in the tab's own
storage, so they outlast a reload. Each belongs to a scope, such as the friends or one draft, and
the steps of a scope are undone latest first.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from poker_squares.text.messages import _
from poker_squares.ui.notices import Notice, Offer
from poker_squares.ui.storage import Store, fields_of

_MOST_STEPS = 100


class UndoStep(NamedTuple):
    scope: str
    id: str
    text: str
    """What the user is told of it."""
    changes: Mapping[str, list[str | None]]
    """For each key, what the step would put back, and what it expects to find."""
    is_undone: bool = False


class History:
    def __init__(self, store: Store, key: str) -> None:
        self._store, self.key = store, key

    @contextmanager
    def step(self, scope: str, id: str, text: str) -> Iterator[None]:
        """Make a step of whatever is changed within."""
        store = self._store
        earlier = {key: write["text"] for key, write in store.writes.items()}
        yield
        changes = {
            key: [before, write["text"]]
            for key, write in store.writes.items()
            if "old" in write and (before := earlier.get(key, write["old"])) != write["text"]
        }
        if changes:
            self._write([*self._without_undone(scope), UndoStep(scope, id, text, changes)])

    def last(self, scope: str) -> UndoStep | None:
        """The step that Undo would take back."""
        done = (
            step for step in reversed(self._read()) if step.scope == scope and not step.is_undone
        )
        return next(done, None)

    def offer(self, scope: str) -> Notice:
        """The words of the last step, with Undo."""
        step = self.last(scope)
        undo = Offer("undo", _("Undo"), "undo_step", {"scope": scope})
        return Notice(step.text, step.id, offers=(undo,)) if step else Notice()

    def turn(self, scope: str, *, is_redo: bool = False) -> Notice | None:
        """Undo or redo a step, if there is one. What has been written since is never replaced."""
        steps = self._read()
        due = [
            n for n, step in enumerate(steps) if (step.scope, step.is_undone) == (scope, is_redo)
        ]
        if not due:
            return None
        step, turned = steps[number := due[0 if is_redo else -1]], {}
        self._store.need(*step.changes)
        for key, (wanted, expected) in step.changes.items():
            held = self._store.now(key)
            with suppress(LookupError):
                text = wanted if held in (wanted, expected) else _merged(wanted, expected, held)
                self._store.change(key, text)
                turned[key] = [held, text]
        steps[number : number + 1] = [step._replace(changes=turned, is_undone=not is_redo)]
        self._write([step for step in steps if step.changes])
        if len(turned) < len(step.changes):
            return Notice(_("This has changed since, and the newer work is kept."), "changed-since")
        redo = Offer("redo", _("Redo"), "redo_step", {"scope": scope})
        return Notice() if is_redo else Notice(_("Undone."), "undone", offers=(redo,))

    def follow(self, scope: str, key: str) -> None:
        """Add this request's write of a key to the last step, so that it can still be undone."""
        last, steps = self.last(scope), self._without_undone(scope)
        if last and key in last.changes and last.changes[key][1] == self._store.text(key):
            changes = {**last.changes, key: [last.changes[key][0], self._store.now(key)]}
            number = max(n for n, step in enumerate(steps) if step.scope == scope)
            steps[number] = last._replace(changes=changes)
        self._write(steps)

    def forget(self, scope: str = "") -> None:
        """Drop the steps of a scope, or all of them, because the user has moved on."""
        self._write([step for step in self._read() if scope and step.scope != scope])

    def _without_undone(self, scope: str) -> list[UndoStep]:
        return [step for step in self._read() if not (step.scope == scope and step.is_undone)]

    def _read(self) -> list[UndoStep]:
        with suppress(ValueError, TypeError):
            return [UndoStep(*fields) for fields in json.loads(self._store.now(self.key) or "[]")]
        return []

    def _write(self, steps: list[UndoStep]) -> None:
        text = json.dumps(steps[-_MOST_STEPS:]) if steps else None
        if text != self._store.now(self.key):
            self._store.put(self.key, text)


def _merged(wanted: str | None, expected: str | None, held: str | None) -> str:
    """Put back a step's own fields among the later ones. Raises LookupError if any is in both."""
    old, new, now = map(fields_of, (wanted, expected, held))
    names = [name for name in old | new if old.get(name) != new.get(name)]
    if not (names and now and expected) or any(now.get(name) != new.get(name) for name in names):
        raise LookupError
    fields = now | {name: old.get(name) for name in names}
    return json.dumps({name: value for name, value in fields.items() if value is not None})
