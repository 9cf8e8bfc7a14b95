"""Going through a game move by move: a stored one, a friend's, or one that the coach is playing.

The panel's arguments are the `link`, the `step` shown, and for the coach `coach` and its `reason`.
"""

from typing import NamedTuple

from poker_squares.core.deals import random_deal
from poker_squares.core.game import Game, after_decisions, decisions, with_card_turned
from poker_squares.core.rules import DEFAULT_RULES
from poker_squares.links import Link
from poker_squares.page.exchange import Errand, Exchange, at_hand
from poker_squares.page.storage.access import names_for
from poker_squares.page.storage.spoilers import after_watching, note_seen
from poker_squares.page.tasks.analysis import has_coach
from poker_squares.page.views import motions, speech
from poker_squares.page.views.parts.spares import move_made

_PAUSE_MS = 700
_COACH_PAUSE_MS = 3000  # long enough to take in its reason


class Replay(NamedTuple):
    game: Game
    step: int
    is_coach: bool

    @classmethod
    def of(cls, link: str, step: str = "0", coach: str = "", **_: str) -> "Replay":
        rules, deal, moves, *_pose = Link.read(link)
        return cls(Game(rules or DEFAULT_RULES, deal, moves), int(step), bool(coach))

    @property
    def shown(self) -> Game:
        """Turning a card takes no step of its own."""
        return after_decisions(self.game, self.step)

    @property
    def has_next(self) -> bool:
        return self.step < decisions(self.game) or (self.is_coach and not self.game.is_over)


def open_replay(exchange: Exchange, link: Link) -> None:
    """It waits, so that whoever wants to try the deal first has seen no move."""
    exchange.open("replay", link=str(link))
    note_seen(Replay.of(str(link)).shown, exchange.shelf)


def watch_coach(exchange: Exchange) -> None:
    """The coach plays the deal just finished, or else another, so as to give nothing away."""
    game = exchange.game
    rules = game.rules if has_coach(game.rules) else DEFAULT_RULES
    start = with_card_turned(Game(rules, game.deal if game.is_over else random_deal(exchange.seed)))
    exchange.open("replay", link=str(Link(rules, start.deal, start.moves)), coach="on")
    _keep_playing(exchange)


def step_by(exchange: Exchange, steps: str) -> None:
    if replay := _replay(exchange):
        _go_to(exchange, replay, replay.step + int(steps), is_playing=False)


def play_or_pause(exchange: Exchange, play: str) -> None:
    if play and (replay := _replay(exchange)):
        _go_to(exchange, replay, replay.step + 1 if replay.has_next else 0, is_playing=True)


def _replay(exchange: Exchange) -> Replay | None:
    return Replay.of(**exchange.panel_args) if "link" in exchange.panel_args else None


def _forward(exchange: Exchange) -> None:
    play_or_pause(exchange, play="on")


def _keep_playing(exchange: Exchange) -> None:
    if (replay := _replay(exchange)) and replay.has_next:
        exchange.later(_COACH_PAUSE_MS if replay.is_coach else _PAUSE_MS, _forward)


def _go_to(exchange: Exchange, replay: Replay, step: int, *, is_playing: bool) -> None:
    if step > decisions(replay.game) and replay.is_coach and replay.has_next:
        exchange.send_on(_coach_move(replay, exchange.panel_args))
        if is_playing:
            exchange.hold()
        return
    replay = replay._replace(step=max(0, min(step, decisions(replay.game))))
    _show(exchange, replay, reason="")
    if is_playing:
        _keep_playing(exchange)


def _show(exchange: Exchange, replay: Replay, reason: str) -> None:
    game = replay.game
    if replay.step:
        exchange.table = after_watching(exchange.table, replay.shown, exchange.shelf)
    if before := _replay(exchange):
        exchange.move(motions.slides(before.shown, replay.shown, "#replay-board", "#replay-card"))
        exchange.say(" ".join(speech.changes(before.shown, replay.shown)))
    link = str(Link(game.rules, game.deal, game.moves))
    exchange.adjust(link=link, step=str(replay.step), reason=reason)


def _coach_move(replay: Replay, args: dict[str, str]) -> Errand[None]:
    from poker_squares.coach import thinking_over
    from poker_squares.teaching.reasons import explained

    game = replay.game
    advice = yield from thinking_over(game)
    exchange = yield from at_hand(*names_for(game.deal))
    if exchange.panel_args != args:
        return  # the player has moved on
    why = explained(game, move := advice[0].move, advice)
    why = why if move.kind == "place" else f"{move_made(game, move)} {why}"
    after = with_card_turned(game.play(move))
    _show(exchange, Replay(after, replay.step + 1, is_coach=True), why)
    if exchange.state.beat:
        exchange.state.beat = None
        _keep_playing(exchange)
