"""A party under way: the cover between turns, the grid of whoever is to play, and the standings."""

from poker_squares.core.game import targets
from poker_squares.core.rules import spare_cards
from poker_squares.core.scoring import certain_total
from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.models.scopes import MATCH_MOVES
from poker_squares.page.motions import PARTY_BOARD
from poker_squares.page.views.company.faces import seat_face
from poker_squares.page.views.company.standings import named_grid, ranking
from poker_squares.page.views.keys import move_keys
from poker_squares.page.views.parts.points import points_chart
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.party import player_names
from poker_squares.records.lockstep import after_cards, cards_used
from poker_squares.records.party import Party, read_party
from poker_squares.text.messages import _, ngettext
from poker_squares.ui.board import Choosing, board
from poker_squares.ui.cards import face_up
from poker_squares.ui.elements import actions, button, does, enabled, minus, para
from poker_squares.ui.protocol import action
from poker_squares.ui.spares import Scope, spares

_UNDO = does("undo_step", scope=MATCH_MOVES)
_PILES = Scope("party-", lambda do, **args: does("party_move", do=do, **args))
_KEYS = {
    **move_keys(lambda do, **args: action("party_move", do=do, **args)),
    "Z": action("undo_step", scope=MATCH_MOVES),
}


def show(
    exchange: Exchange,
    party: str,
    showing: str = "",
    lifted: str = "",
    points: str = "",
) -> Content:
    """`actions.company.party` explains the arguments. With `points`, the chart covers the grid."""
    found = read_party(party)
    assert found
    if found.is_dealing:
        return Content(
            _("Pass the phone"), [para(_("Dealing…"), look="pending", id="dealing")], "tall"
        )
    if showing and points:
        back = button("party-points", does("adjust", name="points", value=""), _("Back to my grid"))
        return Content(_("Points"), [points_chart(found.games[int(showing)]), actions(back)])
    if showing:
        return _turn(exchange, found, int(showing), int(lifted) if lifted else None)
    if found.turn is None:
        return _standings(exchange, found)
    return _cover(exchange, found, found.turn)


def _cover(exchange: Exchange, party: Party, seat: int) -> Content:
    """It shows no grid, and the scores only as they stood before this card."""
    names = player_names(party)
    count = cards_used(party.games[seat])
    rows = [(_player(party, other), [_total(party, other, count)]) for other in range(len(names))]
    mover = _mover(exchange, party)
    body = [
        el(
            "div",
            {"class": "cover", "data-seat": seat},
            seat_face(party.players[seat], seat),
            para(_("Pass to {name}", name=names[seat]), id="party-next"),
            button("party-ready", does("party_look"), _("Show my grid"), look="pill primary"),
        ),
        ranking([_("Total") if party.deals[1:] else _("Points")], rows),
        para(_caption(exchange, party), look="quiet"),
        # Undo is far from "Show my grid", which a finger may miss.
        actions(
            button("party-undo", _UNDO, _("Undo for {name}", name=mover), look="link")
            if mover
            else None,
            button("new-party", does("set_up_party"), _("New match"), look="link"),
        ),
    ]
    return Content(_("Card {number}", number=count + 1), body, "tall covered")


def _turn(exchange: Exchange, party: Party, seat: int, lifted: int | None) -> Content:
    game, names, is_playing = party.games[seat], player_names(party), party.turn == seat
    count = cards_used(game) - (not is_playing)
    card = game.card if is_playing else None  # the next is not for this player to see first
    open_cells = targets(game, reserve=lifted) if is_playing else []
    choosing = Choosing({cell: _PILES.does("cell", cell=cell) for cell in open_cells})
    grid = board(
        game.grid, game.rules, play=choosing, card=card, gone=game.discarded, id=PARTY_BOARD.id
    )
    scores = (
        el(
            "li",
            {"aria-current": other == seat and "true", "title": names[other]},
            seat_face(party.players[other], other),
            el("span", {"class": "unseen"}, names[other], " "),
            minus(_total(party, other, count + (other == seat))),
        )
        for other in range(len(names))
    )
    head = el(
        "div",
        {"class": "board-head", "data-seat": seat},
        face_up(card, {"id": "party-card"}),
        para(
            el("b", {"id": "party-left"}, game.cards_left),
            " ",
            ngettext("left", "left", game.cards_left),
            look="left",
        ),
        el("ul", {"class": "seats"}, *scores),
    )
    chart = does("adjust", name="points", value="on")
    undo = _undo(exchange, party)
    if is_playing:
        start = button("new-party", does("set_up_party"), _("New match"))
        controls = actions(
            undo, button("party-points", chart, _("Points")), None if party.people[1:] else start
        )
    else:
        controls = actions(undo, button("party-pass", does("pass_device"), _("Done")))
    piles = spares(game, lifted, None, _PILES) if spare_cards(game.rules) else None
    return Content(
        _("{name}’s turn", name=names[seat]),
        [head, piles, el("div", {"class": "board-area"}, grid), controls],
        "tall",
        _KEYS if exchange.settings.is_on("shortcuts") else {},
    )


def _mover(exchange: Exchange, party: Party) -> str:
    """The name of the player whose move can be undone, if any."""
    step = exchange.history.last(MATCH_MOVES)
    return (
        step.text
        if step and [party.to_text()] == [new for _old, new in step.changes.values()]
        else ""
    )


def _undo(exchange: Exchange, party: Party) -> Child:
    """For one person it is there all along, so that the other buttons keep their places."""
    can_undo = bool(_mover(exchange, party))
    is_shown = can_undo or not party.people[1:]
    return button("party-undo", _UNDO, _("Undo"), more=enabled(can_undo)) if is_shown else None


def _standings(exchange: Exchange, party: Party) -> Content:
    names, seats = player_names(party), range(len(party.players))
    totals = [sum(party.scores(seat)) for seat in seats]
    first, *level = [seat for seat in seats if totals[seat] == max(totals)]
    headline = (
        _("{name} wins", name=names[first])
        if party.is_over
        else _("{name} leads", name=names[first])
    )
    headings = [_("Points")]
    rows = [(_player(party, seat), [totals[seat]]) for seat in seats]
    if party.deals[1:]:
        headings = [*map(str, range(1, len(party.deals) + 1)), _("Total")]
        rows = [(_player(party, seat), [*party.scores(seat), totals[seat]]) for seat in seats]
    onward = _("Rematch") if party.is_over else _("Next deal")
    best_first = sorted(seats, key=lambda seat: -party.games[seat].score.total)
    grids = (named_grid(names[seat], party.games[seat].grid, party.rules) for seat in best_first)
    outcome: list[Child] = [
        el(
            "div",
            {"class": "winners"},
            *(seat_face(party.players[seat], seat) for seat in (first, *level)),
        ),
        para(_("A tie!") if level else headline, look="headline"),
        para(_caption(exchange, party), look="quiet"),
        ranking(headings, rows),
        actions(
            None if party.people[1:] else _undo(exchange, party),
            button("new-party", does("set_up_party"), _("New match")),
            button("party-deal", does("party_deal"), onward, look="pill primary"),
        ),
    ]
    body = [el("div", {"class": "outcome"}, *outcome), el("div", {"class": "grids"}, *grids)]
    return Content(_("Standings"), body, "wide")


def _total(party: Party, seat: int, cards: int) -> int:
    """A seat's running total in the match, after so many cards of this deal."""
    game = after_cards(party.games[seat], cards)
    return sum(party.scores(seat)[:-1]) + certain_total(game.grid, game.rules)


def _caption(exchange: Exchange, party: Party) -> str:
    deals = _("Deal {number} of {length}", number=len(party.deals), length=party.length)
    return " · ".join([exchange.title(party.rules), *[deals] * (party.length > 1)])


def _player(party: Party, seat: int) -> Element:
    return el(
        "span",
        {"class": "player"},
        seat_face(party.players[seat], seat),
        el("bdi", {}, player_names(party)[seat]),
    )
