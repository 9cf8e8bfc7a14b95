"""A student's page of feedback. It tells nothing of any classmate."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from poker_squares.core.game import Game
from poker_squares.core.hands import Hand
from poker_squares.core.moves import Move
from poker_squares.links import Link
from poker_squares.marking.exam import Exam
from poker_squares.marking.marks import COACH, RANDOM, Result, Scale
from poker_squares.marking.markup import (
    Html,
    card_text,
    document,
    grid_picture,
    row,
    table,
    tag,
)
from poker_squares.matches.faults import printable
from poker_squares.matches.match import BEFORE_PLAY, Match, Mistake
from poker_squares.matches.players import LEVELS
from poker_squares.opponents import OPPONENTS

MAX_PRINTED = 50_000
_MISTAKES = 3
_GAME_FILE = "poker-squares.html"
_TITLES = {
    RANDOM: "Random play",
    **{name: f"{one.name}, level {one.level}" for name, one in zip(LEVELS, OPPONENTS, strict=True)},
    COACH: "The coach",
}


class Feedback(NamedTuple):
    exam: Exam
    scale: Scale
    result: Result
    rounds: list[list[Match]]
    site: str
    """The address of the game, with which replay links begin."""

    def page(self) -> bytes:
        student, mark = self.result.student, self.result.mark
        header = tag(
            "header",
            tag("div", tag("h1", student), tag("p", f"Poker Squares: {played_words(self.exam)}")),
            "" if mark is None else tag("p.mark", tag("strong", f"{mark:g}"), " out of 100"),
        )
        parts = {
            "How your bot did": self._means(),
            "Forfeits": self._forfeits(),
            "Its costliest moves": self._mistakes(),
            "What it printed": self._printed(),
            "Every game": self._games(),
            "The points": iter([points_table(self.exam)]),
        }
        filled = {title: [*part] for title, part in parts.items()}
        sections = (
            tag("section", tag("h2", title), *part) for title, part in filled.items() if part
        )
        return document(f"{student}: Poker Squares feedback", header, *sections)

    def _means(self) -> Iterator[Html]:
        yield tag(
            "p",
            "These are mean scores on the same deals. Under each point system, random play counts"
            " 0 and the coach 100. Your mark is the mean of where your bot stands between them.",
        )
        bots = [(_TITLES[name], means, "") for name, means in reversed(self.scale.means.items())]
        bots.append(("Your bot", self.result.means, ".own"))
        bots.sort(key=lambda bot: -(self.scale.mark(bot[1]) or 0))
        rows = [
            row(title, [_gauge(self.scale.mark(means)), *(f"{n:.2f}" for n in means)], kind)
            for title, means, kind in bots
        ]
        marks = self.scale.round_marks(self.result.means)
        rows.append(
            row("Your mark in each", ["", *("–" if n is None else f"{n:.1f}" for n in marks)])
        )
        yield table(["", "mark", *(one.name for one in self.exam.rounds)], rows)
        if None in marks:
            yield tag("p.note", "A system in which the coach did not beat random play is left out.")

    def _forfeits(self) -> Iterator[Html]:
        alike: defaultdict[tuple[str, str], list[tuple[str, Match]]] = defaultdict(list)
        traces: dict[str, str] = {}  # A bot that cannot load has one only in its first game.
        for name, match in self._named_games():
            if match.forfeit:
                cause = match.forfeit.partition(": ")[2]
                traces[cause] = match.trace or traces.get(cause, "")
                alike[cause, traces[cause]].append((name, match))
        if alike:
            lost = f"Your bot forfeited {self.result.forfeits} of its games."
            yield tag("p", f"{lost} A forfeit scores the lowest hand's points for every line.")
        for (cause, trace), games in alike.items():
            yield tag("h3.fault", cause[:1].upper() + cause[1:])
            if trace:
                yield tag("pre", trace)
            links = (
                self._link(match, f"{name}, {match.forfeit.partition(':')[0]}")
                for name, match in games
            )
            summary = tag("summary", f"In {len(games)} game{'s' * (len(games) > 1)}")
            yield tag("details", summary, tag("p.games", *links))

    def _mistakes(self) -> Iterator[Html]:
        # A cost is weighed by the gap between random play and the coach, as the mark is.
        found = [
            ((nth, -mistake.cost / gap), one.name, match, mistake)
            for one, matches, gap in zip(
                self.exam.rounds, self.rounds, self.scale.gaps(), strict=True
            )
            for match in matches
            for nth, mistake in enumerate(match.mistakes)
            if gap > 0
        ]
        # Each game's worst comes first, since its others are often the same oversight.
        if worst := sorted(found, key=lambda one: one[0])[:_MISTAKES]:
            yield tag("p", "A move's cost is the points that the coach expects it to lose.")
            yield tag("div.figures", *(self._mistake(*one[1:]) for one in worst))

    def _mistake(self, system: str, match: Match, mistake: Mistake) -> Html:
        game = Game(match.rules, match.deal, mistake.before)
        move, best = Move(mistake.move), Move(mistake.best)
        marked = (
            (best.target, ("best", f"coach {best.target}")),
            (move.target, ("played", f"yours {move.target}")),
        )
        caption = tag(
            "figcaption",
            tag("strong", f"Cost {mistake.cost:.1f}, with the {system} points. "),
            f"Your bot chose to {_deed(game, move)}. The coach would {_deed(game, best)}. ",
            self._link(match, "Replay"),
        )
        notes = {cell: note for cell, note in marked if cell}
        return tag("figure", grid_picture(game.grid, notes), caption)

    def _printed(self) -> Iterator[Html]:
        games, room = [], MAX_PRINTED
        for name, match in self._named_games():
            text = "".join(
                f"\n— move {move + 1} —\n{said.rstrip()}" if move != BEFORE_PLAY else said
                for move, said in sorted(match.printed.items())
            )
            if text and room > 0:
                games += [tag("h3", name), tag("pre", printable(text).lstrip("\n"))]
            room -= len(text)
        yield from games[:2]
        if games[2:]:
            yield tag("details", tag("summary", "In later games"), *games[2:])
        if room < 0:
            yield tag("p.note", f"Games are left out once {MAX_PRINTED:,} characters are shown.")

    def _games(self) -> Iterator[Html]:
        how = (
            f"Save the game's file, {_GAME_FILE}, beside this page, or paste a link into the game."
        )
        yield tag("p", "Each score is a link to that game's replay. ", "" if self.site else how)
        for one, matches in zip(self.exam.rounds, self.rounds, strict=True):
            links = (self._link(m, "forfeit" if m.forfeit else str(m.total)) for m in matches)
            yield tag("h3", one.name)
            yield tag("p.games", *links)

    def _named_games(self) -> Iterator[tuple[str, Match]]:
        for one, matches in zip(self.exam.rounds, self.rounds, strict=True):
            yield from ((f"{one.name}, game {n}", match) for n, match in enumerate(matches, 1))

    def _link(self, match: Match, text: str) -> Html:
        link = Link(match.rules, match.deal, match.moves, name=self.result.student)
        address = f"{self.site.partition('#')[0] or _GAME_FILE}#{link}"
        return tag("a.fault" if match.forfeit else "a", text, href=address)


def played_words(exam: Exam) -> str:
    games, systems = exam.games, len(exam.rounds)
    under = f"each of {systems} point systems" if systems > 1 else "one point system"
    return f"{games} game{'s' * (games > 1)} under {under}"


def points_table(exam: Exam) -> Html:
    rows = (row(hand, (one.rules.points[hand] for one in exam.rounds)) for hand in Hand)
    return table(["", *(one.name for one in exam.rounds)], rows)


def _gauge(mark: float | None) -> object:
    if mark is None:
        return "–"
    return tag("span", f"{mark:.1f} ", tag("meter", max="100", value=str(mark)))


def _deed(game: Game, move: Move) -> str:
    """Say what a move does, in words that follow "to"."""
    pile = move.reserve or 0
    card = game.reserves[pile][-1] if move.kind == "take" else game.card
    assert card
    if move.kind == "discard":
        return f"discard {card_text(card)}"
    return f"put {card_text(card)} on {move.target or f'reserve {pile + 1}'}"
