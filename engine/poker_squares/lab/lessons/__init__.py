"""The lessons. Each one's code is a diff, from the bot that a student is given to a solution."""

from pathlib import Path
from typing import NamedTuple

from poker_squares.core.rules import RULES
from poker_squares.lab.run import Run
from poker_squares.text.messages import N_

LESSON_RULES = RULES["box"]


class LabLesson(NamedTuple):
    id: str
    title: str
    idea: str
    task: str
    target: int
    """The mean score to reach. `python3 build.py bench lab` measures the solution's."""
    games: int

    def lines(self, signs: str) -> list[tuple[str, str]]:
        """The sign and the code of each of the diff's lines that has one of these signs."""
        diff = Path(__file__).with_name(f"{self.id}.diff").read_text(encoding="utf-8")
        lines = ((line[:1] or " ", f"{line[1:]}\n") for line in diff.splitlines())
        return [(sign, code) for sign, code in lines if sign in signs]

    @property
    def start(self) -> str:
        return "".join(code for _, code in self.lines(" -"))

    @property
    def solution(self) -> str:
        return "".join(code for _, code in self.lines(" +"))

    def is_judged_by(self, run: Run) -> bool:
        return run.rules == LESSON_RULES and len(run.deals) >= self.games

    def is_passed_by(self, run: Run) -> bool:
        if not (run.ending == "done" and self.is_judged_by(run)):
            return False
        return round(sum(run.totals(0)) / len(run.games), 1) >= self.target  # as it is shown


_ALL = (
    LabLesson(
        "pairs",
        N_("Pairs"),
        N_(
            "A bot is a function called `play`. It is given the turn, and returns the cell for the"
            " card. Each row and column then scores as a poker hand. Press Run to see this bot"
            " play."
        ),
        N_(
            "It looks for cards of the same rank, but only along the row. Make it look down the"
            " column too: `grid[n, cell.column]` is the card in row `n`."
        ),
        target=20,
        games=100,
    ),
    LabLesson(
        "greedy",
        N_("Greedy"),
        N_(
            "A greedy bot takes whatever gains most right now. This one asks what each line is"
            " worth with the card and without it, and takes the cell with the largest gain."
        ),
        N_(
            "Write `worth`, so that it returns the points of the hand that `cards` make. Those are"
            " `rules.points[ps.hand(cards)]`. An empty line has no hand, and is worth 0."
        ),
        target=27,
        games=100,
    ),
    LabLesson(
        "prospects",
        N_("Prospects"),
        N_(
            "Four cards of a straight score nothing, so a greedy bot spoils them for a pair. A"
            " line is also worth what it may still become."
        ),
        N_(
            "A line with no pair may become a straight if its highest and lowest ranks are at most"
            " 4 apart. Give it a `hope` of 0.5 for one card, 1 for two, 2 for three and 4 for four."
            " Then add a point or two for a pair in a line of at most two ranks, which may become a"
            " full house. Leave out flushes, which pay too little."
        ),
        target=36,
        games=100,
    ),
    LabLesson(
        "monte-carlo",
        N_("Monte Carlo"),
        N_(
            "This bot needs to know nothing about poker. It can try a move, play the rest of the"
            " game at random, and see what it scores. One such game is mostly luck, but many"
            " together show which move is best."
        ),
        N_(
            "`turn.play(move).play_out()` is the total of one random game. Make `worth` add up"
            " `TRIES` of them. More tries play better, and take longer."
        ),
        target=28,
        games=10,
    ),
    LabLesson(
        "learning",
        N_("A learned table"),
        N_(
            "In Prospects you guessed what a line is worth. This bot keeps those values in a table,"
            " and practises alone before the race to learn them. A line is worth what it is worth"
            " one card later, on average."
        ),
        N_(
            "In `practise`, move `table[before]` a small step towards `after`: add `RATE` times"
            " their difference, which is negative if `after` is less. Once it passes, see whether"
            " another `shape` does better."
        ),
        target=33,
        games=100,
    ),
)
LESSONS = {lesson.id: lesson for lesson in _ALL}
FIRST_LESSON = _ALL[0]


def lesson_after(lesson: LabLesson) -> LabLesson | None:
    return next(iter(_ALL[_ALL.index(lesson) + 1 :]), None)
