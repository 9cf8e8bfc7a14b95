"""Reading the table out, for someone who cannot see it."""

from ...cells import Line
from ...words import _
from ..exchange import Exchange
from ..shown import speech


def read_line(exchange: Exchange, id: str) -> None:
    _read(exchange, [line for line in exchange.game.rules.lines if line.id == id])


def read_lines(exchange: Exchange, way: str) -> None:
    """The row, the column or the diagonals through the cell in focus."""
    cell, lines = exchange.request["focus"], exchange.game.rules.lines
    _read(exchange, [line for line in lines if line.way == way and cell in line.cells])


def read_standing(exchange: Exchange) -> None:
    exchange.say(speech.standing(exchange.game))


def _read(exchange: Exchange, lines: list[Line]) -> None:
    exchange.reply["light"] = "".join(lines[0].cells) if lines else ""
    said = [speech.line_in_full(exchange.game, line) for line in lines]
    exchange.say(" ".join(said) or _("No diagonal here."))
