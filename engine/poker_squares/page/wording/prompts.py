"""The words of the first game's prompts, for someone who may not know poker."""

from poker_squares.core.cells import Line
from poker_squares.core.game import Game
from poker_squares.core.hands import Hand
from poker_squares.core.names import hand_name, line_name
from poker_squares.core.rules import RULES, Rules
from poker_squares.core.scoring import hands_in
from poker_squares.teaching.draws import draws
from poker_squares.text.messages import _, capitalised, ngettext


def prompt(id: str, game: Game) -> tuple[str, Line | None]:
    """The words of a first game's prompt, and the line that they are about."""
    rules = game.rules
    held = list(zip(rules.lines, hands_in(game.grid, rules), strict=True))
    if id == "pair":
        line = next(line for line, holds in held if holds == (Hand.PAIR, False))
        words = ngettext(
            "Two cards of one rank are a pair, as in {line}. It is worth {count} point."
            " Three of a kind scores far more.",
            "Two cards of one rank are a pair, as in {line}. It is worth {count} points."
            " Three of a kind scores far more.",
            rules.points[Hand.PAIR],
            line=line_name(line),
        )
        return words, line
    if id == "line":
        full = [(line, hand) for line, (hand, is_full) in held if is_full]
        line, hand = max(full, key=lambda held_line: rules.points[held_line[1]])
        return capitalised(_full_line(line, hand, rules)), line
    if id == "label":
        labelled = labelled_line(game)
        assert labelled
        return _(
            "The label on {line} shows what that line holds so far. Tap it to see the cards that "
            "would help.",
            line=line_name(labelled),
        ), labelled
    if id == "lines":
        return _plan(rules), None
    return {
        "turn": _("Tap the face-down cards to turn one over. You will place 25, one at a time."),
        "place": _("Tap any empty cell to put the card there. You will place 25, one at a time."),
        "rows": _(
            "Make every row a straight, a flush, a full house or better. Tap two cards to swap"
            " them, and Finish when you are done."
        ),
        "touch": _("Each card must touch another, at a side or a corner. Dim cells are too far."),
        "discard": _(
            "A card that fits nowhere can be thrown away: tap Discard. Use them sparingly."
        ),
        "reserve": _(
            "Tap Keep to put the card on a reserve. Tap a reserve’s top card, and then a cell, to"
            " place it."
        ),
        "swap": _("Tap one card and then another to swap them. Tap Finish when you are content."),
        "points": _("Points, just below, shows each hand and what it scores."),
        "par": _("At the end you will see par: the best layout found for these cards. Aim for it.")
        if rules.cards_move
        else _("At the end you will see par: what the coach scores with the very same cards."),
        "hint": _("Stuck? Hint, just below, asks the coach."),
    }[id], None


def labelled_line(game: Game) -> Line | None:
    """The first line whose end shows a hand that it could become."""
    hopes = draws(game.grid, game.card, game.rules, game.discarded)
    return next((line for line, hope in zip(game.rules.lines, hopes, strict=True) if hope), None)


def _plan(rules: Rules) -> str:
    lines = _("Each row and column is a poker hand.")
    if any(line.way == "diagonal" for line in rules.lines):
        lines = _("Each row, column and diagonal is a poker hand.")
    if rules.points == RULES["box"].points:
        plan = _("Build runs like 5-6-7 one way, and equal ranks the other. Suits hardly matter.")
    elif rules.points == RULES["american"].points:
        plan = _("Gather one suit in each column, and equal ranks in the rows.")
    else:
        plan = _("Gather equal ranks, five ranks in sequence, or five of one suit.")
    return f"{lines} {plan}"


def _full_line(line: Line, hand: Hand, rules: Rules) -> str:
    names = {"line": line_name(line), "hand": hand_name(hand)}
    if rules.cards_move:
        return ngettext(
            "{line} is full, so it scores: {hand}, {count} point. You can still swap its cards.",
            "{line} is full, so it scores: {hand}, {count} points. You can still swap its cards.",
            rules.points[hand],
            **names,
        )
    return ngettext(
        "{line} is full, so its hand is final: {hand}, {count} point."
        " Your total is the sum of all the lines.",
        "{line} is full, so its hand is final: {hand}, {count} points."
        " Your total is the sum of all the lines.",
        rules.points[hand],
        **names,
    )
