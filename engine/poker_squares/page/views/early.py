"""What the build puts in the page, to be shown until Python has started."""

from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.page.protocol import Sheet
from poker_squares.page.state.panel import Panel, Query
from poker_squares.page.views.panels import help, menu
from poker_squares.page.views.sheet import Content, framed
from poker_squares.page.views.table.layout import empty_table
from poker_squares.text import languages
from poker_squares.text.messages import _
from poker_squares.ui.elements import para

__all__ = ["early_sheets", "empty_table"]


def early_sheets(single_file: str | None) -> dict[str, Sheet]:
    """The panels that need no game, by name."""
    # Help is too long to be in the page in every language. Python fills it in when it has started.
    waiting = Content(_("How to play"), [para(_("Loading"))], "wide")
    is_english = languages.spoken == languages.ENGLISH
    contents = {
        "menu": menu.content(),
        "help": help.content(DEFAULT_RULES, is_hosted=single_file is not None)
        if is_english
        else waiting,
    }
    return {
        name: framed(content, Panel({"name": name, "args": {}, "serial": serial}, Query()))
        for serial, (name, content) in enumerate(contents.items())
    }
