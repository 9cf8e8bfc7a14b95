import re
from pathlib import Path

import pytest

from poker_squares import RULES, advise, arrange, score
from poker_squares.matches.arena.results import Estimate
from poker_squares.teaching import strategy as tips
from poker_squares.teaching.strategy import strategy
from tools.bench import strategy as bench
from tools.bench.support.arranging import STEPS
from tools.bench.support.players import played
from tools.bench.support.rules_of_thumb import DOCS_BOT, FOUR_SUITS, THUMBS

DEALS = range(1, 31)


def check_mean(grids, rules, stated):
    found = Estimate.of(score(grid, rules).total for grid in grids)
    assert abs(found.mean - stated) < 3 * found.error


@pytest.mark.parametrize("name", THUMBS)
def test_each_example_is_the_coachs_move(name):
    for tip in strategy(RULES[name]).tips:
        grid, (line,), card, cell = tip.example
        advice = advise(grid, card, name, "deep")
        assert cell in line.cells
        assert cell in [one.cell for one in advice if one.expected > advice[0].expected - 0.1]


@pytest.mark.parametrize("name", STEPS)
def test_each_layout_is_the_best_there_is(name):
    found = strategy(RULES[name]).tips
    (grid,) = {tip.example.grid for tip in found}
    scored = score(grid, name)
    assert scored.total == arrange(grid, name).total
    hands = dict(zip(RULES[name].lines, (line.hand for line in scored.lines), strict=True))
    shown = {tip.id: {hands[line].id for line in tip.example.lines} for tip in found}
    assert shown["straight-flush"] == {"straight-flush"}
    assert shown["full-houses"] <= {"full-house", "four-of-a-kind"}
    assert shown["slide"] | shown.get("swap-columns", set()) <= {"flush", "straight"}


@pytest.mark.parametrize("name", [*THUMBS, *STEPS])
def test_bots_follow_the_tips_and_score_as_stated(name):
    rules = RULES[name]
    found, deals = strategy(rules), DEALS[:8] if rules.cards_move else DEALS
    assert [tip.id for tip in found.tips] == list({**THUMBS, **STEPS}[name])
    check_mean(bench.beginner_grids(rules, deals), rules, found.scores.beginner)
    check_mean(bench.good_grids(rules, deals), rules, found.scores.good)
    if not rules.cards_move:
        check_mean(bench.best_grids(rules, deals[:12]), rules, found.scores.best)
    assert bool(found.old_advice) == (name in ("box", "aisleriot"))
    if found.old_advice:
        check_mean([played(FOUR_SUITS, rules, d).grid for d in deals], rules, tips.FOUR_SUITS)


def test_house_rules_get_tips_only_where_they_hold():
    assert strategy(RULES["box"].replace(points={"flush": 20})) is None
    assert strategy(RULES["american"].replace(win_mark=150)) == strategy(RULES["american"])


def test_the_docs_bot_is_the_one_in_the_docs():
    page = (Path(__file__).parents[3] / "docs/bots.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(def play.*?)```", page, re.DOTALL)[1], names)
    assert played(names["play"], RULES["aisleriot"], 1) == played(DOCS_BOT, RULES["aisleriot"], 1)
