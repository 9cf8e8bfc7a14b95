"""Marking unfinished games as assisted when the analysis board advises on their cards."""

from poker_squares.core.deals import dealt_cards
from poker_squares.core.game import Game
from poker_squares.core.rules import RULES
from poker_squares.page.exchange import Exchange
from poker_squares.page.saves.spoilers import cards_shown, note_cards_seen
from poker_squares.page.state.table import Table
from poker_squares.page.storage.access import is_game
from poker_squares.records.daily import daily_deal

_FEWEST_TO_TELL = 3
"""Fewer cards than this may be a daily deal's first ones by chance."""


def games_helped(posed: Table, exchange: Exchange) -> list[Table]:
    """The unassisted games that advice on a posed position would make assisted."""
    assert posed.behind
    storage, cards = exchange.storage, cards_shown(posed.game)
    unfinished = [key for key, one in exchange.state.career.games.items() if not one.hands]
    keys = [*filter(is_game, posed.previous), *unfinished]
    storage.load(*keys)
    for daily in _dailies_like(posed.game, exchange):
        keys += storage.games_on(daily.deal)
    tables = {
        key: Table(one, key, storage.text(key)) for key in keys if (one := storage.record(key))
    }
    if posed.behind.key:
        tables[posed.behind.key] = posed.behind
    return [
        table
        for table in tables.values()
        for played in [cards_shown(table.game)]
        if 4 * len(cards & played) >= 3 * max(len(cards), len(played), 1)
        if table.helped().record != table.record
    ]


def after_analysing(posed: Table, exchange: Exchange) -> Table:
    """The posed table, once every game that its advice helps has been stored as assisted."""
    for table in games_helped(posed, exchange):
        helped = table.helped()
        text = helped.record.to_text()
        exchange.storage.replace(table.key, table.saved, text)
        if table is posed.behind:
            posed = posed._replace(behind=helped._replace(saved=text))
    # The position may show more of today's deal than the player has come to.
    for daily in _dailies_like(posed.game, exchange):
        note_cards_seen(daily.deal, len(cards_shown(posed.game)), exchange.storage)
    return posed


def _dailies_like(posed: Game, exchange: Exchange) -> list[Game]:
    """Today's deals whose first cards are the very ones that a posed game shows."""
    cards = cards_shown(posed)
    dailies = (
        Game(one, daily_deal(one, exchange.today)) for one in RULES.values() if not one.cards_move
    )
    return [
        game
        for game in dailies
        if len(cards) >= _FEWEST_TO_TELL and cards == set(dealt_cards(game.deal, len(cards)))
    ]
