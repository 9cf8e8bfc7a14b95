"""What a bot is given and may use, to look up while writing one."""

from poker_squares.core.names import hand_name
from poker_squares.errors import PokerSquaresError
from poker_squares.lab.library import STANDARD_LIBRARY
from poker_squares.lab.state import Lab
from poker_squares.lab.views.parts import listing, with_code
from poker_squares.text.messages import N_, _, translated
from poker_squares.ui.elements import Child, data_table, el, heading, minus, para
from poker_squares.ui.wording.rule_sets import sentence

NAMES = {
    "turn.card": N_("The card to place, such as `'QH'`."),
    "card.rank, card.suit": N_("From 0 for a two to 12 for an ace, and from 0 to 3."),
    "turn.grid[0, 1]": N_("The card in a row and a column, or `None`. A cell works too."),
    "turn.grid.empty_cells": N_("The cells that are still free."),
    "cell.row, cell.column": N_("From 0 to 4, starting at the top left."),
    "turn.rules": N_("The rules that are being played."),
    "rules.lines, line.cells": N_("The lines that score, and the five cells of each."),
    "ps.hand(cards)": N_("The hand that one to five cards make."),
    "rules.points[hand]": N_("What a hand scores."),
    "turn.unseen": N_("The cards that may still come, in no special order."),
    "turn.cards_left": N_("How many cells are still to be filled."),
    "turn.score.total": N_("The points of the full lines."),
    "turn.score.lines": N_("Each line with its `hand` and its `points`."),
    "turn.is_over": N_("Whether the game has ended."),
    "turn.legal_moves()": N_("Every move that the rules allow, with any discards and swaps."),
    "move.kind, move.target": N_("What a move does, such as `'place'`, and its cell or `None`."),
    "turn.discarded, turn.reserves": N_(
        'The cards set aside. Where the rules allow it, return `"3"` to discard, `"4"` or `"5"` to'
        ' keep the card on a reserve, and `"6M"` or `"7M"` to place a reserve’s top card on cell M.'
    ),
    "turn.play(move)": N_("The turn that might follow, with a next card drawn at random."),
    "turn.play_out()": N_("The final total of one game played on from here at random."),
    "turn.seconds_left": N_("The time left for this game when a bot is marked, or else `None`."),
    "print(card)": N_("What a bot prints is shown under Moves, at the move that it was choosing."),
}
"""The editor completes these too."""
_CLASS = """\
class Bot:
    def prepare(self, rules, seconds): ...
    def start(self): ...
    def play(self, turn): ..."""


def show(lab: Lab) -> list[Child]:
    terms = (
        el(
            "div",
            {},
            el("dt", {}, el("code", {}, name)),
            el("dd", {}, *with_code(translated(text))),
        )
        for name, text in NAMES.items()
    )
    returns = _(
        "`play(turn)` returns a cell, a `(row, column)` or a legal move. For `ps`, begin with"
        " `import poker_squares as ps`."
    )
    keeps = _(
        "A class can remember things. `prepare` is called once, to train, and `start` before each"
        " game. Only `play` is needed."
    )
    errors = _(
        "The number after ± is the standard error: about how far luck may have moved the mean."
        " Four times as many games halve it. A bot is really better when luck alone would give it"
        " such a lead less than once in twenty runs."
    )
    elsewhere = _("A bot that you download runs unchanged with the command `poker-squares arena`.")
    file = {"id": "download-lab", "href": lab.visit["browser"]["single_file"], "download": True}
    return [
        para(*with_code(returns)),
        el("dl", {"class": "terms"}, *terms),
        *_points(lab),
        heading(_("Reading the results")),
        para(errors),
        heading(_("A bot as a class")),
        para(*with_code(keeps)),
        listing(_CLASS),
        heading(_("Modules that you can import")),
        para(el("code", {}, ", ".join(STANDARD_LIBRARY)), look="modules"),
        para(*with_code(elsewhere)),
        para(el("a", file, _("Download the lab as one file"))) if file["href"] else None,
        el(
            "details",
            {},
            el("summary", {}, _("Licences")),
            el("pre", {"data-text-of": "notices", "tabindex": 0, "lang": "en"}),
        ),
    ]


def _points(lab: Lab) -> list[Child]:
    try:
        rules = lab.options.read_rules()
    except PokerSquaresError:
        return []
    rows = ((hand_name(hand), minus(points)) for hand, points in rules.points.items())
    table = data_table([_("Hand"), _("Points")], rows)
    return [heading(translated(rules.title)), para(sentence(rules)), table]
