"""The result as a picture, to save or to share."""

from poker_squares.core.rules import RULES
from poker_squares.errors import IllegalMoveError
from poker_squares.page.exchange import Exchange
from poker_squares.page.queries.reviews import graded
from poker_squares.page.views.company.picture import picture
from poker_squares.page.views.company.sharing import outcome
from poker_squares.page.views.sheet import Content
from poker_squares.page.wording.verdicts import full_caption
from poker_squares.records.daily import day_of
from poker_squares.text.messages import N_, _
from poker_squares.ui.elements import Child, Element, actions, button, does, para


def show(exchange: Exchange, cards: str = "") -> Content:
    """The picture gives no card away, unless the player asks for the `cards`."""
    record, game, analysis = exchange.table.record, exchange.game, exchange.state.analysis
    if not game.is_over:
        raise IllegalMoveError(N_("the game is not over yet"), id="not-over")
    if not exchange.query("grades", lambda: graded(record, analysis)):
        return Content(_("Picture"), [para(_("Working it out…"), look="pending")])
    # A deal has the same cards under any rules.
    is_todays = any(day_of(game.deal, rules, exchange.today) for rules in RULES.values())
    is_daily = bool(record.daily or record.caught_up or is_todays)
    review = task.result if (task := analysis.review_task(game)) else None
    steps = review.steps if review else ()
    grades = {step.move.target: step.grade for step in steps if step.move.target}
    points, *details = outcome(exchange)
    name = exchange.settings.text("name")
    words = full_caption(exchange), points, " · ".join(filter(None, [name, *details]))
    can_share = exchange.browser["can_share"]
    is_secret = is_daily or not cards
    turn = does("adjust", name="cards", value="on" if is_secret else "")
    note: Child = button(
        "picture-cards",
        turn,
        _("Show the cards") if is_secret else _("Hide the cards"),
        look="link",
    )
    if is_daily:
        note = _("This is a daily deal, so the picture shows none of its cards.")
    body = [
        picture(game, words, grades, is_secret=is_secret),
        para(note, look="quiet"),
        actions(
            _sending("share", _("Share…"), is_main=True) if can_share else None,
            _sending("save", _("Save"), is_main=not can_share),
        ),
    ]
    return Content(_("Picture"), body)


def _sending(way: str, words: str, *, is_main: bool) -> Element:
    look = "pill primary" if is_main else "pill"
    return button(f"{way}-picture", None, words, look=look, more={"data-pictures": way})
