"""The solver under point systems that pay less for better hands, and in Maverick."""

import random
from functools import cache
from itertools import combinations, permutations

import pytest

import poker_squares as ps
from poker_squares.core.cards import DECK
from poker_squares.core.deals import dealt_cards
from poker_squares.core.hands import classify
from poker_squares.solver import arrangement, swaps_toward
from poker_squares.solver.annealing import Annealing
from poker_squares.solver.branching import Branching
from tests.support.games import odd_table

MAVERICK = ps.RULES["maverick"]


@pytest.fixture(autouse=True)
def shorter_search(monkeypatch):
    monkeypatch.setattr(arrangement, "BUDGET", 300_000)


def annealed(cards, rules, steps, seed):
    """By the plainest annealing there is, which shares no code with the solver."""
    chance, cards = random.Random(seed), list(cards)
    best = total = ps.score(cards, rules).total
    heat = max(map(abs, rules.points.values())) / 4
    for step in range(steps):
        one, other = chance.sample(range(25), 2)
        cards[one], cards[other] = cards[other], cards[one]
        new = ps.score(ps.Grid(tuple(cards)), rules).total
        if new >= total - heat * (1 - step / steps) * chance.expovariate(1):
            total, best = new, max(best, new)
        else:
            cards[one], cards[other] = cards[other], cards[one]
    return best


@pytest.mark.parametrize("seed", range(12))
def test_under_odd_points_annealing_never_beats_a_proof_and_seldom_the_solver(seed):
    rules, cards = odd_table(seed, ("box", "shuffle")[seed % 2]), dealt_cards(seed + 1)
    best, rival = ps.arrange(cards, rules), annealed(cards, rules, 4_000, seed)
    assert (ps.score(best.grid, rules).total, set(best.grid)) == (best.total, set(cards))
    assert best.total >= rival or (not best.is_proven and best.total >= 0.95 * rival)


def best_rows(cards, rules):
    """By brute force: the best way to part the cards into rows."""
    worth = cache(lambda row: rules.points[classify(row)])

    @cache
    def best(left):
        rows = ((left[0], *rest) for rest in combinations(left[1:], 4))
        return (
            max(worth(row) + best(tuple(c for c in left if c not in row)) for row in rows)
            if left
            else 0
        )

    return best(tuple(cards))


@pytest.mark.parametrize("seed", range(9))
def test_the_bound_holds_for_every_layout_of_a_small_case(seed):
    # Two rows stay as the solver left them, and the other three are parted in every way.
    rules, cards = odd_table(seed, "maverick"), dealt_cards(seed + 1)
    branching = Branching(cards, rules)
    for _ in branching.run():
        pass
    best = ps.arrange(cards, rules)
    rows = [list(best.grid)[n : n + 5] for n in range(0, 25, 5)]
    for kept in (rows[:2], rows[3:]):
        rest = [card for row in rows if row not in kept for card in row]
        most = sum(rules.points[classify(row)] for row in kept) + best_rows(rest, rules)
        assert best.total <= most <= branching.bar
        assert most == best.total or not best.is_proven


@pytest.mark.parametrize("seed", range(6))
def test_no_order_of_six_cells_beats_a_layout_called_best(seed):
    rules = odd_table(3 * seed + 2, "aisleriot")
    best = ps.arrange(dealt_cards(seed + 1), rules)
    cards, cells = list(best.grid), random.Random(seed).sample(range(25), 6)
    totals = []
    for order in permutations(cards[cell] for cell in cells):
        moved = dict(zip(cells, order, strict=True))
        totals.append(
            ps.score(ps.Grid(tuple(moved.get(n, c) for n, c in enumerate(cards))), rules).total
        )
    assert max(totals) == best.total or not best.is_proven


def test_a_penalty_for_nothing_is_still_proven():
    cards, plain = dealt_cards(3), ps.RULES["box"]
    shifted = plain.replace(points={hand: points - 7 for hand, points in plain.points.items()})
    best = ps.arrange(cards, shifted)
    assert (best.total, best.is_proven) == (ps.arrange(cards, plain).total - 70, True)


def test_annealing_gives_the_same_layout_every_time():
    runs = [Annealing(ps.Grid(DECK[:25]), odd_table(0)) for _ in range(2)]
    for run in runs:
        list(run.run(20_000, 2_500))
    assert runs[0].grid == runs[1].grid != ps.Grid(DECK[:25])


def has_five_pat_rows(cards):
    """An exact cover, which shares no code with the solver."""
    pat = [set(row) for row in combinations(cards, 5) if MAVERICK.points[classify(row)]]

    def covers(left, rows):
        if not left:
            return True
        card = min(left, key=lambda card: sum(card in row for row in rows))
        return any(
            covers(left - row, [other for other in rows if not other & row])
            for row in rows
            if card in row
        )

    return covers(set(cards), pat)


@pytest.mark.parametrize("deal", [1, 55, 56])
def test_maverick_is_solved_or_proven_lost(deal):
    best = ps.arrange(dealt_cards(deal), MAVERICK)
    assert best.is_proven
    assert (best.total == 5) == has_five_pat_rows(dealt_cards(deal)) == (deal != 56)


def test_maverick_hints_only_move_cards_between_rows_and_arrive():
    game = ps.Game(MAVERICK, 7)
    best = ps.arrange(game.grid, MAVERICK)
    while swaps := swaps_toward(game.grid, best.grid, MAVERICK):
        assert swaps[0][0].row != swaps[0][1].row
        game = game.move(*swaps[0])
    assert game.finish().is_won
    assert len(game.moves) <= 2 * 16
