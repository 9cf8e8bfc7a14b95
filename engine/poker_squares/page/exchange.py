"""One request from the page, and the reply that is being made to it."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable
from datetime import date
from typing import Any, TypeAlias, TypeVar

from poker_squares.core.game import Game
from poker_squares.core.rules import FIRST_PRESETS
from poker_squares.errors import PokerSquaresError
from poker_squares.page.protocol import Action, Do, Motion, Reply, Request
from poker_squares.page.state import Awaited, Beat, Notice, Panel, State, Table
from poker_squares.page.storage.access import Shelf
from poker_squares.page.storage.settings import Settings
from poker_squares.page.tasks.task import Job, Need
from poker_squares.text import languages
from poker_squares.text.messages import sentence, translated

T = TypeVar("T")

Errand: TypeAlias = Generator[Any, Any, T]
"""Long work that may also read and write storage, through `at_hand`."""


def action(do: Do, /, **args: str) -> Action:
    return {"do": do, "args": args}


def at_hand(*names: str) -> Errand[Exchange]:
    """Give way, and go on within a request that has brought these from storage."""
    exchange: Exchange = yield Need(names)
    return exchange


class Exchange:
    def __init__(self, request: Request, state: State) -> None:
        self.request, self.state = request, state
        self.reply: Reply = {}
        self.shelf = Shelf(request["stored"])
        self.settings = Settings(self.shelf)
        self.browser, self.site, self.link = request["browser"], request["site"], request["link"]
        self.now, self.seed = max(0, request["now"]), request["seed"]
        self.must_draw = True
        self.choose_language()

    def choose_language(self) -> None:
        """A link's, or else the player's, or else the browser's."""
        asked = self.state.asked_language, self.settings.text("lang"), *self.browser["languages"]
        self.state.language = languages.nearest(asked)
        languages.speak(self.state.language)

    @property
    def table(self) -> Table:
        return self.state.table

    @table.setter
    def table(self, table: Table) -> None:
        self.state.table = table

    @property
    def game(self) -> Game:
        return self.state.table.game

    @property
    def today(self) -> date:
        return date.fromisoformat(self.request["today"])

    @property
    def goal(self) -> str:
        """What hints aim for. The coach knows the way to a win only for the first presets."""
        return self.settings["goal"] if self.game.rules in FIRST_PRESETS else "points"

    @property
    def panel_args(self) -> dict[str, str]:
        return self.state.panel.opened["args"] if self.state.panel else {}

    @property
    def progress(self) -> int:
        """How far the work that the panel awaits has got."""
        job = self.state.panel.awaited.job if self.state.panel else None
        return job.progress if job else 0

    def say(self, text: str) -> None:
        """For a screen reader alone."""
        if text:
            self.reply.setdefault("say", []).append(text)

    def move(self, motions: list[Motion]) -> None:
        self.reply.setdefault("motions", []).extend(motions)

    def tell(self, id: str, text: str) -> None:
        """Show a passing notice on the table."""
        self.state.notice = Notice(text, id)

    def answer(self, id: str, text: str, *, is_refusal: bool = False) -> None:
        """Show a notice where the player is looking: in the open panel, if there is one."""
        notice = Notice(text, id, is_refusal)
        if self.state.panel:
            self.state.panel = self.state.panel._replace(note=notice)
        else:
            self.state.notice = notice

    def refuse(self, error: PokerSquaresError) -> None:
        self.answer(error.id, sentence(translated(error.words)), is_refusal=True)

    def is_news(self, matter: str) -> bool:
        """True the first time, for something that is said only once."""
        told, self.state.told = self.state.told, self.state.told | {matter}
        return matter not in told

    def open(self, name: str, /, **args: str) -> None:
        self.state.panel = Panel({"name": name, "args": args, "serial": self.seed}, Awaited())

    def adjust(self, **args: str) -> None:
        """Change what the open panel shows."""
        if self.state.panel:
            self.state.panel = self.state.panel.adjusted(**args)

    def later(self, ms: int, step: Callable[[Exchange], None]) -> None:
        """Take a step after a pause, unless the player has done anything by then."""
        self.state.beat = Beat(token := str(self.seed), step)
        self.reply["later"] = {"ms": ms, "action": action("beat", token=token)}

    def hold(self) -> None:
        """Count as playing by itself while long work finds the next step."""
        self.state.beat = Beat("", lambda _exchange: None)

    def take_trouble(self) -> str:
        trouble, self.state.trouble = self.state.trouble, ""
        return trouble

    def send_on(self, errand: Errand[None]) -> None:
        self.state.errands += (Job(errand),)

    def awaited(self, key: Hashable, work: Callable[[], Errand[T]]) -> T | None:
        """For a panel: the result of some long work, or None. It is drawn again when that ends.

        The work is done again when `key` changes, and until then gives what it gave before.
        """
        assert self.state.panel
        awaited = self.state.panel.awaited
        if not awaited.job or awaited.key != key:
            awaited.key, awaited.job = key, Job(work())
        if awaited.job.is_done:
            awaited.latest = awaited.job.result
        latest: T | None = awaited.latest
        return latest
