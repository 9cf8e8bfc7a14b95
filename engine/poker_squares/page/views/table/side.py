"""What a wide screen has room for beside the board: the points, the seen cards and the draws."""

from poker_squares.core.game import Game
from poker_squares.core.names import hand_name, line_name
from poker_squares.page.views.parts.points import points_chart
from poker_squares.teaching.draw_words import cards_name
from poker_squares.teaching.draws import Draw, draws
from poker_squares.text.messages import _, capitalised, ngettext
from poker_squares.ui.cards import deck
from poker_squares.ui.elements import Element, el, para

_MOST_DRAWS = 4


def side(game: Game) -> list[Element]:
    if not game.cards_left:
        return [points_chart(game)]
    found = [draw for draw in draws(game.grid, game.card, game.rules, game.discarded) if draw]
    found.sort(key=lambda draw: (draw.needs, -game.rules.points[draw.hand]))
    listed = el("ul", {"class": "draws"}, *map(_draw, found[:_MOST_DRAWS]))
    return [
        points_chart(game),
        el("h2", {}, _("Seen cards")),
        deck(game.unseen),
        el("h2", {}, _("Lines waiting")),
        listed if found else para(_("A line shows here once it has two cards."), look="quiet"),
    ]


def _draw(draw: Draw) -> Element:
    wants = _("{cards} ({count} left)", cards=cards_name(draw), count=len(draw.cards))
    if draw.needs > 1:
        wants = ngettext("{count} more card", "{count} more cards", draw.needs)
    title = _("{line}: {hand}", line=line_name(draw.line), hand=hand_name(draw.hand))
    return el(
        "li",
        {"data-for": draw.line.id},
        el("b", {}, capitalised(title)),
        " ",
        el("small", {}, wants),
    )
