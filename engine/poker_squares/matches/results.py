"""What `compete` returns: a row for each game, and a summary that draws itself in a notebook."""

from collections.abc import Sequence

from poker_squares.markup import Child, Element, as_html, el
from poker_squares.matches.arena.display import bot_rows, difference_rows, forfeit_lines, tables
from poker_squares.matches.arena.results import tally
from poker_squares.matches.match import Match
from poker_squares.records.statistics import spread
from poker_squares.ui.charts import Frame, histogram
from poker_squares.ui.elements import data_table, para

_SMALL = Frame(144, 24, 0, 144, 0, 24)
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
        self.means: dict[str, float] = {
            standing.bot: standing.raw.mean for standing in self._standings
        }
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
        drawn: list[list[Child]] = [
            [*row, self._histogram(standing.bot, low, high)]
            for row, standing in zip(rows, self._standings, strict=True)
        ]
        pairs = difference_rows(self._differences, self._games)
        faults = [*filter(None, map(forfeit_lines, self._standings)), *self._traces()]
        parts = [
            para(el("strong", {}, self._title())),
            data_table([*head, f"totals, {low} to {high}"], drawn),
            data_table(pairs[0], pairs[1:]) if pairs else None,
            *(el("pre", {}, text) for text in faults),
            para(el("small", {}, _UNENFORCED)),
        ]
        return as_html(el("div", {}, *parts))

    def _title(self) -> str:
        first, last = self._matches[0], self._matches[-1]
        return f"{first.rules.title}, deals {first.deal} to {last.deal}"

    def _traces(self) -> list[str]:
        first = {match.bot: match for match in reversed(self._matches) if match.trace}
        return [f"{bot} failed on deal {m.deal}:\n{m.trace.rstrip()}" for bot, m in first.items()]

    def _histogram(self, bot: str, low: int, high: int) -> Element:
        bars = spread([match.total for match in self._matches if match.bot == bot], low, high)
        look = {"width": _SMALL.width, "height": _SMALL.height, "fill": "#2e8b57"}
        return histogram(bars, frame=_SMALL, more=look)
