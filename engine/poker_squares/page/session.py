"""One tab's dealings with the engine: it routes each request, and keeps the table between them."""

from collections import deque
from collections.abc import Callable
from typing import Any

from ..deals import random_deal
from ..errors import PokerSquaresError
from ..game import Game, with_card_turned
from ..records.links import Link
from ..rules import DEFAULT_RULES
from . import coaching, fairness, history, moves, opening, panels
from .analysis import Analysis, Job
from .board import sentence
from .exchange import Exchange, Json
from .shelf import NotLoadedError
from .speech import announcement
from .table import Table
from .view import view

_PARS_OWED = 3

# Requests that change the table.
_ACTIONS: dict[str, Callable[[Table, Exchange], Table]] = {
    "cell": moves.choose_cell,
    "drag": moves.drag,
    "deselect": moves.deselect,
    "flip": moves.flip,
    "deal_rest": moves.deal_rest,
    "finish": moves.finish,
    "undo": moves.undo,
    "redo": moves.redo,
    "hint": moves.hint,
    "new_game": opening.new_game,
    "daily": opening.daily,
    "again": opening.again,
    "open_link": opening.open_link,
    "open_typed": opening.open_typed,
    "resume": opening.resume,
    "go_back": opening.go_back,
    "catch_up": opening.catch_up,
    "conflict": opening.settle_conflict,
}

# Requests that a panel makes, which have an answer at once.
_QUESTIONS: dict[str, Callable[[Table, Exchange], Json]] = {
    "dailies": panels.dailies,
    "share": panels.share,
    "statistics": history.report,
    "export": history.export,
    "import": history.import_file,
}


class Session:
    _table: Table
    _analysis: Analysis

    def __init__(self) -> None:
        self._started = False
        self._pending: Job[Json] | None = None
        """The answer that a panel is waiting for."""
        self._owed: deque[tuple[Table, Analysis]] = deque(maxlen=_PARS_OWED)
        """Finished games that were left before their par was worked out."""
        self._reported: set[str] = set()

    def handle(self, request: Json) -> Json:
        """A request that is refused, or that needs more from storage, changes nothing."""
        exchange = Exchange(request)
        try:
            table = self._route(request["do"], exchange)
        except NotLoadedError as missing:
            return {"need": missing.names}
        except PokerSquaresError as error:
            return {"refused": sentence(str(error)), "busy": self._next_job() is not None}
        if table:
            self._set(table, exchange)
        self._report_unread(exchange)
        writes = exchange.shelf.writes
        return {**exchange.reply, "writes": writes, "busy": self._next_job() is not None}

    def _route(self, name: str, exchange: Exchange) -> Table | None:
        """Act on a request, and give the table if it is to be drawn again."""
        if name == "start":
            exchange.reply["about"] = panels.about()
            return opening.start(exchange)
        table = self._table
        if name in _ACTIONS:
            return _ACTIONS[name](table, exchange)
        if name in _QUESTIONS:
            exchange.reply["answer"] = _QUESTIONS[name](table, exchange)
            return None
        match name:
            case "work":
                return self._work(exchange)
            case "step_to_best":
                swap = self._analysis.next_swap(table.game)
                return table.assisted().at(table.game.move(*swap)) if swap else table
            case "result":
                exchange.reply["answer"] = panels.result(table, self._analysis)
            case "replay":
                link = Link.read(exchange["link"])
                exchange.reply["answer"] = panels.replay_frame(link, exchange["step"])
                if exchange["step"] > 0 and not fairness.is_own(link, exchange.shelf):
                    return fairness.note_watched(table, link, exchange.shelf)
            case "coach_deal":
                exchange.reply["answer"] = panels.replay_frame(self._coach_deal(exchange), 0)
            case "coach_move":
                link = Link.read(exchange["link"])
                self._pending = Job(coaching.coach_move(link))
                return fairness.note_watched(table, link, exchange.shelf)
            case "review":
                self._pending = Job(coaching.review(table.game))
            case "cancel":
                self._pending = None
            case _:
                raise LookupError(f"unknown request {name!r}")
        return None

    def _set(self, table: Table, exchange: Exchange) -> None:
        """Make this the table: save it, draw it, and say what changed."""
        before = self._table if self._started else None
        game = table.game
        if (left := exchange.left) and left.game.is_over and not left.record.par:
            self._owed.append((left, self._analysis if before else Analysis(left.game)))
        if not before or self._analysis.subject != (game.rules, game.deal):
            self._analysis = Analysis(game)
        if exchange.settings.get("auto_turn"):
            table = table._replace(record=table.record._replace(game=with_card_turned(game)))
        if game.is_over and not table.record.par:
            table = table._replace(record=table.record._replace(par=self._analysis.par(game)))
        self._table = opening.save(table, before, exchange)
        self._started = True
        exchange.reply["view"] = view(table, self._analysis)
        exchange.reply["say"] = announcement(before, table)
        if before and before.key == table.key:
            moved = before.game.grid != game.grid
            ended = game.is_over and not before.game.is_over
            exchange.reply["events"] = ["move"] * moved + ["gameover"] * ended

    def _next_job(self) -> Job[Any] | None:
        owed = (analysis.par_job(table.game) for table, analysis in self._owed)
        return self._pending or self._analysis.next_job(self._table) or next(owed, None)

    def _work(self, exchange: Exchange) -> Table | None:
        """One slice of whatever most needs doing."""
        job = self._next_job()
        if job is None:
            return None
        job.step()
        if job is not self._pending:
            self._store_owed_pars(exchange)
            return self._table if job.result else None
        if job.result:
            self._pending = None
            exchange.reply["awaited"] = job.result
        else:
            exchange.reply["progress"] = job.progress
        return None

    def _store_owed_pars(self, exchange: Exchange) -> None:
        for table, analysis in list(self._owed):
            if par := analysis.par(table.game):
                self._owed.remove((table, analysis))
                text = table.record._replace(par=par).to_text()
                exchange.shelf.replace(table.key, table.saved, text)

    def _coach_deal(self, exchange: Exchange) -> Link:
        """The coach plays the deal just finished, or else another, so as to give nothing away."""
        game = self._table.game
        rules = DEFAULT_RULES if game.rules.cards_move else game.rules
        deal = game.deal if game.is_over else random_deal(exchange.seed)
        return Link(rules, deal, with_card_turned(Game(rules, deal)).moves)

    def _report_unread(self, exchange: Exchange) -> None:
        unread = exchange.shelf.unread
        if unread.keys() <= self._reported:
            return
        self._reported.update(unread)
        if faults := exchange.shelf.faults:
            exchange.tell(f"A damaged saved game was set aside: {faults[0]}.")
        else:
            exchange.tell("A game saved by a newer version cannot be shown here. It is kept.")
