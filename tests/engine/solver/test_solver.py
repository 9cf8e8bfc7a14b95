import csv
import io
import json
import random
from dataclasses import replace
from itertools import pairwise

import pytest

import poker_squares as ps
from poker_squares.cli import main
from poker_squares.core.cards import DECK
from poker_squares.core.deals import dealt_cards
from poker_squares.solver import arrangement, search
from poker_squares.solver.branching import Branching
from poker_squares.solver.fitting import fit
from poker_squares.steps import finish
from tests.support.games import DATA, HIGHEST

SHUFFLE = ps.RULES["shuffle"]
SLOW = dealt_cards(1_000_138)  # it has no straight, so countless layouts score much the same


def references(name, step):
    with (DATA / name).open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    return [pytest.param(row, id=f"{row['rules']}-{n}") for n, row in enumerate(rows)][::step]


def assert_sound(best, cards, rules):
    assert set(best.grid) == set(ps.Grid(cards))
    assert ps.score(best.grid, rules).total == best.total


@pytest.mark.parametrize(
    "row", references("best-arrangements.tsv", 1) + references("fresh-arrangements.tsv", 7)
)
def test_it_matches_or_beats_other_solvers_and_proves_it(row):
    best = ps.arrange(row["cards"], row["rules"])
    assert_sound(best, row["cards"], row["rules"])
    assert best.total >= ps.score(row["grid"], row["rules"]).total == int(row["best_known"])
    assert best.is_proven


@pytest.mark.parametrize(("rules", "highest"), [("box", 230), ("aisleriot", 254), ("shuffle", 254)])
def test_it_finds_the_highest_score_of_all(rules, highest):
    best = ps.arrange(HIGHEST, rules)
    assert (best.total, best.is_proven) == (highest, True)


@pytest.mark.parametrize("rules", ["box", "aisleriot"])
@pytest.mark.parametrize("deal", range(1, 5))
def test_a_mirrored_deck_has_the_same_best_score(deal, rules):
    # Twos change with kings, threes with queens and so on. That keeps every British score, but
    # the search takes another course, so a branch wrongly cut would show.
    cards = dealt_cards(deal)
    mirrored = [DECK[(11 - card.rank) % 13 * 4 + 3 - card.suit] for card in cards]
    one, other = ps.arrange(cards, rules), ps.arrange(mirrored, rules)
    assert one.is_proven
    assert (one.total, one.is_proven) == (other.total, other.is_proven)


@pytest.mark.parametrize("deal", range(1, 9))
def test_the_full_pass_needs_no_help_from_the_narrow_ones(deal):
    cards, rules = dealt_cards(deal), ps.RULES["american"]
    best = ps.arrange(cards, rules)
    branching = Branching(cards, rules, bar=best.total - 1)
    assert sum(branching.run(breadths=[None])) > 0
    assert branching.total == best.total


@pytest.mark.parametrize("seed", range(200))
def test_plans_taken_from_a_layout_can_be_laid_out_again(seed):
    chance = random.Random(seed)
    layout = chance.sample(range(25), 25)

    def hands(layout):
        lines = [{layout[cell.number] for cell in line.cells} for line in SHUFFLE.lines]
        return lines[:5], lines[5:10], lines[10:]

    plans = [
        [
            set(chance.sample(sorted(hand), chance.choice([2, 3, 4, 5, 5])))
            for hand in chance.sample(way, chance.randint(0, len(way)))
        ]
        for way in hands(layout)
    ]
    found = finish(fit(*([sum(1 << n for n in plan) for plan in way] for way in plans)))
    assert sorted(found) == list(range(25))
    for way, lines in zip(plans, hands(found), strict=True):
        holders = [next(n for n, line in enumerate(lines) if plan <= line) for plan in way]
        assert len(set(holders)) == len(way)


def test_the_order_of_the_cards_makes_no_difference():
    cards = dealt_cards(7)
    assert ps.arrange(cards) == ps.arrange(" ".join(reversed(cards)).lower(), "shuffle")


def test_it_yields_ever_better_layouts_and_stops_when_its_work_is_spent(monkeypatch):
    monkeypatch.setattr(arrangement, "BUDGET", 40 * arrangement.SLICE)
    steps = list(search(SLOW, SHUFFLE))
    final = finish(search(SLOW, SHUFFLE))
    assert 30 < len(steps) < 40
    assert all(one.total <= other.total for one, other in pairwise([*steps, final]))
    assert steps[0].total < final.total
    for best in {*steps, final}:
        assert_sound(best, SLOW, SHUFFLE)
        assert not best.is_proven


def test_a_caller_can_settle_early():
    seen = []
    best = ps.arrange(SLOW, until=lambda best: seen.append(best.total) or best.total >= 45)
    assert best.total == seen[-1] >= 45 > seen[-2]
    assert not best.is_proven


def test_nothing_is_proven_where_a_spare_card_can_spoil_a_hand():
    points = dict.fromkeys(ps.Hand, 0) | {ps.Hand.PAIR: 1}
    rules = replace(ps.RULES["box"], points=points)
    best = ps.arrange(DECK[:25], rules)
    assert_sound(best, DECK[:25], rules)
    assert best.is_proven == (best.total == 10)


@pytest.mark.parametrize(
    ("cards", "rules", "cause"),
    [
        (DECK[:24], "shuffle", "expected 25 cards, found 24$"),
        (DECK[:26], "shuffle", "expected 25 cards, found 26$"),
        ([*DECK[:24], None], "shuffle", "expected 25 cards, found 24$"),
        ([*DECK[:24], "2C"], "shuffle", "2C is repeated"),
        ([*DECK[:24], "1X"], "shuffle", "'1X' is not a card"),
        (25, "shuffle", "not int"),
        (DECK[:25], "poker", "'poker' is not a rule set"),
        (DECK[:25], replace(SHUFFLE, lines=SHUFFLE.lines[1:]), "needs all rows and columns"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cards, rules, cause):
    with pytest.raises(ps.PokerSquaresError, match=cause):
        ps.arrange(cards, rules)


@pytest.fixture
def command(monkeypatch, capsys):
    def command(cards, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(" ".join(cards).encode())))
        return main(["arrange", "-", *flags]), *capsys.readouterr()

    return command


def test_the_command_prints_a_grid_and_says_how_sure_it_is(command, monkeypatch):
    status, out, _ = command(sorted(HIGHEST.split()))
    assert status == 0
    assert ps.score(out.split("\n\n")[0], "shuffle").total == 254
    assert out.endswith(" 254 (best possible)\n")
    monkeypatch.setattr(arrangement, "BUDGET", 30_000)
    assert command(SLOW)[1].endswith(" (best found)\n")


def test_the_command_prints_json(command):
    result = json.loads(command(HIGHEST.split(), "--json", "--rules", "box")[1])
    assert ps.score(result.pop("grid"), "box").total == 230
    assert result == {"rules": "box", "total": 230, "is_proven": True}


def test_the_command_refuses_too_few_cards(command):
    assert command(DECK[:3]) == (1, "", "poker-squares: expected 25 cards, found 3\n")
