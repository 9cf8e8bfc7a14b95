"""`poker-squares hint`: ask the coach where a card should go."""

import argparse
import json
from dataclasses import asdict

from poker_squares.cli.common import Commands, add_command, read_text
from poker_squares.core.cards import Card
from poker_squares.core.cells import ROWS
from poker_squares.core.game import Game
from poker_squares.core.grid import Grid
from poker_squares.core.rules import as_rules


def register(commands: Commands) -> None:
    summary = "ask the coach where a card should go"
    parser = add_command(commands, "hint", summary, run, reads="a grid, -- for an empty cell")
    parser.add_argument("card", help="the card to place, such as QH")
    parser.add_argument("--effort", default="deep", help="quick or deep (default: %(default)s)")
    parser.add_argument("--goal", default="points", help="points or win (default: %(default)s)")


def run(options: argparse.Namespace) -> None:
    # here, so that the other commands start without it
    from poker_squares.coach import advise
    from poker_squares.teaching.reasons import explain

    rules, card, grid = as_rules(options.rules), Card(options.card), Grid(read_text(options.file))
    advice = advise(grid, card, rules, options.effort, options.goal)
    best = advice[0]
    why = explain(Game(rules, 1, grid=grid, card=card), best.move, advice, options.goal).text
    if options.json:
        cells = [asdict(choice) for choice in advice]
        result = {"rules": rules.name, "card": card, "reason": why, "advice": cells}
        print(json.dumps({**result, "goal": options.goal}))
        return
    chance = best.win_chance or 0
    outlook, unit = f"expect {best.expected:.1f} points.", "expected points"
    costs = [best.expected - choice.expected for choice in advice]
    if options.goal == "win":
        outlook = f"expect {rules.mark} or more in {chance:.1%} of games."
        if {choice.win_chance for choice in advice} in ({0}, {1}):
            verdict = "certain" if chance else "out of reach"
            outlook = f"expect {best.expected:.1f} points. A total of {rules.mark} is {verdict}."
        else:
            costs = [100 * (chance - (choice.win_chance or 0)) for choice in advice]
            unit = "wins in 100 games"
    labels = {choice.cell: f"-{cost:.1f}" for choice, cost in zip(advice, costs, strict=True)}
    labels[best.cell] = f"[{card}]"
    place = f"{best.cell} (row {best.cell.row + 1}, column {best.cell.column + 1})"
    print(f"Put {card} on {place}, and {outlook}\n{why}\n")
    for row in ROWS:
        print("".join(f"{grid[cell] or labels.get(cell, '--'):>7}" for cell in row.cells))
    print(f"\nEach number is what that cell would cost, in {unit}.")
