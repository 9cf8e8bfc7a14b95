import csv
import random
from collections import Counter
from itertools import combinations

import pytest
import treys

import poker_squares as ps
from poker_squares.core.cards import DECK
from poker_squares.core.hands import Hand, classify
from tests.support.games import DATA, HIGHEST


def test_every_hand_gives_the_textbook_counts():
    assert Counter(map(classify, combinations(DECK, 5))) == {
        Hand.ROYAL_FLUSH: 4,
        Hand.STRAIGHT_FLUSH: 36,
        Hand.FOUR_OF_A_KIND: 624,
        Hand.FULL_HOUSE: 3_744,
        Hand.FLUSH: 5_108,
        Hand.STRAIGHT: 10_200,
        Hand.THREE_OF_A_KIND: 54_912,
        Hand.TWO_PAIR: 123_552,
        Hand.PAIR: 1_098_240,
        Hand.NOTHING: 1_302_540,
    }


def test_hands_agree_with_treys():
    evaluator = treys.Evaluator()
    theirs = {card: treys.Card.new(card[0] + card[1].lower()) for card in DECK}
    chance = random.Random(1)
    # Short decks make the rare hands common.
    decks = [DECK, DECK[32:], DECK[:16] + DECK[48:], DECK[::4], DECK[1::4]]
    kinds = set()
    for _ in range(20_000):
        cards = chance.sample(chance.choice(decks), 5)
        rank = evaluator.evaluate([theirs[card] for card in cards], [])
        name = evaluator.class_to_string(evaluator.get_rank_class(rank)).lower()
        assert classify(cards) == name.replace("high card", "nothing"), cards
        kinds.add(name)
    assert len(kinds) == len(Hand)


def test_reference_grids():
    with (DATA / "scored-grids.tsv").open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 200
    for row in rows:
        for name in ("box", "aisleriot", "american"):
            score = ps.score(row["cards"], name)
            assert score.total == int(row[name])


def test_the_highest_score():
    assert ps.score(HIGHEST, "aisleriot").total == 254
    assert ps.score(HIGHEST, "shuffle").total == 254
    assert ps.score(HIGHEST).total == 230


@pytest.mark.parametrize(
    ("cards", "hand"),
    [
        ("AS 2H 3D 4C 5C", Hand.STRAIGHT),
        ("TS JH QD KC AC", Hand.STRAIGHT),
        ("QS KH AD 2C 3C", Hand.NOTHING),
        ("AS 2S 3S 4S 5S", Hand.STRAIGHT_FLUSH),
        ("AS 2S 3S 4S", Hand.NOTHING),
        ("AS AH 2D 2C", Hand.TWO_PAIR),
        ("AS AH AD AC", Hand.FOUR_OF_A_KIND),
        ("", Hand.NOTHING),
    ],
)
def test_aces_and_unfinished_lines(cards, hand):
    assert classify([ps.Card(card) for card in cards.split()]) is hand


def test_an_unfinished_line_is_named_but_not_counted():
    score = ps.score("AS AH AD AC --" + " --" * 20)
    first = score.lines[0]
    assert (first.hand, first.points, first.is_full) == (Hand.FOUR_OF_A_KIND, 0, False)
    assert score.total == 0
