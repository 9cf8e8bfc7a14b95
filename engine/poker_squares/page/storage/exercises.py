"""The positions that the player can practise on, and what is stored of their attempts."""

from typing import NamedTuple

from poker_squares.core.game import Game, after_decisions, with_card_turned
from poker_squares.page.exchange import Errand, at_hand
from poker_squares.page.storage import history
from poker_squares.page.storage.access import PRACTICE, NotStoredError, Shelf, names_for
from poker_squares.records.attempts import Attempt, due

MISTAKES = "mistakes"
"""The course of the player's own mistakes. The others are the levels of the puzzles."""


class Course(NamedTuple):
    size: int
    solved: int
    due: list[str]


class Exercise(NamedTuple):
    game: Game
    """At the position, with the card face up."""
    answers: tuple[str, ...] = ()
    """A puzzle's. For a mistake, the coach is asked."""


def attempts(shelf: Shelf) -> dict[str, Attempt]:
    texts = shelf.load(PRACTICE).items()
    return {k.removeprefix(PRACTICE): one for k, text in texts if (one := Attempt.from_text(text))}


def course(name: str) -> Errand[Course]:
    if name == MISTAKES:
        games = (yield from history.outcomes()).games
        newest_first = sorted(games.items(), key=lambda game: -game[1].started)
        # Named by the game's deal and start, which are the same on every device.
        ids = [
            f"{key.split('/')[1]}-{one.started}-{n}"
            for key, one in newest_first
            for n in one.mistakes
        ]
    else:
        from poker_squares.teaching.puzzles import puzzles

        ids = [puzzle.id for puzzle in puzzles() if puzzle.level == name]
    exchange = yield from at_hand(PRACTICE)
    made = attempts(exchange.shelf)
    solved = sum(id in made and made[id].solved for id in ids)
    return Course(len(ids), solved, due(ids, made, exchange.now))


def exercise(id: str) -> Errand[Exercise]:
    if "-" in id:
        deal, started, number = map(int, id.split("-"))
        shelf = (yield from at_hand(*names_for(deal))).shelf
        for record in shelf.games_on(deal).values():
            if record.started == started and record.review and number in record.review.mistakes:
                return Exercise(with_card_turned(after_decisions(record.game, number)))
    else:
        from poker_squares.teaching.puzzles import puzzles

        for puzzle in puzzles():
            if puzzle.id == id:
                return Exercise(
                    Game(puzzle.rules, 1, grid=puzzle.grid, card=puzzle.card), puzzle.answers
                )
    raise NotStoredError
