"""What a wide screen has room for beside the board: the points, the seen cards and the draws."""

from poker_squares.core.game import Game
from poker_squares.core.names import hand_name, line_name
from poker_squares.page.views.parts.points import points_chart
from poker_squares.teaching.draw_words import cards_name
from poker_squares.teaching.draws import Draw, near_misses
from poker_squares.text.messages import _, capitalised
from poker_squares.ui.cards import deck
from poker_squares.ui.elements import Element, el

_MOST_DRAWS = 4


def side(game: Game) -> list[Element]:
    if not game.cards_left:
        return [points_chart(game)]
    found = [*filter(None, near_misses(game.grid, game.card, game.rules, game.discarded))]
    found.sort(key=lambda draw: -game.rules.points[draw.hand])
    listed = el("ul", {"class": "draws"}, *(_draw(draw, game) for draw in found[:_MOST_DRAWS]))
    return [
        points_chart(game),
        el("h2", {}, _("Seen cards")),
        deck(game.unseen),
        *([el("h2", {}, _("One card away")), listed] if found else []),
    ]


def _draw(draw: Draw, game: Game) -> Element:
    wants = _("{cards} ({count} left)", cards=cards_name(draw), count=len(draw.cards))
    if game.card in draw.cards:
        wants = _("in hand")
    title = _("{line}: {hand}", line=line_name(draw.line), hand=hand_name(draw.hand))
    return el(
        "li",
        {"data-for": draw.line.id},
        el("b", {}, capitalised(title)),
        " ",
        el("small", {}, wants),
    )
