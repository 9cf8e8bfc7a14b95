"""The risk that this browser erases the stored games, and asking it not to."""

from poker_squares.page.exchange import Exchange
from poker_squares.text.messages import _


def ask_to_keep(exchange: Exchange, *, may_prompt: bool = False) -> None:
    """Ask the browser for persistent storage, except in an embed.

    Firefox prompts the player, so there this waits until games are being exported or imported.
    """
    if exchange.is_embedded or (_is_firefox(exchange) and not may_prompt):
        return
    if exchange.is_news("persist"):
        exchange.reply["persist"] = True


def risk(exchange: Exchange) -> tuple[str, str] | None:
    """The id and the words of a way in which this browser is known to lose what is stored."""
    browser = exchange.browser
    # Every browser on an iPhone is WebKit, and none of them says "Chrome/".
    is_webkit = "AppleWebKit/" in browser["agent"] and "Chrome/" not in browser["agent"]
    if is_webkit and exchange.is_embedded:
        return "embed", _(
            "This browser soon erases games played inside another site. Export them to keep them."
        )
    if is_webkit and not browser["is_installed"]:
        return "week", _(
            "This browser may erase your games after a week without a visit. Export them to keep"
            " them."
        )
    if _is_firefox(exchange) and exchange.site.startswith("file:"):
        return "moved-file", _(
            "This browser loses your games if this file is moved, renamed or downloaded again."
            " Export them first."
        )
    return None


def _is_firefox(exchange: Exchange) -> bool:
    return "Firefox/" in exchange.browser["agent"]
