"""What the statistics need from a stored game, read quickly enough for thousands."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from ..cells import CELLS, LETTERS
from ..deals import dealt_numbers
from ..game import FLIP
from ..hands import Hand
from ..rules import RULES, Rules, Turning
from .record import Record, is_layout, read_day
from .tally import hands_made

# A record as `to_text` writes it, with no number long enough to be out of range.
_PLAIN = re.compile(
    r'{"format":1,"rules":"([a-z]+)","deal":([1-9][0-9]{0,14}),"moves":"([0A-Y]+)"'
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
        cards = [card.number for card in game.grid if card]
        hands = hands_made(cards, LETTERS, game.rules) if game.is_over else []
        total = par.total if par else None
        return cls(game.rules, started, daily, assisted, total, record.is_begun, hands)

    @classmethod
    def from_text(cls, text: str) -> Outcome:
        return _without_replay(text) or cls.of(Record.from_text(text))


def _without_replay(text: str) -> Outcome | None:
    """Where cards stay put, a finished game's moves are just the cell of each card."""
    if not (plain := _PLAIN.fullmatch(text)):
        return None
    name, deal, cells, started, daily, assisted, par, par_cells = plain.groups()
    rules = RULES.get(name)
    if not rules or rules.cards_move:
        return None
    if rules.turning is Turning.BY_STOCK:
        cells = cells[1::2] if cells[::2] == _FLIPS else ""
    if not is_layout(cells) or (par and not is_layout(par_cells)):
        return None
    day = read_day(daily) if daily else None
    hands = hands_made(dealt_numbers(int(deal)), cells, rules)
    return Outcome(rules, int(started), day, bool(assisted), int(par) if par else None, True, hands)
