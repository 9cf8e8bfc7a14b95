"""Setting up a position to analyse.

The panel's arguments are the `rules`, the `grid`, the `card`, the `place` being filled (a cell,
or "card"), and the `text` that was pasted.
"""

from poker_squares.core.cards import Card
from poker_squares.core.cells import CELLS, Cell
from poker_squares.core.grid import Grid
from poker_squares.core.rules import DEFAULT_RULES, as_rules
from poker_squares.links import Link
from poker_squares.page.actions import opening
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.pose_draft import CARD
from poker_squares.page.state.analysis import has_coach


def set_up(exchange: Exchange) -> None:
    """Begin from what is on the table."""
    game = exchange.game
    if has_coach(game.rules) and not game.is_over:
        _open(exchange, Link(game.rules, grid=game.grid, card=game.card))
    else:
        _open(exchange, Link(game.rules if has_coach(game.rules) else DEFAULT_RULES, grid=Grid()))


def put(exchange: Exchange, card: str = "") -> None:
    """Put a card on the place being filled, taking it from any other, or with none clear it."""
    args = exchange.panel_args
    if "place" not in args:
        return
    place = args["place"]
    held: dict[str, str | None] = {
        CARD: args["card"],
        **dict(zip(CELLS, Grid(args["grid"]), strict=True)),
    }
    held = {where: None if other == card else other for where, other in held.items()}
    held[place] = card or None
    if card and place != CARD:
        later = [cell for cell in CELLS[Cell(place).number :] if not held[cell]]
        place = later[0] if later else CARD
    exchange.adjust(
        grid=str(Grid(held[cell] for cell in CELLS)), card=held[CARD] or "", place=place
    )


def read_text(exchange: Exchange) -> None:
    """What was pasted is a grid, or a link to a position."""
    text = exchange.panel_args.get("text", "")
    if "grid=" in text.lower():
        _open(exchange, Link.typed(text, DEFAULT_RULES))
    else:
        grid = Grid(text)
        card = exchange.panel_args.get("card", "")
        exchange.adjust(grid=str(grid), card="" if card in [*grid] else card, place=CARD)


def analyse(exchange: Exchange) -> None:
    args = exchange.panel_args
    if "place" in args:
        card = Card(args["card"]) if args["card"] else None
        opening.follow(exchange, Link(as_rules(args["rules"]), grid=Grid(args["grid"]), card=card))


def _open(exchange: Exchange, link: Link) -> None:
    grid = link.grid or Grid()
    place = next(iter(grid.empty_cells), CARD)
    rules = str(link.rules or DEFAULT_RULES)
    exchange.open("pose", rules=rules, grid=str(grid), card=link.card or "", place=place)
