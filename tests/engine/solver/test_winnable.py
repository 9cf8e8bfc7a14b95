import json
import random
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core import winnable
from poker_squares.core.deals import dealt_cards
from poker_squares.core.winnable import daily_pool, winnable_deals
from poker_squares.solver import swaps_toward
from tools import winnable as tool

# A change to either pool would change the daily deal of dates past and to come.
POOL_HASHES = {
    "shuffle": "08587fa43e44c4fc",
    "american-shuffle": "91aef56da8cbcb1e",
    "maverick": "90178b344b300abe",
}


@pytest.mark.parametrize("rules", ps.RULES.values(), ids=str)
def test_there_is_a_frozen_pool_wherever_cards_move(rules):
    deals, pool = winnable_deals(rules), daily_pool(rules)
    if rules.cards_move:
        assert len(pool) == 2_000
        assert pool == deals[:2_000]
        assert sha256(json.dumps(pool).encode()).hexdigest()[:16] == POOL_HASHES[rules.name]
    else:
        assert len(deals) == len(pool) == 0


@pytest.mark.parametrize("name", POOL_HASHES)
def test_a_sample_is_won_by_playing_the_solvers_layout(name):
    rules = ps.RULES[name]
    for deal in random.Random(0).sample(winnable_deals(rules), 20):
        game = ps.Game(rules, deal)
        game = game if game.grid.is_full else game.deal_rest()
        for source, target in swaps_toward(game.grid, ps.arrange(game.grid, rules).grid, rules):
            game = game.move(source, target)
        assert game.finish().is_won


def test_no_winnable_deal_is_passed_over():
    rules = ps.RULES["american-shuffle"]
    for deal in range(1, 16):
        best = ps.arrange(dealt_cards(deal), rules)
        assert rules.wins(best.total) == (deal in winnable_deals(rules))


@given(st.sets(st.integers(1, 5_000)))
def test_a_list_survives_packing(deals):
    assert winnable.unpack(winnable.pack(deals)) == tuple(sorted(deals))


@pytest.fixture
def file(tmp_path, monkeypatch):
    """An empty file in place of the shipped one."""
    file = tmp_path / "winnable.json"
    file.write_text("{}")
    monkeypatch.setattr(winnable, "FILE", file)
    return file


def test_the_tool_rebuilds_the_list_and_only_ever_extends_it(request):
    shipped = winnable_deals(ps.RULES["shuffle"])
    file = request.getfixturevalue("file")
    for count, length in [(2, 2), (4, 4), (1, 4)]:
        assert tool.main(["--rules", "shuffle", "--count", str(count)]) == 0
        assert winnable.unpack(json.loads(file.read_text())["shuffle"]) == shipped[:length]


def test_the_tool_notices_a_listed_deal_that_is_lost(request, capsys):
    won = winnable_deals(ps.RULES["american-shuffle"])
    lost = next(deal for deal in range(1, 99) if deal not in won)
    file = request.getfixturevalue("file")
    for deals, status in [([won[0]], 0), ([won[0], lost], 1)]:
        file.write_text(json.dumps({"american-shuffle": winnable.pack(deals)}))
        assert tool.main(["--rules", "american-shuffle", "--check"]) == status
    assert f"it loses {lost}\n" in capsys.readouterr().err
