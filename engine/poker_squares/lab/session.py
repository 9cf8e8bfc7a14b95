"""The page's one way into the lab: a request in, a reply out, both as JSON."""

import json
from collections.abc import Callable
from inspect import isfunction
from time import monotonic

from poker_squares.errors import PokerSquaresError
from poker_squares.lab import views
from poker_squares.lab.actions import bots, running
from poker_squares.lab.editor import editor_for
from poker_squares.lab.lessons import FIRST_LESSON
from poker_squares.lab.options import Options
from poker_squares.lab.protocol import LabReply, Marker
from poker_squares.lab.saved_bots import SavedBot
from poker_squares.lab.state import CURRENT, HISTORY, OPTION, PASSED, Lab
from poker_squares.lab.views import failure, results
from poker_squares.links.address import look_of
from poker_squares.text import languages
from poker_squares.text.messages import sentence, translated
from poker_squares.ui.elements import Child
from poker_squares.ui.notices import Notice
from poker_squares.ui.protocol import Action, Request, action
from poker_squares.ui.settings import KEYS
from poker_squares.ui.storage import BOTS, LAB, Store

ACTIONS: dict[str, Callable[..., None]] = {
    name: action
    for module in (bots, running)
    for name, action in vars(module).items()
    if isfunction(action) and action.__module__ == module.__name__ and name[0] != "_"
}
_TICK_MS = 75
_REVIEW_SECONDS = 0.03
"""How long the coach may keep the next key waiting."""
_HEAD_START_SECONDS = 10
"""A short run has the processor to itself. In a longer one, the coach begins before its end."""
_REDRAW_MS = 330
_SECOND_SPARE_MS = 2000
"""Each player has a sandbox for the next run. That for after Stop should not hold them up."""
_SPARE_SECONDS = 3


class LabSession:
    lab: Lab

    def __init__(self) -> None:
        self._now = self._drawn_at = 0
        self._last = action("start")
        self._drawn: dict[str, list[Child]] = {}
        self._in_editor: tuple[str, ...] = ()
        self._marked: object = None
        self._was_running = False

    def handle(self, request: Request) -> LabReply:
        if request["action"]["do"] != "work" and not request["stored"]:
            return {"need": [LAB, "setting/", HISTORY]}  # not `bring`, which would slow a run
        asked = self._meant(request["action"])
        do, args = asked["do"], asked["args"]
        if do == "start":
            self.lab = Lab({**request, "link": ""}, SavedBot("", "", ""))
        lab = self.lab
        lab.store = Store(request["stored"])
        lab.reply, lab.is_unsaved = LabReply(writes=lab.store.writes), request["is_unsaved"]
        self._now, was_running = request["now"], self._was_running
        if lab.run and was_running:
            lab.run.tick()
            if lab.run.ending:
                self._judge_lesson()
        if do not in ("work", "catch_up", "moved", "edit", "show_code"):
            lab.note = Notice()
        try:
            self._act(do, args, request)
        except PokerSquaresError as error:
            words = translated(error.words)
            words = words if words.endswith(".") else sentence(words)
            lab.note = Notice(words, error.id, is_refusal=True, field=do)
        if do != "work":
            lab.undoable = lab.history.offer(BOTS)
        if lab.reply.get("drop_link"):
            lab.visit["link"] = ""
        has_ended = was_running and not lab.is_running
        if has_ended:
            lab.reply["say"] = results.in_words(lab)
        self._was_running = lab.is_running
        self._direct_sandboxes(is_start=do == "start")
        self._review(has_ended=has_ended)
        if do == "edit":
            self._in_editor = args["bot"], languages.spoken, args["code"]
        self._fill_editor()
        self._mark_error(go=do == "show_line", is_edit=do == "edit")
        is_passing = do == "work" and "work_in" in lab.reply and not has_ended
        if not is_passing or abs(self._now - self._drawn_at) > _REDRAW_MS:
            self._draw()
        return lab.reply

    def hear(self, sandbox: str, line: str) -> str | None:
        return self.lab.run.hear(sandbox, line) if self.lab.run else None

    def _meant(self, asked: Action) -> Action:
        """An edit that met another tab's write is made again, and so keeps both."""
        if asked["do"] == "not_stored":
            is_clash = asked["args"]["keys"] and self._last["do"] == "edit"
            return self._last if is_clash else action("catch_up")
        if asked["do"] != "work":
            self._last = asked
        return asked

    def _act(self, do: str, args: dict[str, str], request: Request) -> None:
        lab = self.lab
        match do:
            case "start" | "catch_up":
                self._take_in(request)
            case "language":
                lab.store.put(KEYS["lang"], args["value"])
                lab.look["lang"] = args["value"]
                self._speak()
            case "show_line" if lab.run and lab.run.failure:
                if (id := lab.run.failure[0].id) != lab.bot.id:
                    bots.choose(lab, id)
                    lab.reply.pop("focus", None)
            case "show_code":  # the last edits were typed before a reload, and not in this editor
                self._in_editor = ()
            case "work" | "show_line":
                pass
            case name:
                ACTIONS[name](lab, **args)

    def _take_in(self, request: Request) -> None:
        """Read storage, which another tab may have changed, and any link that is new."""
        lab, stored = self.lab, request["stored"]["lab/"]
        is_first, is_new_link = not lab.bot.id, request["link"] != lab.visit["link"]
        lab.visit = request
        if is_new_link:
            lab.look |= {name: value for name, value in look_of(request["link"]).items() if value}
        self._speak()
        was_guest, lab.bots = lab.is_guest, lab.stored_bots()
        lab.passed = {key.removeprefix(PASSED) for key in stored if key.startswith(PASSED)}
        if is_first:
            names = [name for name in Options._fields if OPTION + name in stored]
            lab.options = Options(**{name: stored[OPTION + name] for name in names})
            if lab.bots:
                lab.bot = lab.bots.get(stored.get(CURRENT, "")) or next(iter(lab.bots.values()))
            else:
                bots.open_lesson(lab, FIRST_LESSON.id)
        elif lab.bot.id in lab.bots:
            lab.serial += lab.bot.name != lab.bots[lab.bot.id].name
            lab.bot = lab.bots[lab.bot.id]
        elif not was_guest:  # another tab has deleted it, and the next key here saves it again
            lab.bots[lab.bot.id] = lab.bot
        if is_new_link:
            bots.open_link(lab, request["link"])

    def _speak(self) -> None:
        tags = self.lab.visit["browser"]["languages"]
        asked = self.lab.look.get("lang", ""), self.lab.settings.text("lang"), *tags
        languages.speak(languages.nearest(asked), tags)

    def _judge_lesson(self) -> None:
        lab = self.lab
        if lab.run and lab.lesson_run and lab.lesson_run.is_passed_by(lab.run):
            lab.passed.add(lab.lesson_run.id)
            lab.store.put(PASSED + lab.lesson_run.id, "yes")

    def _direct_sandboxes(self, *, is_start: bool) -> None:
        lab, players = self.lab, 1 + bool(self.lab.opponent)
        lab.reply["sandboxes"] = lab.run.sandboxes if lab.run else []
        if lab.is_running:
            lab.reply["work_in"] = _TICK_MS
            # Starting a spare would slow a short run.
            lab.reply["spares"] = int(bool(lab.run and lab.run.seconds > _SPARE_SECONDS))
        elif is_start:
            lab.reply.update({"work_in": _SECOND_SPARE_MS, "spares": players})
        else:
            lab.reply["spares"] = players + 1

    def _review(self, *, has_ended: bool) -> None:
        """Give the coach a moment, once the page has been drawn without its findings."""
        lab, run = self.lab, self.lab.run
        if not (run and lab.reviews):
            return
        shown = lab.game if lab.tab == "games" and run.games else None
        if lab.is_running and run.seconds < _HEAD_START_SECONDS and shown is None:
            return
        if has_ended:  # the results come first
            lab.reply.setdefault("work_in", 0)
            return
        stop = monotonic() + _REVIEW_SECONDS
        while lab.reviews.step(shown):
            if monotonic() >= stop:
                lab.reply.setdefault("work_in", 0)
                return

    def _fill_editor(self) -> None:
        """Send the code, unless the editor holds it already because it was typed there."""
        bot = self.lab.bot
        wanted = bot.id, languages.spoken, bot.code
        if wanted != self._in_editor:
            self._marked = None
            self.lab.reply["editor"] = editor_for(bot)
        self._in_editor = wanted

    def _mark_error(self, *, go: bool, is_edit: bool) -> None:
        """Mark the line of the run's error, wherever edits have moved it."""
        lab, marker = self.lab, Marker(line=0, message="", go=False)
        if lab.run and lab.run.failure:
            player, match = lab.run.failure
            if player.id == lab.bot.id and (line := failure.line_of(lab, player, match)):
                words = failure.message_of(match) or failure.explained(match)[1].replace("`", "")
                marker = Marker(line=line, message=words, go=go)
        if go or marker != self._marked or (is_edit and marker["line"]):
            lab.reply["marker"] = marker
        self._marked = {**marker, "go": False}

    def _draw(self) -> None:
        regions, reply = views.regions(self.lab), self.lab.reply
        reply["regions"] = {id: new for id, new in regions.items() if new != self._drawn.get(id)}
        reply["root"], reply["title"] = views.root(self.lab), views.title()
        self._drawn, self._drawn_at = regions, self._now


_session = LabSession()


def handle(request: str, sandbox: str = "") -> str | None:
    """The worker's entry point, for the page's requests and for the lines from each sandbox."""
    if sandbox:
        return _session.hear(sandbox, request)
    return json.dumps(_session.handle(json.loads(request)), separators=(",", ":"))
