import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given

import poker_squares as ps
from poker_squares.core.cards import DECK
from poker_squares.core.cells import LETTERS
from poker_squares.core.deals import MAX_DEAL, dealt_cards
from poker_squares.core.game import leads_to
from poker_squares.core.moves import (
    DEAL_REST,
    DISCARD,
    FINISH,
    FLIP,
    PLACINGS,
    RESERVINGS,
    SWAPS,
    TAKINGS,
    read_moves,
)
from poker_squares.core.position import MAX_SWAPS
from tests.support.games import HIGHEST, PINNED_DEALS, games, played


@pytest.mark.parametrize("rules", ps.RULES)
@pytest.mark.parametrize("deal", PINNED_DEALS)
def test_a_deal_number_always_means_the_same_cards(rules, deal):
    assert " ".join(played(rules, deal).grid) == PINNED_DEALS[deal]


def test_deals_are_even():
    deals = 10_400
    counts = Counter(
        place for deal in range(1, deals + 1) for place in enumerate(dealt_cards(deal))
    )
    expected = deals / 52
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    # 25 x 51 degrees of freedom have a standard deviation of about 51.
    assert len(counts) == 25 * 52
    assert abs(chi_squared - 25 * 51) < 4 * 51


@pytest.mark.parametrize(
    "deal", [0, -1, MAX_DEAL + 1, 1.0, True, "x", "", "1e3", "²", 10**5000], ids=type
)
def test_what_is_not_a_deal_number(deal):
    with pytest.raises(ps.NotationError, match="is not a deal number"):
        ps.Game("box", deal)


def test_an_unknown_rule_set_is_named():
    with pytest.raises(ps.NotationError, match="'poker' is not a rule set; choose from box"):
        ps.Game("poker")


def test_a_game_without_a_number_gets_one_at_random():
    assert len({ps.Game().deal for _ in range(5)}) > 1


def test_how_each_rule_set_starts():
    starts = {name: ps.Game(name, 42) for name in ps.RULES}
    assert {name: (game.card, game.cards_left) for name, game in starts.items()} == {
        "box": ("4D", 25),
        "aisleriot": (None, 25),
        "shuffle": (None, 25),
        "american": ("4D", 25),
        "american-shuffle": (None, 0),
        **dict.fromkeys(("discards", "one-reserve", "two-reserves", "touching"), ("4D", 25)),
        "maverick": (None, 0),
    }


def test_a_move_leaves_the_old_game_alone():
    game = ps.Game("box", 42)
    after = game.place("m")
    assert (after.grid["M"], after.card) == ("4D", "9H")
    assert (game.grid["M"], game.card) == (None, "4D")
    with pytest.raises(AttributeError):
        game.deal = 1


def test_cards_move_swap_and_are_dealt_out():
    game = played("shuffle", 42, "AB").move("A", "Y").move("B", "Y").flip()
    assert [game.grid[cell] for cell in "ABY"] == [None, "4D", "9H"]
    game = game.deal_rest()
    assert [game.grid[cell] for cell in "ACX"] == ["5D", "AD", "4C"]
    assert (game.card, game.is_over) == (None, False)
    assert game.move("A", "B").finish().is_over


@pytest.mark.parametrize(
    ("game", "move", "message"),
    [
        (played("box", 1, "A"), lambda game: game.place("A"), "cell A is taken"),
        (played("box", 1, "A"), lambda game: game.move("A", "B"), "stay where they are"),
        (played("box", 1, "A"), ps.Game.flip, "place the face-up card first"),
        (played("box", 1, "A"), ps.Game.deal_rest, "one by one"),
        (played("box", 1, "A"), ps.Game.finish, "ends by itself"),
        (played("box", 1), lambda game: game.place("A"), "the game is over"),
        (ps.Game("box", 1), ps.Game.undo, "no move to undo"),
        (ps.Game("aisleriot", 1), lambda game: game.place("A"), "no card is face up"),
        (ps.Game("aisleriot", 1).flip(), ps.Game.flip, "place the face-up card first"),
        (played("shuffle", 1, "A"), lambda game: game.move("B", "A"), "no card on B"),
        (played("shuffle", 1, "A"), lambda game: game.move("A", "A"), "on A already"),
        (played("shuffle", 1, "A"), ps.Game.finish, "place all 25"),
        (played("shuffle", 1), lambda game: game.move("A", "B"), "the game is over"),
        (ps.Game("american-shuffle", 1), ps.Game.flip, "no cards left"),
        (ps.Game("american-shuffle", 1), ps.Game.deal_rest, "no cards left"),
    ],
)
def test_an_illegal_move_names_its_cause(game, move, message):
    with pytest.raises(ps.IllegalMoveError, match=message):
        move(game)


def test_the_longest_game_can_still_be_finished():
    game = ps.Game("shuffle", 1, played("shuffle", 1).undo().moves + "ab" * MAX_SWAPS)
    with pytest.raises(ps.IllegalMoveError, match="at most 5,000"):
        game.move("A", "B")
    assert game.finish().is_over


@pytest.mark.parametrize(("name", "mark"), [("aisleriot", 75), ("shuffle", 120), ("american", 200)])
def test_a_win_starts_at_the_mark(name, mark):
    assert [ps.RULES[name].wins(total) for total in (mark - 1, mark)] == [False, True]
    assert not ps.RULES["box"].wins(230)


@given(games())
def test_play_shows_the_deal_in_order_and_nothing_more(game):
    showing = [card for card in (*game.grid, game.card) if card]
    assert sorted(showing) == sorted(dealt_cards(game.deal)[: len(showing)])
    assert game.score.total == sum(line.points for line in game.score.lines)


@given(games())
def test_undo_retraces_every_move(game):
    moves = read_moves(game.moves)
    while moves:
        moves.pop()
        game = game.undo()
        assert game == ps.Game(game.rules, game.deal, "".join(moves))
    assert game.grid == ps.Game(game.rules, game.deal).grid


@given(games())
def test_the_legal_moves_are_those_that_play(game):
    def plays(move):
        try:
            return game.play(str(move)).moves == game.moves + str(move)
        except ps.IllegalMoveError:
            return False

    every = [*PLACINGS, *sum(SWAPS + TAKINGS, ()), DISCARD, *RESERVINGS, FLIP, DEAL_REST, FINISH]
    assert game.legal_moves() == [move for move in every if plays(move)]
    assert bool(game.legal_moves()) != game.is_over


def test_the_legal_moves_of_each_kind_of_position():
    assert ps.Game("aisleriot", 1).legal_moves() == ["0"]
    assert played("box", 1, LETTERS[2:]).legal_moves() == ["A", "B"]
    one_placed = [f"m{cell}" for cell in LETTERS.lower() if cell != "m"]
    assert played("shuffle", 1, "M").legal_moves() == [*one_placed, "0", "1"]
    assert len(ps.Game("american-shuffle", 1).legal_moves()) == 25 * 24 + 1


def test_a_move_is_a_type_and_its_own_text():
    move = ps.Move("ay")
    assert (move.kind, move.source, move.target, str(move)) == ("swap", "A", "Y", "ay")
    for text in ("", "AB", "z", 0, None):
        with pytest.raises(ps.NotationError, match="is not a move"):
            ps.Game("shuffle").play(text)


@given(games())
def test_the_unseen_cards_tell_nothing_of_the_stock(game):
    assert list(game.unseen) == [card for card in DECK if card not in (*game.grid, game.card)]


def test_a_game_from_a_posed_position():
    grid = "9H -- -- -- AS" + " --" * 20
    game = ps.Game("box", 42, grid=grid, card="4d")
    assert (game.card, game.cards_left) == ("4D", 23)
    after = game.place("B")
    assert (after.card, after.undo()) == ("5D", game)
    assert after != ps.Game("box", 42, "B")
    while not game.is_over:
        game = game.play(game.legal_moves()[0])
    assert sorted(game.grid) == sorted(dealt_cards(42))
    assert ps.Game("aisleriot", grid=HIGHEST).is_won
    assert ps.Game("american-shuffle", grid=grid).grid.is_full
    with pytest.raises(ps.IllegalMoveError, match="already on E"):
        ps.Game(grid=grid, card="AS")


@pytest.mark.parametrize("rules", ["box", "aisleriot"])
def test_a_game_can_be_played_by_its_own_advice(rules):
    game = ps.Game(rules, 42)
    assert 45 < game.advise()[0].expected < 65
    while not game.is_over:
        advice = game.advise()
        assert sorted(choice.move for choice in advice) == game.legal_moves()
        game = game.play(advice[0].move)
    assert game.score.total > 40
    with pytest.raises(ps.IllegalMoveError, match="over"):
        game.advise()


def test_advice_is_blind_to_the_stock():
    one, other = (ps.Game("box", deal, grid="9H" + " --" * 24, card="4D") for deal in (1, 2))
    assert one.advise() == other.advise()


def refusal(action):
    with pytest.raises(ps.PokerSquaresError) as caught:
        action()
    return caught.value


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_every_public_value_and_error_can_be_copied(clone):
    game = ps.Game("american.flush_10", 42, "AB", grid="-- " * 24 + "2C")
    values = [ps.RULES, game, game.rules, game.rules.points, game.rules.lines, game.rules.title]
    values += [game.grid, game.card, game.score, game.unseen, game.legal_moves(), ps.Hand.PAIR]
    values += [ps.Cell("A"), ps.advise(game.grid, game.card), ps.arrange(HIGHEST, "box")]
    assert clone(values) == values
    assert clone(game).place("C") == game.place("C")
    for error in (refusal(lambda: game.place("A")), refusal(lambda: ps.Card("{x}"))):
        again = clone(error)
        assert (type(again), str(again), again.id) == (type(error), str(error), error.id)


def test_only_a_game_with_the_same_start_leads_to_another():
    later = ps.Game("box", 1, "AB")
    earlier = [("box", 1, "A"), ("box", 1, "B"), ("box", 2, "A"), ("american", 1, "A")]
    assert [leads_to(ps.Game(*one), later) for one in earlier] == [True, False, False, False]
