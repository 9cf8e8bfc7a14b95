"""What stands under the board. Each control keeps its place, whatever comes and goes around it."""

from poker_squares.markup import Attributes, Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.modes import Hinting
from poker_squares.page.views.parts.today import Today, offer
from poker_squares.page.views.table.message import Status
from poker_squares.text.messages import _, cached_words
from poker_squares.ui.elements import DIALOG, button, does, enabled, icon, opens
from poker_squares.ui.notices import Notice, line, unsaved


def messages(exchange: Exchange, status: Status) -> Element:
    notice = Notice() if exchange.state.is_notice_in_panel else exchange.state.notice
    message = notice if notice.text else Notice(status.text, status.id)
    attributes = {"id": "message", "class": message.is_refusal and "refusal", "data-id": message.id}
    offers = _coaching(exchange) if exchange.table.shows_advice else _offers(exchange)
    if notice.id == "sound":
        offers = [button("sound-on", does("sound_on"), _("Turn sound on"), look="link")]
    return el(
        "div",
        {"class": "messages"},
        line("table-unsaved", unsaved(exchange.request["is_unsaved"])),
        el("p", attributes, message.text),
        el("div", {"class": "offers", "data-hinting": exchange.table.shows_advice}, *offers),
    )


def _offers(exchange: Exchange) -> list[Child]:
    table, link = exchange.table, None
    if table.is_posed:
        return []
    if exchange.state.prompt:
        link = button("dismiss-prompts", does("dismiss_prompts"), _("No tips"), look="link")
    elif table.can_go_back:
        label = {"aria-label": _("Go back to your last game")}
        link = button("go-back", does("go_back"), _("Go back"), look="link", more=label)
    elif table.game.is_over:
        link = button("offer-company", opens("company"), _("Play somebody"), look="link")
    elif table.record.assisted and exchange.state.analysis.can_improve(table.game):
        link = _show_me()  # which can no longer cost anything
    today = Today.of(exchange)
    has_company = table.level or exchange.state.rival.layout
    is_distracting = has_company and not (table.game.is_over or today.is_in_hand)
    return [None if is_distracting else offer(today), link]


def _show_me() -> Element:
    return button("watch-best", does("show_best"), _("Show me"), look="link")


def _coaching(exchange: Exchange) -> list[Child]:
    """Beside a hint: seeing it through, or asking about other cells and changing its aim."""
    game = exchange.game
    if game.rules.cards_move:
        return [_show_me()] if exchange.state.analysis.can_improve(game) else []
    ask, look = _("Why not…?"), "link"
    if not isinstance(exchange.table.mode, Hinting):
        ask, look = _("Play on"), "link primary"  # the one way back to placing cards
    other, aim = "win", _("Aim to win")
    if game.rules.win_mark is None and not exchange.state.rival.layout:
        aim = _("Aim for {mark}", mark=exchange.mark)  # a good score, in a game with no winning
    if exchange.aim.goal == "win":
        other, aim = "points", _("Aim for points")
    return [
        button("ask", does("ask"), ask, look=look),
        button("aim", does("set", name="goal", value=other), aim, look="link")
        if exchange.mark is not None
        else None,
    ]


@cached_words(8)
def tools(
    can_undo: bool, can_redo: bool, can_go_back: bool, can_hint: bool, has_hint: bool, is_over: bool
) -> Element:
    def tool(id: str, do: str, image: str, name: str, more: Attributes, look: str = "") -> Element:
        return button(id, do, icon(image), name, look=look, more=more)

    # Undo may be pressed quickly, but not on into the game that it has just gone back to.
    undo = {"aria-keyshortcuts": "Z", "data-repeats": not can_go_back, **enabled(can_undo)}
    redo = {"aria-keyshortcuts": "Shift+Z", "data-repeats": not can_go_back, **enabled(can_redo)}
    hint = {
        "aria-keyshortcuts": "?",
        "aria-pressed": "true" if has_hint else "false",
        "hidden": is_over,
        **enabled(can_hint),
    }
    result = {**DIALOG, "hidden": not is_over}
    return el(
        "nav",
        {"class": "tools", "aria-label": _("Game")},
        tool("undo", does("undo"), "undo", _("Undo"), undo),
        tool("redo", does("redo"), "redo", _("Redo"), redo),
        tool("open-seen", opens("seen"), "seen", _("Seen"), DIALOG),
        tool("open-chart", opens("chart"), "chart", _("Points"), DIALOG),
        tool("hint", does("hint"), "hint", _("Hint"), hint),
        tool("open-result", opens("result"), "star", _("Results"), result, "primary"),
    )
