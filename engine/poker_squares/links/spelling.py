"""The ways in which people write a deal's number and a rule set's name."""

import re
from itertools import permutations

from poker_squares.core.deals import as_deal
from poker_squares.core.rules import RULES, Rules
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

NUMBER = r"""\d+(?:(?:\s+|[^\w\s<>()\[\]|"]|_)\d+)*"""
"""Digits, with any others so close that they might belong to them."""

_GROUPED = re.compile(
    r"(?!0)(?:\d{1,3}(?P<mark>[,.'’‘`_ ٬·])\d{3}(?:(?P=mark)\d{3})*"
    r"|\d{1,2}(?P<lakh>[, ])(?:\d\d(?P=lakh))+\d{3})"  # India
)


def deal_number(digits: str) -> int:
    """A match of `NUMBER`, whose groups must be those of some country."""
    digits = " ".join(digits.split())
    if not digits.isdecimal() and not _GROUPED.fullmatch(digits):
        raise unclear_number(digits)
    return as_deal("".join(filter(str.isdecimal, digits)))


def unclear_number(text: str) -> NotationError:
    words = N_(
        "{text} could be one number or more; write the deal number in digits alone",
        text=quoted(text),
    )
    return NotationError(words, id="unclear-number")


def letters_of(text: str) -> list[str]:
    """The runs of letters, in lower case."""
    return re.findall(r"[^\W\d_]+", text.lower())


_CALLED = [(rules, letters_of(n)) for rules in RULES.values() for n in (rules.title, rules.name)]
_RULE_WORDS = {word for _, words in _CALLED for word in words}
SPELLINGS: dict[str, Rules] = {
    "".join(order): rules for rules, words in _CALLED for order in permutations(words)
}
"""Each rule set by the letters of its name or title, with the words in any order."""


def is_like_a_rule_word(word: str) -> bool:
    """Whether a slip of a letter or two could have made this of a long word in a name."""
    return any(
        word[:4] == known[:4] or (abs(len(word) - len(known)) < 2 and len({*word} ^ {*known}) < 3)
        for known in _RULE_WORDS
        if len(known) > 5
    )
