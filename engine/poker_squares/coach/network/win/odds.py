"""Log-odds as a chance, in integers, so that every machine gives the same answer."""

from poker_squares.coach.network.bitboard import CERTAIN

LOG_SCALE = 1 << 16
"""Logarithms are integers, out of this."""

ODDS_POWER = 16
"""Log-odds x become the odds ((2n + x) / (2n - x)) ** n, which is close to e ** x and is exact."""


def chance_of(log_odds: int) -> int:
    """A chance out of CERTAIN. It is never quite 0 or CERTAIN, which are kept for proofs."""
    limit = ODDS_POWER * LOG_SCALE
    within = min(max(log_odds, -limit), limit)
    wins: int = (2 * limit + within) ** ODDS_POWER
    losses: int = (2 * limit - within) ** ODDS_POWER
    return CERTAIN * wins // (wins + losses)
