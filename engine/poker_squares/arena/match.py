"""One bot playing one deal."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from time import process_time

from ..cells import CELLS, Cell
from ..deals import dealt_cards
from ..errors import IllegalMoveError, NotationError
from ..game import Game, with_card_turned
from ..rules import Rules
from .bots import Bot, described
from .luck import luck


@dataclass
class Match:
    """A bot's game, as far as it has got."""

    bot: str
    rules: Rules
    deal: int
    untidy: int = 0
    """Cards placed at random before the bot takes over."""
    goal: str = "points"
    """What the coach plays for, where it is the bot."""
    raw: bool = False
    """Whether to skip the luck, which takes longer to value than most bots take to play."""
    cells: list[Cell] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    """Processor time for each of the bot's moves."""
    forfeit: str = ""
    """The cause, if the bot forfeited. It then scores 0."""
    total: int = 0
    adjusted: float | None = None
    """The total without its luck."""

    @property
    def is_won(self) -> bool:
        mark = self.rules.mark
        return mark is not None and not self.forfeit and self.total >= mark

    def play(self, bot: Bot, before_move: Callable[[], None] = lambda: None) -> None:
        self.cells = random.Random(f"untidy {self.deal}").sample(CELLS, self.untidy)
        random.seed(f"bot {self.deal}")  # so that a bot that uses `random` plays the same again
        game = with_card_turned(Game(self.rules, self.deal))
        for cell in self.cells:
            game = with_card_turned(game.place(cell))
        while card := game.card:
            before_move()
            grid, start = game.grid, process_time()
            try:
                answer = bot(grid, card, self.rules)  # never the game, which knows the deal
            except BaseException as error:
                return self.give_up(f"raised {described(error)}")
            self.seconds.append(process_time() - start)
            if not isinstance(answer, str):
                return self.give_up(f"returned {type(answer).__name__}, not a cell")
            try:
                cell = Cell(answer)
                game = with_card_turned(game.place(cell))
            except IllegalMoveError:
                return self.give_up(f"played {cell}, which is taken")
            except NotationError as error:
                return self.give_up(str(error))
            self.cells.append(cell)
        return self._settle(game.score.total)

    def give_up(self, cause: str) -> None:
        self.forfeit = f"card {min(len(self.cells) + 1, len(CELLS))}: {cause}"
        self._settle(0)

    def _settle(self, total: int) -> None:
        self.total = total
        if not self.raw:
            cards = dealt_cards(self.deal)
            self.adjusted = total - luck(self.rules, cards, self.cells, self.untidy)
