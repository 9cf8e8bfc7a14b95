"""Repairing a link's values that mail or chat has wrapped, recased or stuck a sentence to."""

import re
from contextlib import suppress
from itertools import takewhile

from poker_squares.core.deals import as_deal
from poker_squares.core.game import Game
from poker_squares.core.moves import recased
from poker_squares.core.rules import Rules, as_rules
from poker_squares.core.rules.options import OPTIONS
from poker_squares.errors import NotationError, PokerSquaresError, quoted
from poker_squares.links.spelling import (
    NUMBER,
    SPELLINGS,
    is_like_a_rule_word,
    unclear_number,
)
from poker_squares.text.messages import N_

_OPENING = " \t\n\"'`“‘«([{<*"
_MOST_RULE_WORDS = 4
_WRAPPED_LINE = 16
"""A run of letters this long is a line of a wrapped link, not a word of a sentence."""


def says_daily(value: str) -> bool:
    """Whether a value means today's deal. With a number after it, it may mean another day's."""
    return bool(re.match(r"daily(?![^\W_]|\W*\d)", value.lstrip(_OPENING), re.IGNORECASE))


def mended_deal(value: str) -> int:
    given, value = value, value.lstrip(_OPENING)
    if wrapped := re.fullmatch(r"(\d+(?:\n\d+)+)\W*", value):
        return as_deal(wrapped[1].replace("\n", ""))
    number = re.match(NUMBER, value)
    rest = value[number.end() :] if number else ""
    if not number or rest[:1].isalnum():
        return as_deal(given)
    if not number[0].isdecimal():  # a chat makes "deal=42,100" of "deal=42,100 points"
        raise unclear_number(number[0])
    return as_deal(number[0])


def mended_rules(value: str) -> Rules:
    """The most words that make a rule set, since one name may begin with another."""
    words = _words(re.sub("[/(—]", " ", value.lower()), r"[\w.,\s-]*")
    for count in range(min(len(words), _MOST_RULE_WORDS), 0, -1):
        text = "".join(words[:count]).rstrip("_.,-")
        following = "".join(words[count : count + 1]).rstrip("_.,-")
        if re.search(r"[\d_]|^[.-]", following) or is_like_a_rule_word(following):
            continue  # that is more of the rules, so the words before are not all of them
        with suppress(NotationError):
            return SPELLINGS.get(re.sub(r"[_.,-]", "", text)) or as_rules(_with_underscores(text))
    return as_rules(value)


def _with_underscores(rules: str) -> str:
    """A chat takes them for the marks of italics, and leaves `flush10` of `flush_10`."""
    named = "|".join(value for option in OPTIONS for value in option.named_values)
    return re.sub(rf"(\.[a-z-]*?[a-z])(-?\d+|{named})(?=\.|$)", r"\1_\2", rules)


def mended_moves(value: str, rules: Rules, deal: int) -> str:
    """Moves are letters, so the rules must tell a wrapped link's end from the word after it."""
    words = _words(value, r"(?:[^\W_]|\s(?:> )*)*")
    if re.match(r"[^\W_]+[-_.,:/=%]+\w", value):
        return Game(rules, deal, value).moves  # a stray sign among them, which this names
    lines = [*words[:1], *takewhile(lambda word: len(word) >= _WRAPPED_LINE, words[1:])]
    moves, rest = "".join(lines), words[len(lines) :]
    longer = _game_or_none(rules, deal, moves + rest[0]) if rest else None
    if not longer:
        return _game(rules, deal, moves).moves
    is_last_line = len(rest) == 1 and f"\n{rest[0]}" in value
    if longer.is_over or is_last_line or not _game_or_none(rules, deal, moves):
        return longer.moves
    cause = N_("{text} could be more moves or a word; paste the link alone", text=quoted(rest[0]))
    raise NotationError(cause, id="unclear-moves")


def _words(value: str, pattern: str) -> list[str]:
    """The words at the start of a value, as far as it fits the pattern."""
    start = re.match(pattern, value.lstrip(_OPENING))
    return start[0].replace(">", "").split() if start else []


def _game_or_none(rules: Rules, deal: int, moves: str) -> Game | None:
    try:
        return _game(rules, deal, moves)
    except PokerSquaresError:
        return None


def _game(rules: Rules, deal: int, moves: str) -> Game:
    if moves.isupper() or moves.islower():
        empty = Game(rules, deal).grid.empty_cells
        moves = recased(moves, empty) if rules.cards_move else moves.upper()
    return Game(rules, deal, moves)
