"""What a run is to play. Each option is kept as it was typed, and read when Run is pressed."""

from typing import NamedTuple

from poker_squares.core.deals import MAX_DEAL, as_deal
from poker_squares.core.notation.numbers import read_whole_number
from poker_squares.core.rules import Rules, as_rules
from poker_squares.errors import PokerSquaresError
from poker_squares.marking.exam import Exam
from poker_squares.matches.arena.systems import SYSTEMS
from poker_squares.matches.match import Terms
from poker_squares.text.messages import N_

MAX_GAMES = 1000
LIMITS = (1, 5, 30)
"""The seconds that a move may be allowed."""
_LOAD_SECONDS, _PREPARE_SECONDS = 60, 30
TYPED = "typed"
"""The choice of rules that are typed out."""


class Options(NamedTuple):
    rules: str = "box"
    typed: str = "box.flush_20"
    opponent: str = "level1"
    """A built-in bot's name, the id of a saved bot, or nothing."""
    games: str = "100"
    deal: str = "1"
    limit: str = "5"
    system: str = ""
    """The point system that a mark is given under, or nothing for all six."""

    def read_rules(self) -> Rules:
        return as_rules(self.typed if self.rules == TYPED else self.rules)

    def read_deals(self) -> range:
        games = read_whole_number(self.games.strip())
        if games is None or not 1 <= games <= MAX_GAMES:
            words = N_("A run has from 1 to {most:,} games.", most=MAX_GAMES)
            raise PokerSquaresError(words, id="not-games")
        first = as_deal(self.deal)
        return range(first, min(first + games, MAX_DEAL + 1))

    def read_terms(self) -> Terms:
        limit = next((limit for limit in LIMITS if str(limit) == self.limit), LIMITS[1])
        return Terms(limit=limit, load=_LOAD_SECONDS, prepare=_PREPARE_SECONDS)

    def read_exam(self) -> Exam:
        """The games are shared among the systems, and the first deal is the seed."""
        systems, deals = [self.system] if self.system in SYSTEMS else [*SYSTEMS], self.read_deals()
        games = max(2, len(deals) // len(systems))
        return Exam(str(deals[0]), str(self.read_rules()), systems, games)
