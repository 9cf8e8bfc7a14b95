import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from poker_squares import advise, arrange
from poker_squares.coach.network.points import Memo
from poker_squares.core.deals import dealt_cards


@pytest.fixture
def in_threads():
    """Map a function in threads that change places as often as they can."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(8) as pool:
        yield lambda function, cases: list(pool.map(function, cases))
    sys.setswitchinterval(interval)


def ask(deal, empty, effort, rules="box"):
    cards = dealt_cards(deal)
    return advise([*cards[:-empty], *[None] * empty], cards[-1], rules, effort)


def test_threads_share_the_remembered_advice(in_threads):
    deals = range(1, 200)  # more than are remembered
    alone = [ask(deal, 1, "deep") for deal in deals]
    assert in_threads(lambda deal: ask(deal, 1, "deep"), [*deals] * 4) == alone * 4


def test_threads_share_networks_as_they_load_and_are_forgotten(in_threads):
    def under_house_rules(deal):
        return ask(deal, 12, "quick", f"box.flush_{10 + deal % 8}")  # more than are kept

    alone = [under_house_rules(deal) for deal in range(1, 17)]
    assert in_threads(under_house_rules, range(1, 17)) == alone


def test_threads_share_a_memo_as_it_fills_and_is_cleared(in_threads):
    memo, numbers = Memo(abs), range(-20_000, 0)
    assert set(in_threads(lambda _: sum(map(memo.__getitem__, numbers)), range(4))) == {200_010_000}
    assert len(memo) < len(numbers)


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
