"""What the build puts in the page, to be shown until Python has started."""

from ... import languages
from ...rules import DEFAULT_RULES
from ...words import _
from ..protocol import Sheet
from ..state import Awaited, Panel
from .panels import help, menu
from .sheet import Content, framed
from .table import empty_table
from .tree import opens, para

__all__ = ["early_sheets", "empty_table"]


def early_sheets(single_file: str | None) -> dict[str, Sheet]:
    """The panels that need no game, by the `data-do` that opens each."""
    # Help is too long to be in the page in every language. Python fills it in when it has started.
    waiting = Content(_("How to play"), [para(_("Loading"))], "wide")
    is_english = languages.spoken == languages.ENGLISH
    contents = {
        "menu": menu.content(single_file),
        "help": help.content(DEFAULT_RULES, is_hosted=single_file is not None)
        if is_english
        else waiting,
    }
    return {
        opens(name): framed(content, Panel({"name": name, "args": {}, "serial": serial}, Awaited()))
        for serial, (name, content) in enumerate(contents.items())
    }
