"""The two promises: programs written for the first release run, and what it stored opens whole."""

import doctest
import json

import pytest

from poker_squares.cli import main
from tests.support.games import DATA, HIGHEST
from tests.support.tab import Tab

RELEASE = DATA / "first-release"
STORAGE = json.loads((RELEASE / "storage.json").read_bytes())
LINK = "#rules=box&deal=16"


def program(name):
    return (RELEASE / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["readme", "python", "coach", "solver", "rules"])
def test_the_examples_in_its_manual_run_unchanged(name):
    examples = doctest.DocTestParser().get_doctest(program(name), {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def test_its_bot_and_its_commands_give_the_same_json(tmp_path, monkeypatch, capfd):
    def run(*arguments):
        assert main([*arguments, "--json"]) == 0
        return json.loads(capfd.readouterr().out)

    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybot.py").write_text(program("bots").split("```")[1].removeprefix("python"))
    (tmp_path / "full").write_text(HIGHEST)
    (tmp_path / "open").write_text(HIGHEST.replace("8H", "--"))
    arena = run("arena", "mybot:play", "--games", "1", "--jobs", "1")
    assert arena.keys() >= {"rules", "deal", "games", "untidy", "bots", "differences"}
    assert (arena["bots"][0]["forfeits"], arena["bots"][0]["adjusted"]["error"]) == ([], None)
    assert run("score", "full")["lines"][0] == {
        "name": "row 1",
        "cells": list("ABCDE"),
        "hand": "straight flush",
        "points": 30,
        "is_full": True,
    }
    hint = run("hint", "open", "8H")
    assert hint.keys() >= {"rules", "card", "reason", "advice"}
    assert hint["advice"][0].items() >= {"cell": "A", "expected": 230}.items()
    assert run("arrange", "full").keys() >= {"rules", "grid", "total", "is_proven"}


@pytest.fixture
def tab():
    """A tab that was reloaded into this release."""
    tab = Tab({})
    tab.store, tab.own = dict(STORAGE["localStorage"]), dict(STORAGE["sessionStorage"])
    tab.reload(LINK)
    return tab


def test_its_whole_storage_opens_with_nothing_lost(tab):
    before = STORAGE["localStorage"]
    kinds = {key.replace(":", "/").split("/")[0] for key in before}
    assert kinds == {"game", "daily", "bookmark", "watched", "seen", "setting", "damaged"}
    assert (tab.game.deal, tab.filled, tab.is_assisted) == (16, "XY", False)
    root = tab.screen["root"]
    assert (root["data-theme"], root["data-deck"], "A" in tab.screen["keys"]) == (
        "dark",
        "four-colour",
        False,
    )
    for choice, figures in STORAGE["statistics"].items():
        wanted = {name: "–" if value is None else str(value) for name, value in figures.items()}
        assert tab.statistics(*choice.split()).items() >= wanted.items()
    assert json.loads(tab.export()).items() >= json.loads(STORAGE["export"]).items()
    assert tab.store.items() >= before.items()


def test_its_bookmarks_and_marks_still_hold(tab):
    tab.do("go_back")
    assert (tab.game.deal, tab.filled) == (15, "")
    tab.do("go_back")
    assert (tab.game.deal, tab.filled) == (11, "ACD")
    embed = Tab(tab.store, "#rules=american&deal=14", slot="https://example.org/post#0")
    assert embed.filled == "M"
    assert Tab(tab.store, "#deal=10").is_assisted  # it was watched


def test_its_export_comes_in_whole_and_only_once(tab):
    games = json.loads(STORAGE["export"])["games"]
    for device in (Tab({}), tab):
        for _ in range(2):
            device.import_text(STORAGE["export"])
        found = json.loads(device.export())["games"]
        assert sorted(game["moves"] for game in found) == sorted(game["moves"] for game in games)
