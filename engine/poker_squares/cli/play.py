"""`poker-squares play`"""

import argparse

from ..cells import COLUMNS, DIAGONALS, ROWS
from ..errors import NotationError, PokerSquaresError, quoted
from ..game import Game, taken_back, with_card_turned
from .common import Commands, add_command, score_table


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "play a game in the terminal", run, json=False)
    parser.add_argument("--deal", help="a deal number (default: one at random)")


def run(options: argparse.Namespace) -> None:
    game = with_card_turned(Game(options.rules, options.deal))
    print(f"{game.rules.title}, deal {game.deal}")
    print("Type a letter from A to Y to place the card, or: undo, quit.")
    if game.rules.cards_move:
        print("Two letters move or swap cards; 'rest' deals the rest; 'finish' ends the game.")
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
    match list("".join(typed.split())):
        case [cell]:
            return game.place(cell)
        case [source, target]:
            return game.move(source, target)
    raise NotationError(f"{quoted(typed)} is not a letter from A to Y or a command")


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
    foot = "".join(f"{points[column.name]:>4}" for column in COLUMNS)
    diagonals = [f"{name}: {points[name]}" for name, _ in DIAGONALS if points.get(name, "") != ""]
    lines = ["", *rows, " " + "-" * 20 + "+", foot, *diagonals]
    return "\n".join(line.rstrip() for line in lines)
