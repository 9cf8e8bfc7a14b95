import io
import json

import pytest

import poker_squares as ps
from poker_squares.cli import main
from poker_squares.core.cells import LETTERS
from tests.support.games import HIGHEST, played


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_score_a_file(run, tmp_path):
    file = tmp_path / "grid.txt"
    file.write_text(HIGHEST, encoding="utf-8-sig")
    status, out, _ = run("score", str(file), "--rules", "aisleriot")
    assert status == 0
    assert out.splitlines()[0].split() == ["row", "1", "straight", "flush", "30"]
    assert out.splitlines()[-1].split() == ["total", "254"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32", "cp1252"])
def test_another_encoding_is_refused_with_the_cure(run, tmp_path, encoding):
    file = tmp_path / "grid.txt"
    file.write_text(f"Grüße\n{HIGHEST}", encoding=encoding)
    status, _, error = run("score", str(file))
    assert status == 1
    assert error.endswith("it is not UTF-8; save it as UTF-8\n")


def test_score_as_json(run):
    result = json.loads(run("score", "-", "--json", typed=HIGHEST)[1])
    assert (result["total"], len(result["lines"])) == (230, 10)


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        (["score", "-"], "QH QH", "QH is repeated"),
        (["score", "-"], "x" * 50_000, "limit of 10,000"),
        (["score", "no-such-file"], "", "cannot read 'no-such-file'"),
        (["score", "."], "", "cannot read '.'"),
        (["score", "-", "--rules", "poker"], HIGHEST, "'poker' is not a rule set"),
        (["score"], "", "required: file"),
        (["dance"], "", "invalid choice"),
        (["play", "--deal", "0"], "", "'0' is not a deal number"),
        (["play"], "a\n", "the input ended"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_is_one_line(run, arguments, typed, cause):
    status, _, error = run(*arguments, typed=typed)
    assert status != 0
    assert cause in error
    assert error.count("\n") == 1


@pytest.mark.parametrize("rules", ["box", "aisleriot", "american"])
def test_play_to_the_end_past_mistakes(run, rules):
    typed = "\n".join(["y", "y", "z", "", "undo", *LETTERS]) + "\n"
    status, out, _ = run("play", "--rules", rules, "--deal", "42", typed=typed)
    assert status == 0
    assert "No: cell Y is taken." in out
    assert f"total{played(rules, 42).score.total:>29}" in out


def test_play_a_shuffle_game(run):
    typed = "a\nrest\na y\nfinish\n"
    status, out, _ = run("play", "--rules", "shuffle", "--deal", "42", typed=typed)
    total = played("shuffle", 42).undo().move("A", "Y").score.total
    assert status == 0
    assert out.endswith(f"total{total:>29}\nA win takes 120.\n")


def test_the_terminal_plays_with_discards_and_reserves(monkeypatch, capsys):
    typed = [
        "-",
        "discard",
        "keep",
        "keep 2",
        "hint",
        "take 2 m",
        "take a",
        *"bcdefghijklnopqrstuvwxy",
    ]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    assert main(["play", "--rules", "two-reserves.discards_1", "--deal", "42"]) == 0
    out = capsys.readouterr().out
    game = ps.Game("two-reserves.discards_1", 42, "3457M6ABCDEFGHIJKLNOPQRSTUVWXY")
    assert "No: you have no discards left." in out
    assert "Reserve 2, top card last: 5D" in out
    assert "Best: " in out
    assert ["total", str(game.score.total)] in [line.split() for line in out.splitlines()]
