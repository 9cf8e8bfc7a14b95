"""Statistics for one rule set, the history of its games, and moving games to another browser."""

from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name
from poker_squares.core.rules import RULES, as_rules, is_preset
from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.statistics import Report, statistics_report
from poker_squares.page.views.company.level import level_card
from poker_squares.page.views.parts.habits import habits_section
from poker_squares.page.views.parts.transfer import transfer
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import deal_name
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
    level = None if chosen.cards_move else level_card(exchange, chosen)
    body = [level, filters, el("div", {"id": "report"}, *parts), *transfer(exchange)]
    return Content(_("Statistics"), body, "wide")


def _shown(report: Report, exchange: Exchange) -> list[Child]:
    today, locale = exchange.today, languages.tag
    found, rules = report.figures, report.rules
    won = _("Won") if rules.good_score is None else _("{mark} or more", mark=rules.good_score)
    if report.assisted:
        others = ngettext(
            "You also have {count} unassisted game.",
            "You also have {count} unassisted games.",
            report.others,
        )
    else:
        others = ngettext(
            "You also have {count} assisted game.",
            "You also have {count} assisted games.",
            report.others,
        )
    unread = ngettext(
        "{count} game is damaged or from a newer version. Exports still keep it.",
        "{count} games are damaged or from a newer version. Exports still keep them.",
        report.unread,
    )
    return [
        figures(
            ("played", _("Played"), found.played),
            ("abandoned", _("Abandoned"), found.abandoned),
            ("won", won, "–" if rules.mark is None else found.won),
            ("best", pgettext("score", "Best"), "–" if found.best is None else found.best),
            ("mean", _("Average"), "–" if found.mean is None else numeral(found.mean, ".1f")),
            (
                "against-par",
                _("Against par"),
                "–" if found.against_par is None else signed(found.against_par),
            ),
            ("streak", _("Daily streak"), streak(report.days, today)),
            ("longest-streak", _("Best streak"), longest_streak(report.days)),
        ),
        para(others, look="quiet", id="others") if report.others else None,
        para(unread, look="fault", id="unread") if report.unread else None,
        habits_section(exchange, rules),
        el("div", {}, *_details(found)),
        el("div", {}, *_history(report, locale)) if report.listed else None,
    ]


def _details(found: Statistics) -> list[Child]:
    if not found.histogram:
        return [para(_("Finish a game, and its score will show here."))]
    return [
        heading(_("Scores")),
        histogram(found.histogram),
        _trend(found.trend),
        heading(_("Hands made")),
        data_table(
            (_("Hand"), _("Times")), ((hand_name(hand), found.hands[hand]) for hand in Hand)
        ),
    ]


def _trend(trend: Trend) -> Child:
    if len(trend.means) < 2:
        return None
    note = ngettext(
        "Each dot is {count} game.", "Each dot is the average of {count} games.", trend.step
    )
    title = _("Trend of scores")
    chart = line_chart(title, trend.means, (_("Earliest"), _("Latest")))
    return el(
        "section",
        {"id": "score-trend"},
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
    when = el("small", {"data-moment": record.started, "lang": locale, "data-key": record.started})
    return el(
        "li",
        {"data-game": key},
        el(
            "span",
            {},
            el("b", {}, score),
            el("small", {}, deal_name(record)),
            when,
        ),
        button(
            None,
            does("resume", key=key),
            _("Open") if game.is_over else _("Resume"),
            look="pill resume",
        ),
    )
