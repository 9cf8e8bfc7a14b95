"""Making, choosing, editing, keeping and sharing bots."""

import os
from base64 import b64decode
from dataclasses import replace

from poker_squares.lab import saved_bots
from poker_squares.lab.lessons import FIRST_LESSON, LESSON_RULES, LESSONS
from poker_squares.lab.saved_bots import MAX_NAME, SavedBot, from_stored, tidy_name
from poker_squares.lab.state import CURRENT, OPTION, PASSED, Lab
from poker_squares.records.archive import write_archive
from poker_squares.records.summary import digest
from poker_squares.steps import finish
from poker_squares.text.messages import _, ngettext, translated
from poker_squares.ui import exports
from poker_squares.ui.notices import Notice, forked
from poker_squares.ui.storage import BESIDE, BOTS, LAB, fields_of, unused_name


def edit(lab: Lab, bot: str, was: str, code: str) -> None:
    """`bot` is named, since the last keys may arrive after another has been chosen.

    `was` is the code that they were typed into, which tells whether another tab has changed it.
    """
    known = {**lab.bots, lab.bot.id: lab.bot}
    # They may also arrive after an earlier key has moved the work to a copy.
    family = (saved for id, saved in known.items() if id.split(BESIDE)[0] == bot.split(BESIDE)[0])
    edited = known.get(bot, SavedBot(bot, _("My bot"), was))
    if edited.code != was:
        edited = next((saved for saved in family if saved.code == was), edited)
    _save(lab, replace(edited, code=was), code=code)


def rename(lab: Lab, bot: str, value: str) -> None:
    if renamed := lab.bot if bot == lab.bot.id else lab.bots.get(bot):
        name = _save(lab, renamed, name=tidy_name(value) or _("My bot")).name
        if name != tidy_name(value) and not lab.note.text:
            lab.note = Notice(_("This bot is now called “{name}”.", name=name), "renamed")


def find(lab: Lab) -> None:
    lab.reply["find"] = True


def keep(lab: Lab) -> None:
    _save(lab, lab.bot)
    lab.reply["focus"] = "bot"


def choose(lab: Lab, value: str) -> None:
    if value in lab.bots:
        _show(lab, lab.bots[value])
        lab.reply["focus"] = "bot"


def new(lab: Lab) -> None:
    _add(lab, _("My bot"), FIRST_LESSON.start)


def duplicate(lab: Lab) -> None:
    _add(lab, lab.bot.name, lab.bot.code, lab.bot.lesson)


def delete(lab: Lab, bot: str) -> None:
    """`bot` is named, so that a second click does not take the next."""
    if bot != lab.bot.id:
        return
    _save(lab, lab.bot)  # a guest too can then be brought back
    with lab.history.step(BOTS, "deleted", _("“{name}” was deleted.", name=lab.bot.name)):
        lab.store.change(BOTS + bot, None)
    _show_stored(lab)


def undo_step(lab: Lab, scope: str) -> None:
    step = lab.history.last(scope)
    lab.note = lab.history.turn(scope) or Notice()
    _show_stored(lab, *(key.removeprefix(BOTS) for key in (step.changes if step else ())))
    lab.reply["focus"] = "bot"


def redo_step(lab: Lab, scope: str) -> None:
    lab.note = lab.history.turn(scope, is_redo=True) or Notice()
    _show_stored(lab, lab.bot.id)


def forget_steps(lab: Lab) -> None:
    lab.history.forget()
    lab.reply["focus"] = "bot"


def open_lesson(lab: Lab, id: str) -> None:
    """Show the student's bot for a lesson, and set up the run that the lesson is judged by."""
    lesson = LESSONS[id]
    if mine := [bot for bot in lab.bots.values() if bot.lesson == id]:
        _show(lab, lab.bot if lab.bot in mine else mine[0])
    else:
        _add(lab, translated(lesson.title), lesson.start, id)
    chosen = {"rules": str(LESSON_RULES), "games": str(lesson.games)}
    lab.options, lab.tab = lab.options._replace(**chosen), "lesson"
    for name, value in chosen.items():
        lab.store.put(OPTION + name, value)


def open_solution(lab: Lab, id: str) -> None:
    """The student's own bot for the lesson is kept."""
    lesson = LESSONS[id]
    _add(lab, _("{lesson}, solved", lesson=translated(lesson.title)), lesson.solution, id)
    lab.reply["focus"] = "bot"


def next_lesson(lab: Lab, id: str) -> None:
    open_lesson(lab, id)
    lab.reply["focus"] = "panel"


def open_file(lab: Lab, name: str, size: str, value: str, unopened: str = "") -> None:
    if name.lower().endswith(".json"):
        _import(lab, size, value, unopened)
        return
    code = saved_bots.from_file(b64decode(value), int(size))
    _add(lab, tidy_name(name.rpartition(".")[0] or name) or _("My bot"), code)


def open_link(lab: Lab, link: str) -> None:
    """Show the bot in a link as a guest, which is neither stored nor run."""
    if found := saved_bots.from_link(link):
        name, code = found
        # The same after a reload, for any keys that were typed just before it.
        id = digest(link)
        while id in lab.bots:
            id = digest(id)
        taken = {bot.name for bot in lab.bots.values()}
        _show(lab, SavedBot(id, unused_name(name or _("Shared bot"), taken, MAX_NAME), code))


def download(lab: Lab) -> None:
    lab.reply["download"] = {"name": lab.bot.file, "text": lab.bot.code}


def export(lab: Lab) -> None:
    """Every bot in one file, in the form of the game's export."""
    name, text = (
        "poker-squares-lab.json",
        write_archive([], {}, {}, kept=exports.exported(lab.store, LAB)),
    )
    lab.reply["download"] = {"name": name, "text": finish(text)}
    said = ngettext(
        "The file {name} holds {count:,} bot.",
        "The file {name} holds {count:,} bots.",
        len(lab.stored_bots()),
        name=name,
    )
    lab.note = Notice(said, "export-offered")


def moved(lab: Lab, address: str) -> None:
    lab.moved_to = address


def leave_site(lab: Lab) -> None:
    lab.reply["leave_for"] = lab.moved_to or ""


def share(lab: Lab) -> None:
    lab.link = "" if lab.link else lab.visit["site"] + lab.bot.link()


def copied(lab: Lab, value: str) -> None:
    text = _("Copied.") if value else _("The link is selected. Copy it with your keyboard or menu.")
    lab.note = Notice(text, "copied")


def _import(lab: Lab, size: str, value: str, unopened: str) -> None:
    archive, before = finish(exports.read_file(size, value, unopened)), lab.stored_bots()
    said = exports.take_in(lab.store, archive.kept, LAB)
    said = said or [_("The file has no bot that is not here already.")]
    if archive.records:
        said.append(_("Import its games in the game, under Statistics."))
    lab.passed |= {key.removeprefix(PASSED) for key in lab.store.writes if key.startswith(PASSED)}
    if new := [id for id in lab.stored_bots() if id not in before]:
        _show_stored(lab, *new)
    lab.note = Notice(" ".join(said), "imported")


def _add(lab: Lab, name: str, code: str, lesson: str = "") -> None:
    _show(lab, _save(lab, SavedBot(os.urandom(6).hex(), name, code, lesson)))


def _save(lab: Lab, seen: SavedBot, **changes: str) -> SavedBot:
    """Store changes to a bot. If another tab has changed the same since, they go to a copy."""
    key, is_shown = BOTS + seen.id, seen.id == lab.bot.id
    held = lab.store.now(key)
    stored = from_stored(key, held or "") or seen
    is_current = all(
        getattr(stored, name) in (getattr(seen, name), changes[name]) for name in changes
    )
    bot = replace(stored, **changes)
    others = {saved.name for id, saved in lab.bots.items() if id != bot.id or not is_current}
    bot.name = unused_name(bot.name, others, MAX_NAME)
    bot.id = lab.store.keep(key, bot.stored(), fields_of(held) if is_current else {}).removeprefix(
        BOTS
    )
    if is_shown and lab.is_guest:
        lab.reply["drop_link"] = True
        lab.store.put(CURRENT, bot.id)
    lab.bots |= {seen.id: stored, bot.id: bot}
    if bot.id != seen.id:
        lab.note = forked()
        if is_shown:
            _show(lab, bot)
    elif is_shown:
        lab.bot, lab.link = bot, ""
    return bot


def _show_stored(lab: Lab, *wanted: str) -> None:
    """Read the bots again, and show the first of these that is there, or else any."""
    lab.bots = lab.stored_bots()
    if lab.bots:
        _show(lab, lab.bots[next((id for id in wanted if id in lab.bots), [*lab.bots][-1])])
    else:
        open_lesson(lab, FIRST_LESSON.id)


def _show(lab: Lab, bot: SavedBot) -> None:
    if bot.id in lab.bots:
        lab.store.put(CURRENT, bot.id)
        # The address holds a guest for as long as that is in the editor.
        lab.reply["drop_link"] = bool(lab.bot.id) and "bot=" in lab.visit["link"]
    lab.bot, lab.link = bot, ""
    lab.serial += 1
