"""What any panel's controls do."""

from poker_squares.links import language_of, theme_of
from poker_squares.page.exchange import Exchange
from poker_squares.page.state.panel import Notice
from poker_squares.text.messages import _


def open_panel(exchange: Exchange, panel: str, **args: str) -> None:
    exchange.open(panel, **args)


def adjust(exchange: Exchange, name: str, value: str, focus: str = "", **more: str) -> None:
    exchange.adjust(**{name: value}, **more)
    if focus:
        exchange.reply["focus"] = focus


def step(exchange: Exchange, by: str, last: str) -> None:
    """Go back or on from the `move` that the panel shows."""
    move = int(exchange.panel_args.get("move", 0)) + int(by)
    exchange.adjust(move=str(max(0, min(move, int(last)))))


def change_setting(exchange: Exchange, name: str, value: str) -> None:
    exchange.settings[name] = value
    if name == "theme":
        exchange.state.theme = None
    elif name == "lang":
        exchange.state.asked_language, exchange.state.notice = "", Notice()
        exchange.choose_language()


def follow_look(exchange: Exchange) -> None:
    """Take the theme and language that the link asks for. Otherwise the player's own hold."""
    exchange.state.theme = theme_of(exchange.link)
    exchange.state.asked_language = language_of(exchange.link)
    exchange.choose_language()


def copied(exchange: Exchange, value: str) -> None:
    """The page has tried the clipboard."""
    if value:
        exchange.answer("copied", _("Copied."))
    else:
        exchange.answer("selected", _("It is selected: copy it from here."))
