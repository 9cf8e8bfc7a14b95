import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from poker_squares import advise, arrange
from poker_squares.coach import advice
from poker_squares.coach.network import points, selection
from poker_squares.core.deals import dealt_cards


@pytest.fixture
def in_threads():
    """Map a function in threads that change places as often as they can."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(8) as pool:
        yield lambda function, cases: list(pool.map(function, cases))
    sys.setswitchinterval(interval)


def ask(deal, empty, effort):
    cards = dealt_cards(deal)
    return advise([*cards[:-empty], *[None] * empty], cards[-1], "box", effort)


def test_threads_share_the_remembered_advice(in_threads, monkeypatch):
    monkeypatch.setattr(advice, "_REMEMBERED", 2)
    monkeypatch.setattr(advice, "_recent", {})
    alone = [ask(deal, 1, "deep") for deal in range(1, 8)]
    assert in_threads(lambda deal: ask(deal, 1, "deep"), [*range(1, 8)] * 150) == alone * 150
    assert len(advice._recent) <= 2


def test_threads_share_a_network_as_it_loads_and_forgets(in_threads, monkeypatch):
    alone = [ask(deal, 12, "quick") for deal in range(1, 25)]
    monkeypatch.setattr(selection, "_networks", {})
    monkeypatch.setattr(points, "_MEMO_SIZE", 20)
    assert in_threads(lambda deal: ask(deal, 12, "quick"), range(1, 25)) == alone


def test_threads_arrange_as_one_does(in_threads):
    def briefly(deal):
        slices = iter(range(4, -1, -1))
        return arrange(dealt_cards(deal), until=lambda best: not next(slices))

    assert in_threads(briefly, [1, 2, 3] * 2) == [briefly(deal) for deal in (1, 2, 3)] * 2


def test_advice_can_be_sent_to_another_process():
    choices = ask(1, 12, "quick")
    for twin in (pickle.loads(pickle.dumps(choices)), copy.deepcopy(choices)):
        assert twin == choices
        assert twin[0].cell.row == choices[0].cell.row
