"""A student's page of feedback. It tells nothing of any classmate."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from poker_squares.core.game import Game, card_of
from poker_squares.core.hands import Hand
from poker_squares.core.moves import Move, read_moves
from poker_squares.core.names import any_card
from poker_squares.core.notation.pictures import grid_picture
from poker_squares.links import Link
from poker_squares.marking.exam import Exam
from poker_squares.marking.marks import COACH, RANDOM, Figures, Scale
from poker_squares.marking.markup import document, wide_table
from poker_squares.markup import Child, Element, el, row
from poker_squares.matches.forfeits import printable
from poker_squares.matches.match import BEFORE_PLAY, Match, Mistake
from poker_squares.matches.players import LEVELS
from poker_squares.opponents import OPPONENTS
from poker_squares.teaching.habits import VERSION, weigh
from poker_squares.teaching.reasons import explain
from poker_squares.ui.elements import heading, para

MAX_PRINTED = 50_000
_MISTAKES = 3
_BEST, _PLAYED = "#1f8563", "#9c2016"
_CAUSES, _GAMES_NAMED = 10, 20
_TITLES = {
    RANDOM: "Random play",
    **{name: f"{who.name}, level {who.level}" for name, who in zip(LEVELS, OPPONENTS, strict=True)},
    COACH: "The coach",
}


class Feedback(NamedTuple):
    exam: Exam
    scale: Scale
    result: Figures
    rounds: list[list[Match]]
    site: str
    """The address of the game, with which replay links begin."""

    def page(self) -> bytes:
        student, mark = self.result.student, self.result.mark
        error = f" ± {self.result.error.whole:g}" if self.result.error else ""
        played = f"Poker Squares: {played_words(self.exam, self.result.games)}"
        shown = (
            None
            if mark is None
            else para(el("strong", {}, f"{mark:g}"), error, " out of 100", look="mark")
        )
        parts = {
            "How your bot did": self._means(),
            "Forfeits": self._forfeits(),
            "Its habit": self._habit(),
            "Its costliest moves": self._mistakes(),
            "What it printed": self._printed(),
            "Its games": self._games(),
            "The points": iter([points_table(self.exam)]),
        }
        filled = {title: [*part] for title, part in parts.items()}
        sections = (
            el("section", {}, el("h2", {}, title), *part) for title, part in filled.items() if part
        )
        return document(
            f"{student}: Poker Squares feedback", student, played, *sections, mark=shown
        )

    def _means(self) -> Iterator[Element]:
        yield para(
            "These are mean scores on the same deals. Under each point system, random play counts"
            " 0 and the coach 100. Your mark is the mean of where your bot stands between them.",
        )
        bots = [(_TITLES[name], means, "") for name, means in reversed(self.scale.means.items())]
        bots.append(("Your bot", self.result.means, "own"))
        bots.sort(key=lambda bot: -(self.scale.mark(bot[1]) or 0))
        rows = [
            row(
                title,
                [_gauge(self.scale.mark(means)), *(f"{n:.2f}" for n in means)],
                {"class": look or None},
            )
            for title, means, look in bots
        ]
        marks = self.scale.round_marks(self.result.means)
        rows.append(
            row("Your mark in each", ["", *("–" if n is None else f"{n:.1f}" for n in marks)])
        )
        yield wide_table(["", "mark", *(system.name for system in self.exam.rounds)], rows)
        if None in marks:
            yield el(
                "p",
                {"class": "note"},
                "A system in which the coach did not beat random play is left out.",
            )
        if error := self.result.error:
            words = "The figure after ± is the mark's standard error. Luck seldom moves a mark by"
            words += " more than twice that."
            if error.systems is None:
                words += " It holds for these points, which were drawn at random."
            elif any(system.is_drawn for system in self.exam.rounds):
                words += (
                    f" The point systems that were drawn account for ± {error.systems:g} of it."
                )
            yield el("p", {"class": "note"}, words)

    def _forfeits(self) -> Iterator[Element]:
        alike: defaultdict[tuple[str, str], list[tuple[str, Match]]] = defaultdict(list)
        traces: dict[str, str] = {}  # A bot that cannot load has one only in its first game.
        for name, match in self._named_games():
            if match.forfeit:
                cause = match.forfeit.words(match.bot)
                traces[cause] = match.trace or traces.get(cause, "")
                alike[cause, traces[cause]].append((name, match))
        if alike:
            lost = f"Your bot forfeited {self.result.forfeits} of its games."
            yield para(f"{lost} A forfeit scores the lowest hand's points for every line.")
        for (cause, trace), games in [*alike.items()][:_CAUSES]:
            yield el("h3", {"class": "fault"}, cause[:1].upper() + cause[1:])
            if trace:
                yield el("pre", {}, trace)
            name, first = games[0]
            if first.forfeit and not first.forfeit.ends_play:
                held = f", with {any_card([card])} to place" if (card := first.game.card) else ""
                caption = el("figcaption", {}, f"Under {name}{held}.")
                yield el("figure", {"class": "game"}, grid_picture(first.game.grid), caption)
            links = (
                self._link(match, f"{name}, {match.cause.partition(':')[0]}")
                for name, match in games[:_GAMES_NAMED]
            )
            summary = el("summary", {}, f"In {len(games)} game{'s' * (len(games) > 1)}")
            yield el("details", {}, summary, el("p", {"class": "games"}, *links))

    def _habit(self) -> Iterator[Element]:
        found = []
        for system, matches, gap in zip(
            self.exam.rounds, self.rounds, self.scale.gaps, strict=True
        ):
            seen = [m.evidence for m in matches if m.evidence and m.evidence["version"] == VERSION]
            if seen and gap > 0:
                found += [
                    (habit.cost / gap, system.name, habit) for habit in weigh(seen, system.rules)
                ]
        if found:
            _share, name, habit = max(found, key=lambda costly: costly[0])
            title = el("strong", {}, f"{habit.name}, with the {name} points. ")
            yield el("p", {"data-habit": habit.id}, title, habit.headline(of_bot=True))
            yield para(habit.cure)

    def _mistakes(self) -> Iterator[Element]:
        # A cost is weighed by the gap between random play and the coach, as the mark is.
        found = [
            ((nth, -mistake.cost / gap), system.name, match, mistake)
            for system, matches, gap in zip(
                self.exam.rounds, self.rounds, self.scale.gaps, strict=True
            )
            for match in matches
            for nth, mistake in enumerate(match.mistakes)
            if gap > 0
        ]
        # Each game's worst comes first, since its others are often the same oversight.
        if worst := sorted(found, key=lambda costly: costly[0])[:_MISTAKES]:
            yield para("A move's cost is the points that the coach expects it to lose.")
            yield el("div", {"class": "figures"}, *(self._mistake(*costly[1:]) for costly in worst))

    def _mistake(self, system: str, match: Match, mistake: Mistake) -> Element:
        game = Game(match.rules, match.deal, mistake.before)
        move, best = Move(mistake.move), Move(mistake.best)
        marked = (best.target, "coach", _BEST), (move.target, "yours", _PLAYED)
        notes = {cell: word for cell, word, _fill in marked if cell}
        fills = {cell: fill for cell, _word, fill in marked if cell}
        caption = el(
            "figcaption",
            {},
            el("strong", {}, f"Cost {mistake.cost:.1f}, with the {system} points. "),
            f"Your bot chose to {_deed(game, move)}. The coach would {_deed(game, best)}. ",
            explain(game, move, game.as_turn().advise()).text,
            *((" ", self._link(match, "Replay")) if self.site else ()),
        )
        return el("figure", {}, grid_picture(game.grid, notes, fills), caption)

    def _printed(self) -> Iterator[Element]:
        games, room = [], MAX_PRINTED
        for name, match in self._named_games():
            text = "".join(
                f"\n— move {move + 1} —\n{said.rstrip()}" if move != BEFORE_PLAY else said
                for move, said in sorted(match.printed.items())
            )
            if text and room > 0:
                games += [heading(name), el("pre", {}, printable(text).lstrip("\n"))]
            room -= len(text)
        yield from games[:2]
        if games[2:]:
            yield el("details", {}, el("summary", {}, "In later games"), *games[2:])
        if room < 0:
            yield el(
                "p",
                {"class": "note"},
                f"Games are left out once {MAX_PRINTED:,} characters are shown.",
            )

    def _games(self) -> Iterator[Element]:
        linked = " Each score is a link to its replay." if self.site else ""
        yield para(f"The small number on a card tells when it was placed.{linked}")
        for system, matches in zip(self.exam.rounds, self.rounds, strict=True):
            ranked = sorted((m for m in matches if not m.forfeit), key=lambda m: -m.total)
            places = {len(ranked) // 2: "A middling game", len(ranked) - 1: "Its worst game"}
            shown = sorted((places | {0: "Its best game"}).items()) if ranked else []
            links = (self._link(m, "forfeit" if m.forfeit else str(m.total)) for m in matches)
            yield heading(system.name)
            yield el(
                "div", {"class": "figures"}, *(_game_figure(title, ranked[n]) for n, title in shown)
            )
            yield el(
                "details", {}, el("summary", {}, "Every score"), el("p", {"class": "games"}, *links)
            )

    def _named_games(self) -> Iterator[tuple[str, Match]]:
        for system, matches in zip(self.exam.rounds, self.rounds, strict=True):
            yield from ((f"{system.name}, game {n}", match) for n, match in enumerate(matches, 1))

    def _link(self, match: Match, text: str) -> Element:
        """Without the game's address, a link would lead nowhere, so it is only text."""
        look = {"class": match.forfeit and "fault"}
        if not self.site:
            return el("span", look, text)
        link = Link(match.rules, match.deal, match.moves, name=self.result.student)
        return el("a", {**look, "href": f"{self.site.partition('#')[0]}#{link}"}, text)


def unplayed_page(result: Figures) -> bytes:
    reason = para(f"Your work has no mark, because {result.cause}.")
    section = el(
        "section", {}, el("h2", {"class": "fault"}, "Your bot could not be played"), reason
    )
    return document(
        f"{result.student}: Poker Squares feedback", result.student, "Poker Squares", section
    )


def played_words(exam: Exam, games: int | None = None) -> str:
    """`games` is how many a bot played in all."""
    systems = len(exam.rounds)
    under = f"{systems} point systems" if systems > 1 else "one point system"
    return f"{games} game{'s' * (games > 1)} under {under}" if games else under


def _game_figure(title: str, match: Match) -> Element:
    placed = [move.target for move in read_moves(match.moves) if move.target]
    order = {} if match.rules.cards_move else {cell: str(n) for n, cell in enumerate(placed, 1)}
    caption = el(
        "figcaption", {}, el("strong", {}, f"{title}: {match.total}. "), f"Deal {match.deal}."
    )
    return el("figure", {"class": "game"}, grid_picture(match.game.grid, order), caption)


def points_table(exam: Exam) -> Element:
    rows = (row(hand, (system.rules.points[hand] for system in exam.rounds)) for hand in Hand)
    return wide_table(["", *(system.name for system in exam.rounds)], rows)


def _gauge(mark: float | None) -> Child:
    if mark is None:
        return "–"
    return el("span", {}, f"{mark:.1f} ", el("meter", {"max": 100, "value": mark}))


def _deed(game: Game, move: Move) -> str:
    """Say what a move does, in words that follow "to"."""
    card, pile = card_of(game, move), move.reserve or 0
    if move.kind == "discard":
        return f"discard {any_card([card])}"
    return f"put {any_card([card])} on {move.target or f'reserve {pile + 1}'}"
