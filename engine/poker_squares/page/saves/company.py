"""What an export holds about other players: friends' results, the party, and one's own name."""

from collections.abc import Mapping

from poker_squares.links import as_name
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves import friends
from poker_squares.page.storage import settings
from poker_squares.page.storage.access import PARTY, RIVAL
from poker_squares.records.party import read_party

_NAME = settings.KEYS["name"]
KEYS = (RIVAL, PARTY, _NAME)


def exported(exchange: Exchange) -> dict[str, str]:
    return {key: text for key, text in sorted(exchange.storage.load(*KEYS).items()) if text}


def take_in(exchange: Exchange, texts: Mapping[str, str]) -> int:
    """Add what is not here yet, and count the friends' results among it."""
    if (name := as_name(texts.get(_NAME, ""))) and not exchange.settings.text("name"):
        exchange.settings["name"] = name
    here = read_party(exchange.storage.text(PARTY) or "")
    if (party := read_party(texts.get(PARTY, ""))) and (not here or party.comes_after(here)):
        exchange.storage.put(PARTY, party.to_text())
    return friends.take_in(exchange, texts)
