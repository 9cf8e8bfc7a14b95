"""The function that carries out each action that the page can send."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from poker_squares.page import schedule
from poker_squares.page.actions import (
    answering,
    house,
    opening,
    panels,
    play,
    posing,
    prompts,
    reading,
    replay,
    transfer,
)
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.scopes import opener
from poker_squares.page.saves import drafts, saving
from poker_squares.page.state.tab import Rival

Route = Callable[..., None]
"""Takes the exchange, and then the action's arguments by name."""


def _company(module: str, function: str) -> Route:
    """An action in `actions.company`, which is imported on first use to keep start-up short."""

    def route(*exchange: object, **args: str) -> None:
        found = import_module(f"{__package__}.actions.company.{module}")
        getattr(found, function)(*exchange, **args)

    return route


def _turn(exchange: Exchange, scope: str, *, is_redo: bool = False) -> None:
    """Undo or redo a change to what is kept, and show what is stored now."""
    if notice := exchange.history.turn(scope, is_redo=is_redo):
        _show(exchange, scope)
        exchange.state.notice, exchange.state.rival = notice, Rival()


def _other_draft(exchange: Exchange, scope: str) -> None:
    drafts.take_next(exchange, scope)
    _show(exchange, scope)


def _show(exchange: Exchange, scope: str) -> None:
    shows = opener(scope, exchange.panel_args.get("rules", str(exchange.game.rules)))
    ROUTES[shows["do"]](exchange, **shows["args"])


ROUTES: dict[str, Route] = {
    "start": opening.start,
    "work": schedule.work,
    "tick": schedule.tick,
    "wait": schedule.wait,
    "installed": schedule.installed,
    "catch_up": opening.come_back,
    "not_stored": saving.not_stored,
    "look": opening.change_look,
    "cell": play.choose_cell,
    "drag": play.drag,
    "set_aside": play.set_aside,
    "lift": play.lift,
    "deselect": play.deselect,
    "flip": play.flip,
    "deal_rest": play.deal_rest,
    "finish": play.finish,
    "undo": play.undo,
    "redo": play.redo,
    "hint": play.hint,
    "ask": play.ask,
    "show_best": play.show_best,
    "sound_on": play.sound_on,
    "stop": play.stop,
    "point": reading.point,
    "read_line": reading.read_line,
    "read_lines": reading.read_lines,
    "read_standing": reading.read_standing,
    "new_game": opening.new_game,
    "daily": opening.daily,
    "again": opening.again,
    "resume": opening.resume,
    "go_back": opening.go_back,
    "open_link": opening.open_link,
    "open_typed": opening.open_typed,
    "open": panels.open_panel,
    "adjust": panels.adjust,
    "step": panels.step,
    "set": panels.change_setting,
    "dismiss_prompts": prompts.dismiss,
    "prompts_again": prompts.bring_back,
    "other_draft": _other_draft,
    "undo_step": _turn,
    "redo_step": partial(_turn, is_redo=True),
    "leave_site": panels.leave_site,
    "copied": panels.copied,
    "export": transfer.export,
    "import": transfer.import_file,
    "replay_step": replay.step_by,
    "replay_play": replay.play_or_pause,
    "watch_coach": replay.watch_coach,
    "practise": answering.practise,
    "play_lesson": answering.play_lesson,
    "answer": answering.answer,
    "edit_rules": house.edit,
    "clear_rules": house.clear,
    "start_rules": house.start_from,
    "keep_rules": house.keep,
    "forget_rules": house.forget,
    "set_up": posing.set_up,
    "put": posing.put,
    "read_text": posing.read_text,
    "analyse": posing.analyse,
    "analyse_link": posing.analyse_link,
    "clear_pose": posing.clear,
    "challenge": _company("opponents", "challenge"),
    "set_own_name": _company("friends", "set_own_name"),
    "read_chat": _company("friends", "read_chat"),
    "rename_friend": _company("friends", "rename"),
    "remove_friend": _company("friends", "remove"),
    "resume_party": _company("party", "resume"),
    "set_up_party": _company("party", "set_up"),
    "change_seats": _company("party", "change_seats"),
    "start_party": _company("party", "start"),
    "party_look": _company("party", "look"),
    "party_move": _company("party", "play"),
    "pass_device": _company("party", "pass_device"),
    "party_deal": _company("party", "next_deal"),
    "resume_calling": _company("caller", "resume"),
    "start_calling": _company("caller", "start"),
    "call": _company("caller", "call"),
}

UNASKED = {
    *("start", "work", "timer", "tick", "wait", "installed", "catch_up", "not_stored", "look"),
    "point",
}
"""Requests that the player did not make, and that interrupt nothing."""

WARNED_OF = ROUTES.keys() - UNASKED | {"timer"}
"""Requests that may spoil a game. A timer does, once a replay parts from the player's moves."""
