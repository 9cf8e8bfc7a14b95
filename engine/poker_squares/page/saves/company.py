"""What an export holds about other players: friends' results, the party, and one's own name."""

from collections.abc import Mapping

from poker_squares.links import as_name
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.scopes import MATCH
from poker_squares.page.saves import friends
from poker_squares.page.storage import PARTY, RIVAL
from poker_squares.records.party import read_party
from poker_squares.records.record import Record
from poker_squares.text.messages import _, ngettext
from poker_squares.ui import settings

_NAME = settings.KEYS["name"]
KEYS = (RIVAL, PARTY, _NAME)


def exported(exchange: Exchange) -> dict[str, str]:
    return {key: text for key, text in sorted(exchange.storage.load(*KEYS).items()) if text}


def take_in(exchange: Exchange, texts: Mapping[str, str], games: list[Record]) -> list[str]:
    """Add what is not here yet, and say what came in."""
    said = []
    if (name := as_name(texts.get(_NAME, ""))) and not exchange.settings.text("name"):
        exchange.settings["name"] = name
        said.append(_("Your name is now {name}.", name=name))
    friends.drop_own(exchange, games)
    if results := friends.take_in(exchange, texts):
        said.append(ngettext("Added {count:,} result.", "Added {count:,} results.", results))
    here, party = (
        read_party(text or "") for text in (exchange.storage.text(PARTY), texts.get(PARTY))
    )
    if not party or (here and here.comes_after(party)):
        return said
    if here and not party.comes_after(here):
        if not here.is_over:
            return [*said, _("The file’s match was left out, since another is under way here.")]
        with exchange.history.step(MATCH, "replaced", _("This replaces the last match.")):
            exchange.storage.change(PARTY, party.to_text())
    exchange.storage.change(PARTY, party.to_text())
    return [*said, _("The match is under “Pass the phone”.")]
