"""Putting the whole screen in a reply, with what is to be heard and seen moving."""

from poker_squares.core.game import leads_to
from poker_squares.page import motions
from poker_squares.page.exchange import Exchange
from poker_squares.page.protocol import Sheet
from poker_squares.page.state.tab import State
from poker_squares.page.views.keys import keys
from poker_squares.page.views.table.layout import table
from poker_squares.page.views.table.status import status
from poker_squares.page.wording import speech
from poker_squares.page.wording.verdicts import chance
from poker_squares.ui.protocol import action


def draw(exchange: Exchange, before: State, opened: Sheet | None) -> str:
    """Returns the line under the board, which a screen reader is told only when it changes."""
    state, settings, reply = exchange.state, exchange.settings, exchange.reply
    shown = status(exchange)
    reply["screen"] = {
        "root": {
            "lang": state.language,
            "data-theme": exchange.theme,
            "data-deck": settings.is_on("four_colour") and "four-colour",
            "data-embedded": exchange.is_embedded,
        },
        "table": table(exchange, shown),
        "sheet": opened,
        "keys": keys(settings.is_on("shortcuts")),
        "on_input": action("stop") if state.timer and not opened else None,
    }

    old, new = before.table, state.table
    is_noticed = state.notice is not before.notice and not opened
    odds = "" if shown.chance is None else f" {chance(exchange, shown.chance)}."
    spoken = shown.text + odds
    said = [
        speech.announcement(old, new, exchange.title(new.game.rules)),
        state.notice.text if is_noticed else "",
        spoken if spoken != state.status else "",
    ]
    exchange.say(" ".join(filter(None, said)))

    if new.level and state.side and state.side is not before.side and old.key == new.key:
        from poker_squares.page.views.company import versus  # here, to keep start-up short

        exchange.say(versus.announcement(versus.shown(exchange, state.side[0])))

    if before.pointed or state.pointed:
        lines = [line for line in new.game.rules.lines if line.id == state.pointed]
        reply["light"] = "".join(lines[0].cells) if lines else ""
    if old.key != new.key:
        reply["is_new_game"] = bool(old.key)
    elif old.game is not new.game:
        board = motions.TABLE_BOARD
        if not new.game.cards_left:  # the face-up card's place is hidden by now
            board = board._replace(face_up=".dealer")
        exchange.move(motions.slides(old.game, new.game, board))
        if leads_to(old.game, new.game):
            exchange.move(motions.cheers(old.game, new.game, board))
        if settings.is_on("sound") and exchange.request["action"]["do"] != "catch_up":
            reply["notes"] = motions.sounds(reply["motions"])
    if is_noticed and state.notice.is_refusal:
        exchange.move(motions.refusal(exchange.request["action"]))
    return spoken
