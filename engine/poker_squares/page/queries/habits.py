"""The player's habits, from their latest games under one rule set."""

from typing import NamedTuple

from poker_squares.core.game import Game
from poker_squares.core.rules import Rules
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import history
from poker_squares.page.saves.evidence import evidence_of
from poker_squares.page.state.analysis import has_coach
from poker_squares.page.state.task import TaskSteps
from poker_squares.records.record import Record
from poker_squares.teaching.grades import unit
from poker_squares.teaching.habits import Evidence, Habit, costs, shown_by, weighing

GAMES = 5
"""How many are weighed together."""
_FEWEST_TO_COMPARE = 3
_WORTH_A_CARD = 2.5
"""The least that a habit must have cost in the game in hand, in British points."""
_CURED = 1 / 3
"""The most that is left of a cured habit's cost."""


class Finding(NamedTuple):
    """What one game shows, in the light of those before it."""

    game: Game
    evidence: Evidence
    known: list[Habit]
    habit: Habit | None
    """The known habit that cost most in this game, counted in this game alone."""
    avoided: Habit | None
    """The costliest known habit, if this game has no sign of it."""

    def broken_by(self, move: int) -> str | None:
        """The id of the habit that a decision shows."""
        if self.habit and any(example.at == move for example in self.habit.examples):
            return self.habit.id
        return shown_by(self.evidence, move, [habit.id for habit in self.known])


class HabitTrend(NamedTuple):
    """What a habit costs in a game."""

    habit: Habit
    now: float
    earlier: float | None
    is_cured: bool


class Progress(NamedTuple):
    rules: Rules
    recent: list[Record]
    habits: list[Habit]
    """Those of the recent games that are yet to be cured."""
    changes: list[HabitTrend]


def finding(record: Record) -> TaskSteps[Finding]:
    game = record.game
    records = [*(yield from _latest(game.rules, GAMES - 1, record)), record]
    seen = yield from evidence_of([record.game for record in records])
    known, last = (yield from weighing(seen, game.rules)), len(seen) - 1
    least = _WORTH_A_CARD * unit(game.rules)
    here = [own for habit in known if (own := habit.in_game(last)) and own.cost >= least]
    is_avoided = known and all(example.game != last for example in known[0].examples)
    worst = max(here, key=lambda habit: habit.cost, default=None)
    return Finding(game, seen[last], known, worst, known[0] if is_avoided else None)


def progress(rules: Rules) -> TaskSteps[Progress]:
    """The habits of the latest games, against those of as many games before."""
    records = (yield from _latest(rules, 2 * GAMES)) if has_coach(rules) else []
    if not records:
        return Progress(rules, [], [], [])
    seen = yield from evidence_of([record.game for record in records])
    half = len(seen) // 2 if len(seen) >= 2 * _FEWEST_TO_COMPARE else 0
    present = yield from weighing(seen[half:], rules)
    past = (yield from weighing(seen[:half], rules)) if half else []
    gone = [habit for habit in past if habit.id not in {current.id for current in present}]
    ids = [habit.id for habit in (*present, *gone)]
    now = costs(seen[half:], ids) | {habit.id: habit.cost for habit in present}
    yield
    then = (costs(seen[:half], ids) if half else {}) | {habit.id: habit.cost for habit in past}
    cured = {habit.id for habit in past if now[habit.id] <= _CURED * habit.cost}
    changes = [
        HabitTrend(habit, now[habit.id], then.get(habit.id), habit.id in cured)
        for habit in (*present, *gone)
    ]
    left = [habit for habit in present if habit.id not in cured]
    return Progress(rules, records[half:], left, changes)


def in_hand(exchange: Exchange) -> Finding | None:
    """What the finished game on the table shows, once that is known."""
    table = exchange.table
    if table.is_posed or not exchange.state.analysis.review_task(table.game):
        return None
    found = exchange.look_up("finding", (table.key, table.game), lambda: finding(table.record))
    return found if found and found.game == table.game else None


def progress_under(exchange: Exchange, rules: Rules) -> Progress | None:
    """For the open panel, once it is known."""
    key = rules, exchange.state.panel and exchange.state.panel.opened["serial"]
    found = exchange.look_up("progress", (key, exchange.state.career), lambda: progress(rules))
    return found if found and found.rules == rules else None


def _latest(rules: Rules, count: int, before: Record | None = None) -> TaskSteps[list[Record]]:
    """Finished games, oldest first. Only a deal's first counts, since another may repeat it."""
    texts, games = yield from history.outcomes()
    text, firsts = str(rules), dict[str, str]()
    finished = [key for key, game in games.items() if game.rules == text and game.hands]
    for key in sorted(finished, key=lambda key: games[key].started):
        if not before or games[key].started < before.started:
            firsts.setdefault(key.split("/")[1], key)
    if before:
        firsts.pop(str(before.game.deal), None)
    keys = [*firsts.values()][-count:]
    return [*(yield from history.records({key: texts[key] for key in keys})).values()]
