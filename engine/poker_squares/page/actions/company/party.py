"""A party on one device: seating the players, their moves, and passing the device on.

The panel's arguments hold the `party` as it is stored, and which seat is `showing`. With no seat
showing, the panel asks for the device to be passed.
"""

from poker_squares.core.cells import Cell
from poker_squares.core.deals import random_deal
from poker_squares.core.game import Game, targets, with_card_turned
from poker_squares.core.moves import TAKINGS, Move, placing
from poker_squares.core.rules import DEFAULT_RULES, as_rules
from poker_squares.errors import NotationError
from poker_squares.page import motions
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.models.party_draft import seated, seating
from poker_squares.page.models.scopes import MATCH, MATCH_MOVES
from poker_squares.page.saves import drafts
from poker_squares.page.saves.spoilers import note_seen
from poker_squares.page.state.analysis import opponent_game
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage import PARTY
from poker_squares.page.wording import speech
from poker_squares.page.wording.party import player_names, seat_name
from poker_squares.records.lockstep import cards_used
from poker_squares.records.party import FEWEST_PLAYERS, Party, Player, read_party
from poker_squares.text.messages import N_, _
from poker_squares.ui.protocol import action

_LOOK_MS = 1100
"""How long a player sees their card in its place, before their grid is covered."""


def resume(exchange: Exchange) -> None:
    """Go on with the stored party. If there is none, set one up."""
    if party := _stored(exchange):
        _show(exchange, party)
    else:
        set_up(exchange)


def set_up(exchange: Exchange) -> None:
    """Open the seating, as it was last left."""
    rules, players = exchange.game.rules, (Player(exchange.settings.text("name")), Player(""))
    party = _stored(exchange) or Party(DEFAULT_RULES if rules.cards_move else rules, players, 1)
    args = {"rules": str(party.rules), "length": str(party.length)}
    exchange.open(
        "party-setup", **args | seating(party.players) | drafts.load(exchange, "party-setup")
    )


def change_seats(exchange: Exchange, without: str = "") -> None:
    """Add a seat, or take one away."""
    if not (players := seated(exchange.panel_args)):
        return
    if not without:
        exchange.reply["focus"] = f"seat-name-{len(players)}"
        exchange.adjust(**seating([*players, Player("")]))
    elif int(without) < len(players) > FEWEST_PLAYERS:
        name = players.pop(int(without)).name or seat_name(int(without))
        text = _("{name} was removed.", name=name)
        drafts.replace(exchange, exchange.panel_args | seating(players), "removed", text)


def start(exchange: Exchange) -> None:
    args = exchange.panel_args
    if not (players := seated(args)):
        return
    if all(player.level for player in players):
        raise NotationError(N_("at least one player must be a person"), id="no-person")
    _deal(exchange, Party(as_rules(args["rules"]), tuple(players), int(args["length"])))


def next_deal(exchange: Exchange) -> None:
    """Deal again once a deal is over. After the match's last, that begins a rematch."""
    if (party := _current(exchange)) and party.turn is None:
        _deal(exchange, party._replace(deals=()) if party.is_over else party)


def _deal(exchange: Exchange, party: Party) -> None:
    """Store the deal at once. The opponents play it afterwards."""
    game = with_card_turned(Game(party.rules, random_deal(exchange.seed)))
    old, dealt = _stored(exchange), party.with_deal([game] * len(party.players))
    text = _("This replaces the match that was under way.")
    if old and old.is_over:
        text = _("This replaces the last match.")
    exchange.history.forget(MATCH_MOVES)
    if old and not party.deals:
        with exchange.history.step(MATCH, "replaced", text):
            exchange.storage.change(PARTY, dealt.to_text())
    else:
        exchange.storage.change(PARTY, dealt.to_text())
    _show(exchange, dealt)


def _dealing(party: Party) -> TaskSteps[None]:
    games = {0: party.games[party.people[0]]}
    for level in {player.level for player in party.players} - {0}:
        games[level] = yield from opponent_game(level, party.rules, games[0].deal)
    exchange = yield from load_keys(PARTY)
    if _stored(exchange) != party:  # it was undone, or another tab was quicker
        if exchange.panel_args.get("party") == party.to_text():
            resume(exchange)
        return
    dealt = party._replace(deals=party.deals[:-1]).with_deal(
        [games[p.level] for p in party.players]
    )
    exchange.storage.change(PARTY, dealt.to_text())
    exchange.history.follow(MATCH, PARTY)
    if "party" in exchange.panel_args:
        _show(exchange, dealt)
    elif exchange.history.turn(MATCH):  # to close the panel meanwhile is to call it off
        exchange.tell("called-off", _("No new match was started. The earlier one is kept."))


def look(exchange: Exchange) -> None:
    """Show the next player their grid. From then on, the last player's move stands."""
    if (party := _current(exchange)) and party.turn is not None:
        exchange.history.forget(MATCH_MOVES)
        exchange.adjust(showing=str(party.turn))


def play(exchange: Exchange, do: str, cell: str = "", move: str = "", reserve: str = "") -> None:
    """Do for the showing seat what the action `do` does on the table: cell, set_aside or lift."""
    party, args = _current(exchange), exchange.panel_args
    if not party or (seat := party.turn) is None or args.get("showing") != str(seat):
        return
    game, lifted = party.games[seat], args.get("lifted", "")
    if do == "lift":
        can_lift = reserve != lifted and targets(game, reserve=int(reserve))
        exchange.adjust(lifted=reserve if can_lift else "")
        return
    if cell:
        move = TAKINGS[int(lifted)][Cell(cell).number] if lifted else placing(cell)
    after = with_card_turned(game.play(Move(move)))
    party, history = party.with_game(seat, after), exchange.history
    note_seen(after, exchange.storage)
    history.forget(MATCH)
    with history.step(MATCH_MOVES, "moved", player_names(party)[seat]):
        exchange.storage.change(PARTY, party.to_text())
    is_passing = party.turn != seat
    if party.people[1:] and not is_passing and cards_used(after) > cards_used(game):
        history.forget(MATCH_MOVES)  # they have seen the next card, and the others could not undo
    exchange.adjust(party=party.to_text(), lifted="")
    if is_passing:
        exchange.start_timer(_LOOK_MS, action("pass_device"))
    moved = motions.slides(game, after, motions.PARTY_BOARD)
    exchange.move(moved := moved + motions.cheers(game, after, motions.PARTY_BOARD))
    if exchange.settings.is_on("sound"):
        exchange.reply["notes"] = motions.sounds(moved)
    exchange.say(" ".join(speech.changes(game, after)))


def pass_device(exchange: Exchange) -> None:
    """Cover the grid of the seat that has just moved."""
    party, seat = _current(exchange), exchange.panel_args.get("showing")
    if party and seat and seat != str(party.turn):
        if party.turn is None and party.people[1:]:
            exchange.history.forget(MATCH_MOVES)  # the standings show every grid
        exchange.adjust(showing="")
        exchange.reply["focus"] = "party-ready"


def _stored(exchange: Exchange) -> Party | None:
    return read_party(exchange.storage.now(PARTY) or "")


def _current(exchange: Exchange) -> Party | None:
    """The party that the panel shows. If another tab has played on, the panel only catches up."""
    shown, party = exchange.panel_args.get("party"), _stored(exchange)
    if shown and party and party.to_text() != shown:
        _show(exchange, party)
        exchange.tell("moved-on", _("This match went on in another tab. Here is where it stands."))
        return None
    return read_party(shown or "")


def _show(exchange: Exchange, party: Party) -> None:
    """A grid stays in view only for whoever is to move. One person never passes the device."""
    is_open = len(party.people) == 1 or exchange.panel_args.get("showing") == str(party.turn)
    showing = str(party.turn) if is_open and party.turn is not None and not party.is_dealing else ""
    if "party" in exchange.panel_args:
        exchange.adjust(party=party.to_text(), showing=showing, lifted="", points="")
    else:
        exchange.open("party", party=party.to_text(), showing=showing)
    if party.is_dealing:
        exchange.start_task(_dealing(party))
