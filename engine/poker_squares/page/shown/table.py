"""The main screen. It never holds a card that is still face down."""

from functools import lru_cache

from ...cells import Cell
from ...game import Game, allows, sources, targets
from ...grid import Grid
from ...moves import DEAL_REST, FINISH, FLIP
from ...rules import DEFAULT_RULES, is_preset
from ...words import _, ngettext, translated
from ..protocol import Attributes, Child, Element
from ..state import Notice, State
from ..working.analysis import hint_refusal
from .board import Play, board
from .cards import face_up
from .points import points_chart
from .status import Status
from .tree import button, does, el, enabled, icon, opens, para, unseen
from .verdicts import caption, chance, goal, verdict, verdict_id

_DIALOG = {"aria-haspopup": "dialog"}


def table(state: State, status: Status, aim: str) -> Element:
    held, game = state.table, state.table.game
    selected = held.selected or (Cell(held.asked) if held.asked else None)
    play = Play(targets(game, held.selected), sources(game), selected)
    attributes = {
        "data-verdict": game.is_over and verdict_id(game),
        "data-assisted": held.record.assisted,
        "data-posed": bool(held.behind),
    }
    is_coached = held.wants_hint and not game.rules.cards_move
    return _screen(
        attributes,
        _bar(
            translated(game.rules.title),
            caption(held),
            bool(held.behind),
            bool(held.behind and held.previous),
        ),
        _dealer(
            _piles(game),
            verdict(game) if game.is_over else "",
            game.score.total,
            goal(game.rules) if status.chance is None else chance(game.rules, status.chance),
        ),
        board(game.grid, game.rules, marks=status.marks, play=play, card=game.card),
        _messages(
            state.notice if state.notice.text else Notice(status.text, status.id),
            held.can_go_back and not held.behind and not is_coached,
            state.analysis.can_improve(game),
            _coaching(held.asked is not None, aim if is_preset(game.rules) else "")
            if is_coached
            else None,
        ),
        _tools(
            held.can_undo,
            bool(held.undone),
            held.can_go_back,
            not hint_refusal(game),
            held.wants_hint,
            allows(game, DEAL_REST),
            game.is_over,
        ),
        points_chart(game),
        _waiting(game, state.pointed),
    )


def _waiting(game: Game, id: str) -> Element | None:
    if not id:
        return None
    from .waiting import waiting  # here, to keep start-up short

    return waiting(game, id)


def empty_table() -> Element:
    """The build puts this in the page, to be seen before any script has run."""
    piles = _piles(Game("aisleriot", 1), is_waiting=False)
    return _screen(
        {},
        _bar(_("Poker Squares"), "", False, False),
        _dealer(piles, "", 0, _("points")),
        board(Grid(), DEFAULT_RULES, play=Play([], [])),
        _messages(Notice(), False, False, None),
        _tools(True, True, False, True, False, False, False),
        None,
    )


def _screen(
    attributes: Attributes,
    bar: Element,
    dealer: Element,
    grid: Element,
    messages: Element,
    tools: Element,
    side: Child,
    waiting: Child = None,
) -> Element:
    return el(
        "div",
        {"id": "screen", **attributes},
        el("h1", {"class": "unseen"}, _("Poker Squares")),
        bar,
        dealer,
        el("div", {"class": "board-area"}, grid),
        messages,
        tools,
        el("aside", {"class": "side", "id": "side", "aria-label": _("Points for each hand")}, side),
        waiting,
    )


@lru_cache(maxsize=1)
def _bar(title: str, caption: str, is_posed: bool, can_leave: bool) -> Element:
    return el(
        "header",
        {"class": "bar"},
        button(
            "choose-game",
            opens("games"),
            el("span", {}, el("b", {"id": "title"}, title), icon("down")),
            el("small", {"id": "caption"}, caption),
            unseen(_("Choose a game")),
            look="",
            more=_DIALOG,
        ),
        button("edit-pose", does("set_up"), _("Edit"), more={"hidden": not is_posed, **_DIALOG}),
        button("leave-pose", does("go_back"), _("Done"), more={"hidden": not can_leave}),
        button(
            "new-game",
            does("new_game"),
            _("New"),
            more={"aria-label": _("New game"), "hidden": can_leave},
        ),
        button(
            "open-menu",
            opens("menu"),
            icon("menu"),
            look="round",
            more={"aria-label": _("Menu"), **_DIALOG},
        ),
    )


def _dealer(piles: Element, verdict: str, total: int, goal: str) -> Element:
    return el(
        "section",
        {"class": "dealer", "aria-label": _("Cards and score")},
        piles,
        el("p", {"class": "verdict", "id": "verdict", "hidden": not verdict}, verdict),
        para(
            unseen(_("Total")),
            " ",
            el("b", {"data-total": True}, total),
            " ",
            el("span", {"id": "goal"}, goal),
            look="score",
        ),
    )


def _piles(game: Game, *, is_waiting: bool = True) -> Element:
    left, can_finish = game.cards_left, allows(game, FINISH)
    face_down = left - bool(game.card)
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
    count = el("b", {"id": "cards-left"}, left)
    return el(
        "div",
        {"class": "piles", "id": "piles", "hidden": game.is_over},
        button(None, does("flip"), look=look, more=stock),
        face_up(game.card, waste),
        el(
            "p", {"class": "left", "hidden": can_finish}, count, " ", ngettext("left", "left", left)
        ),
        button(
            "finish",
            does("finish"),
            _("Finish"),
            look="pill primary",
            more={"hidden": not can_finish},
        ),
    )


def _coaching(is_asking: bool, aim: str) -> Element:
    """Beside a hint: asking about other cells, and changing what it aims for, where it can."""
    other = "points" if aim == "win" else "win"
    label = _("Aim: win") if aim == "win" else _("Aim: points")
    return el(
        "div",
        {"class": "coaching"},
        button("ask", does("ask"), _("Play on") if is_asking else _("Why not…?"), look="link"),
        button("aim", does("set", name="goal", value=other), label, look="link") if aim else None,
    )


def _messages(message: Notice, can_go_back: bool, can_improve: bool, coaching: Child) -> Element:
    attributes = {"id": "message", "class": message.is_refusal and "refusal", "data-id": message.id}
    back = {"aria-label": _("Go back to your last game"), "hidden": not can_go_back}
    return el(
        "div",
        {"class": "messages"},
        el("p", attributes, message.text),
        button("go-back", does("go_back"), _("Go back"), look="link", more=back),
        button(
            "watch-best",
            does("show_best"),
            _("Show me"),
            look="link",
            more={"hidden": not can_improve},
        ),
        coaching,
    )


@lru_cache(maxsize=8)
def _tools(
    can_undo: bool,
    can_redo: bool,
    can_go_back: bool,
    can_hint: bool,
    has_hint: bool,
    can_deal: bool,
    is_over: bool,
) -> Element:
    def tool(id: str, do: str, image: str, name: str, more: Attributes, look: str = "") -> Element:
        return button(id, do, icon(image), name, look=look, more=more)

    # Undo may be pressed quickly, but not on into the game that it has just gone back to.
    undo = {"aria-keyshortcuts": "Z", "data-repeats": not can_go_back}
    redo = {"aria-keyshortcuts": "Shift+Z", "data-repeats": not can_go_back}
    hint = {
        "aria-keyshortcuts": "?",
        "aria-pressed": "true" if has_hint else "false",
        "hidden": is_over or can_deal,
    }
    return el(
        "nav",
        {"class": "tools", "aria-label": _("Game")},
        tool("undo", does("undo"), "undo", _("Undo"), {**undo, **enabled(can_undo)}),
        tool(
            "redo",
            does("redo"),
            "redo",
            _("Redo"),
            {**redo, **enabled(can_redo)},
        ),
        tool("hint", does("hint"), "hint", _("Hint"), {**hint, **enabled(can_hint)}),
        tool("open-seen", opens("seen"), "seen", _("Seen"), {**_DIALOG, "hidden": is_over}),
        tool("open-chart", opens("chart"), "chart", _("Points"), _DIALOG),
        tool("deal-rest", does("deal_rest"), "rest", _("Deal the rest"), {"hidden": not can_deal}),
        tool(
            "open-result",
            opens("result"),
            "star",
            _("Results"),
            {**_DIALOG, "hidden": not is_over},
            "primary",
        ),
    )
