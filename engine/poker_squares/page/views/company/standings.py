"""A table of standings, for friends by link and for a party alike."""

from bisect import bisect_right
from collections.abc import Sequence

from poker_squares.core.game import Game
from poker_squares.core.grid import Grid
from poker_squares.core.rules import Rules
from poker_squares.core.scoring import score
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
    rows = sorted(rows, key=lambda row: -row[1][-1])
    head = (el("th", {"scope": "col"}, text) for text in (_("Player"), *headings))
    body = (
        el(
            "tr",
            {"data-place": place},
            el(
                "th",
                {"scope": "row"},
                el("div", {}, None if is_level else el("i", {}, place), " ", name),
            ),
            *(el("td", {}, minus(score)) for score in scores),
        )
        for place, (name, scores) in zip(places([row[1][-1] for row in rows]), rows, strict=True)
    )
    return el(
        "table", {"class": "ranking"}, el("thead", {}, el("tr", {}, *head)), el("tbody", {}, *body)
    )


def with_own(friends: Sequence[Entry], name: str, game: Game | None) -> list[Entry]:
    """The friends' results and the player's finished game, best first."""
    own = [Entry(name, Par.of(game, game.grid))] if game else []
    return sorted([*own, *friends], key=lambda entry: -entry.layout.total)


def friends_ranking(entries: Sequence[Entry]) -> Element:
    """A friend's name leads to where it can be corrected."""
    rows = [
        (friend_link(one.name, one.key) if one.key else el("b", {}, _("You")), [one.layout.total])
        for one in entries
    ]
    return ranking([_("Points")], rows)


def friend_link(name: str, key: str = "") -> Element:
    words = el("bdi", {}, name or _("Your friend"))
    return button(None, opens("friend", name=name, key=key), words, look="friend")


def named_grid(name: str, grid: Grid, rules: Rules) -> Element:
    total = el("b", {}, minus(score(grid, rules).total))
    return el(
        "figure",
        {},
        el("figcaption", {}, el("bdi", {}, name), " ", total),
        small_board(grid, rules),
    )


def on_trust() -> Element:
    words = _(
        "Each score is worked out again here from its moves. That still proves nothing: anyone"
        " can try a deal twice, or send a result under another name."
    )
    return para(words, look="quiet", id="on-trust")
