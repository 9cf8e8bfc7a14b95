"""A run as a terminal shows it."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

from poker_squares.bots.arena.match import Match
from poker_squares.bots.arena.results import Difference, Estimate, Standing

T = TypeVar("T")

_BAR = 30
_FORFEITS_SHOWN = 5


def with_progress(games: Iterable[T], count: int) -> Iterator[T]:
    """Pass the games on, with a bar on standard error. A log gets a line for each tenth."""
    in_place, start = sys.stderr.isatty(), monotonic()

    def show(done: int) -> None:
        text = f"[{'#' * (_BAR * done // count):<{_BAR}}] {done}/{count} games"
        if 0 < done < count:
            minutes, seconds = divmod(round((monotonic() - start) * (count - done) / done), 60)
            text += f", {minutes}:{seconds:02} left"
        print(f"\r{text:<72}" if in_place else f"{text}\n", end="", file=sys.stderr, flush=True)

    try:
        if in_place:
            show(0)
        for done, game in enumerate(games, 1):
            if in_place or 10 * done // count > 10 * (done - 1) // count:
                show(done)
            yield game
    finally:
        if in_place:
            print(f"\r{'':<72}\r", end="", file=sys.stderr)


def with_traces(matches: Iterable[Match]) -> Iterator[Match]:
    """Pass the matches on, with each bot's first traceback on standard error."""
    shown = set()
    for match in matches:
        if match.trace and match.bot not in shown:
            shown.add(match.bot)
            print(f"\n{match.bot} failed on deal {match.deal}:\n{match.trace}", file=sys.stderr)
        yield match


def tables(standings: list[Standing], differences: list[Difference], mark: int | None) -> str:
    bots = [("bot", "mean", "without luck", f"{mark} or more", "ms a move", "forfeits")] + [
        (
            standing.bot,
            _estimate(standing.raw),
            _estimate(standing.adjusted),
            "" if mark is None else f"{standing.win_rate:.1%}",
            f"{1000 * standing.seconds_per_move:.1f}",
            str(len(standing.forfeits)),
        )
        for standing in standings
    ]
    pairs = [("difference", "mean", "without luck")] + [
        (f"{pair.bot} - {pair.against}", _estimate(pair.raw, "+"), _estimate(pair.adjusted, "+"))
        for pair in differences
    ]
    parts = [table(bots), table(pairs) if differences else "", *map(forfeit_lines, standings)]
    return "\n\n".join(filter(None, parts))


def _estimate(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return ""
    error = "" if estimate.error is None else f" ± {estimate.error:.2f}"
    return f"{estimate.mean:{sign}.2f}{error}"


def table(rows: Iterable[tuple[str, ...]]) -> str:
    columns = [
        [text.rjust(width) if number else text.ljust(width) for text in column]
        for number, column in enumerate(zip(*rows, strict=True))
        for width in [max(map(len, column))]
        if any(column[1:])  # a figure that this run does not have
    ]
    return "\n".join("   ".join(row) for row in zip(*columns, strict=True))


def forfeit_lines(standing: Standing) -> str:
    lines = [
        f"{standing.bot} forfeited deal {forfeit.deal} at {forfeit.cause}"
        for forfeit in standing.forfeits[:_FORFEITS_SHOWN]
    ]
    if more := len(standing.forfeits) - len(lines):
        lines.append(f"and {more} more, which --json lists")
    return "\n".join(lines)
