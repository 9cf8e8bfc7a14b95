"""A run as text: its progress, its tracebacks and its tables of results."""

import sys
from collections.abc import Iterable, Iterator
from datetime import timedelta
from time import monotonic
from typing import TypeVar

from poker_squares.matches.arena.results import Difference, Estimate, Standing, is_real
from poker_squares.matches.match import Match

T = TypeVar("T")
Row = tuple[str, ...]

_BAR = 30
_FORFEITS_SHOWN = 5


def with_progress(games: Iterable[T], count: int, what: str = "games") -> Iterator[T]:
    """Pass the games on, with a bar on standard error. A log gets a line for each tenth."""
    in_place, start = sys.stderr.isatty(), monotonic()

    def show(done: int) -> None:
        text = f"[{'#' * (_BAR * done // count):<{_BAR}}] {done}/{count} {what}"
        if 0 < done < count:
            left = timedelta(seconds=round((monotonic() - start) * (count - done) / done))
            text += f", {left} left"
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


def tables(
    standings: list[Standing], differences: list[Difference], mark: int | None, games: int
) -> str:
    parts = [*map(table, (bot_rows(standings, mark), difference_rows(differences, games)))]
    return "\n\n".join(filter(None, [*parts, *map(forfeit_lines, standings)]))


def bot_rows(standings: list[Standing], mark: int | None) -> list[Row]:
    """Return a row of headings, and a row of figures for each bot."""
    head = ("bot", "mean", "without luck", f"{mark} or more", "ms a move", "forfeits")
    rows = [
        (
            str(standing.bot),
            _estimate(standing.raw),
            _estimate(standing.adjusted),
            "" if mark is None else f"{standing.win_rate:.1%}",
            f"{1000 * standing.seconds_per_move:.1f}",
            str(len(standing.forfeits)),
        )
        for standing in standings
    ]
    return _without_empty_columns([head, *rows])


def difference_rows(differences: list[Difference], games: int) -> list[Row]:
    """Return a row of headings and one for each pair of bots, or nothing if there is no pair."""
    rows = [
        (
            f"{pair.bot} - {pair.against}",
            _estimate(pair.raw, "+"),
            _estimate(pair.adjusted, "+"),
            _better(pair, games),
        )
        for pair in differences
    ]
    return _without_empty_columns([("difference", "mean", "without luck", "really better"), *rows])


def _better(pair: Difference, games: int) -> str:
    gap = pair.adjusted or pair.raw
    if not is_real(gap, games):
        return "could be luck"
    return pair.bot if gap.mean > 0 else pair.against


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    return [*zip(*columns, strict=True)]


def _estimate(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return ""
    error = "" if estimate.error is None else f" ± {estimate.error:.2f}"
    return f"{estimate.mean:{sign}.2f}{error}"


def table(rows: Iterable[Row]) -> str:
    """Line up columns of text: the first to the left, and the others to the right."""
    columns = [
        [text.rjust(width) if number else text.ljust(width) for text in column]
        for number, column in enumerate(zip(*rows, strict=True))
        for width in [max(map(len, column))]
    ]
    return "\n".join("   ".join(row) for row in zip(*columns, strict=True))


def forfeit_lines(standing: Standing) -> str:
    lines = [
        f"{standing.bot} forfeited deal {forfeit.deal} at {forfeit.cause}"
        for forfeit in standing.forfeits[:_FORFEITS_SHOWN]
    ]
    if more := len(standing.forfeits) - len(lines):
        lines.append(f"and {more} more")
    return "\n".join(lines)
