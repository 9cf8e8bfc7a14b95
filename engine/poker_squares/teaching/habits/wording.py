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
        N_("You chased a flush {count} times."),
        N_("The bot chased a flush {count} times."),
    ),
    "straights": (
        N_("You chased a straight {count} times."),
        N_("The bot chased a straight {count} times."),
    ),
    "pairs": (
        N_("You grabbed {count} pairs too eagerly."),
        N_("The bot grabbed {count} pairs too eagerly."),
    ),
    "hurry": (
        N_("You filled lines too early {count} times."),
        N_("The bot filled lines too early {count} times."),
    ),
    "one-way": (
        N_("You looked only one way {count} times."),
        N_("The bot looked only one way {count} times."),
    ),
    "mixed-ranks": (
        N_("You mixed ranks needlessly {count} times."),
        N_("The bot mixed ranks needlessly {count} times."),
    ),
    "gaps": (
        N_("You left gaps in straights {count} times."),
        N_("The bot left gaps in straights {count} times."),
    ),
    "gone": (
        N_("You waited {count} times for cards that were mostly gone."),
        N_("The bot waited {count} times for cards that were mostly gone."),
    ),
    "wasting": (
        N_("You set aside {count} useful cards."),
        N_("The bot set aside {count} useful cards."),
    ),
    "hoarding": (
        N_("You placed {count} cards that were better set aside."),
        N_("The bot placed {count} cards that were better set aside."),
    ),
}
_BROKE = (
    N_("You broke {count} straights to match suits."),
    N_("The bot broke {count} straights to match suits."),
)

_CURES = {
    "flushes": N_("Pay no heed to suits, because a flush is worth too little here."),
    "straights": N_("Pay no heed to straights, because they are worth too little here."),
    "hurry": N_("Put useless cards in the emptiest lines, and let fuller ones wait."),
    "one-way": N_("Before you place a card, look along both its row and its column."),
    "mixed-ranks": N_("Keep odd cards away from your pairs, so that the pairs can grow."),
    "gaps": N_("Put neighbouring ranks together, because more cards can finish 6-7-8 than 4-6-8."),
    "gone": N_("Before you wait for a card, count how many like it you have seen already."),
    "wasting": N_(
        "If a card has a decent cell, place it. Only set aside cards that would spoil a line."
    ),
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
