"""Discards, reserves, touching and Maverick, and any mixture that a house may make."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from poker_squares.core.deals import dealt_cards
from poker_squares.core.game import position_of
from poker_squares.core.moves import read_moves
from poker_squares.core.rules import stock_size
from poker_squares.core.winnable import winnable_deals
from poker_squares.links import Link
from poker_squares.records.record import Par, Record
from tests.support.games import PINNED_DEALS, at_random, rule_sets

FORMAT_1_RULES = ("box", "aisleriot", "shuffle", "american", "american-shuffle")
EVERY_MOVE = [
    *map(ps.Move, "012345"),
    *(ps.Move(reserve + cell) for reserve in ("", "6", "7") for cell in LETTERS),
    *(ps.Move((source + target).lower()) for source in LETTERS for target in LETTERS),
]

CARDS = dealt_cards(42, 45)


def refusal(game, move):
    with pytest.raises(ps.IllegalMoveError) as refused:
        game.play(move)
    return refused.value.id


def test_a_longer_deal_begins_with_the_same_cards():
    assert " ".join(CARDS[:25]) == PINNED_DEALS[42]
    assert len(set(CARDS)) == 45


def test_five_cards_can_be_thrown_away_and_thirty_seen():
    game = ps.Game("discards", 42, "A33333")
    assert (game.discarded, game.card, game.cards_left) == (tuple(CARDS[1:6]), CARDS[6], 24)
    assert refusal(game, "3") == "no-discards-left"
    end = ps.Game("discards", 42, "33333" + LETTERS)
    assert (list(end.grid), end.is_over, len(end.unseen)) == (CARDS[5:30], True, 22)
    assert game.undo().discarded == tuple(CARDS[1:5])
    assert refusal(ps.Game("american", 42), "3") == "no-discards"


def test_a_reserve_holds_five_and_gives_up_its_top_card_at_any_time():
    game = ps.Game("one-reserve", 42, "44444")
    assert game.reserves == (tuple(CARDS[:5]),)
    assert [refusal(game, move) for move in ("4", "5", "7A")] == [
        "reserve-full",
        *["no-reserve"] * 2,
    ]
    taken = game.play("6M")
    assert (taken.grid["M"], taken.card, taken.cards_left) == (CARDS[4], CARDS[5], 24)
    assert taken.play("4").reserves == ((*CARDS[:4], CARDS[5]),)
    assert refusal(taken, "6M") == "cell-taken"
    assert refusal(ps.Game("two-reserves", 42, "4"), "7A") == "reserve-empty"


def test_a_reserves_card_can_end_the_game_with_another_face_up():
    game = ps.Game("one-reserve", 42, "4" + LETTERS[:24] + "6Y")
    assert (game.is_over, game.card, game.grid["Y"]) == (True, None, CARDS[0])
    assert CARDS[25] not in game.unseen


@pytest.mark.parametrize(("rules", "size"), [("one-reserve", 30), ("two-reserves", 35)])
def test_the_stock_is_just_enough_for_full_reserves(rules, size):
    game = ps.Game(rules, 42, "4444455555"[: size - 25] + LETTERS[:24])
    assert (game.card, position_of(game).face_down) == (CARDS[size - 1], 0)


def test_each_card_after_the_first_must_touch_another():
    game = ps.Game("touching", 42)
    assert len(game.legal_moves()) == 25
    assert game.place("A").legal_moves() == ["B", "F", "G"]
    assert game.place("J").legal_moves() == ["D", "E", "I", "N", "O"]  # not K, round the edge
    assert refusal(game.place("A"), "C") == "not-touching"
    assert refusal(ps.Game("touching.reserves_1", 42, "4A"), "6Y") == "not-touching"


def test_maverick_counts_the_rows_that_are_a_straight_or_better():
    rows = "2C 3D 4H 5S 6C  2D 5D 9D JD KD  7C 7D 7H 8C 8D  QC QD QH QS 3C  AC AD AH {}"
    won, lost = (ps.Game("maverick", 1, "2", grid=rows.format(end)) for end in ("TC TD", "TC 9C"))
    assert (won.score.total, won.is_won, lost.score.total, lost.is_won) == (5, True, 4, False)
    assert ps.Game("maverick", 42).grid == ps.Grid(CARDS[:25])
    assert {ps.Game("maverick").deal for _ in range(300)} <= {*winnable_deals(ps.RULES["maverick"])}


@given(rule_sets, st.integers(1, 10**6), st.integers(0, 60))
def test_the_legal_moves_are_just_those_that_play(rules, deal, length):
    game = at_random(rules, deal, length)
    allowed = [move for move in EVERY_MOVE if not position_of(game).refusal(move)]
    assert sorted(game.legal_moves()) == sorted(allowed)
    for move in allowed[::7]:
        assert game.play(str(move)).undo() == game
    assert bool(allowed) != game.is_over


@given(rule_sets, st.integers(1, 10**6))
def test_any_game_ends_and_survives_a_save_and_a_link(rules, deal):
    game = at_random(rules, deal)
    assert game.is_over
    assert game.grid.is_full
    shown = [*game.grid, *game.discarded, *(card for pile in game.reserves for card in pile)]
    assert sorted(shown) == sorted(dealt_cards(deal, len(shown)))
    assert len(shown) == 52 - len(game.unseen) <= stock_size(rules)
    assert "".join(read_moves(game.moves)) == game.moves

    record = Record(game, 5, par=Par.of(game, game.grid))
    assert Record.from_text(record.to_text()) == record
    assert record.to_text().startswith('{"format":1,') == (str(rules) in FORMAT_1_RULES)
    assert record.par.grid(deal) == game.grid
    link = Link(rules, deal, game.moves, beat=record.par.cells)
    assert Link.read(f"#{link}") == Link.typed(f"see https://example.org/#{link}.", rules) == link
    assert pickle.loads(pickle.dumps(game)).reserves == game.reserves


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("Two Reserves, deal 7", "two-reserves"),
        ("one reserve 7", "one-reserve"),
        ("maverick #7", "maverick"),
        ("Poker Squares: box.discards_2.touching_on, deal 7", "box.discards_2.touching_on"),
    ],
)
def test_a_variant_can_be_typed(typed, rules):
    link = Link.typed(typed, ps.RULES["box"])
    assert (link.rules, link.deal) == (ps.Game(rules).rules, 7)
