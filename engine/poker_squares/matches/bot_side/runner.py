"""Carrying out a referee's orders on a bot. Each order and each answer is one line of JSON.

| order                                              | the bot                        |
|----------------------------------------------------|--------------------------------|
| ["hello"]                                          | is not yet there               |
| ["load", name, source, goal, withholds_coach]      | is loaded                      |
| ["prepare", rules, seconds]                        | prepares                       |
| ["start", seed]                                    | starts a game                  |
| ["play", grid, card, discarded, reserves, seconds] | chooses a move                 |

The answer is ["done", move or null], or ["fail", kind, subject, message, trace, line]. Before it
there may be any number of ["print", text], and in the lab of ["at", line].
"""

import json
import os
import random
import reprlib
import sys
from collections.abc import Callable
from pathlib import Path

from poker_squares.core.cards import DECK, Card
from poker_squares.core.moves import Move, as_move
from poker_squares.core.position import Aside, Position
from poker_squares.core.rules import Rules, as_rules
from poker_squares.core.turn import Turn
from poker_squares.errors import NotationError
from poker_squares.matches.bot_side.alarm import Alarm, prepare_in_time
from poker_squares.matches.bot_side.console import console
from poker_squares.matches.bot_side.faults import Foul, forfeit_for
from poker_squares.matches.bot_side.loading import Bot, Source, as_bot, find_bot
from poker_squares.matches.bot_side.withholding import StandIns

_CARDS: dict[str | None, Card] = {card: card for card in DECK}
_SENT_AT_ONCE = 100
"""Writes in one call, since the bot may be about to hang. Later ones go in batches."""
_BATCH = 8_000


class Runner:
    """One bot's end of the line. `say` sends a line to the referee.

    `bot` is the bot itself, where it cannot be found by the name in the order to load.
    """

    def __init__(
        self, say: Callable[[str], object], alarm: Alarm | None = None, bot: object = None
    ) -> None:
        self._say, self._alarm, self._given = say, alarm, bot
        self._console, self._unsent, self._writes = console(self._print), "", 0
        self._fouls: list[Foul] = []
        self._folder = f"{Path.cwd()}{os.sep}"
        self._bot: Bot
        self._rules: Rules

    def answer(self, order: str) -> str:
        name, *given = json.loads(order)
        streams, self._writes = (sys.stdout, sys.stderr), 0
        sys.stdout = sys.stderr = self._console
        try:
            move = getattr(self, f"_{name}")(*given)
            if self._fouls:
                raise self._fouls[0]  # though the bot caught it
            return f'["done","{move}"]' if move else '["done",null]'
        except KeyboardInterrupt:
            raise  # the person who is waiting, not the bot
        except BaseException as error:
            lost = forfeit_for([*self._fouls, error][0], self._folder)
            self._fouls.clear()
            if isinstance(error, TypeError) and not lost.trace and name in Bot._fields:
                code = getattr(getattr(self._bot, name), "__code__", None)
                lost = lost._replace(
                    kind="arguments", subject=name, line=code and code.co_firstlineno
                )
            return json.dumps(["fail", lost.kind, *lost[2:]])
        finally:
            sys.stdout, sys.stderr = streams
            self._flush()

    def _hello(self) -> None:
        """Show that Python has started, so that the bot is not timed for that."""

    def _load(self, name: str, source: str | None, goal: str, withholds_coach: bool) -> None:
        if withholds_coach:
            StandIns(self._fouls.append).install()
        random.seed("load")
        given = self._given if source is None else Source(source, name)
        self._bot = find_bot(name, goal) if given is None else as_bot(given, goal)

    def _prepare(self, rules: str, seconds: float | None) -> None:
        self._rules = as_rules(rules)
        random.seed("prepare")
        prepare_in_time(lambda: self._bot.prepare(self._rules, seconds), seconds, self._alarm)

    def _start(self, seed: str) -> None:
        random.seed(seed)
        self._bot.start()

    def _play(
        self,
        grid: list[str | None],
        card: str | None,
        discarded: list[str],
        reserves: list[list[str]],
        seconds_left: float | None,
    ) -> Move:
        aside = Aside(_cards(discarded), tuple(map(_cards, reserves)))
        position = Position(self._rules, map(_CARDS.get, grid), _CARDS.get(card), aside, ())
        answer = self._bot.play(Turn(position, position.unseen, seconds_left))
        try:
            return as_move(answer)
        except NotationError as error:
            is_near = isinstance(answer, str | tuple | list)
            words = str(error) if is_near else f"returned {type(answer).__name__}, not a cell"
        raise Foul("no-return" if answer is None else "not-a-move", words, reprlib.repr(answer))

    def _print(self, text: str) -> None:
        self._unsent += text
        self._writes += 1
        if self._writes <= _SENT_AT_ONCE or len(self._unsent) >= _BATCH:
            self._flush()

    def _flush(self) -> None:
        text, self._unsent = self._unsent, ""
        for start in range(0, len(text), _BATCH):
            self._say(json.dumps(["print", text[start : start + _BATCH]]))


def _cards(names: list[str]) -> tuple[Card, ...]:
    return tuple(map(_CARDS.__getitem__, names))
