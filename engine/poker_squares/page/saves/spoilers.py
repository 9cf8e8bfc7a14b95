"""Whether the player knows more of a deal than the game on the table has shown."""

from poker_squares.core.cards import Card
from poker_squares.core.game import Game, aside, leads_to
from poker_squares.page.state.table import Table
from poker_squares.page.storage import SEEN, WATCHED, Storage
from poker_squares.records.record import Record

# Daily shuffle deals come from the list that other games draw on, so old games are forgiven.
_YEAR = 365 * 24 * 60 * 60 * 1000


def judged(table: Table, storage: Storage) -> Table:
    """The table, marked as assisted if its deal is known from elsewhere."""
    is_spoiled = not table.game.is_over and is_known(table.record, table.key, storage)
    return table.helped() if is_spoiled else table


def is_known(record: Record, key: str, storage: Storage) -> bool:
    """Whether the player has seen more of a deal than this record, stored under `key`, shows."""
    game = record.game
    others = [other for name, other in storage.games_on(game.deal).items() if name != key]
    if storage.text(f"{WATCHED}{game.deal}"):
        return True
    if game.rules.cards_move:
        # Knowing the cards is no help here; having worked on this very puzzle is.
        others = [other for other in others if other.game.rules == game.rules]
        if record.daily:
            others = [other for other in others if other.started > record.started - _YEAR]
        return any(o.game.is_over or (o.is_begun and not record.is_begun) for o in others)
    most = max(
        [_most_seen(game.deal, storage), *(len(cards_shown(other.game)) for other in others)]
    )
    return most > max(1, len(cards_shown(game)))


def note_seen(game: Game, storage: Storage) -> None:
    """Remember how many cards a game has shown, before an undo or a deletion hides that."""
    note_cards_seen(game.deal, len(cards_shown(game)), storage)


def note_cards_seen(deal: int, count: int, storage: Storage) -> None:
    """Remember that the player knows this many of a deal's first cards."""
    if count > max(1, _most_seen(deal, storage)):
        storage.put(f"{SEEN}{deal}", str(count))


def after_watching(table: Table, shown: Game, storage: Storage) -> Table:
    """Remember that someone was seen playing a deal. The player's own moves show nothing new."""
    if any(leads_to(shown, own.game) for own in storage.games_on(shown.deal).values()):
        return table
    storage.put(f"{WATCHED}{shown.deal}", "1")
    return table.helped() if table.game.deal == shown.deal else table


def after_advice(table: Table) -> Table:
    """Advice on a posed position helps the game behind it, if that shows much the same cards.

    The editor opens on the game in hand, so this would otherwise be a free hint.
    """
    if not table.is_posed:
        return table.helped()
    in_hand = table.in_hand
    posed, played = cards_shown(table.game), cards_shown(in_hand.game)
    is_alike = 4 * len(posed & played) >= 3 * max(len(posed), len(played), 1)
    if is_alike and in_hand.key and not in_hand.record.assisted:
        return table._replace(behind=in_hand.helped())
    return table


def cards_shown(game: Game) -> set[Card]:
    return {card for card in (*game.grid, game.card, *aside(game).cards) if card}


def _most_seen(deal: int, storage: Storage) -> int:
    text = storage.text(f"{SEEN}{deal}") or ""
    return int(text) if text.isdecimal() and len(text) <= 2 else 0
