"""What a screen reader hears after the table changes."""

from ..cells import CELLS
from ..game import Game
from .board import line_words, sentence
from .table import Table
from .view import caption, verdict


def announcement(before: Table | None, after: Table) -> str:
    game = after.game
    if before is None or before.key != after.key:
        said = [f"{game.rules.title}. {caption(after.record)}."]
    elif before.game != game:
        said = changes(before.game, game)
    else:
        is_news = after.record.assisted and not before.record.assisted
        return "This game now counts as assisted." if is_news else ""
    if game.is_over:
        said.append(f"{verdict(game).removesuffix('!')}, with {game.score.total} points.")
    elif game.card:
        said.append(f"Your card: {game.card.name}.")
    return " ".join(said)


def changes(old: Game, new: Game) -> list[str]:
    changed = [cell for cell in CELLS if old.grid[cell] != new.grid[cell]]
    said = [
        sentence(f"{card.name} on {cell}" if (card := new.grid[cell]) else f"{cell} is empty")
        for cell in changed
    ]
    if len(said) > 2:
        said = [f"{len(said)} cells changed."]
    lines = [
        line_words(line)
        for line, was in zip(new.score.lines, old.score.lines, strict=True)
        if line.is_full and line != was
    ]
    if new.score.total != old.score.total:
        lines.append(f"Total {new.score.total}.")
    return said + lines
