"""One tab's dealings with the engine: carry out each request, then store and show what changed."""

from copy import copy

from poker_squares.errors import PokerSquaresError
from poker_squares.installation import NotInstalledError
from poker_squares.page import embed_events, schedule
from poker_squares.page.actions import consequences, opening, prompts, warnings
from poker_squares.page.exchange import Exchange
from poker_squares.page.protocol import Reply
from poker_squares.page.routes import ROUTES, UNASKED, WARNED_OF
from poker_squares.page.saves import rivals, saving
from poker_squares.page.state.modes import Playing
from poker_squares.page.state.tab import State
from poker_squares.page.views import screen
from poker_squares.page.views.sheet import sheet
from poker_squares.page.views.table.side import side
from poker_squares.ui.notices import Notice
from poker_squares.ui.protocol import Request
from poker_squares.ui.storage import NotLoadedError

_FOLLOWING_LINKS = ("start", "open_link")


class Session:
    def __init__(self) -> None:
        self.state = State()

    def handle(self, request: Request) -> Reply:
        """Answer a request. One that is refused, or needs more from storage, changes nothing."""
        try:
            return self._reply_to(request)
        except NotLoadedError as missing:
            return {"need": missing.names}
        except NotInstalledError:
            if request["action"]["do"] in ("start", "wait"):
                return {"needs_wheel": True}
            told = self.handle({**request, "action": {"do": "wait", "args": {}}})
            return told if "need" in told else {**told, "needs_wheel": True}

    def _reply_to(self, request: Request) -> Reply:
        do, before = request["action"]["do"], self.state
        try:
            exchange = self._carry_out(request)
        except PokerSquaresError as error:
            exchange = self._begin(request)
            if do in _FOLLOWING_LINKS:
                opening.refuse_link(exchange, error)
            else:
                exchange.refuse(error)
        state = exchange.state
        has_acted = do not in UNASKED and state.table != before.table
        has_left = state.is_notice_in_panel and _in_view(state) != _in_view(before)
        if state.notice is before.notice and (has_acted or has_left):
            state.notice = Notice()
        if exchange.must_draw:
            consequences.settle(exchange, before.table)
            prompts.choose(exchange, before.table)
            embed_events.tell(exchange, before)
            if not state.notice.text and schedule.is_held_up(exchange):
                schedule.wait(exchange)
            saving.save(exchange, before)
            _show(exchange, before)
        schedule.plan(exchange, is_working=do == "work" and state.side is before.side)
        self.state = state
        return {**exchange.reply, "writes": exchange.storage.writes}

    def _carry_out(self, request: Request) -> Exchange:
        """Run the request's action. If that spoils a game, throw it away and warn instead."""
        exchange, action = self._begin(request), request["action"]
        do = action["do"]
        if do == "timer":
            due = exchange.state.timer
            if not due or due.token != action["args"]["token"]:  # it has been stopped since
                exchange.must_draw = False
                return exchange
            exchange.state.timer, action = None, due.action
        args = dict(action["args"])
        agreed = args.pop("agreed", None)
        ROUTES[action["do"]](exchange, **args)
        rivals.recall(exchange)
        if agreed:
            exchange.settings.set_ids("warned", {*exchange.settings.ids("warned"), agreed})
        elif do in _FOLLOWING_LINKS:
            # A link is always followed, but shows no advice that asking for would warn of.
            if exchange.table.is_posed and warnings.due(exchange, self.state.table):
                exchange.table = exchange.table.in_mode(Playing())
        elif do in WARNED_OF and (warning := warnings.due(exchange, self.state.table)):
            exchange = self._begin(request)
            warnings.give(exchange, warning, action)
        return exchange

    def _begin(self, request: Request) -> Exchange:
        """An exchange on a copy of the state, in which the player's input has stopped any timer."""
        state = copy(self.state)
        if state.panel and not request["opened"]:
            state.panel, state.timer = state.panel.behind, None
        if request["action"]["do"] not in UNASKED:
            state.timer, state.pointed = None, ""
            if state.panel and state.panel.opened["name"] == "warning":
                state.panel = state.panel.behind  # whatever the player does answers it
        return Exchange(request, state)


def _show(exchange: Exchange, before: State) -> None:
    """Have the views draw, and keep what the next drawing depends on."""
    state, opened = exchange.state, None
    if state.notice is not before.notice:
        state.is_notice_in_panel = bool(state.panel)
    try:
        opened = sheet(exchange, state.panel) if state.panel else None
    except PokerSquaresError as error:  # what it showed is gone, as when another tab has played on
        state.panel, state.is_notice_in_panel = None, False
        exchange.refuse(error)
    # After a move it waits for a pause, so that it does not hold up the card.
    if not state.side or (before.table.key, before.language) != (state.table.key, state.language):
        state.side = exchange.game, side(exchange.game)
    state.status = screen.draw(exchange, before, opened)


def _in_view(state: State) -> object:
    """A notice in a panel goes when this changes."""
    opened = state.panel and state.panel.opened
    return opened and opened["serial"] if state.notice.outlasts_typing else opened
