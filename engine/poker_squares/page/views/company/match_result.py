"""What Results says of a game against an opponent."""

from collections.abc import Sequence

from poker_squares.core.cells import CELLS
from poker_squares.opponents import OPPONENTS
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.turning_points import TurningPoint, turning_points
from poker_squares.page.views.company import versus
from poker_squares.page.views.company.standings import captioned
from poker_squares.page.wording.verdicts import animal_name
from poker_squares.records.career import WINS_TO_MOVE_UP
from poker_squares.text.messages import _, ngettext
from poker_squares.ui.board import Mark, board
from poker_squares.ui.cards import example
from poker_squares.ui.elements import Child, Element, does, el, heading, noted, para


def next_match(exchange: Exchange) -> tuple[str, str]:
    """The action and the words of the button that goes on: a level up after the third win."""
    level = exchange.table.level
    if moved_up(exchange) and level < len(OPPONENTS):
        name = animal_name(level + 1)
        return does("challenge", level=str(level + 1)), _("Next opponent: {name}", name=name)
    return does("new_game", level=str(level)), _("Rematch")


def moved_up(exchange: Exchange) -> str:
    """Praise, if the game in hand is the win that earns its opponent's star."""
    level = exchange.table.level
    if level and exchange.state.career.wins(level)[WINS_TO_MOVE_UP - 1 :][:1] == [
        exchange.table.key
    ]:
        return _("Three wins against {name}!", name=animal_name(level))
    return ""


def both_grids(exchange: Exchange) -> list[Child]:
    """The player's grid beside the opponent's, and the cards on which the game turned."""
    own, seen = exchange.game, versus.shown(exchange, exchange.game)
    if not seen.game.is_over:
        return [para(_("Working it out…"), look="quiet")]
    points = exchange.query("turning", lambda: turning_points(own, seen.game))
    mark = Mark("turning", "", _("the game turned here"))

    def figure(id: str, name: str, shown: versus.Shown) -> Element:
        grid = shown.game.grid
        cells = [cell for cell in CELLS if grid[cell] in [point.card for point in points or ()]]
        drawn = board(
            grid,
            own.rules,
            marks=dict.fromkeys(cells, mark),
            look="board small",
            face_down=shown.face_down,
        )
        return captioned(name, shown.total, drawn, id)

    grids = (
        figure("own-grid", _("You"), versus.Shown(seen.opponent, own)),
        figure("opponent-grid", seen.name, seen),
    )
    listed = el(
        "ol", {"id": "turning-points"}, *(_point(point, seen.name) for point in points or ())
    )
    nothing = _("Working it out…") if points is None else _("No card changed the lead.")
    return [
        el("div", {"class": "grids"}, *grids),
        *versus.notes(seen),
        el(
            "section",
            {"class": "turning"},
            heading(_("Where the game turned")),
            listed if points else para(nothing, look="quiet"),
            _the_rest(own.score.total - seen.total, points, seen.name) if points else None,
        ),
    ]


def _the_rest(margin: int, points: Sequence[TurningPoint], name: str) -> Child:
    """A game is often lost by many small moves, which the largest few would hide."""
    rest = margin - sum(point.swing for point in points)
    if not rest:
        return None
    if rest > 0:
        words = ngettext(
            "The other cards together gave {count} point to you.",
            "The other cards together gave {count} points to you.",
            rest,
        )
    else:
        words = ngettext(
            "The other cards together gave {count} point to {name}.",
            "The other cards together gave {count} points to {name}.",
            -rest,
            name=name,
        )
    return el("p", {"id": "other-cards", "data-swing": rest}, words)


def _point(point: TurningPoint, name: str) -> Element:
    number, size = point.number, abs(point.swing)
    if point.swing > 0:
        title = ngettext(
            "Card {number}: {count} point to you",
            "Card {number}: {count} points to you",
            size,
            number=number,
        )
    else:
        title = ngettext(
            "Card {number}: {count} point to {name}",
            "Card {number}: {count} points to {name}",
            size,
            number=number,
            name=name,
        )
    own, theirs = map(versus.move_name, (point.own, point.theirs))
    moves = _("You: {own}. {name}: {theirs}.", own=own, name=name, theirs=theirs)
    return el("li", {"data-swing": point.swing}, example([point.card]), noted(title, moves))
