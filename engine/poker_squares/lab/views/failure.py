"""Why a bot forfeited: in a sentence, in its traceback, and with the position that it was in."""

from poker_squares.core.game import decisions
from poker_squares.lab.run import Contender, Run
from poker_squares.lab.views.parts import listing
from poker_squares.matches.forfeits import MOST_PRINTED, Forfeit
from poker_squares.matches.match import (
    BEFORE_PLAY,
    CUT,
    MAX_PRINTED_A_GAME,
    MAX_PRINTED_A_MOVE,
    Match,
)
from poker_squares.text.messages import N_, _, translated
from poker_squares.ui.board import small_board
from poker_squares.ui.cards import face_up
from poker_squares.ui.elements import Child, Element, button, does, el, para
from poker_squares.ui.spares import set_aside

_CAUSES = {
    "missing": N_("The lab has no module called {name}. Reference lists those that it has."),
    "recursion": N_("Its calls went too deep. Look for a function that calls itself without end."),
    "memory": N_("It used up all the memory that a bot may have."),
    "time": N_("It had not answered after {seconds} s. Look for a loop that never ends."),
    "printing": N_("It printed more than {most:,} characters in one game."),
    "crash": N_("It made Python crash."),
    "garbled": N_("It sent the referee something that is neither a move nor text."),
    "no-play": N_("It needs a function called play, or a class called Bot that has one."),
    "syntax": N_("Python could not read the code."),
    "input": N_("A bot cannot ask for input. It has only its turn."),
    "raised": N_("It raised an error."),
    "illegal": N_("It played {move}, which is not allowed here."),
    "no-return": N_("It returned nothing. Look for a missing return."),
    "not-a-move": N_("What it returned is not a cell or a move."),
}
_STACK_OVERFLOWS = ("RangeError", "InternalError")
"""What the browsers throw when Python's calls have used up their own stack."""


def _forfeit(match: Match) -> Forfeit:
    assert match.forfeit
    return match.forfeit


def explained(match: Match) -> tuple[str, str]:
    """The id of a forfeit's cause, and a sentence for it."""
    forfeit = _forfeit(match)
    id, about = "time" if forfeit.is_on_time else forfeit.kind, forfeit.subject
    if id == "crash" and about in _STACK_OVERFLOWS:
        id = "recursion"
    words = _CAUSES.get(id, _CAUSES["raised"])
    return id, translated(words, name=about, seconds=about, move=about, most=MOST_PRINTED)


def message_of(match: Match) -> str:
    """The cause in Python's words, if it has any. A traceback has it last, where it is missed."""
    forfeit = _forfeit(match)
    return (
        "" if forfeit.kind == "illegal" else forfeit.message.removeprefix("poker_squares.errors.")
    )


def line_of(player: Contender, match: Match) -> int | None:
    line = _forfeit(match).line
    return line if line and 0 < line <= player.code.count("\n") + 1 else None


def show(run: Run, player: Contender, match: Match) -> Element:
    id, words = explained(match)
    number, message = line_of(player, match), message_of(match)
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
        small_board(game.grid, game.rules),
        set_aside(game),
    )
    return el(
        "div",
        {"id": "failure", "class": "notice bad", "data-id": id},
        el("h3", {}, title),
        para(words),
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
