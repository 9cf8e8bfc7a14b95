"""What the statistics need from a stored game, read quickly enough for thousands."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from ..cells import CELLS, LETTERS
from ..deals import dealt_numbers
from ..game import Game
from ..hands import Hand
from ..moves import FLIP
from ..rules import RULES, Rules, Turning
from .record import Record, is_layout, read_day
from .tally import hands_made

# A begun game as `to_text` writes it, with no number long enough to be out of range.
_PLAIN = re.compile(
    r'{"format":1,"rules":"([-a-z]+)","deal":([1-9][0-9]{0,14}),"moves":"([0-2A-Ya-y]{2,})"'
    r',"started":([1-9][0-9]{0,14})(?:,"daily":"([-0-9]+)")?(,"assisted":true)?'
    r'(?:,"par":([1-9][0-9]{0,2}),"par_cells":"([A-Y]+)")?}'
)
_FLIPS = FLIP * len(CELLS)


class Outcome(NamedTuple):
    rules: Rules
    started: int
    daily: date | None
    assisted: bool
    par: int | None
    is_begun: bool
    hands: list[Hand]
    """In each line. There are none until the game is over."""

    @classmethod
    def of(cls, record: Record) -> Outcome:
        game, started, daily, assisted, par = record
        total = par.total if par else None
        return cls(game.rules, started, daily, assisted, total, record.is_begun, _hands(game))

    @classmethod
    def from_text(cls, text: str) -> Outcome:
        """The same as `of(Record.from_text(text))`, refusals included."""
        return _from_plain_text(text) or cls.of(Record.from_text(text))


def _from_plain_text(text: str) -> Outcome | None:
    if not (plain := _PLAIN.fullmatch(text)):
        return None
    name, deal, moves, started, daily, assisted, par, par_cells = plain.groups()
    rules = RULES.get(name)
    if not rules or (par and not is_layout(par_cells)):
        return None
    # Where cards stay put, a finished game needs no replay: its moves give each card's cell.
    cells = moves
    if rules.turning is Turning.BY_STOCK:
        cells = moves[1::2] if moves[::2] == _FLIPS else ""
    if not rules.cards_move and is_layout(cells):
        hands = hands_made(dealt_numbers(int(deal)), cells, rules)
    else:
        hands = _hands(Game(rules, int(deal), moves))
    day = read_day(daily) if daily else None
    return Outcome(rules, int(started), day, bool(assisted), int(par) if par else None, True, hands)


def _hands(game: Game) -> list[Hand]:
    if not game.is_over:
        return []
    return hands_made([card.number for card in game.grid if card], LETTERS, game.rules)
