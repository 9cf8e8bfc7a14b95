"""One tab's dealings with the engine: carry out each request, then store and show what changed."""

from copy import copy

from ..errors import PokerSquaresError
from .actions import outcome
from .exchange import Exchange
from .protocol import Reply, Request
from .routes import ROUTES, UNASKED
from .shown import screen
from .state import Notice, State
from .stored import saving
from .stored.shelf import NotLoadedError
from .working import schedule


class Session:
    def __init__(self) -> None:
        self.state = State()

    def handle(self, request: Request) -> Reply:
        """A request that is refused, or that needs more from storage, changes nothing."""
        do, before = request["action"]["do"], self.state
        try:
            exchange = self._begin(request)
            ROUTES[do](exchange, **request["action"]["args"])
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
        schedule.plan(exchange)
        self.state = state
        return {**exchange.reply, "writes": exchange.shelf.writes}

    def _begin(self, request: Request) -> Exchange:
        state = copy(self.state)
        if state.panel and not request["opened"]:
            state.panel = state.beat = None
        if request["action"]["do"] not in UNASKED:
            state.beat, state.pointed = None, ""
        return Exchange(request, state)
