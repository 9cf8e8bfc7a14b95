"""The controls that move games to another browser: Export and Import."""

from poker_squares.markup import Child, el
from poker_squares.page import storage_risks
from poker_squares.page.exchange import Exchange
from poker_squares.records.archive import MAX_ARCHIVE_BYTES
from poker_squares.text.messages import _
from poker_squares.ui.elements import actions, button, copyable, does, heading, para


def transfer(exchange: Exchange) -> list[Child]:
    picker = {"type": "file", "id": "import-file", "hidden": True, "data-limit": MAX_ARCHIVE_BYTES}
    return [
        heading(_("Move your games")),
        para(_("Games are kept in this browser alone. Importing adds to them."), look="quiet"),
        _warning(exchange),
        actions(
            button("export", does("export"), _("Export")),
            button("import", None, _("Import"), more={"data-picks": "import-file"}),
            el("input", {**picker, "data-do": does("import")}),
        ),
        exported_text(exchange),
    ]


def exported_text(exchange: Exchange) -> Child:
    """The last export as text to copy, in case the browser blocked its download."""
    text = exchange.state.panel and exchange.state.panel.exported
    title = _("The export as text, to paste into a file")
    return copyable("exported", title, text, 3) if text else None


def _warning(exchange: Exchange) -> Child:
    risk = storage_risks.risk(exchange)
    if not (risk and exchange.settings.is_on("storage_warning")):
        return None
    dismiss = button(
        "dismiss-warning",
        does("set", name="storage_warning", value="off"),
        _("Got it"),
        look="link",
    )
    return el("p", {"id": "storage-warning", "data-id": risk[0]}, risk[1], " ", dismiss)
