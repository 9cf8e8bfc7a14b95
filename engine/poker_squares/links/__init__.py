"""Links to a deal or to a replay: `#rules=box&deal=42&moves=...`. A link is untrusted.

This is on the page's start-up path, so whatever a clean link does not need is imported on use.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeVar
from urllib.parse import urlencode

from poker_squares.core.cards import Card
from poker_squares.core.cells import LETTERS, is_layout
from poker_squares.core.deals import as_deal
from poker_squares.core.game import Game
from poker_squares.core.grid import Grid
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules, stock_size
from poker_squares.errors import NotationError, PokerSquaresError, quoted
from poker_squares.links.parameters import GAME, Values, find, split
from poker_squares.text.messages import N_

MAX_LINK = 12_000
"""Characters: enough for the longest game that the rules allow."""

DAILY = "daily"

_STUCK_ON = ".,;:!?)]>\"'*_"
_THEMES = ("light", "dark", "auto")

_T = TypeVar("_T")


class Link(NamedTuple):
    rules: Rules | None = None
    deal: int | None = None
    moves: str = ""
    grid: Grid | None = None
    """With it, the link poses a position."""
    card: Card | None = None
    is_daily: bool = False
    """In place of a `deal`: whichever is today's when the link is opened."""
    beat: str = ""
    """A friend's finished grid, as the cell of each card in the order dealt."""

    def __str__(self) -> str:
        # The rules come last in a pose, since a grid may end in dashes, which chats cut off.
        pose = {"grid": " ".join(str(self.grid).split()), "card": self.card} if self.grid else {}
        deal = DAILY if self.is_daily else self.deal
        fields = {**pose, "rules": self.rules, "deal": deal, "moves": self.moves, "beat": self.beat}
        return urlencode({name: value for name, value in fields.items() if value})

    @classmethod
    def read(cls, text: str) -> Link:
        """Read an address, or its query and fragment. Other parameters are left to their owners."""
        _check_length(text)
        values = find(text, GAME)
        rules = _only(values, "rules", _rules)
        asked = _only(values, "deal", _deal)
        deal = asked if isinstance(asked, int) else None
        grid, card = _only(values, "grid", _grid), _only(values, "card", _card)
        if grid or card:
            moves = _only(values, "moves", str) or ""
            if deal or not moves:
                Game(rules or DEFAULT_RULES, deal, moves, grid=grid, card=card)
                return cls(rules or DEFAULT_RULES, deal, moves, grid or Grid(), card)
        if deal is None:
            if any(values.get("moves", ())):
                raise NotationError(N_("it has moves but no deal number"), id="no-deal")
            return cls(rules or DEFAULT_RULES, is_daily=True) if asked else cls(rules)
        played = rules or DEFAULT_RULES
        moves = _only(values, "moves", lambda value: _moves(value, played, deal)) or ""
        return cls(played, deal, moves, beat=_beat(values.get("beat", [""])[0], played))

    @classmethod
    def typed(cls, text: str, rules: Rules) -> Link:
        """What a player typed or pasted: a link, a deal in words, or a number for these rules."""
        from poker_squares.links.typed import addresses, deal_in_words

        _check_length(text)
        links = [link for address in addresses(text) if (link := cls.read(address)) != cls()]
        if not links:
            rules, deal = deal_in_words(text, rules)
            return cls(rules, deal, is_daily=deal is None)
        # Share gives a link to a deal beside one to its replay.
        fullest = max(links, key=lambda link: (len(link.moves), link.beat))
        alike = fullest._replace(beat=""), fullest._replace(moves="", beat="")
        if any(link._replace(beat="") not in alike for link in links):
            words = N_("it has links to different games; paste one of them")
            raise NotationError(words, id="two-games")
        return fullest


def theme_of(text: str) -> str | None:
    """The theme that a link asks for, if it is one of ours."""
    values = find(text, ("theme",)).get("theme", []) if len(text) <= MAX_LINK else []
    for value in reversed(values):
        words = "".join(sign if sign.isalnum() else " " for sign in value.lower()).split()
        if words and words[0] in _THEMES:
            return words[0]
    return None


def language_of(text: str) -> str:
    """The tag of the language that a link asks for, or ""."""
    values = find(text, ("lang",)).get("lang", []) if len(text) <= MAX_LINK else []
    return "".join(values[-1].split()[:1]).rstrip(_STUCK_ON) if values else ""


def without_game(text: str) -> str:
    """A `?query#fragment` with the game's parameters taken out, and all others kept."""
    parts = split(text) if len(text) <= MAX_LINK else []
    if not any(parameter.name in GAME for part in parts for parameter in part):
        return text
    query, *fragments = (
        "&".join(kept.text for kept in part if kept.name not in GAME and kept.text)
        for part in parts
    )
    query = query.removeprefix("?")
    return "#".join([query and f"?{query}", *filter(None, fragments)])


def _check_length(text: str) -> None:
    if len(text) > MAX_LINK:
        words = N_("it is longer than the limit of {limit:,} characters", limit=MAX_LINK)
        raise NotationError(words, id="too-long")


def _only(values: Values, name: str, read: Callable[[str], _T]) -> _T | None:
    """A parameter may be repeated, so long as it says the same each time."""
    texts = values.get(name)
    if not texts:
        return None
    first = read(texts[0])
    for text in texts[1:]:
        if read(text) != first:
            words = N_(
                "it gives {name} twice, as {one} and as {other}",
                name=name,
                one=quoted(texts[0]),
                other=quoted(text),
            )
            raise NotationError(words, id="given-twice")
    return first


def _rules(value: str) -> Rules:
    try:
        return as_rules(value)
    except NotationError:
        from poker_squares.links.mending import mended_rules

        return mended_rules(value)


def _deal(value: str) -> int | str:
    try:
        return as_deal(value)
    except NotationError:
        from poker_squares.links.mending import mended_deal, says_daily

        return DAILY if says_daily(value) else mended_deal(value)


def _beat(value: str, rules: Rules) -> str:
    """One that was spoiled on its way is passed over, since the deal is still the one meant."""
    letters, most = "".join(filter(str.isalpha, value.upper())), stock_size(rules)
    starts = (letters[:length] for length in range(len(LETTERS), most + 1))
    return next((cells for cells in starts if is_layout(cells, most)), "")


def _grid(value: str) -> Grid:
    return Grid(value.strip().rstrip(_STUCK_ON))


def _card(value: str) -> Card:
    return Card("".join(value.split()[:1]).rstrip(_STUCK_ON))


def _moves(value: str, rules: Rules, deal: int) -> str:
    try:
        return Game(rules, deal, value).moves
    except PokerSquaresError:
        from poker_squares.links.mending import mended_moves

        return mended_moves(value, rules, deal)
