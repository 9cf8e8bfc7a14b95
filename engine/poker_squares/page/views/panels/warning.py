"""What an action would cost, before it is done."""

from poker_squares.page.exchange import Exchange
from poker_squares.page.views.sheet import Content
from poker_squares.text.messages import _, ngettext
from poker_squares.ui.elements import actions, button, does, el, para


def show(exchange: Exchange, cost: str, daily: str, do: str) -> Content:
    title, said, agreement = _words(exchange)[cost]
    meaning = _("Assisted games are counted apart in your statistics.")
    if daily:
        meaning = _("It will still count for your streak.")
    body = [
        el("p", {"id": "cost", "data-cost": cost}, el("b", {}, said)),
        para(meaning, look="quiet") if cost != "finish" else None,
        actions(
            button("decline", does("stop"), _("Not now")),
            button("agree", do, agreement, look="pill primary", more={"aria-describedby": "cost"}),
        ),
    ]
    return Content(title, body)


def _words(exchange: Exchange) -> dict[str, tuple[str, str, str]]:
    finishing = ngettext(
        "You will finish with {count} point. Another try would count as assisted.",
        "You will finish with {count} points. Another try would count as assisted.",
        exchange.game.score.total,
    )
    return {
        "hint": (_("Take a hint?"), _("A hint makes this game assisted."), _("Show the hint")),
        "undo": (
            _("Take the card back?"),
            _("You have seen what comes next, so an undo makes this game assisted."),
            _("Undo"),
        ),
        "show-me": (
            _("See the best layout?"),
            _("This solves the puzzle for you, and makes the game assisted."),
            _("Show me"),
        ),
        "watch": (
            _("Watch these moves?"),
            _("After you have watched a deal, your own game on it is assisted."),
            _("Watch"),
        ),
        "analyse": (
            _("Analyse your game?"),
            _("This position is from a game of yours. Advice on it makes that game assisted."),
            _("Analyse"),
        ),
        "again": (
            _("Start a second game?"),
            _(
                "You are already playing this deal. If you see more cards, "
                "that game counts as assisted."
            ),
            _("Start"),
        ),
        "finish": (_("Finish the game?"), finishing, _("Finish")),
    }
