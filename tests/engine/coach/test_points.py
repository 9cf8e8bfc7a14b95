import io
import json
import random
import subprocess
import sys
from fractions import Fraction
from functools import cache
from itertools import combinations
from operator import itemgetter
from pathlib import Path

import pytest

import poker_squares as ps
from poker_squares import RULES, Game, Grid, Hand, advise
from poker_squares.cli import main
from poker_squares.coach import advice, coach_game, coaches
from poker_squares.coach.advice import rank_moves
from poker_squares.coach.network import weights
from poker_squares.coach.network.features import ROWS, hand_index
from poker_squares.core.cards import DECK
from poker_squares.core.cells import CELLS, COLUMNS
from poker_squares.core.deals import dealt_cards
from poker_squares.core.hands import classify
from poker_squares.steps import finish
from poker_squares.teaching.review import review

COACHED = ["box", "aisleriot", "american"]
coached = pytest.mark.parametrize("rules", [RULES[name] for name in COACHED], ids=str)
EMPTY = "-- " * 25


def put(grid, card, cell):
    return Grid(card if place == cell else held for place, held in zip(CELLS, grid, strict=True))


def positions(rules, deal, untidy=0):
    """A quick game's positions, after some cards have been placed at random."""
    grid, chance = Grid(), random.Random(deal)
    for turn, card in enumerate(dealt_cards(deal)):
        yield grid, card
        cell = advise(grid, card, rules)[0].cell
        grid = put(grid, card, chance.choice(grid.empty_cells) if turn < untidy else cell)


def position(rules, deal, empty, untidy=0):
    return next(p for p in positions(rules, deal, untidy) if len(p[0].empty_cells) == empty)


def by_cell(choices):
    return {choice.cell: choice.expected for choice in choices}


def test_which_rule_sets_have_a_coach():
    assert [name for name, rules in RULES.items() if not coaches(rules)] == [
        *("shuffle", "american-shuffle", "maverick")
    ]
    assert sum(weights.weights_file(RULES[name]).stat().st_size for name in COACHED) <= 600_000


def test_the_coach_is_not_imported_until_needed():
    check = "import sys, poker_squares; assert 'poker_squares.coach' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], cwd=Path(ps.__file__).parents[1], check=True)


def test_hands_are_named_as_the_rules_name_them():
    chance = random.Random(1)
    few_ranks, two_suits = [*DECK[:8], *DECK[-4:]], [*DECK[:20:2], *DECK[32::2]]
    found = set()
    for cards in [*combinations(few_ranks, 5), *combinations(two_suits, 5)] + [
        chance.sample(DECK, 5) for _ in range(2000)
    ]:
        found.add(hand := classify(cards))
        assert list(Hand)[hand_index(sum(1 << card.number for card in cards))] == hand
    assert found == set(Hand)


@coached
@pytest.mark.parametrize("effort", ["quick", "deep"])
def test_every_empty_cell_is_given_best_first(rules, effort):
    grid, card = position(rules, 3, empty=9, untidy=6)
    choices = advise(str(grid), card.lower(), rules.name, effort)
    assert sorted(choice.cell for choice in choices) == list(grid.empty_cells)
    assert choices == sorted(choices, key=lambda choice: (-choice.expected, choice.cell))
    assert choices[-1].expected >= ps.score(grid, rules).total


@coached
def test_rows_and_columns_are_treated_alike(rules):
    across = dict(zip(CELLS, [cell for line in COLUMNS for cell in line.cells], strict=True))
    for grid, card in positions(rules, 4):
        turned = by_cell(advise([grid[across[cell]] for cell in CELLS], card, rules))
        assert by_cell(advise(grid, card, rules)) == {across[c]: turned[c] for c in turned}


@coached
@pytest.mark.parametrize("effort", ["quick", "deep"])
def test_a_royal_flush_is_finished_on_an_untidy_grid(rules, effort):
    grid = "2C -- 9D -- 4S  -- 7C -- -- --  AH KH -- JH TH  -- 3D -- 8S --  5S -- -- -- 6D"
    best, second, *_ = advise(grid, "QH", rules, effort)
    assert best.cell == "M"
    assert best.expected - second.expected > rules.points[Hand.ROYAL_FLUSH] / 2


hand_of = cache(classify)


@cache
def lines_of(rules):
    return [itemgetter(*(cell.number for cell in line.cells)) for line in rules.lines]


def brute_force(cards, unseen, rules):
    """The expected total before a draw, by trying every card in every cell."""
    if all(cards):
        return sum(rules.points[hand_of(line(cards))] for line in lines_of(rules))
    best = [
        max(
            brute_force([*cards[:at], card, *cards[at + 1 :]], unseen - {card}, rules)
            for at, held in enumerate(cards)
            if not held
        )
        for card in unseen
    ]
    return Fraction(sum(best), len(best))


def check_exact(grid, card, rules, choices):
    for choice in choices:
        exact = brute_force(list(put(grid, card, choice.cell)), set(DECK) - {*grid, card}, rules)
        assert choice.expected == pytest.approx(exact, abs=1e-4)


@coached
@pytest.mark.parametrize("empty", [1, 2, 3])
def test_the_last_three_moves_are_exact(rules, empty):
    for deal, untidy in [(1, 0), (2, 25), (3, 10)]:
        grid, card = position(rules, deal, empty, untidy)
        check_exact(grid, card, rules, advise(grid, card, rules))


def test_deep_advice_is_exact_a_move_earlier():
    rules = RULES["aisleriot"]
    grid, card = position(rules, 1, empty=4)
    check_exact(grid, card, rules, advise(grid, card, rules, "deep")[:1])


@pytest.mark.parametrize(("name", "least"), [("box", 50), ("aisleriot", 52), ("american", 115)])
def test_the_weights_are_those_of_a_strong_player(name, least):
    totals = []
    for deal in range(1, 41):
        *_, (grid, card) = positions(RULES[name], deal)
        totals.append(advise(grid, card, name)[0].expected)
    assert sum(totals) / len(totals) > least


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ((EMPTY, "QH", "shuffle"), ps.IllegalMoveError, "no coach for shuffle, where placed cards"),
        (("QH " + "-- " * 24, "QH"), ps.IllegalMoveError, "already on A"),
        ((DECK[:25], "AS"), ps.IllegalMoveError, "the grid is full"),
        (("QH QH " + "-- " * 23, "AS"), ps.NotationError, "QH is repeated"),
        ((EMPTY, None), ps.NotationError, "not a card"),
        ((EMPTY, "QH", "box", "hard"), ps.NotationError, "'hard' is not an effort"),
        ((EMPTY, "QH", "box", ["deep"]), ps.NotationError, "is not an effort"),
    ],
)
def test_impossible_requests_are_refused(arguments, error, cause):
    with pytest.raises(error, match=cause):
        advise(*arguments)


def test_damaged_weights_are_refused(tmp_path):
    (cut := tmp_path / "box.weights").write_bytes(
        weights.weights_file(RULES["box"]).read_bytes()[:-9]
    )
    with pytest.raises(ps.PokerSquaresError, match="damaged"):
        finish(weights.unpacked(cut, ROWS))


def test_deep_advice_gives_way_and_is_remembered():
    rules = RULES["aisleriot"]
    grid, card = position(rules, 8, empty=4)
    advice._recent.clear()
    next(rank_moves(grid, card, rules))  # dropped part way, which must leave no trace
    first = advise(grid, card, rules, "deep")
    assert list(rank_moves(grid, card, rules)) == []
    advise(grid, card, rules, "deep").clear()
    assert advise(grid, card, rules, "deep") == first
    advice._recent.clear()
    assert len(list(rank_moves(grid, card, rules))) > 3
    assert advise(grid, card, rules, "deep") == first


def test_the_coach_never_faults_its_own_game():
    game = finish(coach_game(RULES["aisleriot"], 7))
    result = finish(review(game))
    assert game.is_over
    assert all(step.cost == 0 and step.move == step.best for step in result.steps)
    assert (result.decisions, result.average + result.luck) == (0, game.score.total)


@coached
@pytest.mark.usefixtures("shallow_coach")
def test_a_review_adds_up_to_the_score(rules):
    game = Game(rules, 11)
    for cell in random.Random(11).sample(CELLS, 25):
        game = (game if game.card else game.flip()).place(cell)
    result = finish(review(game))
    assert result.average + result.luck + result.decisions == game.score.total
    assert result.decisions < -10
    assert [step.game.card for step in result.steps] == dealt_cards(11)
    expected = result.average
    for step in result.steps:
        assert game.grid[step.move] == step.game.card
        assert step.cost >= 0
        assert step.expected == (expected := expected + step.luck - step.cost)


@pytest.mark.usefixtures("shallow_coach")
def test_progress_counts_the_cards():
    progress = list(coach_game(RULES["box"], 2))
    assert progress == sorted(progress)
    assert progress[-1] == 25


def test_only_a_finished_game_is_reviewed():
    with pytest.raises(ps.IllegalMoveError, match="finished"):
        finish(review(Game("box", 1)))


def test_the_hint_command(monkeypatch, capsys):
    def hint(*arguments):
        grid = "AH KH -- JH TH " + "-- " * 20
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(grid.encode())))
        return main(["hint", "-", *arguments]), *capsys.readouterr()

    out = hint("qh")[1]
    assert out.startswith("Put QH on C (row 1, column 3)")
    assert "royal flush" in out
    result = json.loads(hint("QH", "--json", "--effort", "quick")[1])
    assert (result["advice"][0]["cell"], len(result["advice"])) == ("C", 21)
    status, out, err = hint("KH")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "already on B" in err
