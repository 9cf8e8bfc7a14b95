"""Friends' results in storage. Each has a key of its own, so that two tabs cannot lose one."""

import json
from collections.abc import Iterable, Mapping

from poker_squares.core.rules import Rules
from poker_squares.links import Link, as_name
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.tab import Entry, Rival
from poker_squares.page.storage import RIVAL, Storage
from poker_squares.records.friends import Result, person
from poker_squares.records.record import Par, Record
from poker_squares.ui.storage import fields_of

RENAMED = f"{RIVAL}renamed"
"""Holds the names that the player has corrected, so that later links are corrected too."""
_MOST_FORMER_NAMES = 50


def read(texts: Mapping[str, str]) -> dict[str, Result]:
    """The results among these texts, by key, in the order in which they arrived."""
    results = {
        key: result._replace(name=as_name(result.name))
        for key, text in texts.items()
        if key.startswith(RIVAL) and (result := Result.from_text(key.removeprefix(RIVAL), text))
    }
    return dict(sorted(results.items(), key=lambda entry: (entry[1].added, entry[0])))


def counted(texts: Mapping[str, str]) -> dict[str, Result]:
    """The results that count: each friend's first on a deal. One with no name may be anyone's."""
    firsts: dict[object, tuple[str, Result]] = {}
    for key, result in read(texts).items():
        firsts.setdefault((result.rules, result.deal, person(result.name) or key), (key, result))
    return dict(firsts.values())


def entries(storage: Storage, rules: Rules, deal: int) -> tuple[Entry, ...]:
    """The results that count on a deal, with their totals, best first."""
    results = counted(storage.latest(f"{RIVAL}{deal}/")).items()
    found = (
        Entry(result.name, result.layout(), key) for key, result in results if result.rules == rules
    )
    return tuple(sorted(found, key=lambda entry: -entry.layout.total))


def named(storage: Storage, name: str, key: str = "") -> dict[str, Result]:
    """All the results of one friend. Those without a name may be anyone's, so `key` picks one."""
    results = read(storage.latest(RIVAL if name else key))
    return {key: result for key, result in results.items() if person(result.name) == person(name)}


def corrections(text: str | None) -> dict[str, str]:
    """The corrected name for each person, from what `RENAMED` holds."""
    names = fields_of(text).items()
    return {person(old): as_name(new) for old, new in names if isinstance(new, str)}


def set_own_name(exchange: Exchange, name: str) -> None:
    """Links that went out under the old name are still the player's own."""
    settings, old = exchange.settings, exchange.settings.text("name")
    if old and not name.startswith(old):  # else it is still being typed
        former = [*dict.fromkeys([*settings.text("former_names").splitlines(), old])]
        settings["former_names"] = "\n".join(former[-_MOST_FORMER_NAMES:])
    settings["name"] = name


def may_be_own(exchange: Exchange, name: str) -> bool:
    """Whether a link of the player's can have this name: one of theirs, its start, or none."""
    names = exchange.settings.text("name"), *exchange.settings.text("former_names").splitlines()
    return any(person(own).startswith(person(name)) for own in names)


def is_own(exchange: Exchange, result: Result) -> bool:
    """Whether a result has the player's name and grid. A friend may well have either."""
    if not may_be_own(exchange, result.name):
        return False
    games = (record.game for record in exchange.storage.finished_on(result.rules, result.deal))
    return any(Par.of(game, game.grid).cells == result.cells for game in games)


def results_of(link: Link, rules: Rules, deal: int) -> list[Result]:
    return [
        Result(rules, deal, cells, name) for name, cells in ((link.name, link.beat), *link.others)
    ]


def keep(exchange: Exchange, link: Link, rules: Rules, deal: int) -> None:
    """Store those of a link's results that are new, and are not the player's own."""
    held = read(exchange.storage.load(f"{RIVAL}{deal}/"))
    results = (result for result in results_of(link, rules, deal) if not is_own(exchange, result))
    add(exchange, results, held)
    have_changed(exchange)


def add(exchange: Exchange, results: Iterable[Result], held: Mapping[str, Result]) -> int:
    """Store those results that are not among the `held`, and count them."""
    storage, added = exchange.storage, 0
    renamed = corrections(storage.text(RENAMED))
    owners: dict[object, dict[str, str]] = {}  # for each grid, the key of each person's result
    for key, result in held.items():
        owners.setdefault(result[:3], {})[person(result.name)] = key
    since = max([exchange.now, *(result.added + 1 for result in held.values())])
    for number, sent in enumerate(results):
        key, twins = RIVAL + sent.path, owners.setdefault(sent[:3], {})
        name = renamed.get(person(sent.name), sent.name)
        if key in held or person(name) in twins or (twins and not name):
            continue
        result = sent._replace(name=name, added=since + number)
        if nameless := twins.pop("", None):  # it has gained a name
            storage.change(nameless, None)
            added -= nameless not in held
            result = result._replace(added=held.get(nameless, result).added)
        storage.change(key, result.to_text())
        twins[person(name)] = key
        added += 1
    return added


def take_in(exchange: Exchange, texts: Mapping[str, str]) -> int:
    """Add an export's results and corrected names to those that are here. Count the new results."""
    storage, added = exchange.storage, 0
    here = storage.load(RIVAL)
    held, names = read(here), corrections(here.get(RENAMED))
    known = {(*result[:3], person(result.name)) for result in held.values()}
    for key, result in read(texts).items():
        is_here = key in held and held[key].cells == result.cells
        if not is_here and (*result[:3], person(result.name)) not in known:
            storage.change(RIVAL + result.path if key in here else key, result.to_text())
            added += 1
    correct(storage, corrections(texts.get(RENAMED)) | names)
    return added


def drop_own(exchange: Exchange, records: Iterable[Record]) -> None:
    """Remove the results that imported games show to be the player's own."""
    held = read(exchange.storage.load(RIVAL)).items()
    keys = [(result[:3], key) for key, result in held if may_be_own(exchange, result.name)]
    deals = {deal for (_, deal, _), _ in keys}
    games = (record.game for record in records if record.game.deal in deals and record.game.is_over)
    own = {(game.rules, game.deal, Par.of(game, game.grid).cells) for game in games}
    for grid, key in keys:
        if grid in own:
            exchange.storage.change(key, None)


def correct(storage: Storage, names: Mapping[str, str]) -> None:
    if names != corrections(storage.now(RENAMED)):
        storage.change(RENAMED, json.dumps(names))


def have_changed(exchange: Exchange) -> None:
    """Have the table look up its score to beat again."""
    exchange.state.rival = Rival()
