"""All that the lab holds, which `actions` change and `views` draw."""

from contextlib import suppress
from dataclasses import dataclass, field

from poker_squares.errors import PokerSquaresError
from poker_squares.lab.judging import Reviews
from poker_squares.lab.lessons import LESSONS, LabLesson
from poker_squares.lab.options import Options
from poker_squares.lab.protocol import LabReply
from poker_squares.lab.run import Run
from poker_squares.lab.saved_bots import SavedBot, from_stored
from poker_squares.opponents import OPPONENTS
from poker_squares.text.messages import _, translated
from poker_squares.ui.history import History
from poker_squares.ui.notices import Notice
from poker_squares.ui.protocol import Request
from poker_squares.ui.settings import Settings
from poker_squares.ui.storage import BOTS, LAB, TAB, Store

CURRENT, OPTION, PASSED = "lab/current", "lab/option/", "lab/passed/"
"""Keys in storage. The last two are followed by an option's name and a lesson's id."""
HISTORY = f"{TAB}undo:lab"


@dataclass
class Lab:
    visit: Request
    """The last request that took in the address, the browser and the settings."""
    bot: SavedBot
    """The one in the editor. It is among `bots`, unless it is a guest from a link."""
    bots: dict[str, SavedBot] = field(default_factory=dict)
    look: dict[str, str] = field(default_factory=dict)
    """The theme and the language that a link has asked for."""
    options: Options = field(default_factory=Options)
    passed: set[str] = field(default_factory=set)
    run: Run | None = None
    reviews: Reviews | None = None
    lesson_run: LabLesson | None = None
    """The lesson of the bot that is in the run."""
    tab: str = "lesson"
    game: int = 0
    move: int = 0
    """With `game`, the place in the run that is being stepped through."""
    note: Notice = field(default_factory=Notice)
    undoable: Notice = field(default_factory=Notice)
    moved_to: str | None = None
    """The site's new address, if it has one. It is empty where the browser keeps it secret."""
    link: str = ""
    """The link that shares the bot, while that is on show."""
    is_unsaved: bool = False
    serial: int = 0
    """Goes up when Python changes what a field holds, so that the painter makes the field anew."""
    reply: LabReply = field(default_factory=LabReply)
    store: Store = field(default_factory=lambda: Store({}))

    @property
    def is_guest(self) -> bool:
        return self.bot.id not in self.bots

    @property
    def is_running(self) -> bool:
        return bool(self.run and not self.run.ending)

    @property
    def lesson(self) -> LabLesson | None:
        return LESSONS.get(self.bot.lesson)

    @property
    def settings(self) -> Settings:
        """The game's, which are the lab's too."""
        return Settings(Store(self.visit["stored"]))

    @property
    def history(self) -> History:
        return History(self.store, HISTORY)

    def stored_bots(self) -> dict[str, SavedBot]:
        texts = self.store.latest(LAB).items()
        found = (from_stored(key, text) for key, text in texts if key.startswith(BOTS))
        return {bot.id: bot for bot in sorted(filter(None, found), key=lambda bot: bot.name)}

    def opponents(self) -> dict[str, str]:
        """The names of all that a bot can race, itself included, by id."""
        names = {"": _("Nobody")} | {f"level{who.level}": translated(who.name) for who in OPPONENTS}
        with suppress(PokerSquaresError):
            if self.options.opponent == "quick" or self.options.read_rules().cards_move:
                names["quick"] = _("The solver, or the coach")
        return names | {id: bot.name for id, bot in self.bots.items()}

    @property
    def opponent(self) -> str:
        return self.options.opponent if self.options.opponent in self.opponents() else ""
