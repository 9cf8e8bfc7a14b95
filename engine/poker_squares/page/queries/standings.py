"""Standings on a deal, and the player's record against each friend."""

from collections import defaultdict
from typing import NamedTuple

from poker_squares.core.rules import Rules
from poker_squares.page.exchange import load_keys
from poker_squares.page.saves import friends, history
from poker_squares.page.state.tab import Entry
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import RIVAL, names_for
from poker_squares.records.career import Tally
from poker_squares.records.friends import person
from poker_squares.records.record import Record
from poker_squares.records.summary import Outcome

_RESULTS_A_SLICE = 20


class Friend(NamedTuple):
    name: str
    tally: Tally


class SharedDeal(NamedTuple):
    rules: Rules
    deal: int
    results: int
    own_total: int | None


def results_on(rules: Rules, deal: int) -> TaskSteps[tuple[tuple[Entry, ...], Record | None]]:
    """The friends' results, and the player's first finished game."""
    storage = (yield from load_keys(f"{RIVAL}{deal}/", *names_for(deal))).storage
    return friends.entries(storage, rules, deal), next(iter(storage.finished_on(rules, deal)), None)


def records_against() -> TaskSteps[tuple[list[Friend], list[SharedDeal]]]:
    """Each friend, most played first, and each deal that has results, latest first.

    A deal counts once for a friend, by their first result, if the player's game was unassisted.
    """
    games = (yield from history.outcomes()).games
    own: dict[tuple[str, str], Outcome] = {}
    for key, game in sorted(games.items(), key=lambda entry: entry[1].started):
        if game.hands:
            own.setdefault((key.split("/")[1], game.rules), game)
    texts = (yield from load_keys(RIVAL)).storage.load(RIVAL)
    names: dict[str, str] = {}
    margins: defaultdict[str, list[int]] = defaultdict(list)
    deals: dict[object, SharedDeal] = {}
    for number, result in enumerate(friends.counted(texts).values(), 1):
        mine = own.get(deal := (str(result.deal), str(result.rules)))
        count = deals.pop(deal).results if deal in deals else 0
        deals[deal] = SharedDeal(result.rules, result.deal, count + 1, mine.total if mine else None)
        if who := person(result.name):
            names.setdefault(who, result.name)
            if mine and not mine.assisted:
                margins[who].append(mine.total - result.layout().total)
        if number % _RESULTS_A_SLICE == 0:
            yield
    found = [Friend(name, Tally.of(margins[who])) for who, name in sorted(names.items())]
    return sorted(found, key=lambda friend: -sum(friend.tally)), [*deals.values()][::-1]
