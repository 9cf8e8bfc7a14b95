import random
import re
from collections import Counter
from functools import cache
from itertools import combinations, islice

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from poker_squares import RULES, Card, Game, Grid, Hand, IllegalMoveError, Move
from poker_squares.coach.advice import Advice
from poker_squares.core.cards import DECK
from poker_squares.core.game import card_of
from poker_squares.core.hands import classify
from poker_squares.core.names import line_name
from poker_squares.teaching.draws import bits_of
from poker_squares.teaching.puzzles import puzzles
from poker_squares.teaching.reasons import LONGEST, explain
from poker_squares.teaching.reasons.comparison import accounts
from poker_squares.teaching.reasons.facts import Kind, facts_of
from poker_squares.teaching.reasons.line_values import ways
from tests.support.games import at_random, rule_sets
from tests.support.lines import can_become, finishes, held_in
from tools.bench import reasons as bench

BOX = RULES["box"]
SUITED = (Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)


@cache
def cases():
    return list(islice(bench.cases(1, "quick"), 72))


def posed(placed, card, rules=BOX, **more):
    cards = {word[0]: word[1:] for word in placed.split()}
    grid = Grid(cards.get(cell) for cell in "ABCDEFGHIJKLMNOPQRSTUVWXY")
    return Game(rules, 1, grid=grid, card=card, **more)


def rated(*choices):
    """Advice made to order, so that a test does not depend on the coach's training."""
    return [Advice(move, *values) for move, *values in choices]


def outs(hand, held, unseen, rules):
    also = [one for one in SUITED if rules.points[one] >= rules.points[hand]]
    will_do = (hand, *also) if hand in (Hand.STRAIGHT, Hand.FLUSH) else (hand,)
    return sum(classify([*held, card]) in will_do for card in unseen)


def share(hand, held, unseen):
    counts = finishes(held, unseen)
    return counts[hand] / counts.total()


def check(fact, game):
    card, points, kind = card_of(game, fact.move), game.rules.points, fact.kind
    unseen = frozenset(DECK) - {*game.grid, card, *game.discarded}
    before = held_in(game.grid, fact.line)
    after, lead = before | {card}, points[fact.hand] - points[classify(before)]
    assert fact.move.target in fact.line.cells
    if kind in (Kind.STARTS, Kind.USES_UP):
        assert not before
        return
    is_bad = kind in (Kind.SPOILS, Kind.INVESTS, Kind.AVOIDS, Kind.GUARDS, Kind.RISKS)
    assert lead < 0 if is_bad else lead > 0
    assert fact.pays in (None, points[fact.hand])
    if fact.matches:
        assert fact.matches == sum(one.rank in {held.rank for held in before} for one in unseen)
    if fact.is_made or kind in (Kind.SPOILS, Kind.INVESTS):
        assert classify(after) is fact.hand
    match kind:
        case Kind.MAKES_EARLY:
            assert 0 < fact.outs == outs(fact.hand, before, unseen, game.rules)
        case Kind.TRADES:
            assert can_become(fact.second, before, unseen)
            assert not can_become(fact.second, after, unseen)
        case Kind.INVESTS:
            assert share(fact.second, after, unseen) > share(fact.second, before, unseen)
        case Kind.NEARS:
            assert 0 < fact.outs == outs(fact.hand, after, unseen, game.rules)
        case Kind.BUILDS:
            assert len(after) == fact.size < 4
            assert can_become(fact.hand, after, unseen)
        case Kind.RULES_OUT | Kind.AVOIDS:
            for hand in filter(None, (fact.hand, fact.second)):
                assert can_become(hand, before, unseen)
                assert not can_become(hand, after, unseen)
            assert fact.outs in (0, outs(fact.hand, before, unseen, game.rules))
        case Kind.HELPS | Kind.RISKS:
            assert share(fact.hand, after, unseen) > share(fact.hand, before, unseen)
        case Kind.HINDERS | Kind.GUARDS:
            assert 0 < share(fact.hand, after, unseen) < share(fact.hand, before, unseen)


def test_every_kind_of_fact_is_true_by_brute_force():
    counts = Counter()
    costly_pair = posed("AQH", "QC", "box.nothing_5.pair_-5")
    for game, _, advice, _ in [*cases(), (costly_pair, None, costly_pair.advise(), None)]:
        for fact in facts_of(game, [choice.move for choice in advice], advice):
            held = len(held_in(game.grid, fact.line))
            counts[fact.kind, held] += 1
            # The fewer its cards, the more finishes a line has, so those are only sampled.
            is_slow = held == 1 and fact.kind not in (Kind.BUILDS, Kind.NEARS)
            if held > 2 or counts[fact.kind, held] <= 3 * (not is_slow):
                check(fact, game)
    # Few tables make a hand likelier without bringing it within one card.
    assert {kind for kind, _ in counts} >= set(Kind) - {Kind.HELPS, Kind.RISKS}


def test_lit_lines_are_those_named_and_add_up_to_the_gap():
    lit = asked = 0
    for game, _, advice, goal in cases():
        for choice in advice[1::4]:
            text, lines = explain(game, choice.move, advice, goal)
            if re.search("about equal|about as good|Either reserve", text):
                continue
            asked, lit = asked + 1, lit + bool(lines)
            if lines:
                gap = advice[0].expected - choice.expected
                assert sum(points for _, points in lines) == pytest.approx(gap)
                assert len(lines) <= 4
                named = {line for line in game.rules.lines if line_name(line) in text}
                assert {line for line, _ in lines} == named
    assert lit > 0.7 * asked


@settings(max_examples=40)
@given(rule_sets, st.integers(1, 10**6), st.integers(0, 60), st.sampled_from(["points", "win"]))
def test_any_move_under_any_rules_gets_a_short_reason(rules, deal, length, goal):
    game = at_random(rules, deal, length)
    assume(game.card and not rules.cards_move and not game.is_over)
    goal = "points" if rules.mark is None else goal
    advice = game.advise(goal=goal)
    for choice in (advice[0], advice[len(advice) // 2], advice[-1]):
        text = explain(game, choice.move, advice, goal).text
        assert 0 < len(text) <= LONGEST
        assert "None" not in text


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


def test_where_three_cards_beat_four_the_reason_counts_what_is_left():
    game = posed("A4H B5C C7D K6S L6H M6D V9C WTS", "8S")
    text, lines = explain(game, Move("E"), rated(("U", 50), ("E", 49)))
    assert re.search(r"Cell E .*row 1 .*a straight \(1 card would make it\)", text)
    assert "third card toward a straight in row 5" in text
    assert {line.id for line, _ in lines} == {"row-1", "row-5"}


def test_the_pair_that_the_player_made_is_granted_first():
    game = Game("box", 387497266, "AGNS")
    text, lines = explain(game, Move("F"), game.advise())
    assert re.match(r"(Cell F|Either . or F) makes a pair in row 2", text)
    assert "column 1" in text
    assert dict(lines)[BOX.lines[5]] > 0


def test_a_cell_is_only_said_to_act_on_its_own_lines():
    seen = 0
    for case in cases():
        for sentence in explain(*case).text.split(". "):
            if cell := re.match(r"(?:But c|C)ell ([A-Y]) ", sentence):
                for line in case.game.rules.lines:
                    seen += line_name(line) in sentence
                    assert line_name(line) not in sentence or cell[1] in line.cells
    assert seen > 30


def test_a_move_is_not_blamed_for_harm_that_the_other_does_too():
    checked = Counter()
    for game, _, advice, _ in cases():
        for other in advice[1::3]:
            account = next(accounts(game, advice[0], other, advice))
            for facts, rival in ((account.for_best, other), (account.for_other, advice[0])):
                for fact in facts:
                    if rival.cell not in fact.line.cells:
                        continue
                    held = held_in(game.play(rival.move).grid, fact.line)
                    unseen = frozenset(DECK) - {*game.grid, *held, *game.discarded}
                    assert fact.kind is not Kind.USES_UP
                    if fact.kind is Kind.RULES_OUT:
                        assert can_become(fact.hand, held, unseen)
                    checked[fact.kind] += 1
    assert checked[Kind.RULES_OUT] > 0


@pytest.mark.parametrize("other", ["K", "M", "7O", "7R", "R"])
def test_a_move_is_not_blamed_for_using_an_empty_line_when_the_other_uses_one(other):
    reserves = [["QD"], ["3C"]]
    game = posed("A9S B6C CKS D2D E7H", "5C", "two-reserves", reserves=reserves)
    for pair in (("6N", other), (other, "6N")):
        advice = rated((pair[0], 150), (pair[1], 147))
        assert "uses up" not in explain(game, Move(pair[1]), advice).text


def test_a_hint_is_set_against_the_runner_up():
    game = posed("P2H Q5H R9H SKH V4C", "3C")
    text = explain(game, Move("W"), rated(("W", 50), ("U", 49), ("T", 44))).text
    assert "ell U" in text
    assert "ell T" not in text


def test_a_tiny_gap_is_called_a_tie():
    game = posed("Q5H R9S", "KC")
    for move in "PU":
        text, lines = explain(game, Move(move), rated(("U", 50), ("P", 49.99), ("T", 49.8)))
        assert re.search("Cell [PU] and cell [PU] are about equal", text)
        assert not lines


def test_taking_from_a_reserve_gets_a_reason_about_that_card():
    game = posed("A2H B5H C9H DKH", "JH", "one-reserve", moves="4")
    text = explain(game, Move("6E"), rated(("6E", 170), ("4", 162))).text
    assert "J♥ in cell E makes a flush in row 1" in text
    assert "before it is covered" in text


def test_a_discard_is_set_against_what_the_card_would_spoil():
    game = posed("A2H B5H C9H DKH", "JC", "discards")
    text = explain(game, Move("E"), rated(("3", 170), ("E", 160))).text
    assert "rules out a flush in row 1" in text
    assert "5 discards left" in text
    assert "Save your 5 discards" in explain(game, Move("3"), rated(("M", 170), ("3", 168))).text


def test_every_right_answer_to_a_puzzle_gets_a_reason():
    for puzzle in puzzles()[::9]:
        game = Game(puzzle.rules, 1, grid=puzzle.grid, card=puzzle.card)
        advice = game.advise()
        for cell in puzzle.answers:
            text = explain(game, Move(cell), advice).text
            assert re.search(r"row \d|column \d|diagonal|Keep", text), (puzzle.id, text)


def test_a_hand_that_could_be_made_later_is_granted_with_that_drawback():
    game = posed("A7H B7C C7D DKD F8C G5D", "KS")
    text = explain(game, Move("E"), game.advise()).text
    assert "Cell E makes a full house in row 1 (2 other cards would too)" in text


def test_reasons_use_the_points_in_play():
    game = posed("AQH B2S C7D D9C", "QD", "box.nothing_5.pair_-5")
    assert (
        "Cell E drops row 1 to a pair (it pays -5)" in explain(game, Move("E"), game.advise()).text
    )


def test_adding_to_every_hand_changes_no_reason():
    plus = BOX.replace(points={hand: points + 100 for hand, points in BOX.points.items()})
    advice = rated(("L", 50), ("J", 46))
    one, other = (
        explain(posed("F7H G8C H9D ITS", "2S", r), Move("J"), advice) for r in (BOX, plus)
    )
    assert one == other
    assert "rules out a straight in row 2" in one.text


def test_playing_for_the_win_is_told_in_chances():
    game = posed("A7H F8C K9D G8H", "8S")
    bold = rated(("H", 50, 0.12), ("L", 51, 0.09))
    text = explain(game, Move("L"), bold, "win").text
    assert text.endswith("12% to 9%.")
    text = explain(posed("A7H", "QS"), Move("L"), bold, "win").text
    assert "Cell L averages 1.0 more, but cell H reaches 70 more often: 12% to 9%." in text
    lost = rated(("H", 51, 0.0), ("L", 50, 0.0))
    assert "cell H scores 1.0 more" in explain(posed("K7H", "QS"), Move("L"), lost, "win").text


def test_a_reserve_card_is_explained_before_the_next_card_is_turned():
    game = posed("A2H B5H C9H DKH", "JH", "aisleriot.reserves_1", moves="4")
    assert not game.card
    assert "flush in row 1" in explain(game, Move("6M"), rated(("6E", 70), ("6M", 67))).text


def test_there_is_no_reason_for_a_taken_cell():
    game = posed("AQH", "2C")
    with pytest.raises(IllegalMoveError, match="cell A is taken"):
        explain(game, Move("A"), game.advise())


def test_the_printout_shows_each_reason_beside_its_board(capsys):
    bench.main(["--count", "3", "--effort", "quick"])
    out = capsys.readouterr().out
    assert (out.count("\n  > "), out.count("\n  lit: ")) == (3, 3)
    assert explain(*cases()[0]).text in out


def test_a_hint_to_wait_speaks_of_the_flush_that_it_passes_up():
    game = posed("F7H G5H I9H J6H", "4H", "one-reserve")
    text = explain(game, Move("4"), rated(("4", 170), ("U", 161), ("H", 160))).text
    assert "Cell H makes a flush in row 2 but gives up on a straight flush" in text


def test_a_full_house_is_granted_even_where_the_words_run_long():
    game = posed("A4H C9H E6H G5C L5S QTD VTC", "TS", "one-reserve", moves="4")
    text = explain(game, Move("6B"), rated(("4", 170), ("6B", 168))).text
    assert "makes a full house in column 2" in text


def test_two_draws_to_one_hand_are_both_told_with_their_outs():
    game = posed("BKC DQC EJC G7S H6H I5H P9S QKD RTD SQH TJD U4S X5S Y2C", "3H", "aisleriot")
    text = explain(game, Move("J"), rated(("V", 60), ("J", 55))).text
    assert re.search(r"row 2 .*\(3 .* row 5 .*\(7 ", text)


def test_a_hint_to_cover_a_reserve_card_admits_it():
    game = posed("F9S G6S HJS JKS", "TS", "one-reserve", moves="4")
    text = explain(game, Move("6I"), rated(("4", 170), ("6I", 165))).text
    assert "makes a flush in row 2" in text
    assert "Covering the 10♠" in text


def test_a_hint_with_an_equal_still_names_the_hand_that_it_makes():
    game = posed("AAS BKS C6S D5S HQH J2H NTC O8C Q7D R6D S7H VKH", "7S", "american")
    text = explain(game, Move("T"), rated(("T", 97.4), ("P", 97.3), ("G", 85.8))).text
    assert "three of a kind in row 4" in text
    assert "about equal" in text


def test_cells_whose_lines_gain_alike_are_told_apart_by_the_one_left_free():
    game = Game("american", 7, "AGMISW")
    text = explain(game, Move("T"), game.advise()).text
    assert "later cards will suit T better than O" in text


def test_a_move_is_not_both_praised_and_blamed_for_starting_a_line():
    game = posed("BKC DKS F5H J5D", "8C", "aisleriot")
    text = explain(game, Move("M"), game.advise()).text
    assert not (" started" in text and "uses up" in text)


@pytest.mark.parametrize(("beside", "avoids"), [("PQC QQD", False), ("PQC Q7D", True)])
def test_a_pair_is_not_said_to_be_avoided_in_a_line_that_holds_one(beside, avoids):
    rules = BOX.replace(points={hand: -points for hand, points in BOX.points.items()})
    game = posed(f"D9D {beside} SKS TTH M2D", "9C", rules)
    reason = explain(game, Move("R"), rated(("R", -3.0), ("V", -3.01)))
    assert ("avoids a pair" in reason.text) == avoids
