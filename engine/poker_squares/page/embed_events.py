"""What an embed tells the page that it is on."""

from poker_squares.core.game import has_changed, replayed
from poker_squares.core.moves import Move
from poker_squares.errors import PokerSquaresError
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.protocol import Detail, HostEvent
from poker_squares.page.state.analysis import Aim, advise, is_right
from poker_squares.page.state.modes import Answered
from poker_squares.page.state.tab import State
from poker_squares.page.state.task import Task, TaskSteps
from poker_squares.page.storage_risks import ask_to_keep
from poker_squares.records.record import Record
from poker_squares.text.messages import sentence, translated

# What these bring was played elsewhere, and has been reported there.
_NOT_PLAYED_HERE = {"work", "catch_up", "not_stored"}


def tell(exchange: Exchange, before: State) -> None:
    """Send the events that the change from an earlier state calls for."""
    table, old, do = exchange.table, before.table.game, exchange.request["action"]["do"]
    game, record = table.game, table.record
    if not before.table.key:
        _send(exchange, {"type": "ready", "detail": _usual(record)})
    if before.table.key == table.key and do not in _NOT_PLAYED_HERE:
        if exchange.is_embedded and has_changed(old, game):
            _send(exchange, {"type": "move", "detail": _usual(record)})
        if game.is_over and not old.is_over:
            # A posed game is played with the coach's advice showing, and is never stored.
            ended = table.assisted().record if table.is_posed else record
            _send(exchange, {"type": "gameover", "detail": _ended(ended)})
            if table.is_posed and exchange.is_embedded:
                exchange.state.background += (Task(_posed_result(ended)),)
            elif not table.is_posed:
                exchange.state.unreported |= {table.key}
                ask_to_keep(exchange)
    _tell_answer(exchange)
    tell_result(exchange, table.key, record)


def tell_error(exchange: Exchange, error: PokerSquaresError) -> None:
    """Send the reason why the embed's attributes open no game."""
    message = sentence(translated(error.words))
    _send(exchange, {"type": "error", "detail": {"id": error.id, "message": message}})


def _tell_answer(exchange: Exchange) -> None:
    """Send a puzzle's answer once the coach has judged it, though the reader may have played on."""
    state = exchange.state
    if isinstance(exchange.table.mode, Answered) and exchange.is_news(f"answer {state.table.key}"):
        exchange.start_task(_judged(state.table.record, exchange.table.mode.move, exchange.aim))


def _judged(record: Record, move: Move, aim: Aim) -> TaskSteps[None]:
    advice = yield from advise(record.game, aim)
    detail = _usual(record)
    detail["cell"], detail["right"] = move.target or "", is_right(move, advice, record.game, aim)
    _send((yield from load_keys()), {"type": "answer", "detail": detail})


def tell_result(exchange: Exchange, key: str, record: Record) -> None:
    """Send `result` once a game that ended here has its par and, where cards stay, its review."""
    state, review = exchange.state, record.review
    if key in state.unreported and record.par and (review or record.game.rules.cards_move):
        state.unreported -= {key}
        _send(exchange, _result(record, record.par.total, review.accuracy if review else None))


def _posed_result(record: Record) -> TaskSteps[None]:
    """Send a posed game's `result`. Par is what the coach makes of the same start and cards."""
    from poker_squares.coach.par import played_on  # here, to keep start-up short
    from poker_squares.teaching.review import review

    accuracy = (yield from review(record.game)).accuracy
    par = (yield from played_on(replayed(record.game, []))).score.total
    _send((yield from load_keys()), _result(record, par, accuracy))


def _result(record: Record, par: int, accuracy: int | None) -> HostEvent:
    detail = _ended(record)
    detail["par"], detail["accuracy"] = par, accuracy
    return {"type": "result", "detail": detail}


def _usual(record: Record) -> Detail:
    game = record.game
    grid, total = str(game.grid), game.score.total
    return {"rules": str(game.rules), "deal": game.deal, "grid": grid, "total": total}


def _ended(record: Record) -> Detail:
    return {**_usual(record), "won": record.game.is_won, "assisted": record.assisted}


def _send(exchange: Exchange, event: HostEvent) -> None:
    if exchange.is_embedded:
        exchange.reply.setdefault("events", []).append(event)
