"""Why a bot forfeited: in a sentence, in its traceback, and with the position that it was in."""

import re

from poker_squares.core.game import decisions
from poker_squares.lab.run import CRASHED, Player, Run
from poker_squares.lab.views.parts import does, listing
from poker_squares.matches.match import (
    BEFORE_PLAY,
    CUT,
    MAX_PRINTED_A_GAME,
    MAX_PRINTED_A_MOVE,
    Match,
)
from poker_squares.page.protocol import Child, Element
from poker_squares.page.views.parts.board import small_board
from poker_squares.page.views.parts.cards import face_up
from poker_squares.page.views.parts.spares import set_aside
from poker_squares.page.views.tree import button, el, para
from poker_squares.text.messages import N_, _, translated

# A referee's causes are English, for programs and markbooks. The first that matches is said.
_CAUSES = (
    (
        "missing",
        r"ModuleNotFoundError: No module named '(?P<name>[\w.]+)'",
        N_("The lab has no module called {name}. Reference lists those that it has."),
    ),
    (
        "recursion",
        r"RecursionError|call stack size|too much recursion",
        N_("Its calls went too deep. Look for a function that calls itself without end."),
    ),
    ("memory", r"MemoryError", N_("It used up all the memory that a bot may have.")),
    (
        "time",
        r"^passed the time limit of (?P<seconds>\d+) s",
        N_("It had not answered after {seconds} s. Look for a loop that never ends."),
    ),
    ("crash", f"^{CRASHED}", N_("It made Python crash.")),
    (
        "no-play",
        r"no (function|method) called play|is not a function",
        N_("It needs a function called play, or a class called Bot that has one."),
    ),
    ("syntax", r"(Syntax|Indentation|Tab)Error", N_("Python could not read the code.")),
    (
        "input",
        r"EOF when reading a line|Errno 29",
        N_("A bot cannot ask for input. It has only its turn."),
    ),
    ("raised", r"^(raised|cannot load)", N_("It raised an error.")),
    ("illegal", r"^played (?P<move>\w+),", N_("It played {move}, which is not allowed here.")),
    ("no-return", r"^returned NoneType", N_("It returned nothing. Look for a missing return.")),
    ("not-a-move", r"", N_("What it returned is not a cell or a move.")),
)


def cause_of(match: Match) -> str:
    return match.forfeit.partition(": ")[2]


def explained(match: Match) -> tuple[str, str]:
    """The id of a forfeit's cause, and a sentence for it."""
    return next(
        (id, translated(words, **found.groupdict()))
        for id, pattern, words in _CAUSES
        if (found := re.search(pattern, cause_of(match)))
    )


def show(run: Run, player: Player, match: Match) -> Element:
    id, words = explained(match)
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
    line = button("show-line", does("show_line"), _("Go to line {line}", line=match.line))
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
        line if match.line else None,
        None if id == "time" else _message(match),
        listing(match.trace, id="trace") if match.trace else None,
        position if has_played else None,
        *printed(match, move if has_played else 0),
    )


def _message(match: Match) -> Element:
    """The cause in Python's words. A traceback has it last, where it is easily missed."""
    text = re.sub(r"^(raised |cannot load .*?: )?(poker_squares\.errors\.)?", "", cause_of(match))
    return el("code", {"id": "cause", "translate": "no"}, text)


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
