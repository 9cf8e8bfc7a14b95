"""Making, choosing, editing, keeping and sharing bots."""

import os
from base64 import b64decode

from poker_squares.lab import saved_bots
from poker_squares.lab.lessons import FIRST_LESSON, LESSON_RULES, LESSONS
from poker_squares.lab.saved_bots import PREFIX, SavedBot, tidy_name, unused_name
from poker_squares.lab.state import CURRENT, OPTION, Lab, Note
from poker_squares.text.messages import _, translated


def edit(lab: Lab, bot: str, code: str) -> None:
    """`bot` is named, since the last keys may arrive after another has been chosen."""
    if edited := lab.bot if bot == lab.bot.id else lab.bots.get(bot):
        edited.code, lab.link = code, ""
        _save(lab, edited)


def rename(lab: Lab, value: str) -> None:
    lab.bot.name, lab.link = tidy_name(value) or _("My bot"), ""
    _save(lab, lab.bot)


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


def delete(lab: Lab) -> None:
    gone = lab.bot
    if lab.bots.pop(gone.id, None):
        lab.write(PREFIX + gone.id, None)
    if lab.bots:
        _show(lab, [*lab.bots.values()][-1])
    else:
        open_lesson(lab, FIRST_LESSON.id)
    lab.deleted, lab.note = gone, Note("deleted", _("“{name}” was deleted.", name=gone.name))


def restore(lab: Lab) -> None:
    if bot := lab.deleted:
        _save(lab, bot)
        _show(lab, bot)
        lab.deleted, lab.reply["focus"] = None, "bot"


def open_lesson(lab: Lab, id: str) -> None:
    """Show the student's bot for a lesson, and set up the run that the lesson is judged by."""
    lesson = LESSONS[id]
    if mine := [bot for bot in lab.bots.values() if bot.lesson == id]:
        _show(lab, lab.bot if lab.bot in mine else mine[0])
    else:
        _add(lab, translated(lesson.title), lesson.start, id)
    chosen = {"rules": str(LESSON_RULES), "games": str(lesson.games), "opponent": lesson.opponent}
    lab.options, lab.tab = lab.options._replace(**chosen), "lesson"
    for name, value in chosen.items():
        lab.write(OPTION + name, value)


def open_solution(lab: Lab, id: str) -> None:
    """The student's own bot for the lesson is kept."""
    lesson = LESSONS[id]
    _add(lab, _("{lesson}, solved", lesson=translated(lesson.title)), lesson.solution, id)
    lab.reply["focus"] = "bot"


def next_lesson(lab: Lab, id: str) -> None:
    open_lesson(lab, id)
    lab.reply["focus"] = "panel"


def open_file(lab: Lab, name: str, size: str, value: str, unopened: str = "") -> None:
    code = saved_bots.from_file(b64decode(value), int(size))
    _add(lab, tidy_name(name.rpartition(".")[0] or name) or _("My bot"), code)


def open_link(lab: Lab, link: str) -> None:
    """Show the bot in a link as a guest, which is neither stored nor run."""
    if found := saved_bots.from_link(link):
        name, code = found
        _show(lab, SavedBot(_new_id(), name or _("Shared bot"), code))


def download(lab: Lab) -> None:
    lab.reply["download"] = {"name": lab.bot.file, "text": lab.bot.code}


def share(lab: Lab) -> None:
    lab.link = "" if lab.link else lab.world["site"] + lab.bot.link()


def copied(lab: Lab, value: str) -> None:
    text = _("Copied.") if value else _("The link is selected. Copy it with your keyboard or menu.")
    lab.note = Note("copied", text)


def not_stored(lab: Lab) -> None:
    lab.is_stored = False


def _new_id() -> str:
    return os.urandom(6).hex()


def _add(lab: Lab, name: str, code: str, lesson: str = "") -> None:
    _save(lab, bot := SavedBot(_new_id(), name, code, lesson))
    _show(lab, bot)


def _save(lab: Lab, bot: SavedBot) -> None:
    if bot is lab.bot and lab.is_guest:
        lab.reply["drop_link"] = True
        lab.write(CURRENT, bot.id)
    bot.name = unused_name(bot.name, (one.name for one in lab.bots.values() if one is not bot))
    lab.bots[bot.id], lab.is_stored = bot, True  # until the page says otherwise
    lab.write(PREFIX + bot.id, bot.stored())


def _show(lab: Lab, bot: SavedBot) -> None:
    if bot.id in lab.bots:
        lab.write(CURRENT, bot.id)
        lab.reply["drop_link"] = lab.is_guest and "bot=" in lab.world["link"]
    lab.bot, lab.link = bot, ""
    lab.serial += 1
