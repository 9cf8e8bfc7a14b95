"""A game shown move by move."""

from poker_squares.core.game import decisions, is_posed
from poker_squares.links import Link
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.replay import Replay
from poker_squares.page.motions import REPLAY_BOARD
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import deal_caption
from poker_squares.text.messages import _, pgettext
from poker_squares.ui.board import board
from poker_squares.ui.cards import face_up
from poker_squares.ui.elements import actions, button, does, el, enabled, para
from poker_squares.ui.spares import set_aside


def show(exchange: Exchange, reason: str = "", **args: str) -> Content:
    replay, is_playing = Replay.of(**args), exchange.state.timer is not None
    game = replay.shown
    caption = deal_caption(exchange, game.rules, game.deal)
    if is_posed(game):
        caption = exchange.title(game.rules)
    if replay.name:
        caption = f"{replay.name} · {caption}"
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
            more={"hidden": is_posed(game)},
        ),
    )
    grid = el("div", {"class": "board-area"}, board(game.grid, game.rules, id=REPLAY_BOARD.id))
    title = _("The coach plays") if replay.is_coach else _("Replay")
    return Content(title, [head, set_aside(game), grid, controls], "tall")
