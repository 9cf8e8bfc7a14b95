import random
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import poker_squares as ps
from poker_squares import RULES, Card, Grid, Hand
from poker_squares.core.cards import DECK
from poker_squares.core.hands import classify
from poker_squares.teaching.draw_words import waiting_for
from poker_squares.teaching.draws import draws, near_misses
from poker_squares.teaching.made import BIG, strengths
from tests.support.lines import finishes, held_in, positions, unseen_in

BOX = RULES["box"]
SUITED = (Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)


def first_row(row, rules=BOX, elsewhere="", card=None):
    cards = [*row.split(), *[None] * 5][:5] + [*elsewhere.split(), *[None] * 20][:20]
    grid = Grid(cards)
    draw = draws(grid, card and Card(card), rules)[0]
    return draw, waiting_for(grid, rules.lines[0], draw)


def makes(hand, cards, rules):
    """A straight flush will do for a straight or a flush, unless it pays less."""
    made = classify(cards)
    will_do = made in SUITED and hand in (Hand.STRAIGHT, Hand.FLUSH)
    return made is hand or (will_do and rules.points[made] >= rules.points[hand])


def check(draw, held, unseen, rules):
    gain = rules.points[classify(held)]
    better = {hand for hand in finishes(held, unseen) if rules.points[hand] > gain}
    if not draw:
        assert not better
        return
    assert {draw.hand, *draw.others} <= better
    for size in range(1, draw.needs + 1):
        sets = [c for c in combinations(unseen, size) if makes(draw.hand, [*held, *c], rules)]
        assert bool(sets) == (size == draw.needs)
    assert set(draw.cards) == {card for cards in sets for card in cards}
    if draw.by != "card":
        named = {getattr(card, draw.by) for card in draw.cards}
        assert set(draw.cards) == {card for card in unseen if getattr(card, draw.by) in named}


@pytest.mark.parametrize("name", ["box", "aisleriot", "american"])
def test_draws_are_true_in_real_games(name):
    rules, hands = RULES[name], Counter()
    for turn, (grid, card) in enumerate(positions(rules, 5)):
        for line, draw in zip(rules.lines, draws(grid, card, rules), strict=True):
            if 2 <= len(held := held_in(grid, line)) < 5:
                if len(held) > 2 or turn % 8 == 7:  # two cards have thousands of finishes
                    check(draw, held, unseen_in(grid, card), rules)
                hands[draw and draw.hand] += 1
            else:
                assert draw is None
            assert waiting_for(grid, line, draw).endswith(".")
    assert len(hands) >= 5


def test_draws_are_true_for_any_table():
    chance, hands = random.Random(1), set()
    for _ in range(400):
        rules = BOX.replace(points={hand: chance.randint(-20, 20) for hand in Hand})
        pool = chance.choice([DECK, DECK[:12], DECK[32::4], DECK[:20:4], DECK[24:]])
        held = chance.sample(pool, chance.choices([2, 3, 4], [1, 8, 16])[0])
        rest = chance.sample([card for card in DECK if card not in held], 20)
        grid = Grid([*held, *[None] * (5 - len(held)), *rest])
        draw = draws(grid, None, rules)[0]
        check(draw, frozenset(held), unseen_in(grid, None), rules)
        assert "{" not in waiting_for(grid, rules.lines[0], draw)
        hands.add(draw and draw.hand)
    assert hands == {None, *Hand} - {Hand.NOTHING}


@pytest.mark.parametrize("name", ["box", "aisleriot", "american"])
def test_a_near_miss_is_found_just_where_one_card_makes_a_big_hand(name):
    rules, found = RULES[name], 0
    for grid, up in positions(rules, 5):
        for line, draw in zip(rules.lines, near_misses(grid, up, rules), strict=True):
            held, unplaced = held_in(grid, line), unseen_in(grid, None)
            pays = [rules.points[classify([*held, card])] for card in unplaced if len(held) < 5]
            big = [points for points in pays if strengths(rules)[points] >= BIG]
            assert bool(draw) == any(points > rules.points[classify(held)] for points in big)
            if draw:
                found += 1
                outs = {card for card in unplaced if makes(draw.hand, [*held, card], rules)}
                assert set(draw.cards) == outs
    assert found


def test_the_table_decides_what_a_line_goes_for():
    assert first_row("6H 7H 8H 9H", elsewhere="5H TH")[0].hand is Hand.STRAIGHT
    assert first_row("6H 7H 8H 9H", RULES["american"], "5H TH")[0].hand is Hand.FLUSH


def test_the_face_up_card_counts_as_seen():
    assert "6S" in first_row("7H 8C 9D TS")[0].cards
    assert "6S" not in first_row("7H 8C 9D TS", card="6S")[0].cards


@pytest.mark.parametrize(
    ("row", "elsewhere", "words"),
    [
        ("7H 8C 9D TS", "6C", "Row 1 can make a straight with any 6 or jack (7 left)."),
        ("2H 7H KH", "", "Row 1 needs 2 more cards for a flush. Any heart would help (10 left)."),
        ("TH JH QH KH", "AC AD AS 9C 9D 9S 9H", "Row 1 can make a royal flush with A♥ (1 left)."),
        ("7H 7C 7D", "7S", "Row 1 needs 2 more cards for a full house. Two cards of one rank"),
        ("7H 7C 7D 7S", "", "No unseen card can improve row 1."),
        ("", "", "Row 1 is empty."),
    ],
)
def test_the_words(row, elsewhere, words):
    assert first_row(row, elsewhere=elsewhere)[1].startswith(words)


def test_draws_do_without_the_coach():
    module = "poker_squares.teaching.draw_words"
    check = f"import sys, {module}; assert 'poker_squares.coach' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], cwd=Path(ps.__file__).parents[1], check=True)
