"""Exporting and importing what is kept as plain texts by key, whichever page kept it."""

from binascii import a2b_base64
from collections.abc import Mapping

from poker_squares.errors import NotationError, PokerSquaresError
from poker_squares.records.archive import Archive, check_size, read_archive
from poker_squares.steps import Steps
from poker_squares.text.messages import N_, _, ngettext
from poker_squares.ui.storage import BOTS, DRAFTS, LAB, Store, beside, fields_of

_MARKS = ("seen/", "watched/")
FOLDERS = (LAB, DRAFTS, "setting/", *_MARKS)
_LEFT_OUT = {
    *("setting/house", "setting/former_house", "setting/name"),  # which have their own sections
    *("setting/overruled", "setting/prompts", "setting/warned", "lab/current"),  # the page's notes
}


def exported(store: Store, *folders: str) -> dict[str, str]:
    return {key: text for key, text in sorted(store.load(*folders).items()) if key not in _LEFT_OUT}


def read_file(size: str, value: str, unopened: str) -> Steps[Archive]:
    """Read a file, whose `value` is in base64. The page does not read one past the limit."""
    if unopened:
        words = N_("nothing was imported: the file could not be opened")
        raise NotationError(words, id="unopened")
    try:
        check_size(int(size))
        return (yield from read_archive(a2b_base64(value)))
    except PokerSquaresError as error:
        words = N_("nothing was imported from this file: {cause}", cause=error.words)
        raise NotationError(words, id=error.id) from None


def take_in(store: Store, texts: Mapping[str, str], *folders: str) -> list[str]:
    """Add what is not here yet, and say what came in. Work goes beside what has its key."""
    here = store.load(*folders)
    known, new = {_identity(key, text) for key, text in here.items()}, []
    for key, text in texts.items():
        if not key.startswith(folders) or key in _LEFT_OUT or _identity(key, text) in known:
            continue
        if key.startswith((BOTS, DRAFTS)):
            key = beside(key, text) if key in here else key
            if key in here or not fields_of(text):  # it came before, and has been worked on
                continue
        elif key in here and not (key.startswith(_MARKS) and text.zfill(2) > here[key].zfill(2)):
            continue
        store.change(key, text)
        new.append(key)
    bots, drafts, lessons, settings = (
        sum(key.startswith(start) for key in new)
        for start in (BOTS, DRAFTS, "lab/passed/", ("setting/", "lab/option/"))
    )
    said = [
        bots
        and ngettext("Added {count:,} bot to the lab.", "Added {count:,} bots to the lab.", bots),
        lessons
        and ngettext("Added {count} passed lesson.", "Added {count} passed lessons.", lessons),
        drafts and ngettext("Added {count:,} draft.", "Added {count:,} drafts.", drafts),
        settings and _("Settings that you had not chosen here were taken over."),
    ]
    return [words for words in said if words]


def _identity(key: str, text: str) -> tuple[str, str]:
    """A bot is the same under any key, and a draft under any key beside its own."""
    return BOTS if key.startswith(BOTS) else beside(key, ""), text
