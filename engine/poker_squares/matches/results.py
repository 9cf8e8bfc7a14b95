"""What `compete` returns: a row for each game, and a summary that draws itself in a notebook."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from poker_squares.matches.arena.display import bot_rows, difference_rows, forfeit_lines, tables
from poker_squares.matches.arena.results import tally
from poker_squares.matches.match import Match

_BARS = 16
_UNENFORCED = (
    "Played in this process: a bot that never answers, crashes Python or uses up its memory cannot"
    " be stopped here, and a clock is checked only when a move comes back."
)


class Results:
    """The games of some bots on the same deals."""

    def __init__(self, bots: Sequence[str], matches: Sequence[Match]) -> None:
        self._matches = matches
        self._standings, self._differences = tally(bots, matches)
        self._games = len(self._matches) // len(self._standings)
        self.rows: list[dict[str, object]] = [
            {
                "bot": match.bot,
                "rules": str(match.rules),
                "deal": match.deal,
                "total": match.total,
                "moves": match.moves,
                "forfeit": match.cause or None,
            }
            for match in matches
        ]
        """One for each game, ready for `pandas.DataFrame`. `forfeit` is the cause, or None."""
        self.means: dict[str, float] = {one.bot: one.raw.mean for one in self._standings}
        """Each bot's mean total, with its forfeits counted."""

    def __repr__(self) -> str:
        summary = tables(
            self._standings, self._differences, self._matches[0].rules.mark, self._games
        )
        return "\n\n".join([self._title(), summary, *self._traces(), _UNENFORCED])

    def _repr_html_(self) -> str:
        head, *rows = bot_rows(self._standings, self._matches[0].rules.mark)
        totals = [match.total for match in self._matches]
        low, high = min(totals), max(totals)
        drawn = [[*map(escape, head), f"totals, {low} to {high}"]] + [
            [*map(escape, row), self._histogram(one.bot, low, high)]
            for row, one in zip(rows, self._standings, strict=True)
        ]
        pairs = [[*map(escape, row)] for row in difference_rows(self._differences, self._games)]
        faults = [*filter(None, map(forfeit_lines, self._standings)), *self._traces()]
        return "".join(
            [
                f"<div><p><strong>{escape(self._title())}</strong></p>",
                *(_table(table) for table in (drawn, pairs) if table),
                *(f"<pre>{escape(text)}</pre>" for text in faults),
                f"<p><small>{_UNENFORCED}</small></p></div>",
            ]
        )

    def _title(self) -> str:
        first, last = self._matches[0], self._matches[-1]
        return f"{first.rules.title}, deals {first.deal} to {last.deal}"

    def _traces(self) -> list[str]:
        first = {match.bot: match for match in reversed(self._matches) if match.trace}
        return [f"{bot} failed on deal {m.deal}:\n{m.trace.rstrip()}" for bot, m in first.items()]

    def _histogram(self, bot: str, low: int, high: int) -> str:
        width = (high - low) // _BARS + 1  # whole points, so that no bar holds more totals
        counts = Counter((m.total - low) // width for m in self._matches if m.bot == bot)
        heights = {bar: max(1, 24 * count // max(counts.values())) for bar, count in counts.items()}
        bars = "".join(
            f'<rect x="{9 * bar}" y="{24 - height}" width="8" height="{height}"/>'
            for bar, height in sorted(heights.items())
        )
        return f'<svg width="{9 * _BARS}" height="24" fill="#2e8b57" role="img">{bars}</svg>'


def _table(rows: list[list[str]]) -> str:
    head, *body = rows
    cells = ["".join(f"<th>{text}</th>" for text in head)]
    cells += ["".join(f"<td>{text}</td>" for text in row) for row in body]
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"
