"""The first game's prompts. Each is given once, when it becomes true."""

from poker_squares.core.game import Game, has_changed, has_moved
from poker_squares.core.hands import Hand
from poker_squares.core.rules import is_preset, scores_rows_only
from poker_squares.core.scoring import hands_in
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.analysis import hint_refusal
from poker_squares.page.state.table import Table
from poker_squares.page.wording.prompts import labelled_line
from poker_squares.text.messages import _

ALL = (
    "turn",
    "place",
    "rows",
    "touch",
    "discard",
    "reserve",
    "lines",
    "label",
    "swap",
    "line",
    "pair",
    "points",
    "hint",
    "par",
)
"""In the order in which they are given, if several become true at once."""

_OPENING = ("turn", "place", "rows")
_CARDS_BEFORE = {"points": 4, "hint": 6, "par": 20}


def choose(exchange: Exchange, before: Table) -> None:
    """A prompt stays until the grid changes, so that turning a card does not wipe it."""
    state, table, game = exchange.state, exchange.table, exchange.game
    has_turned = state.prompt == "turn" and game.card
    # Hint is grey until a card is up, so its prompt may become true only as one is turned.
    is_free = not state.prompt and before.game.card != game.card
    if table.key == before.key and not (has_changed(before.game, game) or has_turned or is_free):
        return
    if table.key != before.key and state.prompt in _OPENING and _is_true(state.prompt, game):
        return  # the player chose another game before moving
    state.prompt = ""
    if not (table.shows_advice or state.notice.text):
        _give(exchange, exchange.settings.ids("prompts"))


def dismiss(exchange: Exchange) -> None:
    exchange.settings.set_ids("prompts", ALL)
    exchange.state.prompt = ""


def bring_back(exchange: Exchange) -> None:
    exchange.settings.set_ids("prompts", ())
    exchange.state.panel = None
    _give(exchange, set())
    if not exchange.state.prompt:
        exchange.tell("prompts-back", _("The tips will appear as you play your next game."))


def _give(exchange: Exchange, given: set[str]) -> None:
    game = exchange.game
    has_stopped = given >= {*ALL} - {"points", "par", "label"}  # as "No tips" once left it
    if not (game.is_over or exchange.table.is_posed or has_stopped):
        due = (id for id in ALL if id not in given and _is_true(id, game))
        exchange.state.prompt = next(due, "")
        if exchange.state.prompt:
            exchange.settings.set_ids("prompts", {*given, exchange.state.prompt})


def _is_true(id: str, game: Game) -> bool:
    match id:
        case "turn":
            return bool(game.cards_left) and not game.card and not has_moved(game)
        case "place":
            return bool(game.card) and not has_moved(game)
        case "rows":
            return scores_rows_only(game.rules)
        case "touch" | "discard" | "reserve":
            rules = game.rules
            has = {"touch": rules.touching, "discard": rules.discards, "reserve": rules.reserves}
            return bool(has[id]) and has_moved(game)
        case "lines":
            return has_moved(game) and not scores_rows_only(game.rules)
        case "label":
            return has_moved(game) and labelled_line(game) is not None
        case "swap":
            return game.rules.cards_move and not game.cards_left
        case "line":
            return has_moved(game) and any(full for _hand, full in hands_in(game.grid, game.rules))
        case "pair":
            return is_preset(game.rules) and (Hand.PAIR, False) in hands_in(game.grid, game.rules)
    is_due = has_moved(game) and sum(map(bool, game.grid)) >= _CARDS_BEFORE[id]
    return is_due and not (id == "hint" and hint_refusal(game))
