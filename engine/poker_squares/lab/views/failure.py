"""Why a bot forfeited: in a sentence, in its traceback, and with the position that it was in."""

from difflib import SequenceMatcher
from functools import lru_cache

from poker_squares.core.cards import DECK
from poker_squares.core.cells import Cell
from poker_squares.core.game import decisions
from poker_squares.core.moves import Move
from poker_squares.core.names import card_name
from poker_squares.errors import IllegalMoveError
from poker_squares.lab.run import Contender, Run
from poker_squares.lab.state import Lab
from poker_squares.lab.views.parts import listing, with_code
from poker_squares.matches.forfeits import MOST_PRINTED, Forfeit
from poker_squares.matches.match import (
    BEFORE_PLAY,
    CUT,
    MAX_PRINTED_A_GAME,
    MAX_PRINTED_A_MOVE,
    Match,
)
from poker_squares.text.messages import N_, _, sentence, translated
from poker_squares.ui.board import Mark, small_board
from poker_squares.ui.cards import face_up
from poker_squares.ui.elements import Child, Element, button, does, el, para
from poker_squares.ui.spares import set_aside

_CAUSES = {
    "missing": N_("The lab has no module called {name}. Reference lists those that it has."),
    "recursion": N_("Its calls went too deep. Look for a function that calls itself without end."),
    "memory": N_("It used up all the memory that a bot may have."),
    "time": N_("It had not answered after {seconds} s. It is too slow, or a loop never ends."),
    "clock": N_("It used up the time for a whole game. It is too slow, or a loop never ends."),
    "withheld": N_("A bot that is marked may not call `advise`, `arrange` or `opponent`."),
    "printing": N_("It printed more than {most:,} characters in one game."),
    "crash": N_("It made Python crash."),
    "garbled": N_("It sent the referee something that is neither a move nor text."),
    "no-play": N_("It needs a function that begins `def play(turn):`."),
    "no-method": N_("The class `{name}` needs a method that begins `def play(self, turn):`."),
    "syntax": N_("Python could not read the code."),
    "input": N_("A bot cannot ask for input. It has only its turn."),
    "raised": N_("It raised an error."),
    "arguments": N_("`{name}` has the wrong parameters. It needs {form}."),
    "illegal": N_("It played `{name}`, which is not allowed here."),
    "no-return": N_(
        "It returned nothing. Every way through `play` must end in `return` and a cell."
    ),
    "not-a-move": N_(
        "It returned `{name}`, which is not a cell. Return one of `turn.grid.empty_cells`, or a row"
        " and a column from 0 to 4, such as `(2, 3)`."
    ),
    "card": N_("It returned the card `{name}`. Return the cell where the card is to go."),
    "discard": N_('It returned `{name}`. To throw the card away, return `"3"`.'),
    "no-discard": N_("It returned `{name}`, but no card can be thrown away here."),
}
_FORMS = {
    "play": "`turn`",
    "__init__": "`self`",
    "start": "`self`",
    "prepare": "`self, rules, seconds`",
}
_OWN_WORDS = ("illegal", "no-return", "not-a-move", "no-play", "withheld", "arguments")
"""The kinds whose message is the engine's English, and not Python's."""
_STACK_OVERFLOWS = ("RangeError", "InternalError")
"""What the browsers throw when Python's calls have used up their own stack."""


def _forfeit(match: Match) -> Forfeit:
    assert match.forfeit
    return match.forfeit


def explained(match: Match) -> tuple[str, str]:
    """The id of a forfeit's cause, and a sentence for it."""
    forfeit = _forfeit(match)
    id, about, game = forfeit.kind.replace("limit", "time"), forfeit.subject, match.game
    if id == "crash" and about in _STACK_OVERFLOWS:
        id = "recursion"
    elif id == "clock" and forfeit.stage != "playing":
        id = "time"
    elif id == "no-play" and about:
        id = "no-method"
    elif id == "not-a-move" and about.strip("'") in DECK:
        id = "card"
    elif id == "not-a-move" and "discard" in about.lower():
        id = "discard" if len(game.discarded) < game.rules.discards else "no-discard"
    form = _FORMS.get(about, "")
    if about == "play" and "." in forfeit.message:  # as in "Bot.play() takes 1 argument"
        form = "`self, turn`"
    names = {"name": about.replace("`", "'"), "seconds": about, "most": MOST_PRINTED, "form": form}
    words = translated(_CAUSES.get(id, _CAUSES["raised"]), **names)
    return id, _refusal(match, words) if id == "illegal" else words


def _refusal(match: Match, words: str) -> str:
    """Why the bot's move was not allowed, with a cell named as the bot's author would."""
    game, move = match.game, Move(_forfeit(match).subject)
    try:
        game.play(move)
    except IllegalMoveError as error:
        if error.id == "cell-taken" and (cell := move.target) and (held := game.grid[cell]):
            return _(
                "It chose row {row}, column {column}, where the {card} already lies. Choose one of"
                " `turn.grid.empty_cells`.",
                row=cell.row,
                column=cell.column,
                card=card_name(held),
            )
        return f"{words} {sentence(translated(error.words))}"
    return words


def marks(match: Match) -> dict[Cell, Mark]:
    """The cell that a bot chose, though it was not allowed."""
    cell = _forfeit(match).kind == "illegal" and Move(_forfeit(match).subject).target
    return {cell: Mark("played-blunder", "", _("its move"))} if cell else {}


def message_of(match: Match) -> str:
    """The cause in Python's words, if it has any. A traceback has it last, where it is missed."""
    forfeit = _forfeit(match)
    return (
        "" if forfeit.kind in _OWN_WORDS else forfeit.message.removeprefix("poker_squares.errors.")
    )


def line_of(lab: Lab, player: Contender, match: Match) -> int | None:
    """The line that failed, where it stands in the bot's code as that is now."""
    line, bot = _forfeit(match).line, {**lab.bots, lab.bot.id: lab.bot}.get(player.id)
    return _moved(line, player.code, bot.code) if line and bot else None


@lru_cache(maxsize=1)
def _moved(line: int, old: str, new: str) -> int | None:
    changes = SequenceMatcher(None, old.split("\n"), new.split("\n")).get_opcodes()
    for _kind, start, end, new_start, new_end in changes:
        if start < line <= end and new_end > new_start:
            return min(new_start + line - start, new_end)
    return None


def show(lab: Lab, run: Run, player: Contender, match: Match) -> Element:
    id, words = explained(match)
    number, message = line_of(lab, player, match), message_of(match)
    has_played = run.ending != "unready"
    game = match.game
    move = decisions(game)
    title = _("{name} could not start", name=player.name)
    if has_played:
        title = _(
            "{name} forfeited deal {deal} at move {move}",
            name=player.name,
            deal=match.deal,
            move=move + 1,
        )
    line = button("show-line", does("show_line"), _("Go to line {line}", line=number))
    position = el(
        "div",
        {"class": "position"},
        face_up(game.card, {}),
        small_board(game.grid, game.rules, marks(match)),
        set_aside(game),
    )
    return el(
        "div",
        {"id": "failure", "class": "notice bad", "data-id": id, "data-line": number},
        el("h3", {}, title),
        para(*with_code(words)),
        line if number else None,
        el("code", {"id": "cause", "translate": "no"}, message) if message else None,
        listing(match.trace, id="trace") if match.trace else None,
        position if has_played else None,
        *printed(match, move if has_played else 0),
    )


def printed(match: Match, move: int) -> list[Child]:
    """What a bot printed while it chose a move. The first has what came before the game too."""
    text = (match.printed.get(BEFORE_PLAY, "") if move == 0 else "") + match.printed.get(move, "")
    if not text:
        return []
    cut = _(
        "The rest is cut. The lab keeps {move:,} characters a move, and {game:,} a game.",
        move=MAX_PRINTED_A_MOVE,
        game=MAX_PRINTED_A_GAME,
    )
    shown = el("small", {}, _("It printed:")), listing(text.replace(CUT, "…\n"))
    note = el("small", {"data-id": "cut"}, cut) if CUT in text else None
    return [el("div", {"class": "printed"}, *shown, note)]
