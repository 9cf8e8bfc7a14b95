"""`poker-squares hint`: ask the coach where a card should go."""

import argparse
import json

from poker_squares.cli.common import Commands, add_command, read_text
from poker_squares.core.cards import Card
from poker_squares.core.cells import ROWS
from poker_squares.core.game import Game
from poker_squares.core.grid import Grid
from poker_squares.core.rules import as_rules

_SHOWN = ("cell", "expected", "win_chance")


def register(commands: Commands) -> None:
    summary = "ask the coach where a card should go"
    parser = add_command(commands, "hint", summary, run, reads="a grid, -- for an empty cell")
    parser.add_argument("card", help="the card to place, such as QH")
    parser.add_argument("--effort", default="deep", help="quick or deep (default: %(default)s)")
    parser.add_argument("--goal", default="points", help="points or win (default: %(default)s)")


def run(options: argparse.Namespace) -> None:
    # here, so that the other commands start without it
    from poker_squares.coach import advise, has_true_chances, win_ranks
    from poker_squares.teaching.reasons import explain

    rules, card, grid = as_rules(options.rules), Card(options.card), Grid(read_text(options.file))
    advice = advise(grid, card, rules, options.effort, options.goal)
    best, game = advice[0], Game(rules, 1, grid=grid, card=card)
    why = explain(game, best.move, advice, options.goal).text
    is_rough = rules.mark is not None and not has_true_chances(game)
    if options.json:
        cells = [{name: getattr(choice, name) for name in _SHOWN} for choice in advice]
        result = {"rules": rules.name, "card": card, "reason": why, "advice": cells}
        print(json.dumps({**result, "goal": options.goal, "rough_chances": is_rough}))
        return
    chance, expected = best.win_chance or 0, f"expect {best.expected:.1f} points."
    outlook, legend = expected, "what that cell would cost, in expected points"
    labels = {choice.cell: f"-{best.expected - choice.expected:.1f}" for choice in advice}
    if options.goal == "win":
        if {choice.win_chance for choice in advice} in ({0}, {1}):
            verdict = "certain" if chance else "out of reach"
            outlook = f"{expected} A total of {rules.mark} is {verdict}."
        elif not is_rough:
            outlook = f"expect {rules.mark} or more in {chance:.1%} of games."
            legend = "what that cell would cost, in wins in 100 games"
            labels = {
                choice.cell: f"-{100 * (chance - (choice.win_chance or 0)):.1f}"
                for choice in advice
            }
        else:
            outlook = f"play for {rules.mark}. Here the chance is too rough to state."
            legend, ranks = "that cell's rank, by its chance of a win", win_ranks(advice)
            labels = {choice.cell: f"#{ranks[choice.move]}" for choice in advice}
    assert best.cell
    labels[best.cell] = f"[{card}]"
    place = f"{best.cell} (row {best.cell.row + 1}, column {best.cell.column + 1})"
    print(f"Put {card} on {place}, and {outlook}\n{why}\n")
    for row in ROWS:
        print("".join(f"{grid[cell] or labels.get(cell, '--'):>7}" for cell in row.cells))
    print(f"\nEach number is {legend}.")
