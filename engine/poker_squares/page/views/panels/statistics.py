"""Statistics for one rule set, the history of its games, and moving games to another browser."""

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import RULES, as_rules, is_preset
from poker_squares.links import Link
from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.statistics import Report, statistics_report
from poker_squares.page.state.analysis import has_coach
from poker_squares.page.views.parts.transfer import transfer
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import as_percent, deal_name
from poker_squares.records.daily import longest_streak, streak
from poker_squares.records.record import Record
from poker_squares.records.statistics import Statistics, Trend
from poker_squares.text import languages
from poker_squares.text.messages import _, ngettext, numeral, pgettext
from poker_squares.ui.charts import histogram, line_chart
from poker_squares.ui.elements import (
    actions,
    button,
    data_table,
    does,
    figures,
    heading,
    opens,
    para,
    select,
    signed,
)
from poker_squares.ui.wording.rule_sets import sentence


def show(exchange: Exchange, rules: str = "", kind: str = "", page: str = "0") -> Content:
    chosen, in_hand = (
        as_rules(rules or exchange.game.rules),
        exchange.table.in_hand.key,
    )
    asked = chosen, bool(kind), int(page)
    report = exchange.query(
        (asked, exchange.state.career), lambda: statistics_report(*asked, in_hand)
    )
    played = map(as_rules, sorted(report.rule_sets if report else ()))
    kept = exchange.rule_names
    titles = {
        str(rule_set): exchange.title(rule_set)
        if is_preset(rule_set) or rule_set in kept
        else f"{exchange.title(rule_set)}. {sentence(rule_set)}"
        for rule_set in (*RULES.values(), *kept, chosen, *played)
    }
    kinds = {"": _("Unassisted"), "assisted": _("Assisted")}
    filters = el(
        "div",
        {"class": "filters"},
        select(
            "statistics-rules",
            _("Rule set"),
            does("adjust", name="rules", page="0"),
            str(chosen),
            titles,
        ),
        select(
            "statistics-kind", _("Which games"), does("adjust", name="kind", page="0"), kind, kinds
        ),
    )
    parts = _shown(report, exchange) if report else [para(_("Adding up…"), look="quiet")]
    body = [filters, el("div", {"id": "report"}, *parts), *transfer(exchange)]
    return Content(_("Statistics"), body, "wide")


def _shown(report: Report, exchange: Exchange) -> list[Child]:
    today, locale = exchange.today, languages.tag
    found, rules = report.figures, report.rules
    won = _("Won") if rules.good_score is None else _("{mark} or more", mark=rules.good_score)
    if report.assisted:
        others = _("Unassisted games, counted apart: {count}.", count=report.others)
    else:
        others = _("Assisted games, counted apart: {count}.", count=report.others)
    unread = _("Damaged or newer games, kept in every export: {count}.", count=report.unread)
    return [
        figures(
            ("played", _("Played"), found.played),
            ("abandoned", _("Abandoned"), found.abandoned),
            ("won", won, "–" if rules.mark is None else found.won),
            ("best", pgettext("score", "Best"), "–" if found.best is None else found.best),
            ("mean", _("Mean"), "–" if found.mean is None else numeral(found.mean, ".1f")),
            (
                "against-par",
                _("Against par"),
                "–" if found.against_par is None else signed(found.against_par),
            ),
            (
                "accuracy",
                _("Accuracy"),
                "–" if found.accuracy is None else as_percent(found.accuracy),
            ),
            ("streak", _("Daily streak"), streak(report.days, today)),
            ("longest-streak", _("Best streak"), longest_streak(report.days)),
        ),
        para(others, look="quiet", id="others") if report.others else None,
        para(unread, look="fault", id="unread") if report.unread else None,
        el("div", {}, *_details(found)),
        el("div", {}, *_history(report, locale)) if report.listed else None,
    ]


def _details(found: Statistics) -> list[Child]:
    if not found.histogram:
        return [para(_("Finish a game, and its score will show here."))]
    return [
        heading(_("Scores")),
        histogram(found.histogram),
        _trend("score-trend", _("Trend of scores"), found.trend),
        _trend("accuracy-trend", _("Trend of accuracy"), found.accuracy_trend),
        heading(_("Hands made")),
        data_table(
            (_("Hand"), _("Times")), ((hand_name(hand), found.hands[hand]) for hand in Hand)
        ),
    ]


def _trend(id: str, title: str, trend: Trend) -> Child:
    if len(trend.means) < 2:
        return None
    note = ngettext(
        "Each point is {count} game.", "Each point is the mean of {count} games.", trend.step
    )
    chart = line_chart(title, trend.means, (_("Earliest"), _("Latest")))
    return el(
        "section",
        {"id": id},
        heading(title),
        chart,
        para(note, look="quiet") if trend.step > 1 else None,
    )


def _history(report: Report, locale: str) -> list[Child]:
    def turn(id: str, text: str, page: int) -> Element:
        return button(id, does("adjust", name="page", value=str(page), focus="history"), text)

    return [
        el("h3", {"id": "history", "tabindex": -1}, _("History")),
        el("ol", {"class": "history"}, *(_entry(*game, locale) for game in report.listed.items())),
        actions(
            turn("newer", _("Newer"), report.page - 1) if report.page else None,
            turn("older", _("Older"), report.page + 1) if report.has_older else None,
        ),
    ]


def _entry(key: str, record: Record, locale: str) -> Element:
    game = record.game
    score = str(game.score.total) if game.is_over else _("Unfinished")
    if record.par:
        score = _("{total} · par {par}", total=score, par=record.par.total)
    accuracy = record.review and _("{accuracy}% accuracy", accuracy=record.review.accuracy)
    can_review = game.is_over and has_coach(game.rules)
    when = el("small", {"data-moment": record.started, "lang": locale, "data-key": record.started})
    link = str(Link(game.rules, game.deal, game.moves))
    return el(
        "li",
        {"data-game": key},
        el(
            "span",
            {},
            el("b", {}, score),
            el("small", {}, " · ".join(filter(None, (deal_name(record), accuracy)))),
            when,
        ),
        el(
            "div",
            {},
            button(None, opens("review", key=key), _("Review"), look="pill review")
            if can_review
            else None,
            button(None, opens("replay", link=link), _("Replay"), look="pill replay"),
            button(
                None,
                does("resume", key=key),
                _("Open") if game.is_over else _("Resume"),
                look="pill resume",
            ),
        ),
    )
