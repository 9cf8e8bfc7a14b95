"""Reading all the stored games, a slice at a time."""

from collections.abc import Mapping
from typing import NamedTuple

from poker_squares.page.exchange import load_keys
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import CACHE, DAILIES, GAMES
from poker_squares.records.archive import TEXT_A_SLICE
from poker_squares.records.record import Record
from poker_squares.records.summary import EDITION, Outcome, digest, sealed, unsealed

_DIGESTS_A_SLICE = 2_000
_WORTH_WRITING = 25
"""With fewer outcomes than this missing from the summary, replaying them is as quick."""


class Stored(NamedTuple):
    texts: dict[str, str]
    games: dict[str, Outcome]
    """Those of the texts that could be read."""


def records(texts: Mapping[str, str]) -> TaskSteps[dict[str, Record]]:
    """Parse stored texts into records, by key, passing over those that cannot be read."""
    found, work = {}, TEXT_A_SLICE
    for key, text in texts.items():
        if work >= TEXT_A_SLICE:
            storage, work = (yield from load_keys()).storage, 0
        if record := storage.read(key, text):
            found[key] = record
        work += len(text)
    return found


def outcomes() -> TaskSteps[Stored]:
    summaries = {folder: f"{CACHE}summary/{folder.rstrip('/')}" for folder in (GAMES, DAILIES)}
    storage = (yield from load_keys(*summaries, *summaries.values())).storage
    stored = Stored({}, {})
    for folder, key in summaries.items():
        texts = storage.load(folder)
        stored.texts.update(texts)
        stored.games.update((yield from _summarised(texts, key, storage.text(key) or "")))
    return stored


def _summarised(texts: dict[str, str], key: str, summary: str) -> TaskSteps[dict[str, Outcome]]:
    known = {mark: Outcome._make(row) for mark, row in unsealed(summary, EDITION).items()}
    digests = {}
    for name, text in texts.items():
        digests[name] = digest(text)
        if len(digests) % _DIGESTS_A_SLICE == 0:
            yield
    missing = [name for name, mark in digests.items() if mark not in known]
    # A few hundred at a time, since a replayed game takes far more memory than its outcome.
    for start in range(0, len(missing), 200):
        read = yield from records({name: texts[name] for name in missing[start : start + 200]})
        known.update((digests[name], Outcome.of(record)) for name, record in read.items())
    games = {name: known[mark] for name, mark in digests.items() if mark in known}
    if sum(name in games for name in missing) >= _WORTH_WRITING:
        storage = (yield from load_keys()).storage
        storage.put(key, sealed({digests[name]: game for name, game in games.items()}, EDITION))
    return games
