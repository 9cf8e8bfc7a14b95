"""The controls of a replay, and the coach playing a game while the player watches."""

from poker_squares.core.deals import random_deal
from poker_squares.core.game import Game, decisions, is_posed, pose_of, replayed, with_card_turned
from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.links import Link
from poker_squares.page import motions
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.models.replay import Replay
from poker_squares.page.saves.spoilers import after_advice, after_watching, note_seen
from poker_squares.page.state.analysis import has_coach
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import names_for
from poker_squares.page.wording import speech
from poker_squares.ui.protocol import action
from poker_squares.ui.wording.spares import move_made

_PAUSE_MS = 700
_COACH_PAUSE_MS = 3000  # long enough to take in its reason


def open_replay(exchange: Exchange, link: Link) -> None:
    """Open a replay at the link's step. It waits there, for whoever would try the deal first."""
    replay = Replay.of(str(link), link.step or "0")
    exchange.open("replay", link=str(link), step=str(replay.step))
    note_seen(replay.shown, exchange.storage)
    _note_watched(exchange, replay)


def watch_coach(exchange: Exchange) -> None:
    """Have the coach play on from a posed position, or play the deal just finished.

    During a game it plays another deal, so as to give nothing away.
    """
    game = exchange.game
    if exchange.table.is_posed:
        start = replayed(game, []) if game.is_over else pose_of(game)
        exchange.table = after_advice(exchange.table)
    else:
        rules = game.rules if has_coach(game.rules) else DEFAULT_RULES
        start = Game(rules, game.deal if game.is_over else random_deal(exchange.seed))
    exchange.open("replay", link=str(Link.to_game(with_card_turned(start))), coach="on")
    _keep_playing(exchange)


def step_by(exchange: Exchange, steps: str) -> None:
    if replay := _replay(exchange):
        _go_to(exchange, replay, replay.step + int(steps), is_playing=False)


def play_or_pause(exchange: Exchange, play: str) -> None:
    if play and (replay := _replay(exchange)):
        _go_to(exchange, replay, replay.step + 1 if replay.has_next else 0, is_playing=True)


def _replay(exchange: Exchange) -> Replay | None:
    return Replay.of(**exchange.panel_args) if "link" in exchange.panel_args else None


def _keep_playing(exchange: Exchange) -> None:
    if (replay := _replay(exchange)) and replay.has_next:
        pause = _COACH_PAUSE_MS if replay.is_coach else _PAUSE_MS
        exchange.start_timer(pause, action("replay_play", play="on"))


def _go_to(exchange: Exchange, replay: Replay, step: int, *, is_playing: bool) -> None:
    if step > decisions(replay.game) and replay.is_coach and replay.has_next:
        exchange.start_task(_coach_move(replay, exchange.panel_args))
        if is_playing:
            exchange.hold_timer()
        return
    replay = replay._replace(step=max(0, min(step, decisions(replay.game))))
    _show(exchange, replay, reason="")
    if is_playing:
        _keep_playing(exchange)


def _note_watched(exchange: Exchange, replay: Replay) -> None:
    if replay.step and not is_posed(replay.game):
        exchange.table = after_watching(exchange.table, replay.shown, exchange.storage)


def _show(exchange: Exchange, replay: Replay, reason: str) -> None:
    _note_watched(exchange, replay)
    if before := _replay(exchange):
        exchange.move(motions.slides(before.shown, replay.shown, motions.REPLAY_BOARD))
        exchange.say(" ".join(speech.changes(before.shown, replay.shown)))
    link = str(Link.to_game(replay.game)._replace(name=replay.name))
    exchange.adjust(link=link, step=str(replay.step), reason=reason)


def _coach_move(replay: Replay, args: dict[str, str]) -> TaskSteps[None]:
    from poker_squares.coach import thinking_over
    from poker_squares.teaching.reasons import explain

    game = replay.game
    advice = yield from thinking_over(game)
    exchange = yield from load_keys(*names_for(game.deal))
    if exchange.panel_args != args:
        return  # the player has moved on
    why = explain(game, move := advice[0].move, advice).text
    why = why if move.kind == "place" else f"{move_made(game, move)} {why}"
    after = with_card_turned(game.play(move))
    _show(exchange, Replay(after, replay.step + 1, is_coach=True), why)
    if exchange.state.timer:
        exchange.state.timer = None
        _keep_playing(exchange)
