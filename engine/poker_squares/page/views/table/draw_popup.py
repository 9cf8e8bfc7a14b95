"""What the line being pointed at is waiting for: a sentence, and the cards that would help."""

from poker_squares.core.game import Game
from poker_squares.page.wording.lines import line_needs
from poker_squares.teaching.draws import draws
from poker_squares.ui.cards import example
from poker_squares.ui.elements import Element, does, el, para


def draw_popup(game: Game, id: str) -> Element | None:
    if not (text := line_needs(game, id)):
        return None
    found = (draw for draw in draws(game.grid, game.card, game.rules, game.discarded) if draw)
    cards = next((draw.cards for draw in found if draw.line.id == id), ())
    attributes = {"id": "waiting", "data-for": id, "data-do": does("point")}
    return el(
        "div", attributes, para(text), example(cards, look="example strip") if cards else None
    )
