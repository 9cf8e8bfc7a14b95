"""Making a class's files, running `mark` on them, and reading what it wrote."""

import csv
import io
import json
import zipfile

from poker_squares.cli import main

FIRST = "def play(turn): return turn.legal_moves()[0]\n"
IN_ORDER = "ABCDEFGHIJKLMNOPQRSTUVWXY"
PAIRS = """\
def play(turn):
    def matches(cell):
        cards = [turn.grid[cell.row, column] for column in range(5)]
        return sum(card.rank == turn.card.rank for card in cards if card), -sum(map(bool, cards))
    return max(turn.grid.empty_cells, key=matches)
"""
SHORT = ("--systems=british", "--games=2", "--seed=12", "--jobs=2")


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def mark(source, out, *options):
    try:
        return main(["mark", *map(str, [*filter(None, [source]), "--out", out, *options])])
    except SystemExit as stop:
        return stop.code


def rows(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return [*csv.DictReader(stream)]


def marks(out):
    return {row["student"]: row for row in rows(out / "marks.csv")}


def games_of(student, out):
    return [row for row in rows(out / "games.csv") if row["student"] == student]


def page(student, out):
    return (out / marks(out)[student]["feedback"]).read_text(encoding="utf-8")


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": [cell]} for cell in cells]})
