"""The player's level, as Results, Statistics and the ladder show it."""

from poker_squares.core.rules import Rules
from poker_squares.opponents import opponent
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.company.faces import face
from poker_squares.records.level import SURE_AFTER, Level
from poker_squares.text.messages import _, ngettext, numeral, translated
from poker_squares.ui.elements import Child, Element, el, noted, para, signed


def level_figure(exchange: Exchange) -> Child:
    """The level under the rules in hand, with what the game in hand did to it."""
    career, rules = exchange.state.career, exchange.game.rules
    is_known = career.is_whole and exchange.table.record.animals
    if not (is_known and (level := career.level(rules))):
        return "–" if is_known else "…"
    before = career.level(rules, exchange.table.key)
    change = round(level.figure - before.figure, 1) if before and level.is_sure else 0
    attributes = {"id": "level", "data-level": level.nearest, "data-sure": level.is_sure}
    moved = el("small", {"id": "level-change", "data-up": change > 0}, signed(change))
    return el("span", attributes, _figure(level), " ", moved if change else None)


def level_card(exchange: Exchange, rules: Rules) -> Element:
    """The level under some rules, with the face of the nearest animal."""
    career = exchange.state.career
    if not (level := career.level(rules)):
        hint = _("Finish a game without hints to find your level.") if career.is_whole else ""
        return el("div", {"id": "rating"}, para(hint, look="quiet"))
    like = opponent(level.nearest)
    note = _(
        "In your last {games} games you scored about as well as {name}.",
        games=level.games,
        name=translated(like.name),
    )
    if not level.is_sure:
        note = ngettext(
            "It is only a guess until you have played {count} more game.",
            "It is only a guess until you have played {count} more games.",
            SURE_AFTER - level.games,
        )
    attributes = {
        "id": "rating",
        "class": "player",
        "data-level": like.level,
        "data-sure": level.is_sure,
    }
    words = noted(_("Your level: {level}", level=_figure(level)), note)
    return el("div", attributes, face(like.id), words)


def _figure(level: Level) -> str:
    return numeral(level.figure, ".1f") if level.is_sure else _("{level}?", level=level.nearest)
