import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from statistics import correlation

import pytest

from poker_squares import RULES, Card, Cell, Grid, Hand, IllegalMoveError, advise
from poker_squares.core.hands import classify
from poker_squares.teaching.draws import bits_of, draws
from poker_squares.teaching.grades import unit
from poker_squares.teaching.reasons.contrast import Verdict, contrast
from poker_squares.teaching.reasons.facts import Kind, Study
from poker_squares.teaching.reasons.prospects import ways
from poker_squares.teaching.reasons.wording import LONGEST, comparison, worded
from tests.support.games import odd_table
from tests.support.lines import can_become, finishes, held_in, positions, put, unseen_in

BOX = RULES["box"]
SUITED = (Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)


ODD = (odd_table(0), BOX.replace(points={"nothing": 6, "pair": -4, "flush": 20}))


@cache
def contrasts():
    """The best cells, and some of the rest, in every position of some games."""
    return [
        (rules, grid, card, advice, contrast(grid, card, rules, choice.cell, advice))
        for rules in (BOX, RULES["aisleriot"], RULES["american"], *ODD)
        for grid, card in positions(rules, 2)
        for advice in [advise(grid, card, rules)]
        for choice in advice[:3] + advice[3::4]
    ]


def posed(placed, card, rules=BOX):
    cards = {word[0]: word[1:] for word in placed.split()}
    grid = Grid(cards.get(cell) for cell in "ABCDEFGHIJKLMNOPQRSTUVWXY")
    return grid, Card(card), rules, advise(grid, card, rules)


def helpers(hand, held, unseen):
    will_do = (hand, *SUITED) if hand in (Hand.STRAIGHT, Hand.FLUSH) else (hand,)
    finishing = combinations(unseen, 5 - len(held))
    return {card for more in finishing if classify([*held, *more]) in will_do for card in more}


def check_one_away(fact, held, unseen, rules):
    also = [hand for hand in SUITED if rules.points[hand] >= rules.points[fact.hand]]
    will_do = (fact.hand, *also) if fact.hand in (Hand.STRAIGHT, Hand.FLUSH) else (fact.hand,)
    assert fact.draw.cards
    assert set(fact.draw.cards) == {card for card in unseen if classify([*held, card]) in will_do}


def check(fact, found, grid, card, rules):
    unseen, before = unseen_in(grid, card), held_in(grid, fact.line)
    after = before | {card}
    assert fact.cell in fact.line.cells
    assert fact.cell in (found.best, found.other)
    match fact.kind:
        case Kind.MAKES:
            assert classify(before) is not classify(after) is fact.hand
            assert rules.points[fact.hand] > rules.points[classify(before)]
        case Kind.SPOILS:
            assert classify(after) is fact.hand
            assert rules.points[fact.hand] < rules.points[classify(before)]
        case Kind.STAYS_PLAIN:
            assert classify(after) is Hand.NOTHING
            assert rules.points[Hand.NOTHING] > rules.points[Hand.PAIR]
        case Kind.WAITS:
            assert fact.cell == found.best
            check_one_away(fact, after, unseen, rules)
        case Kind.BUILDS:
            assert len(after) == fact.size
            assert can_become(fact.hand, after, unseen)
        case Kind.STARTS | Kind.USES_UP:
            assert not before
        case Kind.ENDS | Kind.KEEPS:
            assert found.best not in fact.line.cells
            assert can_become(fact.hand, before, unseen)
            assert not can_become(fact.hand, after, unseen)
            if fact.kind is Kind.KEEPS:
                check_one_away(fact, before, unseen, rules)
        case Kind.CAN_WAIT:
            assert found.best not in fact.line.cells
            assert classify(after) is fact.hand
            check_one_away(fact, before, unseen, rules)
        case Kind.FEWER:
            lines = found.facts[0].line, fact.line
            helps = [helpers(fact.hand, held_in(grid, line) | {card}, unseen) for line in lines]
            assert fact.size == len(helps[0]) > len(helps[1]) == len(fact.draw.cards)
        case Kind.CROWDS:
            assert before
            assert card.rank not in {other.rank for other in before}
        case Kind.BLOCKS:
            then = put(grid, card, found.best)
            waiting = dict(zip(rules.lines, draws(then, None, rules), strict=True))
            ranks = {other.rank for other in fact.cards}
            assert set(fact.cards) == {other for other in unseen if other.rank in ranks}
            for line in (fact.line, fact.crossing):
                assert fact.cell in line.cells
                if draw := waiting[line]:
                    assert set(fact.cards) <= set(draw.cards)
                else:
                    assert ranks == {other.rank for other in held_in(then, line)}


def test_the_facts_are_true():
    grid, card, rules, advice = posed("A6H F7C B6S G4D", "8C")
    fewer = rules, grid, card, advice, contrast(grid, card, rules, Cell("L"), advice)
    facts = [(fact, case) for case in [*contrasts(), fewer] for fact in case[-1].facts]
    random.Random(1).shuffle(facts)
    counts = Counter()
    for fact, (rules, grid, card, _, found) in facts:
        held = len(held_in(grid, fact.line))
        counts[fact.kind, held] += 1
        # The fewer its cards, the more finishes a line has, so those are only sampled.
        if held > 2 or counts[fact.kind, held] <= 2 + 4 * (held - 1) ** 2:
            check(fact, found, grid, card, rules)
    assert {kind for kind, _ in counts} == set(Kind)


def test_the_verdict_follows_the_values_and_the_words_fit():
    for rules, _, _, advice, found in contrasts():
        values = {choice.cell: choice.expected for choice in advice}
        lead = values[found.best] - values[found.other or advice[-1].cell]
        is_equal = found.verdict in (Verdict.EQUAL, Verdict.ALL_EQUAL, Verdict.ONLY)
        assert is_equal == (lead <= 0.1 * unit(rules))
        assert found.facts or found.verdict is not Verdict.BETTER
        assert 0 < len(worded(found)) <= LONGEST


def test_the_lines_account_for_the_coachs_differences():
    leads, sums = [], []
    for rules, grid, card, advice, found in contrasts()[::2]:
        if found.verdict in (Verdict.BETTER, Verdict.UNEXPLAINED):
            study = Study(grid, card, rules, advice)
            sides = {ln: (found.best in ln.cells) - (found.other in ln.cells) for ln in study.alone}
            leads.append((study.values[found.best] - study.values[found.other]) / unit(rules))
            sums.append(sum(side * study.alone[line] for line, side in sides.items()) / unit(rules))
    assert correlation(leads, sums) > 0.8


@pytest.mark.parametrize(("is_odd", "share"), [(False, 0.9), (True, 0.75)])
def test_most_differences_are_explained(is_odd, share):
    verdicts = Counter(
        found.verdict for rules, *_, found in contrasts() if (rules in ODD) == is_odd
    )
    better = verdicts[Verdict.BETTER]
    assert better > share * (better + verdicts[Verdict.UNEXPLAINED])


def test_the_ways_to_finish_a_line_are_counted_exactly():
    chance = random.Random(2)
    for size in (0, 1, 2, 3, 4, 5) * 2:
        pool = [Card(rank + suit) for rank in "A2345TJQK" for suit in chance.sample("CDHS", 3)]
        pool = [*{Card(rank + "S") for rank in "TJQKA"} - {*pool}, *pool]
        cards = chance.sample(sorted(pool), 15 + size)
        held, unseen = frozenset(cards[:size]), frozenset(cards[size:])
        assert ways(bits_of(held), bits_of(unseen), BOX) == finishes(held, unseen)
    spades = [Card(rank + "S") for rank in "89TJQKA2"]
    assert ways(0, bits_of(spades), BOX) == Counter(map(classify, combinations(spades, 5)))


def test_a_hint_is_set_against_the_tempting_cell():
    grid, card, rules, advice = posed("A7H B7C C7D DKD F8C G5D", "KS")
    found = contrast(grid, card, rules, advice[0].cell, advice)
    assert (found.other, found.facts[-1].kind) == ("E", Kind.CAN_WAIT)
    assert comparison(grid, card, rules, found.best, advice) == (
        "In N, column 4 gets a pair. "
        "In N, row 1 can still become a full house with any king (2 left). So cell E can wait."
    )


def test_a_comparison_says_what_a_cell_gives_up():
    grid, card, rules, advice = posed("F7H G8C H9D ITS A6C", "2S")
    assert "row 2 can" in comparison(grid, card, rules, Cell("J"), advice)
    fact = max(contrast(grid, card, rules, Cell("J"), advice).facts, key=lambda fact: fact.weight)
    assert (fact.kind, fact.line.id, fact.hand) == (Kind.KEEPS, "row-2", Hand.STRAIGHT)


def test_advice_for_the_win_is_not_said_to_score_more():
    grid, card, rules, advice = posed("A7H F8C K9D", "8S")
    bold, *rest = advice[-1], *advice[:-1]
    found = contrast(grid, card, rules, rest[0].cell, [bold, *rest])
    assert (found.verdict, found.best, found.other) == (
        Verdict.FOR_THE_WIN,
        bold.cell,
        rest[0].cell,
    )
    assert "winning" in comparison(grid, card, rules, bold.cell, [bold, *rest])
    level = [replace(choice, expected=50.0) for choice in advice]
    assert contrast(grid, card, rules, level[0].cell, level).verdict is Verdict.ALL_EQUAL
    bolder = [replace(one, win_chance=0.1 if one is level[0] else 0.09) for one in level]
    verdicts = [
        contrast(grid, card, rules, cell, bolder, goal).verdict
        for goal in ("points", "win")
        for cell in (level[0].cell, level[1].cell)
    ]
    assert verdicts == [Verdict.ALL_EQUAL, Verdict.EQUAL, *[Verdict.FOR_THE_WIN] * 2]


def test_there_is_no_reason_for_a_taken_cell():
    grid, card, rules, advice = posed("AQH", "2C")
    with pytest.raises(IllegalMoveError, match="cell A is taken"):
        comparison(grid, card, rules, Cell("A"), advice)
