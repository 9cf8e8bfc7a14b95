import re
from pathlib import Path

import pytest

from poker_squares import RULES, Game
from poker_squares.teaching.strategy import tips
from tools.bench.support.arranging import STEPS
from tools.bench.support.players import played, played_out
from tools.bench.support.rules_of_thumb import DOCS_BOT


@pytest.mark.parametrize("name", STEPS)
def test_the_tips_for_a_layout_are_those_that_are_measured(name):
    assert [tip.id for tip in tips(RULES[name])] == list(STEPS[name])


def test_house_rules_get_tips_only_where_they_hold():
    assert not tips(RULES["box"].replace(points={"flush": 20}))
    assert tips(RULES["discards"].replace(win_mark=150)) == tips(RULES["american"])
    assert tips(RULES["aisleriot"])[:-1] == tips(RULES["box"])


def test_the_docs_bot_is_the_one_in_the_docs():
    page = (Path(__file__).parents[3] / "docs/bots.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(def play.*?)```", page, re.DOTALL)[1], names)
    game = Game("aisleriot", deal=1)
    game = played_out(game, lambda now: names["play"](now.as_turn()))
    assert game == played(DOCS_BOT, RULES["aisleriot"], 1)
