"""Friends' results in storage. Each has a key of its own, so that two tabs cannot lose one."""

import json
from collections.abc import Mapping
from contextlib import suppress

from poker_squares.core.rules import Rules
from poker_squares.links import Link, as_name
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.tab import Entry, Rival
from poker_squares.page.storage.access import RIVAL, Storage
from poker_squares.records.friends import Result, person
from poker_squares.records.record import Par

RENAMED = f"{RIVAL}renamed"
"""Holds the names that the player has corrected, so that later links are corrected too."""


def read(texts: Mapping[str, str]) -> dict[str, Result]:
    """The results among these texts, by key, in the order in which they arrived."""
    results = {
        key: result._replace(name=as_name(result.name))
        for key, text in texts.items()
        if key.startswith(RIVAL) and (result := Result.from_text(key.removeprefix(RIVAL), text))
    }
    return dict(sorted(results.items(), key=lambda one: (one[1].added, one[0])))


def on_deal(storage: Storage, rules: Rules, deal: int) -> dict[str, Result]:
    results = read(storage.latest(f"{RIVAL}{deal}/"))
    return {key: result for key, result in results.items() if result.rules == rules}


def entries(storage: Storage, rules: Rules, deal: int) -> tuple[Entry, ...]:
    """The results on a deal with their totals, best first."""
    results = on_deal(storage, rules, deal).items()
    found = (Entry(result.name, result.layout(), key) for key, result in results)
    return tuple(sorted(found, key=lambda entry: -entry.layout.total))


def named(storage: Storage, name: str, key: str = "") -> dict[str, Result]:
    """All the results of one friend. Those without a name may be anyone's, so `key` picks one."""
    results = read(storage.latest(RIVAL if name else key))
    return {key: result for key, result in results.items() if person(result.name) == person(name)}


def corrections(text: str) -> dict[str, str]:
    """The corrected name for each person, from what `RENAMED` holds."""
    with suppress(ValueError, RecursionError):
        if isinstance(names := json.loads(text), dict):
            return {old: as_name(new) for old, new in names.items() if isinstance(new, str)}
    return {}


def keep(exchange: Exchange, link: Link, rules: Rules, deal: int) -> int:
    """Store those of a link's results that are new, and are not the player's own. Count them."""
    storage, added = exchange.storage, 0
    held = on_deal(storage, rules, deal)
    games = (one.game for one in storage.games_on(deal).values())
    own = {Par.of(one, one.grid).cells for one in games if one.is_over and one.rules == rules}
    renamed = corrections(storage.text(RENAMED) or "")
    for number, (name, cells) in enumerate(((link.name, link.beat), *link.others)):
        result = Result(rules, deal, cells, name, exchange.now + number)
        key, result = RIVAL + result.path, result._replace(name=renamed.get(person(name), name))
        twins = {key: person(one.name) for key, one in held.items() if one.cells == cells}
        owners = {*twins.values(), *([person(exchange.settings.text("name"))] * (cells in own))}
        nameless = next((key for key, owner in twins.items() if not owner), None)
        if nameless and name:
            key, result = nameless, held.pop(nameless)._replace(name=result.name)
        # Whoever passes standings on may know a person by another name.
        elif key in held or person(result.name) in owners or (owners and (link.others or not name)):
            continue
        storage.put(key, result.to_text())
        added += 1
    return added


def take_in(exchange: Exchange, texts: Mapping[str, str]) -> int:
    """Add an export's results and corrected names to those that are here. Count the new results."""
    storage, added = exchange.storage, 0
    here = storage.load(RIVAL)
    held, names = read(here), corrections(here.get(RENAMED, ""))
    known = {(one.rules, one.deal, one.cells, person(one.name)) for one in held.values()}
    for key, result in read(texts).items():
        identity = result.rules, result.deal, result.cells, person(result.name)
        if identity not in known and not (key in held and held[key].cells == result.cells):
            storage.put(RIVAL + result.path if key in here else key, result.to_text())
            added += 1
    if (merged := corrections(texts.get(RENAMED, "")) | names) != names:
        storage.put(RENAMED, json.dumps(merged))
    return added


def have_changed(exchange: Exchange) -> None:
    """Have the table look up its score to beat again."""
    exchange.state.rival = Rival()
