"""Links to a deal, a replay or a position: `#rules=box&deal=42&moves=...`. A link is untrusted.

This is on the page's start-up path, so whatever a clean link does not need is imported on use.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar
from unicodedata import normalize
from urllib.parse import urlencode

from poker_squares.core.cards import Card
from poker_squares.core.cells import LETTERS, is_layout
from poker_squares.core.deals import as_deal
from poker_squares.core.game import Game, is_posed, replayed
from poker_squares.core.grid import Grid
from poker_squares.core.notation import read_card_list
from poker_squares.core.rules import DEFAULT_RULES, Rules, as_rules, is_preset, stock_size
from poker_squares.errors import NotationError, PokerSquaresError, quoted
from poker_squares.links.parameters import (
    GAME,
    MAX_LINK,
    MOST_RESULTS,
    OTHERS,
    STUCK_ON,
    Values,
    find,
    plain_values,
)
from poker_squares.text.messages import N_

DAILY = "daily"
LAST_STEP = "end"
MAX_NAME = 30
"""Characters of a person's name that a link keeps."""

_LEVELS = tuple("12345678")

# Links that differ only in these are to the same game.
_ABOUT_PEOPLE: dict[str, Any] = {
    "beat": "",
    "name": "",
    "step": "",
    "vs": 0,
    "others": (),
    "house": "",
    "is_damaged": False,
}
# Control characters, and the marks that turn other text round.
_NOT_IN_NAMES = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)

_T = TypeVar("_T")


class Link(NamedTuple):
    """What a link asks for. `str` writes its parameters, and `read` and `typed` read them."""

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
    discarded: tuple[Card, ...] = ()
    reserves: tuple[tuple[Card, ...], ...] = ()
    """Each with its top card last. Empty ones at the end are left out."""
    goal: str = ""
    """What the advice on a posed position aims for: "points" or "win"."""
    name: str = ""
    """Whose `beat` or `moves` they are."""
    step: str = ""
    """The number of the move at which a replay opens, or `LAST_STEP`."""
    vs: int = 0
    """The level of an opponent to play the deal beside, or 0."""
    others: tuple[tuple[str, str], ...] = ()
    """The results that are passed on after `beat`, each as a name and a grid."""
    house: str = ""
    """What the sender calls the house rules."""
    is_damaged: bool = False
    """Whether it came with a result that could not be read. The rest of it still holds."""

    @classmethod
    def to_position(cls, game: Game, goal: str = "") -> Link:
        """A link that poses the game as it stands. It tells nothing of the cards to come."""
        reserves = _trimmed(game.reserves)
        # A reserve's card may take the last cell, and the card left over is then a discard too.
        discarded = game.discarded[: game.rules.discards]
        pose = cls(game.rules, grid=game.grid, card=game.card, goal=goal)
        return pose._replace(discarded=discarded, reserves=reserves)

    @classmethod
    def to_game(cls, game: Game) -> Link:
        """A link from which `game` gives back the very same game, posed or not."""
        start = cls.to_position(replayed(game, [])) if is_posed(game) else cls(game.rules)
        return start._replace(deal=game.deal, moves=game.moves)

    def game(self, deal: int | None = None) -> Game:
        """The game after the link's moves. `deal` stands in for a link that has none."""
        return Game(
            self.rules or DEFAULT_RULES,
            self.deal or deal,
            self.moves,
            grid=self.grid,
            card=self.card,
            discarded=self.discarded,
            reserves=self.reserves,
        )

    def __str__(self) -> str:
        # The grid is never last, since it may end in dashes, which chats cut off.
        fields = {
            "grid": self.grid and " ".join(str(self.grid).split()),
            "card": self.card,
            "discarded": " ".join(self.discarded),
            **{f"reserve{number}": " ".join(pile) for number, pile in enumerate(self.reserves, 1)},
            "goal": self.goal,
            "vs": self.vs,
            "house": self.house,
            "rules": self.rules,
            "deal": DAILY if self.is_daily else self.deal,
            "name": self.name,
            "step": self.step,
            "moves": self.moves,
            "beat": self.beat,
        }
        for names, result in zip(OTHERS, self.others, strict=False):
            fields.update(zip(names, result, strict=True))
        return urlencode({name: value for name, value in fields.items() if value})

    @classmethod
    def read(cls, text: str) -> Link:
        """Read an address, or its query and fragment. Other parameters are left to their owners."""
        check_length(text)
        values, plain = find(text, GAME), plain_values(text)
        rules = _only(values, "rules", _rules)
        asked = _only(values, "deal", _deal)
        played, deal = rules or DEFAULT_RULES, asked if isinstance(asked, int) else None
        if deal is None and any(values.get("moves", ())):
            raise NotationError(N_("it has moves but no deal number"), id="no-deal")
        if pose := _pose(values, played, deal):
            goal = plain.get("goal", "").strip().lower().rstrip(STUCK_ON)
            return pose._replace(goal=goal if goal in ("points", "win") else "")
        vs = _only(values, "vs", lambda value: _level(value, played)) or 0
        house = "" if is_preset(played) else as_name(plain.get("house", ""))
        if not asked:
            return cls(rules, vs=vs, house=house, is_damaged=bool(rules and "beat" in values))
        moves = _only(values, "moves", lambda value: _moves(value, played, deal)) if deal else ""
        beat = _only(values, "beat", lambda value: _beat(value, played)) or ""
        name = as_name(plain.get("name", "")) if moves or beat else ""
        step = plain.get("step", "").strip().lower() if moves else ""
        step = step if step == LAST_STEP or (step.isdecimal() and len(step) < 6) else ""
        link = cls(played, deal, moves or "", is_daily=not deal, beat=beat, name=name, step=step)
        others = _others(plain, played) if beat else ()
        sent = sum(any(name in plain for name in names) for names in OTHERS)
        is_damaged = len(others) < sent if beat else "beat" in values
        return link._replace(
            vs=0 if moves else vs, others=others, house=house, is_damaged=is_damaged
        )

    @classmethod
    def typed(cls, text: str, rules: Rules) -> Link:
        """What a player typed or pasted: a link, a deal in words, or a number for these rules."""
        from poker_squares.links.finding import addresses
        from poker_squares.links.typed import deal_in_words

        check_length(text)
        links = [link for address in addresses(text) if (link := cls.read(address)) != cls()]
        if not links:
            rules, deal = deal_in_words(text, rules)
            return cls(rules, deal, is_daily=deal is None)
        # Share gives a link to a deal beside one to its replay.
        fullest = max(links, key=lambda link: (len(link.moves), len(link.others), link.beat))
        games = {
            (link._replace(moves=link.moves or fullest.moves, **_ABOUT_PEOPLE)) for link in links
        }
        if len(games) > 1:
            words = N_("it has links to different games; paste one of them")
            raise NotationError(words, id="two-games")
        return fullest


def as_name(text: str) -> str:
    """A name as it is kept and shown: on one line, and at most `MAX_NAME` characters long."""
    whole = " ".join(text.encode(errors="ignore").decode().split())  # JSON may hold half a pair
    return normalize("NFC", whole.translate(_NOT_IN_NAMES)).strip()[:MAX_NAME].strip()


def _others(plain: Mapping[str, str], rules: Rules) -> tuple[tuple[str, str], ...]:
    """The results after the first, up to any that was cut off on its way."""
    if plain.get(f"beat{MOST_RESULTS + 1}"):
        words = N_("it has more than the limit of {limit} results", limit=MOST_RESULTS)
        raise NotationError(words, id="too-many-results")
    found = []
    for name, beat in OTHERS:
        if not (cells := _beat(plain.get(beat, ""), rules)):
            break
        found.append((as_name(plain.get(name, "")), cells))
    return tuple(found)


def check_length(text: str, limit: int = MAX_LINK) -> None:
    if len(text) > limit:
        words = N_("it is longer than the limit of {limit:,} characters", limit=limit)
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


def _pose(values: Values, rules: Rules, deal: int | None) -> Link | None:
    """The position that the values pose, if they do. One that could not be played is refused."""
    grid, card = _only(values, "grid", _grid), _only(values, "card", _card)
    discarded, *reserves = (
        _only(values, name, _cards) or () for name in ("discarded", "reserve1", "reserve2")
    )
    if not (grid or card or discarded or any(reserves)):
        return None
    moves = _only(values, "moves", str) or ""
    pose = Link(rules, deal, moves, grid or Grid(), card)
    pose = pose._replace(discarded=discarded, reserves=_trimmed(reserves))
    pose.game()
    return pose


def _trimmed(reserves: Sequence[tuple[Card, ...]]) -> tuple[tuple[Card, ...], ...]:
    return tuple(pile for number, pile in enumerate(reserves) if any(reserves[number:]))


def _cards(value: str) -> tuple[Card, ...]:
    return read_card_list(value.strip().rstrip(STUCK_ON))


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
    """The layout with which a value begins, or "" if it is damaged."""
    letters, most = "".join(filter(str.isalpha, value.upper())), stock_size(rules)
    starts = (letters[:length] for length in range(len(LETTERS), most + 1))
    return next((cells for cells in starts if is_layout(cells, most)), "")


def _level(value: str, rules: Rules) -> int:
    if not (text := "".join(value.split()[:1]).rstrip(STUCK_ON)):
        return 0
    if text not in _LEVELS:
        words = N_(
            "{text} is not a level; they run from 1 to {last}", text=quoted(value), last=_LEVELS[-1]
        )
        raise NotationError(words, id="not-a-level")
    if rules.cards_move:
        raise NotationError(N_("opponents play only games without swapping"), id="no-opponent")
    return int(text)


def _grid(value: str) -> Grid:
    return Grid(value.strip().rstrip(STUCK_ON))


def _card(value: str) -> Card:
    return Card("".join(value.split()[:1]).rstrip(STUCK_ON))


def _moves(value: str, rules: Rules, deal: int) -> str:
    try:
        return Game(rules, deal, value).moves
    except PokerSquaresError:
        from poker_squares.links.mending import mended_moves

        return mended_moves(value, rules, deal)
