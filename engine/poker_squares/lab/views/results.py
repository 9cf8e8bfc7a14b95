"""A run's figures, which fill in as its games end."""

from itertools import chain

from poker_squares.core.game import card_of
from poker_squares.core.names import card_name
from poker_squares.core.rules import as_rules, is_preset
from poker_squares.lab.judging import Reviews
from poker_squares.lab.lessons import lesson_after
from poker_squares.lab.run import Run
from poker_squares.lab.state import Lab
from poker_squares.lab.views import failure, mark
from poker_squares.lab.views.lesson import goal
from poker_squares.lab.views.parts import listing, notice, tenths, with_error
from poker_squares.markup import Child, Element, el
from poker_squares.matches.arena.results import FEWEST_TO_COMPARE, Estimate, is_real
from poker_squares.matches.forfeits import MOST_HANGS
from poker_squares.opponents import OPPONENTS
from poker_squares.records.statistics import spread
from poker_squares.teaching.grades import figure, grade_name
from poker_squares.text.messages import _, ngettext, translated
from poker_squares.ui import rule_names
from poker_squares.ui.charts import Frame, histogram
from poker_squares.ui.elements import button, does, figures, para, signed


def show(lab: Lab) -> list[Child]:
    if not (run := lab.run) or not (reviews := lab.reviews):
        return [para(_("Press Run, and your bot’s scores will appear here."), look="quiet")]
    failed = failure.show(lab, run, *run.failure) if run.failure else None
    if run.ending == "unready" and not run.games:
        return [_source(lab, run), _outdated(lab, run), failed]
    bar = {"max": len(run.deals), "value": len(run.games), "aria-labelledby": "progress"}
    progress = el("p", {"id": "progress", "data-games": len(run.games)}, _progress(run))
    parts: list[Child] = [el("div", {"class": "progress"}, progress, el("progress", bar))]
    parts += [_source(lab, run), _outdated(lab, run), failed]
    if run.exam:
        return [*parts, *mark.show(run, run.exam)]
    if not run.games:
        return parts
    return [
        *parts,
        _figures(run),
        _verdict(run),
        _lesson(lab, run),
        _printed(run),
        _histogram(run),
        *(_coaching(run, reviews) if reviews.can_judge else []),
    ]


def in_words(lab: Lab) -> str:
    """How a run ended, for a screen reader."""
    run = lab.run
    assert run
    said = [_progress(run)]
    if run.games and not run.exam:
        mean = tenths(Estimate.of(run.totals(0)).mean)
        said.append(_("{name} averages {mean} points.", name=run.players[0].name, mean=mean))
    if run.failure:
        said.append(failure.explained(run.failure[1])[1].replace("`", ""))
    if lab.lesson_run and lab.lesson_run.is_passed_by(run):
        said.append(_("Goal reached."))
    return " ".join(said)


def _progress(run: Run) -> str:
    count = _("Games played: {done:,} of {all:,}.", done=len(run.games), all=len(run.deals))
    endings = {
        "stopped": _("You stopped the run."),
        "gave-up": _("The run ended after {count} hangs or crashes.", count=MOST_HANGS),
        "broken": _("Python could not start for this run. Close other tabs, and run it again."),
        "": _("The bot is preparing.") if run.is_preparing else "",
    }
    return f"{count} {endings.get(run.ending, '')}".strip()


def _source(lab: Lab, run: Run) -> Element:
    """Which bot played, and under which rules. It unfolds to the code as it was."""
    rules = as_rules(run.exam.rules) if run.exam else run.rules
    title = translated(rules.title) if is_preset(rules) else str(rules)
    title = rule_names.kept(lab.settings).get(rules, title)
    words = _("The code of “{name}” that played {rules}", name=run.players[0].name, rules=title)
    return el("details", {"id": "source"}, el("summary", {}, words), listing(run.players[0].code))


def _outdated(lab: Lab, run: Run) -> Element | None:
    if run.players[0].id != lab.bot.id:
        return notice("outdated", "", _("These results are not from the bot in the editor."))
    if run.players[0].code != lab.bot.code:
        return notice("outdated", "", _("The code has changed since this run."))
    return None


def _printed(run: Run) -> Element | None:
    """A student would not think to look there."""
    if run.failure or not any(matches[0].printed for matches in run.games):
        return None
    return para(_("What your bot printed is under Moves."), id="printed", look="quiet")


def _lesson(lab: Lab, run: Run) -> Element | None:
    if not (lesson := lab.lesson_run) or run.ending != "done":
        return None
    if not lesson.is_passed_by(run):
        back = button("to-lesson", does("next_lesson", id=lesson.id), _("To the lesson"))
        return notice("not-yet", "", goal(lesson), back)
    if not (after := lesson_after(lesson)):
        return notice("passed", "good", _("Goal reached. Now see how far up the ladder you get."))
    on = button(
        "next-lesson", does("next_lesson", id=after.id), _("Next lesson"), look="pill primary"
    )
    return notice("passed", "good", _("Goal reached."), on)


def _difference(run: Run) -> Estimate:
    return Estimate.of(mine.total - theirs.total for mine, theirs in run.games)


def _figures(run: Run) -> Element:
    tiles = []
    for number, (id, player) in enumerate(zip(("mine", "theirs"), run.players, strict=False)):
        score = Estimate.of(run.totals(number))
        tiles.append((id, player.name, with_error(tenths(score.mean), score.error)))
    if run.players[1:]:
        gap = _difference(run)
        tiles.append(("difference", _("Difference"), with_error(signed(gap.mean), gap.error)))
    return figures(*tiles)


def _verdict(run: Run) -> Element:
    id, said = "alone", []
    if run.players[1:]:
        gap, (mine, theirs) = _difference(run), run.players
        if len(run.games) < FEWEST_TO_COMPARE:
            id, words = "too-few", _("These are too few games to tell which is better.")
        elif not is_real(gap, len(run.games)):
            id, words = "luck", _("The difference could be luck. More games may tell them apart.")
        else:
            id, ahead = ("better", mine) if gap.mean > 0 else ("worse", theirs)
            words = _("{name} is really better: that is too much to be luck.", name=ahead.name)
        said.append(words)
    for number, player in enumerate(run.players):
        if count := sum(bool(matches[number].forfeit) for matches in run.games):
            said.append(
                ngettext(
                    "{name} forfeited {count} game.",
                    "{name} forfeited {count} games.",
                    count,
                    name=player.name,
                )
            )
    return el("p", {"id": "verdict", "data-id": id}, " ".join(said))


def _histogram(run: Run) -> Element:
    """Each player's games by score, side by side."""
    totals = [run.totals(number) for number in range(len(run.players))]
    reach = 0, run.rules.mark or 0, *chain(*totals)
    series = (spread(own, *reach) for own in totals)
    return histogram(*series, frame=Frame(460, 86, 12, 452, 2, 70), more={"id": "histogram"})


def _grounds(reviews: Reviews) -> str:
    words = ngettext(
        "This goes by how the coach grades its moves in {count} game, not by its score.",
        "This goes by how the coach grades its moves in {count} games, not by its score.",
        reviews.reviewed,
    )
    return words if reviews.is_complete else " ".join([words, _("It may still change.")])


def _coaching(run: Run, reviews: Reviews) -> list[Child]:
    level = reviews.level()
    words, reached = _("The coach is going through its games…"), 0
    if level == 1:  # the scale has nothing lower
        words = _("It has yet to reach the first level.")
    elif level:
        words = _("It plays like level {level}.", level=tenths(level))
        reached = int(round(level, 1))
    rungs = (
        el(
            "li",
            {"data-reached": who.level <= reached, "aria-current": who.level == reached and "step"},
            el("b", {"style": f"--rung: {who.level}"}, who.level),
            el("span", {}, translated(who.name)),
        )
        for who in OPPONENTS
    )
    shown = {"id": "level", "data-level": level, "data-complete": reviews.is_complete}
    parts: list[Child] = [el("h3", shown, words), el("ol", {"class": "ladder"}, *rungs)]
    if level:
        parts.append(para(_grounds(reviews), id="grounds", look="quiet"))
    if habit := reviews.habit:
        said = habit.headline(of_bot=True), " ", habit.cure
        parts += [
            el("h3", {}, _("Its habit")),
            el("p", {"id": "habit", "data-habit": habit.id}, *said),
        ]
    if worst := reviews.worst():
        items = []
        for game, move, step in worst:
            where = _(
                "Deal {deal}, move {move}: the {card}",
                deal=step.game.deal,
                move=move + 1,
                card=card_name(card_of(step.game, step.move)),
            )
            badge = el("span", {"class": f"badge grade-{step.grade}"}, grade_name(step.grade))
            cost = el("b", {}, f"−{figure(step.cost, run.rules)}")
            go = does("show_move", game=game, move=move)
            items.append(
                el("li", {}, button(None, go, badge, el("span", {}, where), cost, look=""))
            )
        parts += [el("h3", {}, _("Its worst moves")), el("ol", {"id": "worst"}, *items)]
    return parts
