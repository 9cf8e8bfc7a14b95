"""Actions that show what a line needs, or have a screen reader say it."""

from poker_squares.core.cells import Line
from poker_squares.page.exchange import Exchange
from poker_squares.page.wording import speech
from poker_squares.text.messages import _


def point(exchange: Exchange, id: str = "") -> None:
    """Show what a line is waiting for, or with no `id` put that away."""
    exchange.state.pointed = id


def read_line(exchange: Exchange, id: str) -> None:
    _read(exchange, [line for line in exchange.game.rules.lines if line.id == id])


def read_lines(exchange: Exchange, way: str) -> None:
    """The row, the column or the diagonals through the cell in focus."""
    cell, lines = exchange.request["focus"], exchange.game.rules.lines
    _read(exchange, [line for line in lines if line.way == way and cell in line.cells], way)


def read_standing(exchange: Exchange) -> None:
    exchange.say(speech.standing(exchange.game))


def _read(exchange: Exchange, lines: list[Line], way: str = "") -> None:
    from poker_squares.page.wording.lines import line_needs  # here, to keep start-up short

    game = exchange.game
    point(exchange, lines[0].id if lines else "")
    said = [speech.line_in_full(game, line) for line in lines]
    said += [
        line_needs(game, line.id)
        for line in lines
        if not all(map(game.grid.__getitem__, line.cells))
    ]
    none = _("Only the rows score.") if way == "column" else _("No diagonal here.")
    exchange.say(" ".join(said) or none)
