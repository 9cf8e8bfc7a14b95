"""Rule sets, as values. Other modules ask about their fields, and never go by a name."""

from poker_squares.core.rules.bounds import score_range
from poker_squares.core.rules.frozen import Frozen
from poker_squares.core.rules.options import (
    MAX_DISCARDS,
    MAX_MARK,
    MAX_RESERVES,
    OPTIONS,
    RESERVE_DEPTH,
    Option,
)
from poker_squares.core.rules.points import MAX_POINTS
from poker_squares.core.rules.rule_set import (
    DEFAULT_RULES,
    DEFAULT_SHUFFLE_RULES,
    RULES,
    Rules,
    Turning,
    is_preset,
    preset_or_default,
    scores_rows_only,
    spare_cards,
    stock_size,
)
from poker_squares.core.rules.text import as_rules

__all__ = [
    "DEFAULT_RULES",
    "DEFAULT_SHUFFLE_RULES",
    "MAX_DISCARDS",
    "MAX_MARK",
    "MAX_POINTS",
    "MAX_RESERVES",
    "OPTIONS",
    "RESERVE_DEPTH",
    "RULES",
    "Frozen",
    "Option",
    "Rules",
    "Turning",
    "as_rules",
    "is_preset",
    "preset_or_default",
    "score_range",
    "scores_rows_only",
    "spare_cards",
    "stock_size",
]
