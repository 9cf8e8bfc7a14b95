"""One request from the page, and the reply that is being made to it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from datetime import date
from typing import TypeVar

from poker_squares.core.game import Game
from poker_squares.core.rules import Rules
from poker_squares.errors import PokerSquaresError
from poker_squares.links.address import look_of, share_address_of
from poker_squares.page.protocol import Motion, Reply
from poker_squares.page.state.analysis import Aim
from poker_squares.page.state.panel import Panel, Query
from poker_squares.page.state.tab import State, Timer
from poker_squares.page.state.table import Table
from poker_squares.page.state.task import KeysNeeded, Task, TaskSteps
from poker_squares.page.storage import Storage
from poker_squares.text import languages
from poker_squares.text.messages import sentence, translated
from poker_squares.ui import rule_names
from poker_squares.ui.history import History
from poker_squares.ui.notices import Notice, Offer
from poker_squares.ui.protocol import Action, Request, action
from poker_squares.ui.settings import Settings
from poker_squares.ui.storage import TAB

T = TypeVar("T")

_WEB = ("http://", "https://")
_DAY_MS = 24 * 60 * 60 * 1000


def load_keys(*names: str) -> TaskSteps[Exchange]:
    """Pause a task, and resume it within a request that has brought these from storage."""
    exchange: Exchange = yield KeysNeeded(names)
    return exchange


class Exchange:
    """What every action and view is given: the request, the state, the storage and the reply."""

    def __init__(self, request: Request, state: State) -> None:
        self.request, self.state = request, state
        self.reply: Reply = {}
        self.storage = Storage(request["stored"])
        self.settings = Settings(self.storage)
        self.browser, self.site, self.link = request["browser"], request["site"], request["link"]
        self.history = History(self.storage, f"{TAB}undo:{self.browser['slot']}")
        self.began_in = state.panel and state.panel.opened
        """The panel as it was when the request came."""
        self.now, self.seed = max(0, request["now"]), request["seed"]
        self.must_draw = True
        self.choose_language()

    def asked_look(self, name: str) -> str:
        """The "theme" or "lang" that the link asks for, unless the player has overruled it."""
        value = look_of(self.link)[name]
        return "" if self.settings.overrules(name, value) else value

    def change_link(self, link: str) -> None:
        """Take a changed link. If it asks for another look, the old one is no longer overruled."""
        self.link = link
        for name, value in look_of(link).items():
            if value and not self.settings.overrules(name, value):
                self.settings.overrule(name, None)
        self.choose_language()

    def choose_language(self) -> None:
        """Speak the language of the link, or else of the settings, or else of the browser."""
        asked = self.asked_look("lang"), self.settings.text("lang"), *self.browser["languages"]
        self.state.language = languages.nearest(asked)
        languages.speak(self.state.language, self.browser["languages"])

    @property
    def is_embedded(self) -> bool:
        return bool(self.browser["slot"])

    @property
    def theme(self) -> str:
        return self.asked_look("theme") or self.settings["theme"]

    @property
    def share_address(self) -> str:
        """The page that shared links lead to. A local file has none that a friend could open."""
        asked = share_address_of(self.link) if self.is_embedded else ""
        addresses = (site for site in (asked, self.site) if site.lower().startswith(_WEB))
        return next(addresses, "")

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

    def rival_of_the_day(self, rules: Rules) -> int:
        """The level to beat on today's deal. It is 0 where cards move, and until it is known."""
        career, dawn = self.state.career, self.request["midnight"] - _DAY_MS
        if rules.cards_move or not career.is_whole:
            return 0
        begun = career.on(self.today, rules)[2]
        return (begun and begun.rival) or career.rival(rules, dawn)

    @property
    def mark(self) -> int | None:
        """The total that counts as a win for the coach: one more than a friend's, or the rules'."""
        rival = self.state.rival.layout
        return rival.total + 1 if rival else self.game.rules.mark

    @property
    def aim(self) -> Aim:
        """What hints play for. Where there is no mark to reach, that is points."""
        goal = "points" if self.mark is None else self.table.goal or self.settings["goal"]
        return Aim(goal, self.mark)

    @property
    def rule_names(self) -> dict[Rules, str]:
        """The house rules that the player keeps, with their names, in order of name."""
        return rule_names.kept(self.settings)

    def title(self, rules: Rules) -> str:
        """What the player knows a rule set as."""
        return rule_names.title_of(rules, self.settings)

    @property
    def panel_args(self) -> dict[str, str]:
        return self.state.panel.opened["args"] if self.state.panel else {}

    @property
    def progress(self) -> int:
        """How far the open panel's query has got."""
        task = self.state.panel.query.task if self.state.panel else None
        return task.progress if task else 0

    def say(self, text: str) -> None:
        """Have a screen reader say something that is not shown."""
        if text:
            self.reply.setdefault("say", []).append(text)

    def move(self, motions: list[Motion]) -> None:
        self.reply.setdefault("motions", []).extend(motions)

    def tell(self, id: str, text: str, *offers: Offer) -> None:
        """Show a notice where the player is looking: in the open panel, or else on the table."""
        self.state.notice = Notice(text, id, offers=offers)

    def refuse(self, error: PokerSquaresError) -> None:
        """Show why a request was refused, and go to the field at fault if there is one."""
        words = sentence(translated(error.words))
        self.state.notice = Notice(words, error.id, True, field=error.field)
        if error.field and self.state.panel:
            self.reply["focus"] = f"{self.state.panel.opened['name']}-{error.field}"

    def is_news(self, matter: str) -> bool:
        """True the first time, for something that is said only once."""
        told, self.state.told = self.state.told, self.state.told | {matter}
        return matter not in told

    def open(self, name: str, /, **args: str) -> None:
        self.state.panel = Panel({"name": name, "args": args, "serial": self.seed}, Query())

    def adjust(self, **args: str) -> None:
        """Change what the open panel shows."""
        if self.state.panel:
            self.state.panel = self.state.panel.adjusted(**args)

    def start_timer(self, ms: int, then: Action) -> None:
        """Carry out an action after a pause, unless the player has done anything by then."""
        self.state.timer = Timer(token := str(self.seed), then)
        self.reply["later"] = {"ms": ms, "action": action("timer", token=token)}

    def hold_timer(self) -> None:
        """Count as playing by itself while a task finds the next step."""
        self.state.timer = Timer("", action("stop"))

    def take_trouble(self) -> str:
        """Why the last all-or-none write failed, or "". It is reported once."""
        trouble, self.state.trouble = self.state.trouble, ""
        return trouble

    def start_task(self, steps: TaskSteps[None]) -> None:
        """Begin long work that the player is waiting for."""
        self.state.foreground += (Task(steps),)

    def query(self, key: Hashable, steps: Callable[[], TaskSteps[T]]) -> T | None:
        """The result of a task for the open panel, or None until there is one.

        The panel is drawn again when the task ends. A new `key` starts the task afresh, and the
        last result stands meanwhile.
        """
        assert self.state.panel
        return self.state.panel.query.result(key, steps)

    def look_up(self, name: str, key: Hashable, steps: Callable[[], TaskSteps[T]]) -> T | None:
        """Like `query`, but in the background, and it outlasts the panel."""
        return self.state.lookups.setdefault(name, Query()).result(key, steps)
