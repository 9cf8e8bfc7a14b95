"""What any panel's controls do."""

from poker_squares.links.address import look_of
from poker_squares.page.exchange import Exchange
from poker_squares.text.messages import _
from poker_squares.ui.notices import Notice


def open_panel(exchange: Exchange, panel: str, **args: str) -> None:
    exchange.open(panel, **args)
    if panel == "share" and exchange.game.is_over and not exchange.settings.is_stored("name"):
        exchange.settings["name"] = ""  # so that it is asked for only this once
        exchange.adjust(naming="on")


def adjust(exchange: Exchange, name: str, value: str, focus: str = "", **more: str) -> None:
    exchange.adjust(**{name: value}, **more)
    if focus:
        exchange.reply["focus"] = focus


def step(exchange: Exchange, by: str, last: str) -> None:
    """Go back or on from the `move` that the panel shows. Before the first is the summary."""
    move = int(exchange.panel_args.get("move", -1)) + int(by)
    exchange.adjust(move=str(max(-1, min(move, int(last)))))


def change_setting(exchange: Exchange, name: str, value: str) -> None:
    """Store a setting. It also overrules what the link asks for, now and after a reload."""
    exchange.settings[name] = value
    if asked := look_of(exchange.link).get(name):
        exchange.settings.overrule(name, asked)
    if name == "lang":
        exchange.state.notice = Notice()
        exchange.choose_language()
    elif name == "goal":
        exchange.table = exchange.table._replace(goal="")


def leave_site(exchange: Exchange, address: str) -> None:
    """Have the page go to where the site has moved."""
    exchange.reply["leave_for"] = address


def copied(exchange: Exchange, value: str) -> None:
    """Say whether the page could put a text on the clipboard."""
    if value:
        exchange.tell("copied", _("Copied."))
    else:
        exchange.tell("selected", _("It is selected: copy it from here."))
