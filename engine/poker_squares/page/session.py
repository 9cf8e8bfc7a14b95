"""One tab's dealings with the engine: carry out each request, then store and show what changed."""

from copy import copy

from ..errors import PokerSquaresError
from .actions import costs, outcome
from .exchange import Exchange
from .protocol import Reply, Request
from .routes import ROUTES, UNASKED, WARNED_OF
from .shown import screen
from .state import Notice, State
from .stored import rivals, saving
from .stored.shelf import NotLoadedError
from .working import schedule


class Session:
    def __init__(self) -> None:
        self.state = State()

    def handle(self, request: Request) -> Reply:
        """A request that is refused, or that needs more from storage, changes nothing."""
        do, before = request["action"]["do"], self.state
        try:
            exchange = self._carry_out(request)
        except NotLoadedError as missing:
            return {"need": missing.names}
        except PokerSquaresError as error:
            exchange = self._begin(request)
            exchange.refuse(error)
        state = exchange.state
        if state.notice is before.notice and do not in UNASKED and state.table != before.table:
            state.notice = Notice()
        if exchange.must_draw:
            outcome.settle(exchange, before)
            saving.save(exchange, before.table)
            screen.draw(exchange, before)
        schedule.plan(exchange, is_working=do == "work" and state.side is before.side)
        self.state = state
        return {**exchange.reply, "writes": exchange.shelf.writes}

    def _carry_out(self, request: Request) -> Exchange:
        """Or else warn of what that would cost."""
        exchange, action = self._begin(request), request["action"]
        do, args = action["do"], dict(action["args"])
        agreed = args.pop("agreed", None)
        ROUTES[do](exchange, **args)
        rivals.recall(exchange)
        if agreed:
            exchange.settings.set_ids("warned", {*exchange.settings.ids("warned"), agreed})
        elif do in ("start", "open_link"):
            # A link is always followed, but shows no advice that asking for would warn of.
            if exchange.table.behind and costs.unwarned(exchange, self.state.table):
                exchange.table = exchange.table._replace(wants_hint=False)
        elif do in WARNED_OF and (cost := costs.unwarned(exchange, self.state.table)):
            exchange = self._begin(request)
            costs.warn(exchange, cost, action)
        return exchange

    def _begin(self, request: Request) -> Exchange:
        state = copy(self.state)
        if state.panel and not request["opened"]:
            state.panel, state.beat = state.panel.behind, None
        if request["action"]["do"] not in UNASKED:
            state.beat, state.pointed = None, ""
            if state.panel and state.panel.opened["name"] == "warning":
                state.panel = state.panel.behind  # whatever the player does answers it
        return Exchange(request, state)
