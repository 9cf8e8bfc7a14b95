"""A table of standings, for friends by link and for a party alike."""

from bisect import bisect_right
from collections.abc import Sequence

from poker_squares.core.game import Game
from poker_squares.core.grid import Grid
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import score
from poker_squares.markup import row, table
from poker_squares.page.state.tab import Entry
from poker_squares.records.record import Par
from poker_squares.text.messages import _
from poker_squares.ui.board import small_board
from poker_squares.ui.elements import Child, Element, button, el, minus, opens, para


def places(totals: Sequence[int]) -> list[int]:
    """The place of each total, from 1. Equal totals share one."""
    rising = sorted(totals)
    return [1 + len(totals) - bisect_right(rising, total) for total in totals]


def ranking(headings: Sequence[str], rows: Sequence[tuple[Child, Sequence[int]]]) -> Element:
    """Rows of a name and its scores, ranked by the last. While all are level, none leads."""
    is_level = len({scores[-1] for _name, scores in rows}) == 1
    rows = sorted(rows, key=lambda entry: -entry[1][-1])
    body = (
        row(
            el("div", {}, None if is_level else el("i", {}, place), " ", name),
            map(minus, scores),
            {"data-place": place},
        )
        for place, (name, scores) in zip(
            places([entry[1][-1] for entry in rows]), rows, strict=True
        )
    )
    return table((_("Player"), *headings), body, {"class": "ranking"})


def with_own(friends: Sequence[Entry], name: str, game: Game | None) -> list[Entry]:
    """The friends' results and the player's finished game, best first."""
    own = [Entry(name, Par.of(game, game.grid))] if game else []
    return sorted([*own, *friends], key=lambda entry: -entry.layout.total)


def friends_ranking(entries: Sequence[Entry]) -> Element:
    """A friend's name leads to where it can be corrected."""
    rows = [
        (
            friend_link(entry.name, entry.key) if entry.key else el("b", {}, _("You")),
            [entry.layout.total],
        )
        for entry in entries
    ]
    return ranking([_("Points")], rows)


def friend_link(name: str, key: str = "") -> Element:
    words = el("bdi", {}, name or _("Your friend"))
    return button(None, opens("friend", name=name, key=key), words, look="friend")


def named_grid(name: str, grid: Grid | None, rules: Rules, id: str | None = None) -> Element:
    """A grid under its owner's name and its total, or a word while it is awaited."""
    if grid is None:
        return captioned(name, None, para(_("Working it out…"), look="pending"), id)
    return captioned(name, score(grid, rules).total, small_board(grid, rules), id)


def captioned(name: str, total: int | None, drawn: Element, id: str | None) -> Element:
    caption = el("bdi", {}, name), " ", el("b", {}, total and minus(total))
    return el("figure", {"id": id}, el("figcaption", {}, *caption), drawn)


def on_trust() -> Element:
    words = _("Scores go on trust: anyone could try a deal twice, or use another name.")
    return para(words, look="quiet", id="on-trust")
