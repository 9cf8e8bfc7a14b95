"""What stands over the editor: the bot's name, what can be done with it, and notes on that."""

from poker_squares.lab.saved_bots import MAX_NAME
from poker_squares.lab.state import Lab
from poker_squares.lab.views.parts import STARTING, field, notice
from poker_squares.records.archive import MAX_ARCHIVE_BYTES
from poker_squares.text.messages import _, pgettext
from poker_squares.ui.elements import Child, Element, button, does, el, select
from poker_squares.ui.notices import Notice, Offer, told


def show(lab: Lab) -> list[Child]:
    bots = sorted({**lab.bots, lab.bot.id: lab.bot}.values(), key=lambda bot: bot.name)
    names = {bot.id: bot.name for bot in bots}
    name = {
        "id": "name",
        "value": lab.bot.name,
        "maxlength": MAX_NAME,
        "autocomplete": "off",
        "data-do": does("rename", bot=lab.bot.id),
        "data-key": lab.serial,
    }
    file = {"id": "file", "type": "file", "accept": ".py,.txt,.json", "hidden": True}
    tools = [
        button("new", does("new"), pgettext("bot", "New"), look="tool"),
        button("duplicate", does("duplicate"), _("Duplicate"), look="tool"),
        button("open", None, _("Open"), look="tool", more={"data-picks": "file"}),
        el("input", {**file, "data-do": does("open_file"), "data-limit": MAX_ARCHIVE_BYTES}),
        button("find", does("find"), _("Find"), look="tool"),
        button("download", does("download"), _("Download"), look="tool"),
        button("export", does("export"), _("Export all"), look="tool"),
        button(
            "share",
            does("share"),
            _("Share"),
            look="tool",
            more={"aria-expanded": "true" if lab.link else "false"},
        ),
        button("delete", does("delete", bot=lab.bot.id), _("Delete"), look="tool"),
    ]
    return [
        field(_("My bots"), select("bot", None, does("choose"), lab.bot.id, names, lab.serial)),
        field(_("Name"), el("input", name)),
        el("div", {"class": "tools"}, *tools),
        _guest() if lab.is_guest else None,
        _link(lab.link) if lab.link else None,
        None if lab.moved_to is None else _moved(),
        _told(lab),
    ]


def _guest() -> Element:
    text = _("This bot came from a link. It runs only when you press Run.")
    return notice("guest", "", text, button("keep", does("keep"), _("Keep it")))


def _link(link: str) -> Element:
    text = _("This link holds the bot as it is now.")
    if not link.startswith("http"):
        text = _("This link works only on this computer. To send the bot, download it.")
    box = {"id": "link", "readonly": True, "value": link, "aria-label": _("Link")}
    copy = button("copy", does("copied"), _("Copy"), more={"data-copies": "link"})
    return notice("link", "", text, el("input", box), copy)


def _moved() -> Element:
    text = _(
        "This is an old copy of the lab, and the site has moved. Export your bots, in case they"
        " cannot follow, and open that file at the new address."
    )
    export = button("export-first", does("export"), _("Export all"))
    return notice(
        "moved",
        "bad",
        text,
        export,
        button("leave-site", does("leave_site"), _("Go to the new address")),
    )


def _told(lab: Lab) -> Element:
    undoable = lab.undoable
    if undoable.text:
        dismiss = Offer("dismiss", _("Got it"), "forget_steps", {})
        undoable = undoable._replace(offers=(*undoable.offers, dismiss))
    # What is wrong with a run is said beside Run.
    return told(
        Notice() if lab.note.field in STARTING else lab.note, undoable, is_unsaved=lab.is_unsaved
    )
