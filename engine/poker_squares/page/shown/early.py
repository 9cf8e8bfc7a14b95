"""What the build puts in the page, to be shown until Python has started."""

from ...rules import DEFAULT_RULES
from ..protocol import Sheet
from ..state import Awaited, Panel
from .panels import help, menu
from .sheet import framed
from .table import empty_table
from .tree import opens

__all__ = ["early_sheets", "empty_table"]


def early_sheets(single_file: str | None) -> dict[str, Sheet]:
    """The panels that need no game, by the `data-do` that opens each."""
    contents = {
        "menu": menu.content(single_file),
        "help": help.content(DEFAULT_RULES, is_hosted=single_file is not None),
    }
    return {
        opens(name): framed(content, Panel({"name": name, "args": {}, "serial": serial}, Awaited()))
        for serial, (name, content) in enumerate(contents.items())
    }
