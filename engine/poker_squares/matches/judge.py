"""The coach's view of a bot's game: its luck, its costliest moves, and its signs of habits.

That is worked out in a process of its own, so that it holds up no referee's clock.
"""

import json
from typing import Any

from poker_squares.core.game import Game, replayed
from poker_squares.core.moves import FLIP, read_moves
from poker_squares.errors import PokerSquaresError
from poker_squares.matches.bot_side.child import sayer, serve
from poker_squares.matches.hosts import Ended
from poker_squares.matches.hosts.process import Process, python
from poker_squares.matches.match import Match, Mistake
from poker_squares.steps import finish

_KEPT = 3


class Judge:
    """Its process starts when first needed, and never runs a bot."""

    def __init__(self) -> None:
        self._process: Process | None = None

    def take_out_luck(self, match: Match) -> None:
        match.adjusted = match.total - self._ask("luck", match)

    def review(self, match: Match) -> None:
        mistakes, match.choices, match.coachs_choices = self._ask("review", match)
        match.mistakes = [Mistake(*mistake) for mistake in mistakes]

    def gather_evidence(self, match: Match) -> None:
        if not (match.forfeit or match.rules.cards_move):
            match.evidence = self._ask("evidence", match)

    def close(self) -> None:
        if self._process:
            self._process.end()

    def _ask(self, what: str, match: Match) -> Any:
        process = self._process = self._process or python("judge")
        process.send(
            json.dumps([what, str(match.rules), match.deal, match.moves, match.terms.untidy])
        )
        said = ""
        try:
            while True:
                match json.loads(process.receive(1) or "null"):
                    case ["done", answer]:
                        return answer
                    case ["print", text]:
                        said += text
        except Ended as how:
            raise PokerSquaresError(f"the coach {how}\n{said}".strip()) from None


def main() -> None:
    from poker_squares.coach.luck import luck  # here, since only this process needs the coach
    from poker_squares.teaching.habits import evidence

    def answer(order: str) -> str:
        what, rules, deal, moves, untidy = json.loads(order)
        game = Game(rules, deal, moves)
        if what == "evidence":
            return json.dumps(["done", finish(evidence(game))])
        return json.dumps(["done", luck(game, untidy) if what == "luck" else review(game)])

    serve(answer, sayer())


def review(game: Game) -> tuple[list[Mistake], int, int]:
    """Return the worst few moves, the number of telling choices, and how many were the coach's.

    A choice is telling if the coach finds at most a quarter of the moves best.
    """
    found, choices, agreed, now = [], 0, 0, replayed(game, [])
    for move in [] if game.rules.cards_move else read_moves(game.moves):
        if move is not FLIP:
            advice = now.advise()
            played = next(choice for choice in advice if choice.move is move)
            if (cost := advice[0].expected - played.expected) > 0:
                found.append(Mistake(cost, now.moves, str(move), str(advice[0].move)))
            if advice[len(advice) // 4].expected < advice[0].expected:
                choices, agreed = choices + 1, agreed + (cost == 0)
        now = now.play(move)
    return sorted(found, reverse=True)[:_KEPT], choices, agreed
