"""Neller's contest, time limits, and bots that keep state or simulate."""

import csv
import io
import json
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import poker_squares as ps
from poker_squares.links import Link
from poker_squares.matches.arena.systems import SYSTEMS

BOTS = {
    "first": "def play(turn): return turn.legal_moves()[0]",
    "broken": "def bot(:",
    "illegal": "def play(grid, card, rules): return 'A'",
    "raises": "def play(turn):\n    return 1 / 0",
    "loops": "def play(turn):\n    while True: pass",
    "unready": "class Bot:\n    def prepare(self, rules, seconds):\n        sum(iter(int, 1))\n"
    "    def play(self, turn): return 'A'",
    "keeps": """
class Bot:
    def prepare(self, rules, seconds):
        assert seconds == 300
        self.rules = rules
    def start(self):
        self.cells, self.left = list("YXWVUTSRQPONMLKJIHGFEDCBA"), 31
    def play(self, turn):
        assert turn.rules == self.rules and 0 < turn.seconds_left < self.left
        self.left = turn.seconds_left
        return self.cells.pop()
""",
}


@pytest.fixture(autouse=True)
def files(tmp_path):
    for name, text in BOTS.items():
        (tmp_path / f"{name}.py").write_text(text)


def test_the_systems_are_those_of_the_contest():
    chance = random.Random(1)
    tables = {kind: [draw(chance) for _ in range(400)] for kind, draw in SYSTEMS.items()}
    assert {n for table in tables["random"] for n in table} == set(range(-128, 128))
    assert {n for table in tables["hypercorner"] for n in table} == {-1, 1}
    assert {tuple(sorted(table)) for table in tables["single-hand"]} == {(0,) * 9 + (1,)}
    assert len({tuple(table) for table in tables["single-hand"]}) == 10
    assert {table[0] for table in tables["ameritish"]} <= set(range(30, 101))
    for table in tables["ameritish"]:
        for points, *ends in zip(table, tables["american"][0], tables["british"][0], strict=True):
            low, high = sorted([table[0] * ends[0] / 100, table[0] * ends[1] / 30])
            assert low - 0.5 <= points <= high + 0.5


def test_a_contest_scores_forfeits_and_shares_as_the_harness_does(arena):
    bots = ["quick", "keeps.py", "illegal.py", "broken.py"]
    status, out, err = arena(*bots, "--systems", "british,random", "--games", "2", "--json")
    result = json.loads(out)
    assert status == 0
    for system in result["systems"]:
        quick, keeps, illegal, broken = (bot["raw"]["mean"] for bot in system["bots"])
        in_order = [ps.Game(system["rules"], deal, "ABCDEFGHIJKLMNOPQRSTUVWXY") for deal in (1, 2)]
        assert keeps == sum(game.score.total for game in in_order) / 2
        assert illegal == broken == 10 * min(system["points"].values())
        share = (keeps - illegal) / (quick - illegal) if quick > illegal else 1
        assert system["shares"]["keeps.py"] == pytest.approx(share)
    totals = {bot: sum(one["shares"][bot] for one in result["systems"]) for bot in bots}
    assert {place["bot"]: place["total"] for place in result["ranking"]} == totals
    assert result["ranking"][0] == {"bot": "quick", "total": 2}
    assert err.count("SyntaxError") == 1


def test_a_system_can_be_points_of_ones_own(arena):
    options = "--systems", "Box.flush_10,british", "--rules", "discards", "--games", "1", "--json"
    own, british = json.loads(arena("random", *options)[1])["systems"]
    assert own["points"] == british["points"] | {"flush": 10}
    assert (own["system"], ps.Game(own["rules"], 1).rules.discards > 0) == ("box.flush_10", True)


def test_a_seed_gives_the_same_systems_whatever_else_is_asked_for(arena):
    def drawn(*options):
        _, out, _ = arena("random", "--games", "1", "--json", *options)
        return [system["rules"] for system in json.loads(out)["systems"]]

    assert len(drawn("--contest")) == len(SYSTEMS)
    twice = drawn("--systems", "random,Single hand,random")
    assert drawn("--systems", "random", "--seed", "1") == twice[:1] != twice[2:]
    assert drawn("--systems", "random", "--seed", "2") != twice[:1]


def test_a_folder_is_marked_as_a_table_and_as_csv_in_which_no_name_is_a_formula(arena, tmp_path):
    (tmp_path / "=class").mkdir()
    for name in ("first", "raises", "_helper"):
        (tmp_path / "=class" / f"{name}.py").write_text(BOTS.get(name, ""))
    options = "=class", "--systems", "british,hypercorner", "--games", "3"
    _, out, err = arena(*options, "--csv")
    head, first, raises = csv.reader(io.StringIO(out))
    assert head[:3] == ["bot", "1 british mean", "1 british share"]
    assert [first[0], *first[-2:]] == [f"'{Path('=class/first.py')}", "0", "2.0"]
    assert raises[-2:] == ["6", "0.0"]
    assert raises[-3] == "card 1: raised ZeroDivisionError: division by zero"
    assert err.count("Traceback") == err.count("return 1 / 0") == 1
    assert "referee.py" not in err
    assert re.search(r"raises.py +0.00 \(0.00\) +-10.00 \(0.00\) +0.00", arena(*options)[1])


def test_the_clock_and_the_time_to_prepare_are_kept(arena):
    times = "--clock", "0.3", "--prepare", "0.3"
    _, out, _ = arena(
        "loops.py", "unready.py", "--systems", "random", "--games", "2", "--json", *times
    )
    (system,) = json.loads(out)["systems"]
    assert [[one["cause"] for one in bot["forfeits"]] for bot in system["bots"]] == [
        ["card 1: ran out of time"] * 2,
        ["card 1: ran out of time while preparing"] * 2,
    ]
    assert {bot["raw"]["mean"] for bot in system["bots"]} == {10 * min(system["points"].values())}


def test_a_bot_that_swaps_for_ever_has_its_grid_taken_as_it_stands(arena):
    _, out, _ = arena("first.py", "--rules", "maverick", "--games", "1", "--links", "--json")
    result = json.loads(out)
    assert result["links"][0]["link"].endswith("=" + "ab" * 200 + "2")
    assert result["bots"][0]["forfeits"] == []


def test_a_bot_that_never_answers_cannot_hang_a_run(arena):
    _, out, _ = arena("loops.py", "--limit", "1", "--games", "50", "--raw", "--json")
    (bot,) = json.loads(out)["bots"]
    causes = Counter(forfeit["cause"] for forfeit in bot["forfeits"])
    assert causes["card 1: passed the time limit of 1 s"] == 3
    assert (causes.total(), bot["raw"]["mean"]) == (50, 0)


@pytest.mark.parametrize("rules", ["two-reserves", "touching", "maverick", "shuffle"])
def test_bots_play_the_variants_and_each_game_has_its_link(arena, rules):
    options = "--rules", rules, "--games", "1", "--raw", "--links", "--site", "https://example.org/"
    _, out, _ = arena("quick", "random", *options, "--json")
    result = json.loads(out)
    for bot, game in zip(result["bots"], result["links"], strict=True):
        link = Link.typed(game["link"], ps.RULES["box"])
        replayed = ps.Game(link.rules, link.deal, link.moves)
        assert game["link"].startswith("https://example.org/#")
        assert (replayed.is_over, replayed.score.total) == (True, bot["raw"]["mean"])
    assert result["differences"][0]["raw"]["mean"] < 0


@pytest.mark.parametrize("rules", ["aisleriot", "discards", "two-reserves", "shuffle"])
def test_a_turn_plays_out_on_unseen_cards(rules):
    game = ps.Game(rules, 42, "0" if rules in ("aisleriot", "shuffle") else "")
    turn = game.as_turn()
    assert not hasattr(turn, "deal")
    random.seed(1)
    assert {turn.play("A").card for _ in range(600)} == set(game.unseen)
    for _ in range(20):
        end = turn
        while end.cards_left:
            end = end.play(random.choice(end.legal_moves()))
        seen = [*end.grid, *end.discarded, *(card for pile in end.reserves for card in pile)]
        assert sorted([*seen, *end.unseen]) == sorted([game.card, *game.unseen])


def test_the_manuals_monte_carlo_bot_beats_chance(arena, tmp_path):
    manual = (Path(__file__).parents[3] / "docs/bots.md").read_text(encoding="utf-8")
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", manual, re.S)[1:]):
        (tmp_path / f"manual{number}.py").write_text(code)
    options = "--systems", "american", "--games", "2", "--clock", "4", "--json"
    _, out, _ = arena("manual0.py", "manual1.py", "random", *options)
    (system,) = json.loads(out)["systems"]
    assert [bot["forfeits"] for bot in system["bots"]] == [[], [], []]
    assert system["shares"]["random"] == 0
