"""What a screen reader says."""

from poker_squares.core.cells import CELLS, Line
from poker_squares.core.game import Game
from poker_squares.core.names import card_name
from poker_squares.core.rules import spare_cards
from poker_squares.core.scoring import hands_in
from poker_squares.page.state.table import Table
from poker_squares.page.wording.verdicts import caption
from poker_squares.text.messages import _, capitalised, ngettext, sentence
from poker_squares.ui.wording.board import line_words


def announcement(before: Table, after: Table, title: str) -> str:
    game = after.game
    if before.key != after.key:
        said = [f"{title}. {caption(after)}."]
    elif before.game != game:
        said = changes(before.game, game)
    else:
        is_news = after.record.assisted and not before.record.assisted
        return _("This game now counts as assisted.") if is_news else ""
    if game.is_over:
        total = game.score.total
        said.append(
            ngettext("You finished with {count} point.", "You finished with {count} points.", total)
        )
        said += [_("You have reached {mark}!", mark=game.rules.win_mark)] * game.is_won
    elif game.card:
        said.append(_("Your card: {card}.", card=card_name(game.card)))
    return " ".join(said)


def changes(old: Game, new: Game) -> list[str]:
    rules = new.rules
    cells = [
        (c, card) for c, was, card in zip(CELLS, old.grid, new.grid, strict=True) if was != card
    ]
    if len(cells) > 2:
        said = [ngettext("{count} cell changed.", "{count} cells changed.", len(cells))]
    else:
        said = [
            capitalised(_("{card} on {cell}.", card=card_name(card), cell=cell))
            if card
            else _("{cell} is empty.", cell=cell)
            for cell, card in cells
        ]
    if spare_cards(rules):
        # here, to keep start-up short
        from poker_squares.ui.wording.spares import spare_changes

        said += spare_changes(old, new)
    lines = zip(rules.lines, hands_in(old.grid, rules), hands_in(new.grid, rules), strict=True)
    changed = [(line, *now) for line, was, now in lines if now != was and (now[1] or was[1])]
    said += [
        line_words(line, hand, rules.points[hand]) for line, hand, is_full in changed if is_full
    ]
    if changed and new.score.total != old.score.total:
        said.append(_("Total {total}.", total=new.score.total))
    return said


def line_in_full(game: Game, line: Line) -> str:
    scored = game.score.lines[game.rules.lines.index(line)]
    cards = [card_name(card) if (card := game.grid[cell]) else _("empty") for cell in line.cells]
    held = line_words(line, scored.hand, scored.points if scored.is_full else None)
    return f"{held} {sentence(', '.join(cards))}"


def standing(game: Game) -> str:
    from poker_squares.ui.wording.spares import spare_standing

    card = game.card
    return " ".join(
        [
            _("Face-up card: {card}.", card=card_name(card)) if card else _("No card is face up."),
            ngettext("{count} left.", "{count} left.", game.cards_left),
            _("Total {total}.", total=game.score.total),
            *spare_standing(game),
        ]
    )
