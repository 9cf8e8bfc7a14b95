"""A game shown move by move."""

from ....game import decisions
from ....links import Link
from ....words import _, pgettext
from ...actions.replay import Replay
from ...exchange import Exchange
from ...stored.house import title_of
from ..board import board
from ..cards import face_up
from ..sheet import Content
from ..spares import set_aside
from ..tree import actions, button, does, el, enabled, para


def show(exchange: Exchange, reason: str = "", **args: str) -> Content:
    replay, is_playing = Replay.of(**args), exchange.state.beat is not None
    game = replay.shown
    caption = _(
        "{rules} · Deal {number}", rules=title_of(game.rules, exchange.settings), number=game.deal
    )
    count = _("Move {step} of {steps}", step=replay.step, steps=decisions(replay.game))
    if replay.is_coach:
        count = _("Move {step}", step=replay.step)
    head = el(
        "div",
        {"class": "board-head"},
        face_up(game.card, {"id": "replay-card"}),
        para(
            el("b", {"id": "replay-caption"}, caption),
            el(
                "span",
                {"id": "replay-text", "role": "status", "data-step": replay.step},
                reason or count,
            ),
        ),
        para(el("b", {"id": "replay-total"}, game.score.total), " ", _("points"), look="score"),
    )
    controls = actions(
        button(
            "replay-back", does("replay_step", steps="-1"), _("Back"), more=enabled(replay.step > 0)
        ),
        button(
            "replay-play",
            does("replay_play", play="" if is_playing else "on"),
            _("Pause") if is_playing else pgettext("replay", "Play"),
            look="pill primary",
        ),
        button(
            "replay-next", does("replay_step", steps="1"), _("Next"), more=enabled(replay.has_next)
        ),
        button(
            "replay-deal",
            does("open_typed", text=f"#{Link(game.rules, game.deal)}"),
            _("Try this deal"),
        ),
    )
    grid = el("div", {"class": "board-area", "id": "replay-board"}, board(game.grid, game.rules))
    title = _("The coach plays") if replay.is_coach else _("Replay")
    return Content(title, [head, set_aside(game), grid, controls], "tall")
