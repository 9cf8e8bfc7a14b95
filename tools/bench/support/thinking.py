"""What the coach's benchmark runs in Chromium: one move under a stopwatch."""

from time import perf_counter

from poker_squares import Game
from poker_squares.coach import thinking_over


def think(
    rules: str, deal: int, moves: str, effort: str, goal: str
) -> tuple[str, float, float | None, list[float]]:
    """The best move, its expected total and chance, and the seconds from each yield to the next."""
    game = Game(rules, deal, moves)
    work = thinking_over(game, effort, goal)
    slices: list[float] = []
    while True:
        start = perf_counter()
        try:
            next(work)
        except StopIteration as done:
            slices.append(perf_counter() - start)
            best = done.value[0]
            return str(best.move), best.expected, best.win_chance, slices
        slices.append(perf_counter() - start)
