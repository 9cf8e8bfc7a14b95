"""A party on one device: seating the players, their moves, and passing the device on.

The panel's arguments hold the `party` as it is stored, and which seat is `showing`. With no seat
showing, the panel asks for the device to be passed. `moved` is the seat that has just moved.
"""

from poker_squares.core.cells import Cell
from poker_squares.core.deals import random_deal
from poker_squares.core.game import Game, taken_back, targets, with_card_turned
from poker_squares.core.moves import TAKINGS, Move, placing
from poker_squares.core.rules import DEFAULT_RULES, as_rules
from poker_squares.errors import NotationError
from poker_squares.page import motions
from poker_squares.page.exchange import Exchange, load_keys
from poker_squares.page.models.party_draft import seated, seating
from poker_squares.page.protocol import action
from poker_squares.page.saves import drafts
from poker_squares.page.saves.spoilers import note_seen
from poker_squares.page.state.analysis import opponent_game
from poker_squares.page.state.task import TaskSteps
from poker_squares.page.storage.access import PARTY
from poker_squares.page.wording import speech
from poker_squares.records.party import Party, Player, read_party
from poker_squares.text.messages import N_, _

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
    party, rules = _stored(exchange), exchange.game.rules
    players = party.players if party else [Player(exchange.settings.text("name")), Player("")]
    args = {"rules": str(DEFAULT_RULES if rules.cards_move else rules), "length": "1"}
    exchange.open("party-setup", **args | seating(players) | drafts.load(exchange, "party-setup"))


def change_seats(exchange: Exchange, without: str = "") -> None:
    """Add a seat, or take one away."""
    if not (players := seated(exchange.panel_args)):
        return
    if without:
        del players[int(without) : int(without) + 1]
    else:
        exchange.reply["focus"] = f"seat-name-{len(players)}"
        players.append(Player(""))
    # A new opening, so that the text boxes are drawn afresh.
    exchange.open("party-setup", **exchange.panel_args | seating(players))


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
    if not exchange.state.foreground:  # else the button was pressed twice
        exchange.answer("dealing", _("Dealing…"))
        exchange.start_task(_dealing(party, random_deal(exchange.seed)))


def _dealing(party: Party, deal: int) -> TaskSteps[None]:
    games = {0: with_card_turned(Game(party.rules, deal))}
    for level in {player.level for player in party.players} - {0}:
        games[level] = yield from opponent_game(level, party.rules, deal)
    exchange = yield from load_keys(PARTY)
    old, dealt = _stored(exchange), party.with_deal([games[one.level] for one in party.players])
    exchange.storage.put(PARTY, dealt.to_text())
    if exchange.state.panel:
        _show(exchange, dealt)
        if old and not (old.is_over or party.deals):
            undo = _("Undo"), action("restore_party", text=old.to_text())
            exchange.answer(
                "replaced", _("This replaces the match that was under way."), offer=undo
            )


def restore(exchange: Exchange, text: str) -> None:
    if party := read_party(text):
        exchange.storage.put(PARTY, text)
        _show(exchange, party)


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
    party = party.with_game(seat, after)
    note_seen(after, exchange.storage)
    exchange.storage.put(PARTY, party.to_text())
    is_passing = party.turn != seat
    exchange.adjust(party=party.to_text(), lifted="", moved=str(seat) if is_passing else "")
    if is_passing:
        exchange.start_timer(_LOOK_MS, action("pass_device"))
    moved = motions.slides(game, after, motions.PARTY_BOARD)
    exchange.move(moved := moved + motions.cheers(game, after, motions.PARTY_BOARD))
    if exchange.settings.is_on("sound"):
        exchange.reply["notes"] = motions.sounds(moved)
    exchange.say(" ".join(speech.changes(game, after)))


def pass_device(exchange: Exchange) -> None:
    """Cover the grid of the seat that has just moved."""
    if exchange.panel_args.get("moved"):
        exchange.adjust(showing="")
        exchange.reply["focus"] = "party-ready"


def take_back(exchange: Exchange) -> None:
    """Undo a slip, before the next player has looked. Its maker has seen no further card."""
    party, moved = _current(exchange), exchange.panel_args.get("moved")
    if party and moved:
        party = party.with_game(int(moved), taken_back(party.games[int(moved)]))
        exchange.storage.put(PARTY, party.to_text())
        exchange.adjust(party=party.to_text(), showing=moved, moved="")


def _stored(exchange: Exchange) -> Party | None:
    return read_party(exchange.storage.text(PARTY) or "")


def _current(exchange: Exchange) -> Party | None:
    """The party that the panel shows. If another tab has played on, the panel only catches up."""
    shown, party = exchange.panel_args.get("party"), _stored(exchange)
    if shown and party and party.to_text() != shown:
        _show(exchange, party)
        exchange.answer(
            "moved-on", _("This match went on in another tab. Here is where it stands.")
        )
        return None
    return read_party(shown or "")


def _show(exchange: Exchange, party: Party) -> None:
    """A person who has only opponents for company never passes the device."""
    is_alone = len(party.people) == 1 and party.turn is not None
    exchange.open("party", party=party.to_text(), showing=str(party.turn) if is_alone else "")
