"""The eight opponents, with the player's record against each."""

from poker_squares.core.rules import DEFAULT_RULES, Rules
from poker_squares.opponents import OPPONENTS, Opponent
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.faces import face
from poker_squares.page.views.company.level import level_card
from poker_squares.page.views.company.versus import titled
from poker_squares.page.views.sheet import Content
from poker_squares.records.career import WINS_TO_MOVE_UP, Career, Tally
from poker_squares.text.messages import _, translated
from poker_squares.ui.elements import Element, actions, button, does, el, icon, para


def show(exchange: Exchange) -> Content:
    career, rules = exchange.state.career, exchange.game.rules
    rules = DEFAULT_RULES if rules.cards_move else rules
    note = _(
        "You both play {rules} with the same cards. Win three games without help to earn a star"
        " and move up.",
        rules=exchange.title(rules),
    )
    suggested = _suggested(career, rules) if career.is_whole else 0
    rungs = (_rung(who, career.tally(who.level), who.level == suggested) for who in OPPONENTS)
    alone = button("play-alone", does("challenge", level="0"), _("Play alone"))
    body = [
        level_card(exchange, rules),
        actions(alone) if exchange.table.level else None,
        el("div", {"class": "menu entries"}, *rungs),
        para(note, look="quiet"),
    ]
    return Content(_("Opponents"), body)


def _suggested(career: Career, rules: Rules) -> int:
    """The level above the highest star; before any, the best one beaten, or the player's equal."""
    wins = {who.level: career.tally(who.level).won for who in OPPONENTS}
    if starred := [level for level, won in wins.items() if won >= WINS_TO_MOVE_UP]:
        return min(starred[-1] + 1, len(OPPONENTS))
    own = career.level(rules)
    return max((level for level in wins if wins[level]), default=own.nearest if own else 1)


def _rung(who: Opponent, tally: Tally, is_next: bool) -> Element:
    record = _("Won {won}, tied {tied}, lost {lost}", **tally._asdict()) if any(tally) else ""
    has_star = tally.won >= WINS_TO_MOVE_UP
    words = el(
        "span",
        {},
        el("b", {}, titled(who)),
        " ",
        icon("star") if has_star else None,
        el("mark", {}, _("Try next")) if is_next else None,
        el("small", {}, translated(who.style)),
        el("small", {"class": "record"}, record),
    )
    do = does("challenge", level=str(who.level))
    more = {"data-suggested": is_next, "data-star": has_star}
    return button(f"level-{who.level}", do, face(who.id), words, look="", more=more)
