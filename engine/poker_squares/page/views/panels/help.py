"""How to play."""

from collections.abc import Iterable, Sequence

from poker_squares.core.cards import Card
from poker_squares.core.hands import Hand
from poker_squares.core.rules import RULES, Rules, Turning, as_rules, scores_rows_only, spare_cards
from poker_squares.core.rules.editing import features
from poker_squares.markup import Child, Element, el
from poker_squares.page.exchange import Exchange
from poker_squares.page.views.parts.hands import pictured
from poker_squares.page.views.sheet import Content
from poker_squares.teaching.rule_tips import pointers
from poker_squares.text.messages import _, pgettext, translated
from poker_squares.ui.cards import example
from poker_squares.ui.elements import (
    actions,
    button,
    data_table,
    does,
    heading,
    minus,
    opens,
    para,
    segments,
)
from poker_squares.ui.wording.rule_sets import sentence

_HIGHEST = "8H JH TH 9H QH KC JC TC 9C QC 8D JD TD 9D QD 8S JS TS 9S QS 8C 4C 5C 6C 7C"


def show(exchange: Exchange, rules: str = "", part: str = "rules") -> Content:
    return content(
        as_rules(rules or exchange.game.rules),
        part,
        is_hosted=exchange.browser["single_file"] is not None,
    )


def content(rules: Rules, part: str = "rules", *, is_hosted: bool) -> Content:
    parts = {"rules": _("Rules"), "strategy": _("Strategy")}
    legend = el("legend", {"class": "unseen"}, _("How to play"))
    choice = segments(legend, "help-part", does("adjust", name="part"), part, parts)
    if part == "strategy":
        return Content(_("How to play"), [choice, *_strategy(rules)], "wide")
    body = [choice, *_basics(rules), *_hands(rules), *_games(), *_par(), *_highest(), _keys()]
    if is_hosted:
        link = {"href": "notices.txt", "target": "_blank", "rel": "noopener"}
        notices = el("a", link, _("Read the licences"))
    else:
        notices = el("pre", {"data-text-of": "notices"})
    body.append(el("details", {"class": "notices"}, el("summary", {}, _("Licences")), notices))
    return Content(_("How to play"), body, "wide")


def _basics(rules: Rules) -> list[Child]:
    own: list[Child] = [el("b", {}, _("In this game:")), " ", " ".join(features(rules))]
    lines = _(
        "Every row and every column is a poker hand, and your total is the sum of their points."
    )
    if scores_rows_only(rules):
        lines = _("Every row is a poker hand, and your total is the sum of their points.")
    return [
        para(_dealing(rules), " ", lines, id="help-basics"),
        para(*own, id="help-features") if features(rules) else None,
        para(
            _(
                "The order within a line does not matter, and only its best hand counts. The label"
                " at its end shows what it holds, or could still become. Tap the label to see which"
                " cards would help."
            )
        ),
        actions(
            button("prompts-again", does("prompts_again"), _("Show the first game’s tips again"))
        ),
    ]


def _dealing(rules: Rules) -> str:
    """How the cards come, and what the player does with them."""
    if rules.turning is Turning.ALL_AT_START:
        return _(
            "All 25 cards lie on the grid. Swap any two, as often as you like, then press Finish."
        )
    if rules.cards_move:
        return _(
            "You are dealt 25 cards, one at a time or all at once. Put them on the grid, swap any"
            " two as often as you like, then press Finish."
        )
    if spare_cards(rules):
        return _("You are dealt cards from one deck, one at a time, until 25 are on the grid.")
    if rules.touching:
        return _("You are dealt 25 cards from one deck, one at a time. Put each beside another.")
    return _("You are dealt 25 cards from one deck, one at a time. Put each on any empty cell.")


def _hands(rules: Rules) -> list[Child]:
    systems = {
        pgettext("points", "British"): RULES["box"].points,
        pgettext("points", "American"): RULES["american"].points,
    }
    if rules.points not in systems.values():
        systems = {_("This game"): rules.points, **systems}
    in_use = [*systems.values()].index(rules.points)
    titles = [f"{title} ✓" if number == in_use else title for number, title in enumerate(systems)]
    rows: Iterable[Sequence[Child]] = (
        (pictured(hand), *(minus(points[hand]) for points in systems.values()))
        for hand in Hand
        if hand is not Hand.NOTHING or rules.points[hand]
    )
    return [
        heading(_("The hands")),
        data_table((_("Hand"), *titles), rows, look=f"hands in-use-{in_use}"),
        para(
            _(
                "An ace is high or low, but a straight does not go round the corner: Q-K-A-2-3 is"
                " nothing."
            )
        ),
        para(
            _(
                "American points follow poker, where the rarer hand wins. British points follow how"
                " hard a hand is to build on this grid. A flush is easy, since any card of the suit"
                " will do, so it earns less than three of a kind. A straight needs particular"
                " ranks, so it earns more than a full house."
            )
        ),
    ]


def _strategy(rules: Rules) -> list[Child]:
    # here, since the first Help is drawn without the coach
    from poker_squares.teaching.strategy import tips

    found = tips(rules)
    items = (
        el("li", {"data-tip": id}, el("b", {}, translated(title)), para(translated(text)))
        for id, title, text in found
    )
    lessons = button(
        "help-lessons", opens("practice"), _("Learn to play well"), look="pill primary"
    )
    return [
        el("ol", {"class": "tips"}, *items) if found else None,
        *(
            para(text, id=f"help-{id}")
            for id, text in pointers(rules, has_tips=bool(found)).items()
        ),
        None if rules.cards_move else actions(lessons),
    ]


def _games() -> list[Child]:
    entries = [([translated(rules.title)], sentence(rules)) for rules in RULES.values()]
    own = _("Under “Choose a game” you can also make house rules, with points of your own.")
    return [heading(_("The games")), _definitions("rule-list", entries), para(own)]


def _par() -> list[Child]:
    return [
        heading(_("Par, hints and assisted games")),
        para(
            _(
                "Par is what the coach scores with your cards, without seeing ahead. In a game that"
                " lets you swap cards, it is the best layout found."
            )
        ),
        para(
            _(
                "A game is assisted if you take a hint, have seen the deal before, or take back a"
                " card that had to stay. Those games are counted separately."
            )
        ),
    ]


def _highest() -> list[Child]:
    return [
        heading(_("The highest score")),
        para(
            _(
                "With British points, five straight flushes crossed by five fours of a kind make"
                " 230. Two straights on the diagonals bring that to 254, and no grid does better."
            )
        ),
        example(map(Card, _HIGHEST.split()), look="example square"),
    ]


def _keys() -> Element:
    def key(name: str) -> Element:
        return el("kbd", {}, name)

    entries: list[tuple[Sequence[Child], str]] = [
        (
            [key("A"), "–", key("Y")],
            _("Place the card. In a game that lets you move cards, type two letters to move one."),
        ),
        ([_("Arrows"), ", ", key(_("Enter"))], _("Move about the board, and choose a cell")),
        ([key(_("Space"))], _("Turn a card from the stock")),
        (
            [key("Z"), ", ", key(_("Shift")), " ", key("Z")],
            _("Undo and redo. Before the first move, undo goes back to your last game."),
        ),
        ([key("-")], _("Discard the card")),
        ([key("4"), " ", key("5")], _("Keep the card on the first or the second reserve")),
        ([key("6"), " ", key("7")], _("Pick up a reserve’s top card; a letter then places it")),
        ([key("?")], _("Hint")),
        ([key("/")], _("With a hint showing, ask about other cells")),
        (
            [key("1"), " ", key("2"), " ", key("3")],
            _("Read out the row, column or diagonals of the cell in focus"),
        ),
        ([key("0")], _("Read out the face-up card and the total")),
        ([key(_("Esc"))], _("Put a card back down, or close a panel")),
    ]
    return el("section", {"id": "help-keys"}, heading(_("Keys")), _definitions("keys", entries))


def _definitions(look: str, entries: Sequence[tuple[Sequence[Child], str]]) -> Element:
    pairs = ((el("dt", {}, *term), el("dd", {}, text)) for term, text in entries)
    return el("dl", {"class": look}, *(part for pair in pairs for part in pair))
