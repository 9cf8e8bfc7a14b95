"""Find puzzles in the coach's own games. The same options always give the same puzzles."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path

from tqdm import tqdm

from poker_squares import RULES, Card, Cell, Grid, Rules, advise
from poker_squares.coach.network.bitboard import POINT, Bitboard, Draw
from poker_squares.coach.network.points import Network
from poker_squares.coach.network.selection import network_for
from poker_squares.core.cells import CELLS, COLUMNS, ROWS, Line
from poker_squares.core.game import after_decisions
from poker_squares.steps import finish
from poker_squares.teaching import puzzles
from poker_squares.teaching.grades import unit
from poker_squares.teaching.puzzles import Difficulty, Puzzle

from .bench.support.players import played, quick
from .bench.support.rules_of_thumb import BEGINNER, THUMBS, good_player

# In British points.
AS_GOOD = 0.1
CLEAR = 0.8
"""Every cell but the answers costs this much, by the page's advice."""
CONFIRMED = 0.6
"""And this much by the deeper search."""

EMPTY_CELLS = range(6, 21)
WRONG_CHOICES = 4
"""There are at least this many wrong cells that differ in value, and two to each answer."""

WIDE, DEEP = 8, 2
"""The deeper search looks one card ahead from this many wrong cells, and two from this many."""


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="build.py puzzles", description=__doc__)
    parser.add_argument("--each", type=int, default=36, help="puzzles of each rule set and level")
    parser.add_argument("--deal", type=int, default=3_000_001, help="the first deal played")
    parser.add_argument("--out", type=Path, default=puzzles.FILE, help="the file to write")
    options = parser.parse_args(arguments)
    if options.each < 1 or options.deal < 1:
        parser.error("--each and --deal must be 1 or more")
    found: dict[Puzzle, float] = {}
    try:
        for number, name in enumerate(THUMBS):
            # Each rule set has its own deals, so that no two puzzles look alike.
            search = find(RULES[name], options.deal + 100_000 * number, options.each)
            found.update(tqdm(search, name, options.each * len(Difficulty)))
    finally:
        # An interrupted run keeps what it found.
        levels, names = list(Difficulty), list(THUMBS)
        order = sorted(
            found, key=lambda p: (levels.index(p.level), names.index(p.rules.name), -found[p])
        )
        options.out.write_text("".join(f"{puzzles.write(p)}\n" for p in order), newline="\n")
    return 0


def find(rules: Rules, first_deal: int, each: int) -> Iterator[tuple[Puzzle, float]]:
    """Puzzles, at most one from a game, and the margin by which each answer is best."""
    wanted, refuted = Counter(dict.fromkeys(Difficulty, each)), 0
    for deal in count(first_deal):
        positions = self_play(rules, deal)
        random.Random(deal).shuffle(positions)
        posed = [puzzle for grid, card in positions if (puzzle := pose(grid, card, rules))]
        for puzzle in sorted(posed, key=lambda puzzle: -wanted[puzzle.level]):
            if not wanted[puzzle.level] or answers_of(puzzle, "deep") != puzzle.answers:
                continue
            if margin := confirmed_margin(puzzle):
                wanted[puzzle.level] -= 1
                yield puzzle, margin
                break
            refuted += 1
        if not wanted.total():
            games = deal - first_deal + 1
            tqdm.write(f"{rules}: {games} games; the deeper search turned down {refuted} positions")
            return


def self_play(rules: Rules, deal: int) -> list[tuple[Grid, Card]]:
    """A game's positions, turned so that equal ranks run along the rows, as the tips have them."""
    game = played(quick, rules, deal)
    earlier = (after_decisions(game, placed) for placed in range(len(CELLS)))
    positions = [(before.grid, before.card) for before in earlier if before.card]

    def ranks_in(lines: Sequence[Line]) -> int:
        cards = [[game.grid[cell] for cell in line.cells] for line in lines]
        return sum(len({card.rank for card in held if card}) for held in cards)

    if ranks_in(ROWS) <= ranks_in(COLUMNS):
        return positions
    across = [cell for line in COLUMNS for cell in line.cells]
    return [(Grid(grid[cell] for cell in across), card) for grid, card in positions]


def pose(grid: Grid, card: Card, rules: Rules) -> Puzzle | None:
    """The position as a puzzle, if at a glance it has a clear answer and a real choice."""
    if len(grid.empty_cells) not in EMPTY_CELLS:
        return None
    answers = clear_answers(grid, card, rules, "quick")
    level = level_of(grid, card, rules, answers) if answers else None
    return Puzzle(rules, grid, card, answers, level) if level else None


def answers_of(puzzle: Puzzle, effort: str) -> tuple[Cell, ...]:
    return clear_answers(puzzle.grid, puzzle.card, puzzle.rules, effort)


def clear_answers(grid: Grid, card: Card, rules: Rules, effort: str) -> tuple[Cell, ...]:
    """The best cells, or none unless all the rest are clearly worse and there are enough."""
    costs = _costs(
        {Cell(choice.move): choice.expected for choice in advise(grid, card, rules, effort)}, rules
    )
    wrong = [cost for cost in costs.values() if cost > AS_GOOD]
    answers = tuple(sorted(cell for cell, cost in costs.items() if cost <= AS_GOOD))
    has_choice = len(set(wrong)) >= WRONG_CHOICES and len(wrong) >= 2 * len(answers)
    return answers if has_choice and min(wrong) >= CLEAR else ()


def level_of(grid: Grid, card: Card, rules: Rules, answers: Sequence[Cell]) -> Difficulty | None:
    """Grade a puzzle by which bots solve it. A bot torn between right and wrong cells has not."""
    beginner, good = (
        set(bot.favourites(grid, card, rules)) <= set(answers)
        for bot in (BEGINNER, good_player(rules))
    )
    if good:
        return Difficulty.EASY if beginner else Difficulty.MEDIUM
    return None if beginner else Difficulty.HARD


def confirmed_margin(puzzle: Puzzle) -> float:
    """How far the answers lead in a search wider and deeper than the page's; 0 if it disagrees."""
    rules, card = puzzle.rules, 1 << puzzle.card.number
    network, position = finish(network_for(rules)), Bitboard.of(puzzle.grid, rules)
    cells = [CELLS[cell] for cell in position.empty]
    glanced = dict(zip(cells, network.values(position, card), strict=True))
    # Cells of equal value are alike by symmetry, so one of them stands for all.
    unlike = {value: cell for cell, value in glanced.items()}
    values: dict[Cell, float] = {cell: value for value, cell in unlike.items()}
    for look, width in ((_one_ahead, WIDE), (_two_ahead, DEEP)):
        ranked = sorted(values, key=lambda cell: -values[cell])
        right = [cell for cell in ranked if cell in puzzle.answers]
        wrong = [cell for cell in ranked if cell not in puzzle.answers][:width]
        values = {
            cell: look(network, position.after(card, cell.number), values[cell])
            for cell in right + wrong
        }
        costs = _costs({cell: value / POINT for cell, value in values.items()}, rules)
        margin = min(costs[cell] for cell in wrong)
        if margin < CONFIRMED or max(costs[cell] for cell in right) > 2 * AS_GOOD:
            return 0
    return margin


def _one_ahead(network: Network, position: Bitboard, _: float) -> float:
    return _mean_best(network, position, position.draws())


def _two_ahead(network: Network, position: Bitboard, so_far: float) -> float:
    """Add what a second card changes, over one card of each rank for both."""
    for shift, (card, alike) in enumerate(position.ranks()):
        values = network.values(position, card)
        after = position.after(card, position.empty[values.index(max(values))])
        change = _mean_best(network, after, after.ranks(shift)) - max(values)
        so_far += change * alike / position.unseen.bit_count()
    return so_far


def _mean_best(network: Network, position: Bitboard, draws: list[Draw]) -> float:
    total = sum(alike * max(network.values(position, card)) for card, alike in draws)
    return total / position.unseen.bit_count()


def _costs(values: Mapping[Cell, float], rules: Rules) -> dict[Cell, float]:
    best = max(values.values())
    return {cell: (best - value) / unit(rules) for cell, value in values.items()}


if __name__ == "__main__":
    sys.exit(main())
