"""The table as a whole: the bar, the stock, the board and the tools. No face-down card is in it."""

from collections.abc import Sequence

from poker_squares.core.game import Game, allows, position_of, sources, targets
from poker_squares.core.grid import Grid
from poker_squares.core.moves import DEAL_REST, FINISH, FLIP
from poker_squares.core.rules import DEFAULT_RULES, Turning, spare_cards
from poker_squares.core.scoring import certain_total
from poker_squares.markup import Attributes, Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.motions import TABLE_BOARD
from poker_squares.page.state.modes import Answered, Asking
from poker_squares.page.state.table import Table
from poker_squares.page.views.table.message import Status
from poker_squares.page.views.table.tools import messages, tools
from poker_squares.page.wording.verdicts import caption, chance, goal, headline, verdict_id
from poker_squares.text.messages import _, cached_words, ngettext
from poker_squares.ui.board import Play, board
from poker_squares.ui.cards import face_up
from poker_squares.ui.elements import DIALOG, button, does, for_screen_reader, icon, opens, para

_SIDE = {"class": "side", "id": "side", "tabindex": 0}


def table(exchange: Exchange, status: Status) -> Element:
    state, held, game = exchange.state, exchange.table, exchange.game
    selected = held.picked_cell or (held.asked.target if held.asked else None)
    play = Play(targets(game, held.picked_cell, held.picked_reserve), sources(game), selected)
    attributes = {
        "data-verdict": game.is_over and verdict_id(game),
        "data-assisted": held.record.assisted,
        "data-dealing": bool(game.cards_left),
        "data-posed": held.is_posed,
        "data-asking": isinstance(held.mode, Asking | Answered),
    }
    certain = certain_total(game.grid, game.rules)
    aim = goal(held.record, certain)
    if status.chance is not None:
        aim = chance(exchange, status.chance)
    elif state.rival.layout:
        aim = _("{total} to beat", total=state.rival.layout.total)
    elif held.level:
        aim = _("You")
    chip, their_grid = _opponent(exchange)
    return _screen(
        attributes,
        _bar(
            exchange.title(game.rules),
            caption(held),
            held.is_posed,
            bool(held.is_posed and held.previous),
        ),
        _dealer(
            _piles(game),
            headline(exchange) if game.is_over else "",
            certain,
            game.score.total,
            aim,
            chip,
        ),
        board(
            game.grid,
            game.rules,
            marks=status.marks,
            effects=status.effects,
            play=play,
            card=game.card,
            gone=game.discarded,
            id=TABLE_BOARD.id,
        ),
        messages(exchange, status),
        tools(
            held.can_undo,
            bool(held.furthest),
            held.can_go_back,
            not held.hint_refusal,
            held.shows_advice,
            game.is_over,
        ),
        [their_grid, *state.side[1]] if state.side else [],
        _draw_popup(game, state.pointed),
        _spares(held, status),
    )


def _opponent(exchange: Exchange) -> tuple[Child, Child]:
    """The opponent's score and grid, which are drawn just after the player's own card."""
    if not (exchange.table.level and exchange.state.side):
        return None, None
    from poker_squares.page.views.company import versus  # here, to keep start-up short

    return versus.on_table(versus.shown(exchange, exchange.state.side[0]))


def _spares(table: Table, status: Status) -> Element | None:
    if not spare_cards(table.game.rules):
        return None
    from poker_squares.ui.spares import spares  # here, to keep start-up short

    return spares(table.game, table.picked_reserve, status.piles)


def _draw_popup(game: Game, id: str) -> Element | None:
    if not id:
        return None
    from poker_squares.page.views.table.draw_popup import draw_popup  # here, to keep start-up short

    return draw_popup(game, id)


def empty_table() -> Element:
    """The build puts this in the page, to be seen before any script has run."""
    too_soon = {"id": "too-soon", "hidden": True}
    piles = _piles(Game("aisleriot", 1), is_waiting=False)
    return _screen(
        {"data-dealing": True},
        _bar(_("Poker Squares"), "", False, False),
        _dealer(piles, "", 0, 0, ngettext("point", "points", 0)),
        board(Grid(), DEFAULT_RULES, play=Play([], []), id=TABLE_BOARD.id),
        el("div", {"class": "messages"}, el("p", too_soon, _("One moment: the game is starting."))),
        tools(True, True, False, True, False, False),
        [],
    )


def _screen(
    attributes: Attributes,
    bar: Element,
    dealer: Element,
    grid: Element,
    messages: Element,
    tools: Element,
    side: Sequence[Child],
    waiting: Child = None,
    spares: Child = None,
) -> Element:
    return el(
        "div",
        {"id": "screen", **attributes},
        el("h1", {"class": "unseen"}, _("Poker Squares")),
        bar,
        dealer,
        spares,
        el("div", {"class": "board-area"}, grid),
        messages,
        tools,
        el(
            "aside", {**_SIDE, "aria-label": _("Points, seen cards and lines one card away")}, *side
        ),
        waiting,
    )


@cached_words(1)
def _bar(title: str, caption: str, is_posed: bool, can_leave: bool) -> Element:
    leaving = {"hidden": not can_leave, "data-back": can_leave}  # the browser's Back presses it
    return el(
        "header",
        {"class": "bar"},
        button(
            "choose-game",
            opens("games"),
            el("span", {}, el("b", {"id": "title"}, title), icon("down")),
            el("small", {"id": "caption"}, caption),
            for_screen_reader(_("Choose a game")),
            look="",
            more=DIALOG,
        ),
        button("edit-pose", does("set_up"), _("Edit"), more={"hidden": not is_posed, **DIALOG}),
        button("leave-pose", does("go_back"), _("Done"), more=leaving),
        button(
            "new-game",
            does("new_game"),
            _("New"),
            more={"hidden": can_leave},
        ),
        button(
            "open-menu",
            opens("menu"),
            icon("menu"),
            look="round",
            more={"aria-label": _("Menu"), **DIALOG},
        ),
    )


def _dealer(
    piles: Element, verdict: str, certain: int, total: int, goal: str, opponent: Child = None
) -> Element:
    """The big figure is what is `certain`. `data-total` is always the `total` of the full lines."""
    full_lines = _("In full lines:"), " ", el("span", {"data-total": True}, total)
    return el(
        "section",
        {"class": "dealer", "aria-label": _("Cards and score")},
        piles,
        el("p", {"class": "verdict", "id": "verdict", "hidden": not verdict}, verdict),
        para(
            for_screen_reader(_("Total") if certain == total else _("Sure so far")),
            " ",
            el("b", {"id": "score", "data-total": certain == total}, certain),
            " ",
            el("span", {"id": "goal"}, goal),
            look="score",
        ),
        opponent,
        None if certain == total else para(*full_lines, look="unseen"),
    )


def _piles(game: Game, *, is_waiting: bool = True) -> Element:
    left, can_finish = game.cards_left, allows(game, FINISH)
    face_down = position_of(game).face_down
    stock = {
        "data-stock": True,
        "data-count": face_down,
        "aria-label": ngettext("Stock, {count} face down", "Stock, {count} face down", face_down),
    }
    waste = {
        "data-face-up": True,
        "data-card": game.card,
        "data-drag": bool(game.card) and does("drag"),
        "hidden": can_finish,
    }
    look = "stock waiting" if is_waiting and allows(game, FLIP) else "stock"
    counted: list[Child] = [
        el("b", {"id": "cards-left"}, left),
        " ",
        ngettext("left", "left", left),
    ]
    turning = {"hidden": can_finish, "title": _("Turning cards"), **DIALOG}
    return el(
        "div",
        {"class": "piles", "id": "piles", "hidden": game.is_over},
        button(None, does("flip"), look=look, more=stock),
        face_up(game.card, waste),
        button("open-stock", opens("stock"), icon("settings"), *counted, look="left", more=turning)
        if game.rules.turning is Turning.BY_STOCK and is_waiting
        else el("p", {"class": "left", "hidden": can_finish}, *counted),
        button(
            "finish",
            does("finish"),
            _("Finish"),
            look="pill primary",
            more={"hidden": not can_finish},
        ),
        button("deal-rest", does("deal_rest"), _("Deal the rest"))
        if game.rules.cards_move and allows(game, DEAL_REST)
        else None,
    )
