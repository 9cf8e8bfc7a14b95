"""A party: two to six players who share one device, over a match of one or more deals."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from poker_squares.core.game import Game, leads_to
from poker_squares.core.rules import Rules, as_rules
from poker_squares.records.lockstep import cards_used
from poker_squares.records.record import LEVELS

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
LENGTHS = (1, 3, 5)
"""How many deals a match can have."""


class Player(NamedTuple):
    name: str
    """A person's name. An opponent has none of its own."""
    level: int = 0
    """An opponent's level, or 0 for a person."""


class Party(NamedTuple):
    """A player's seat is their place in `players`, from 0."""

    rules: Rules
    players: tuple[Player, ...]
    length: int
    deals: tuple[tuple[Game, ...], ...] = ()
    """A game for each seat, for each deal so far. An opponent's is whole before anyone moves."""

    @property
    def games(self) -> tuple[Game, ...]:
        """Those of the latest deal."""
        return self.deals[-1]

    @property
    def people(self) -> list[int]:
        """The seats that are not opponents'."""
        return [seat for seat, player in enumerate(self.players) if not player.level]

    @property
    def is_dealing(self) -> bool:
        """Whether an opponent has yet to play the latest deal."""
        return any(
            player.level and not game.is_over
            for player, game in zip(self.players, self.games, strict=True)
        )

    @property
    def turn(self) -> int | None:
        """The first seat that has yet to deal with the card, or None once the deal is over."""
        playing = (seat for seat, game in enumerate(self.games) if not game.is_over)
        return min(playing, key=lambda seat: cards_used(self.games[seat]), default=None)

    @property
    def is_over(self) -> bool:
        return self.turn is None and len(self.deals) == self.length

    def scores(self, seat: int) -> list[int]:
        """A seat's total on each deal."""
        return [games[seat].score.total for games in self.deals]

    def comes_after(self, other: Party) -> bool:
        """Whether this is the same match as another, and at least as far on."""
        pairs = zip(chain(*other.deals), chain(*self.deals), strict=False)
        is_as_long = self.players == other.players and len(self.deals) >= len(other.deals)
        return is_as_long and all(leads_to(earlier, later) for earlier, later in pairs)

    def with_game(self, seat: int, game: Game) -> Party:
        games = (*self.games[:seat], game, *self.games[seat + 1 :])
        return self._replace(deals=(*self.deals[:-1], games))

    def with_deal(self, games: Sequence[Game]) -> Party:
        return self._replace(deals=(*self.deals, tuple(games)))

    def to_text(self) -> str:
        deals = [[games[0].deal, [game.moves for game in games]] for games in self.deals]
        fields = {"rules": str(self.rules), "players": self.players, "length": self.length}
        return json.dumps({**fields, "deals": deals}, separators=(",", ":"))


@lru_cache(maxsize=1)
def read_party(text: str) -> Party | None:
    """The party that a text holds, with every move replayed, or None if it is damaged."""
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        fields = json.loads(text)
        rules, length, deals = as_rules(fields["rules"]), fields["length"], fields["deals"]
        players = tuple(Player(str(name), level) for name, level in fields["players"])
        is_possible = (
            FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS
            and all(type(level) is int and 0 <= level <= LEVELS for _name, level in players)
            and (length in LENGTHS and 0 < len(deals) <= length and not rules.cards_move)
            and all(len(moves) == len(players) for _deal, moves in deals)
        )
        if is_possible:
            games = (tuple(Game(rules, deal, own) for own in moves) for deal, moves in deals)
            return Party(rules, players, length, tuple(games))
    return None
