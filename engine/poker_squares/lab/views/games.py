"""One deal of a run, move by move: the bot's game beside its opponent's."""

from poker_squares.core.game import Game, after_decisions, decisions
from poker_squares.core.moves import FLIP, read_moves
from poker_squares.lab.run import Contender
from poker_squares.lab.state import Lab
from poker_squares.lab.views import failure
from poker_squares.lab.views.parts import listing, with_code
from poker_squares.matches.match import Match
from poker_squares.teaching.grades import Grade, grade_name
from poker_squares.teaching.reasons import explain
from poker_squares.teaching.review import Review
from poker_squares.text.messages import _
from poker_squares.ui.board import Mark, board
from poker_squares.ui.cards import face_up
from poker_squares.ui.elements import Child, Element, button, does, el, enabled, minus, para, select
from poker_squares.ui.spares import set_aside


def show(lab: Lab) -> list[Child]:
    if not (run := lab.run) or not run.games or not (reviews := lab.reviews):
        return [para(_("When a game has ended, you can step through it here."), look="quiet")]
    matches = run.games[lab.game][:2]  # an exam's random play is not worth a look
    games = [match.game for match in matches]
    last = max(_last_move(*pair) for pair in zip(matches, games, strict=True))
    move = min(lab.move, last)
    names = {
        str(number): _(
            "Deal {deal}: {totals}",
            deal=played[0].deal,
            totals=" – ".join(map(_total, played[:2])),
        )
        for number, played in enumerate(run.games)
    }
    count = _("Move {step} of {steps}", step=move + 1, steps=last + 1)
    controls = el(
        "div",
        {"class": "stepper"},
        select("game-shown", _("Games"), does("choose_game"), str(lab.game), names),
        button("back", does("step", by=-1, last=last), _("Back"), more=enabled(move > 0)),
        el("span", {"id": "move", "role": "status", "data-move": move}, count),
        button("next", does("step", by=1, last=last), _("Next"), more=enabled(move < last)),
    )
    sides = (
        _side(player, match, game, reviews.of(lab.game, number), move)
        for number, (player, match, game) in enumerate(
            zip(run.players[:2], matches, games, strict=True)
        )
    )
    strip = _strip(reviews.of(lab.game, 0), move, last)
    return [controls, strip, el("div", {"class": "sides"}, *sides)]


def _total(match: Match) -> str:
    return (
        _("{total} (forfeited)", total=minus(match.total)) if match.forfeit else minus(match.total)
    )


def _last_move(match: Match, game: Game) -> int:
    """The move at which a bot forfeited counts as one, though it was never made."""
    return decisions(game) - (not match.forfeit)


def _strip(review: Review | None, shown: int, last: int) -> Element:
    """Every move of the bot's in the colour of its grade. It is a short cut for a pointer."""
    grades = dict(enumerate(step.grade for step in review.steps)) if review else {}
    moves = (
        el(
            "i",
            {
                "class": f"grade-{grades.get(move, 'none')}",
                "data-shown": move == shown,
                "data-do": does("go_to_move", move=move),
            },
        )
        for move in range(last + 1)
    )
    return el("div", {"id": "strip", "aria-hidden": "true"}, *moves)


def _side(player: Contender, match: Match, game: Game, review: Review | None, move: int) -> Element:
    made = [made_move for made_move in read_moves(game.moves) if made_move is not FLIP]
    before = after = after_decisions(game, move)
    marks, said = {}, list[Child]()
    if move < len(made):
        after = before.play(played := made[move])
        step = review.steps[move] if review else None
        if played.target:
            heat = f"played-{step.grade if step else 'none'}"
            marks[played.target] = Mark(heat, "", _("its move"))
        if step:
            if step.grade is not Grade.BEST and step.best.target:
                marks.setdefault(step.best.target, Mark("best", _("Best"), _("the better cell")))
            badge = el("span", {"class": f"badge grade-{step.grade}"}, grade_name(step.grade))
            said = [para(badge, " ", explain(step.game, step.move, step.advice).text)]
    elif match.forfeit and move == len(made):
        marks, words = failure.marks(match), with_code(failure.explained(match)[1])
        said = [para(*words), listing(match.trace) if match.trace else None]
    score = _total(match) if match.forfeit else minus(after.score.total)
    name = el("h3", {}, player.name, el("small", {}, _("Score: {total}", total=score)))
    return el(
        "div",
        {"class": "player"},
        el("div", {"class": "head"}, face_up(before.card, {}), name),
        board(after.grid, game.rules, marks=marks, look="board small"),
        set_aside(after),
        *said,
        *failure.printed(match, move),
    )
