"""What a player is told about a habit."""

from poker_squares.core.hands import Hand
from poker_squares.core.rules import Rules
from poker_squares.teaching.habits.likings import plan
from poker_squares.text.messages import N_, ngettext, translated

_NAMES = {
    "flushes": N_("Chasing flushes"),
    "straights": N_("Chasing straights"),
    "pairs": N_("Grabbing pairs"),
    "hurry": N_("Filling lines too early"),
    "one-way": N_("Minding one direction"),
    "mixed-ranks": N_("Mixing ranks"),
    "gaps": N_("Leaving gaps in straights"),
    "gone": N_("Waiting for cards that are gone"),
    "wasting": N_("Wasting spare cards"),
    "hoarding": N_("Leaving spare cards unused"),
}

# Each is said to a player, and of a bot. A habit takes two moves, so no count is ever 1.
_DEEDS = {
    "flushes": (
        N_("You matched suits {count} times when another move was better."),
        N_("The bot matched suits {count} times when another move was better."),
    ),
    "straights": (
        N_("You played for a straight {count} times when another move was better."),
        N_("The bot played for a straight {count} times when another move was better."),
    ),
    "pairs": (
        N_("You matched ranks {count} times when another move was better."),
        N_("The bot matched ranks {count} times when another move was better."),
    ),
    "hurry": (
        N_("You added to a fuller line {count} times when it was better to let it wait."),
        N_("The bot added to a fuller line {count} times when it was better to let it wait."),
    ),
    "one-way": (
        N_("You minded one line and overlooked the line across it {count} times."),
        N_("The bot minded one line and overlooked the line across it {count} times."),
    ),
    "mixed-ranks": (
        N_("You put a new rank in a line {count} times when it was better kept for equal ranks."),
        N_(
            "The bot put a new rank in a line {count} times when it was better kept for equal"
            " ranks."
        ),
    ),
    "gaps": (
        N_("You left a gap in a straight {count} times when another move was better."),
        N_("The bot left a gap in a straight {count} times when another move was better."),
    ),
    "gone": (
        N_("You played {count} times for a hand whose cards were mostly gone."),
        N_("The bot played {count} times for a hand whose cards were mostly gone."),
    ),
    "wasting": (
        N_("You set aside {count} cards that were better placed."),
        N_("The bot set aside {count} cards that were better placed."),
    ),
    "hoarding": (
        N_("You placed a card {count} times when it was better to set one aside."),
        N_("The bot placed a card {count} times when it was better to set one aside."),
    ),
}
_BROKE = (
    N_("You broke {count} straights to match suits."),
    N_("The bot broke {count} straights to match suits."),
)

_CURES = {
    "flushes": N_("Pay no heed to suits, because a flush is worth too little here."),
    "straights": N_("Pay no heed to straights, because they are worth too little here."),
    "hurry": N_("Put a card that helps nothing in the emptiest lines, and let fuller ones wait."),
    "one-way": N_("Before you place a card, look along both its row and its column."),
    "mixed-ranks": N_("Keep odd cards away from your pairs, so that the pairs can grow."),
    "gaps": N_("Put neighbouring ranks together, because more cards can finish 6-7-8 than 4-6-8."),
    "gone": N_("Before you wait for a card, count how many like it you have seen already."),
    "wasting": N_("Place a card that has a fair cell, and set aside only those that do harm."),
    "hoarding": N_("When a card would spoil a good line wherever it went, set it aside."),
}
_CURES_BY_PLAN: dict[tuple[str, Hand | None], str] = {
    ("flushes", Hand.STRAIGHT): N_(
        "Ignore suits, and build straights one way and equal ranks the other."
    ),
    ("straights", Hand.FLUSH): N_(
        "Forget straights, and build flushes one way and equal ranks the other."
    ),
    ("pairs", Hand.STRAIGHT): N_(
        "Gather equal ranks in one direction only, and keep the other for straights."
    ),
    ("pairs", Hand.FLUSH): N_(
        "Gather equal ranks in one direction only, and keep the other for flushes."
    ),
}


def name(habit: str) -> str:
    return translated(_NAMES[habit])


def cure(habit: str, rules: Rules) -> str:
    return translated(_CURES_BY_PLAN.get((habit, plan(rules))) or _CURES[habit])


def deed(habit: str, moves: int, broke: int, of_bot: bool) -> str:
    if habit == "flushes" and broke:
        return translated(_BROKE[of_bot], count=broke)
    return translated(_DEEDS[habit][of_bot], count=moves)


def price(cost: float, games: int) -> str:
    """What a habit cost in a game, as one sentence."""
    points = max(1, round(cost))
    if games == 1:
        return ngettext("That cost about {count} point.", "That cost about {count} points.", points)
    return ngettext(
        "Over {games} games, that cost about {count} point a game.",
        "Over {games} games, that cost about {count} points a game.",
        points,
        games=games,
    )
