"""What must be true of the coach's figures under any rules, however good its networks are."""

import random
from functools import cache
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.coach.network.features import outlook
from poker_squares.coach.network.line_range import prospects
from poker_squares.core.cards import DECK
from poker_squares.core.cells import CELLS
from poker_squares.core.game import with_card_turned
from poker_squares.core.hands import classify
from tests.support.games import rule_sets
from tools.bench.support.players import greedy_game

efforts = pytest.mark.parametrize("effort", ["quick", "deep"])
staying = rule_sets.filter(lambda rules: not rules.cards_move)

BRITISH = ps.RULES["box"].points
ONLY_PAIRS = ps.RULES["box"].replace(points={hand: int(hand is ps.Hand.PAIR) for hand in ps.Hand})
NEGATED = ps.RULES["box"].replace(points={hand: -BRITISH[hand] for hand in ps.Hand})
hand_of = cache(classify)


def figures(advice, kind):
    return {(one.expected, one.win_chance) for one in advice if one.move.kind == kind}


@efforts
@pytest.mark.parametrize("goal", ["points", "win"])
@pytest.mark.parametrize(
    "start", [("two-reserves", 960629738, "4545454545"), ("one-reserve", 42, "44")], ids=str
)
def test_every_cell_of_an_empty_grid_is_as_good_as_another(start, effort, goal):
    advice = ps.Game(*start).advise(effort, goal)
    assert len(figures(advice, "place")) == 1
    assert len(figures(advice, "take")) <= ps.RULES[start[0]].reserves


def check_symmetry(rules, seed, effort):
    """Cards on one diagonal make a grid that is its own mirror image."""
    rng = random.Random(seed)
    cards, count = rng.sample(DECK, 30), rng.randint(0, 5)
    grid = [cards.pop() if cell.row == cell.column < count else None for cell in CELLS]
    game = ps.Game(
        rules,
        1,
        grid=grid,
        card=cards.pop(),
        discarded=[cards.pop() for _ in range(rng.randint(0, rules.discards))],
        reserves=[[cards.pop() for _ in range(rng.randint(0, 5))] for _ in range(rules.reserves)],
    )
    goal = "points" if rules.mark is None else rng.choice(["points", "win"])
    found = {
        (one.move.reserve, one.cell.row, one.cell.column): (one.expected, one.win_chance)
        for one in game.advise(effort, goal)
        if one.cell
    }
    assert found == {(pile, column, row): one for (pile, row, column), one in found.items()}
    if not (rules.diagonals or rules.touching):  # then empty rows can change places too
        for (pile, row, column), one in found.items():
            assert one == found[pile, min(row, count), min(column, count)]


@settings(max_examples=60)
@given(staying, st.integers(0, 10**6))
def test_moves_that_are_alike_have_the_same_quick_value(rules, seed):
    check_symmetry(rules, seed, "quick")


@settings(max_examples=6)
@given(staying, st.integers(0, 10**6))
def test_moves_that_are_alike_have_the_same_deep_value(rules, seed):
    check_symmetry(rules, seed, "deep")


@efforts
def test_two_empty_reserves_are_alike(effort):
    assert len(figures(ps.Game("two-reserves", 3, "MA").advise(effort), "reserve")) == 1


def endings(grid, rules, reserves, unseen):
    """The total of every full grid that can follow, for two empty cells at most."""
    empty = grid.empty_cells
    lines = [[cell.number for cell in line.cells] for line in rules.lines]
    free = [*unseen, *(pile[-1] for pile in reserves if pile)]
    choices = [*permutations(free, len(empty))]
    if len(empty) == 2:
        choices += [order for pile in reserves for order in permutations(pile[-2:], 2)]
    for choice in choices:
        cards = [*grid]
        for cell, card in zip(empty, choice, strict=True):
            cards[cell.number] = card
        yield sum(rules.points[hand_of(tuple(cards[at] for at in line))] for line in lines)


def check_within_reach(game, effort):
    for choice in game.advise(effort):
        then = game.play(choice.move)
        if then.cards_left > 2:
            continue
        piled = [card for pile in then.reserves for card in pile]
        seen = {*then.grid, *piled, *then.discarded}
        totals = [
            *endings(then.grid, then.rules, then.reserves, [c for c in DECK if c not in seen])
        ]
        assert min(totals) <= choice.expected <= max(totals)


def late_game(rules, deal, left, is_careless):
    game, rng = with_card_turned(ps.Game(rules, deal)), random.Random(deal)
    while game.cards_left > left:
        move = rng.choice(game.legal_moves()) if is_careless else game.advise()[0].move
        game = with_card_turned(game.play(move))
    return game


@settings(max_examples=25)
@given(staying, st.integers(1, 10**6), st.integers(1, 3), st.sampled_from(["quick", "deep"]))
def test_a_total_is_expected_that_can_still_be_reached(rules, deal, left, effort):
    check_within_reach(late_game(rules, deal, left, is_careless=True), effort)


@efforts
@pytest.mark.parametrize(
    "rules",
    [ONLY_PAIRS.replace(discards=10), ONLY_PAIRS.replace(reserves=2), NEGATED.replace(discards=4)],
    ids=["pairs-discards", "pairs-reserves", "negated"],
)
def test_that_holds_where_nearly_every_game_ends_at_the_highest_total(rules, effort):
    game = late_game(rules, 1, 3, is_careless=False)
    while not game.is_over:
        check_within_reach(game, effort)
        game = game.play(game.advise()[0].move)


def most_pairs(game):
    """How many lines hold no more than a pair, and can still end with exactly that."""
    held = ([card for cell in line.cells if (card := game.grid[cell])] for line in game.rules.lines)
    return sum(
        classify(cards) is ps.Hand.PAIR or (classify(cards) is ps.Hand.NOTHING and len(cards) < 5)
        for cards in held
    )


@pytest.mark.parametrize("changes", [{"discards": 10}, {"reserves": 2}], ids=str)
def test_no_more_pairs_are_expected_than_there_are_lines_for(changes):
    game = ps.Game(ONLY_PAIRS.replace(**changes), 2)
    while not game.is_over:
        advice = game.advise()
        assert all(0 <= one.expected <= most_pairs(game.play(one.move)) for one in advice)
        game = game.play(advice[0].move)


def test_a_line_has_the_prospect_of_every_hand_that_it_can_make():
    rng = random.Random(1)
    # Few ranks, or few suits, so that every kind of hand comes up.
    for cards in [DECK[-24:], DECK[:16], DECK[::2], [*DECK[::4], *DECK[-7:-4]]] * 150:
        sample, count = rng.sample(cards, 12), rng.randrange(5)
        held, unseen = sample[:count], sample[count : count + 8]
        bits = [sum(1 << card.number for card in some) for some in (held, unseen)]
        hoped = {
            hand
            for hand, outs in zip(ps.Hand, prospects(bits[0], outlook(*bits, 0)), strict=True)
            if outs
        }
        made = {classify([*held, *rest]) for rest in combinations(unseen, 5 - count)}
        assert made <= hoped
        assert count < 4 or min(made, key=[*ps.Hand].index) == min(hoped, key=[*ps.Hand].index)


def test_the_efforts_expect_about_the_same_with_cards_in_reserve():
    game = ps.Game("two-reserves", 5, "4545MAB45")
    quick, deep = (game.advise(effort)[0].expected for effort in ("quick", "deep"))
    assert quick == pytest.approx(deep, rel=0.03)


def test_a_buried_card_counts():
    def expected(buried):
        grid = "AH KH QH JH --  2C 7C 9C -- --  3S 3D -- -- --" + " --" * 10
        game = ps.Game(
            "one-reserve", 1, grid=grid, card="5D", reserves=[[buried, "4S", "8D", "6C"]]
        )
        return game.advise()[0].expected

    assert expected("TH") > expected("9S") + 15


def test_where_every_hand_costs_points_it_is_as_safe_as_a_greedy_player():
    rules, deals = NEGATED.replace(discards=4), range(1, 31)
    ours = [late_game(rules, deal, 0, is_careless=False).score.total for deal in deals]
    assert ours.count(0) >= [greedy_game(rules, deal).score.total for deal in deals].count(0)
