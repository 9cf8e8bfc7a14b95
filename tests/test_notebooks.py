"""The engine in Jupyter and pandas, which the engine's own tests do without."""

from pathlib import Path
from xml.etree import ElementTree

import nbclient
import nbformat
import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter

import poker_squares as ps
from poker_squares.core.cells import LETTERS

LATE = "-- 9C TC JC QC  -- -- 2D 3H 5S  -- -- 7D 9H KS  2H 4D 6S 8H TD  3S 5D 7H 9S JD"


def shown(value, kind):
    """The words of what Jupyter is given to draw."""
    forms, _ = DisplayFormatter().format(value)
    return [*ElementTree.fromstring(forms[kind]).itertext()]


def test_values_draw_themselves_in_a_notebook():
    game = ps.Game("two-reserves.discards_1", 1, grid=LATE, card="8C", reserves=["AS"]).place("A")
    for value in (game, game.as_turn()):
        words = shown(value, "image/svg+xml")
        assert {"eight of clubs", "ace of spades", game.card.name, "75", "Reserve 2"} <= {*words}
    assert {"eight of clubs", "F"} <= {*shown(game.grid, "image/svg+xml")}
    words = shown(game.score, "text/html")
    assert words[3:9] == ["row 1", "straight flush", "75", "row 2", "nothing so far", "–"]


def test_rows_go_into_a_data_frame():
    bots = {"mine": lambda turn: turn.legal_moves()[0], "bad": lambda turn: "A", "crab": "level1"}
    results = ps.compete(bots, games=3, deal=5)
    frame = pd.DataFrame(results.rows)
    assert [*frame] == ["bot", "rules", "deal", "total", "moves", "forfeit"]
    assert frame.groupby("bot").total.mean().to_dict() == pytest.approx(results.means)
    assert frame.groupby("bot").forfeit.count().to_dict() == {"bad": 3, "crab": 0, "mine": 0}
    total = ps.Game("box", 5, LETTERS).score.total
    assert [*results.rows[0].values()] == ["mine", "box", 5, total, LETTERS, None]


def test_a_short_form_of_the_notebook_runs(monkeypatch):
    monkeypatch.setenv("LEARNING_SECONDS", "2")
    monkeypatch.setenv("PYTHONPATH", str(Path(ps.__file__).parents[1]))
    book = nbformat.read(Path(__file__).parents[1] / "examples/first_bot_to_learner.ipynb", 4)
    book.cells.append(nbformat.v4.new_code_cell("print(results.means['learner'])"))
    nbclient.NotebookClient(book).execute()
    outputs = [output for cell in book.cells for output in cell.get("outputs", ())]
    assert sum("image/png" in output.get("data", ()) for output in outputs) == 1
    assert float(outputs[-1].text) > 20  # random play makes 8
