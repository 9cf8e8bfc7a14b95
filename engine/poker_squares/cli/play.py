"""`poker-squares play`: play a game in the terminal."""

import argparse
import re

from poker_squares.cli.common import Commands, add_command, score_table
from poker_squares.core.cells import COLUMNS, DIAGONALS, ROWS, Cell
from poker_squares.core.game import Game, taken_back, with_card_turned
from poker_squares.core.moves import DISCARD, RESERVINGS, TAKINGS
from poker_squares.errors import NotationError, PokerSquaresError, quoted
from poker_squares.steps import finish

_SPARE = re.compile(r"keep\s*(?P<keep>[12])?|take\s*(?P<take>[12])?\s*(?P<cell>[a-y])")


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "play a game in the terminal", run, json=False)
    parser.add_argument("--deal", help="a deal number (default: one at random)")


def run(options: argparse.Namespace) -> None:
    game = with_card_turned(Game(options.rules, options.deal))
    print(f"{game.rules.title}, deal {game.deal}")
    print("Type a letter from A to Y to place the card, or: undo, hint, quit.")
    if game.rules.cards_move:
        print("Two letters move or swap cards; 'rest' deals the rest; 'finish' ends the game.")
    if game.rules.touching:
        print("Each card after the first must touch another.")
    if game.rules.discards:
        print("'discard' or '-' throws the card away.")
    if game.rules.reserves:
        print("'keep 1' puts the card on reserve 1; 'take 1 M' places that reserve's top card.")
    print(_board(game))
    while not game.is_over:
        try:
            typed = input(_prompt(game)).strip().lower()
        except EOFError:
            print()
            raise PokerSquaresError("the input ended before the game did") from None
        if typed == "quit":
            return
        try:
            if typed == "hint":
                print(_hint(game))
                continue
            game = with_card_turned(_after(game, typed))
        except PokerSquaresError as error:
            print(f"No: {error}.")
        else:
            print(_board(game))
    print(score_table(game.score))
    if game.rules.win_mark is not None:
        print("You won!" if game.is_won else f"A win takes {game.rules.win_mark}.")


def _after(game: Game, typed: str) -> Game:
    if typed == "undo":
        return taken_back(game)
    if typed == "rest":
        return game.deal_rest()
    if typed == "finish":
        return game.finish()
    if typed in ("discard", "-"):
        return game.play(DISCARD)
    if typed[:1] in tuple("34567"):
        return game.play(typed.replace(" ", "").upper())  # as links and the page's keys have it
    if spare := _SPARE.fullmatch(typed):
        number = int(spare["keep"] or spare["take"] or 1) - 1
        cell = spare["cell"]
        return game.play(TAKINGS[number][Cell(cell).number] if cell else RESERVINGS[number])
    match list("".join(typed.split())):
        case [cell]:
            return game.place(cell)
        case [source, target]:
            return game.move(source, target)
    raise NotationError(f"{quoted(typed)} is not a letter from A to Y or a command")


def _hint(game: Game) -> str:
    # here, so that a game starts without them
    from poker_squares.coach import thinking_over
    from poker_squares.solver import arrange, swaps_toward
    from poker_squares.teaching.reasons import explain

    if not game.rules.cards_move:
        advice = finish(thinking_over(game))
        move, number = advice[0].move, (advice[0].move.reserve or 0) + 1
        words = {
            "discard": "discard",
            "reserve": f"keep {number}",
            "take": f"take {number} {move.target}",
        }
        return f"Best: {words.get(move.kind, move)}. {explain(game, move, advice).text}"
    if game.cards_left:
        return "Hints come once all 25 cards are on the grid."
    best = arrange(game.grid, game.rules)
    if best.total <= game.score.total:
        return "No better layout is known."
    one, other = swaps_toward(game.grid, best.grid, game.rules)[0]
    return f"Swap {one} and {other}, on the way to {best.total}."


def _prompt(game: Game) -> str:
    total = game.score.total
    if game.card:
        return f"Total {total}, {game.cards_left} left. Place {game.card}: "
    won = ", enough to win" if game.rules.wins(total) else ""
    return f"Total {total}{won}. Swap two cells, or finish: "


def _board(game: Game) -> str:
    points = {line.name: line.points if line.is_full else "" for line in game.score.lines}
    rows = [
        "".join(f"{game.grid[cell] or '.' + cell.lower():>4}" for cell in row.cells)
        + f" |{points[row.name]:>4}"
        for row in ROWS
    ]
    foot = "".join(f"{points.get(column.name, ''):>4}" for column in COLUMNS)
    diagonals = [f"{name}: {points[name]}" for name, _ in DIAGONALS if points.get(name, "") != ""]
    lines = ["", *rows, " " + "-" * 20 + "+", foot, *diagonals]
    for number, pile in enumerate(game.reserves, 1):
        lines.append(f"Reserve {number}, top card last: {' '.join(pile) or 'empty'}")
    if game.rules.discards:
        left = max(0, game.rules.discards - len(game.discarded))
        lines.append(f"Discards, {left} left: {' '.join(game.discarded) or 'none yet'}")
    return "\n".join(line.rstrip() for line in lines)
