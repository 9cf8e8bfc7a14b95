"""The mark that a run as an exam gives, worked out by the same code as in `poker-squares mark`."""

from poker_squares.lab.run import Run
from poker_squares.lab.views.parts import tenths, with_error
from poker_squares.marking.exam import Exam
from poker_squares.marking.marks import COACH, RANDOM, Scale, means_of
from poker_squares.text.messages import _
from poker_squares.ui.elements import Child, data_table, figures, para


def show(run: Run, exam: Exam) -> list[Child]:
    if run.ending != "done":
        return [para(_("There is a mark once every game has been played."), look="quiet")]
    size = exam.most_games
    own, coach, chance = (
        [totals[start : start + size] for start in range(0, len(totals), size)]
        for totals in map(run.totals, range(len(run.players)))
    )
    scale, means = Scale({COACH: coach, RANDOM: chance}), means_of(own)
    mark, error = scale.mark(means), scale.error(own, [round.is_drawn for round in exam.rounds])
    columns = scale.means[RANDOM], means, scale.means[COACH], scale.round_marks(means)
    rows: list[list[Child]] = [
        [round.name, *map(_figure, found)]
        for round, *found in zip(exam.rounds, *columns, strict=True)
    ]
    how = _(
        "Random play counts 0 and the coach counts 100. Your teacher uses other deals, and "
        "perhaps other points, so your real mark will differ by about the number after ±."
    )
    return [
        figures(("mark", _("Mark out of 100"), with_error(_figure(mark), error and error.whole))),
        data_table((_("Points"), _("Random play"), _("Your bot"), _("Coach"), _("Mark")), rows),
        para(_("Each row is another way to score the hands."), " ", how, look="quiet"),
    ]


def _figure(number: float | None) -> str:
    return "–" if number is None else tenths(number)
