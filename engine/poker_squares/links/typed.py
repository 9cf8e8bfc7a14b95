"""A deal that a player has typed or pasted in words, to choose a game."""

import re
from collections.abc import Iterator
from itertools import pairwise

from poker_squares.core.deals import as_deal
from poker_squares.core.rules import RULES, Rules, as_rules
from poker_squares.errors import NotationError, quoted
from poker_squares.links.escapes import unescaped
from poker_squares.links.spelling import (
    NUMBER,
    SPELLINGS,
    deal_number,
    is_like_a_rule_word,
    letters_of,
)
from poker_squares.text.messages import N_, pgettext, translated

# Numbers that are not the deal's. A text box may have run the lines of a result together.
_RESULT = re.compile(r"poker squares ·[^:]{0,200}play it:")
_ASIDES = re.compile(
    r"(?:https?://|file://|www\.)\S+|poker[\s-]?squares|\b\d{4}-\d\d-\d\d\b"
    r"|\b(?:par|scored?|got) -?\d{1,5}\b(?: points?\b)?|\b\d{1,5}(?: points?\b|-day streak)"
)
_TOKEN = re.compile(
    rf"(?P<rules>[a-z-]{{1,40}}(?:\.[a-z][\w-]*)+)|(?:(?<![\w.])[-−.,])?{NUMBER}|[^\W\d_]+|#"
)

_MARKS = {"deal", "#", "no", "nr", "n", "number", "game", "seed"}
_TODAY = {"daily", "today", "todays"}
_JOINING = _MARKS | set(letters_of("rule rules set mode variant in on of with under for or and"))
_EVERYDAY = set(
    letters_of("""a again an assisted at beat but can check daily do fun go good great had hard
    have hello here hey hi i is it its just let like look luck me my new nice now ok one open out
    play played playing please s same see so start thanks that the then this to today tonight too
    try use was we what when which will won yesterday you your""")
)
_KNOWN = {*_MARKS, *_TODAY, *(rules.title.lower() for rules in RULES.values())}


def deal_in_words(text: str, rules: Rules) -> tuple[Rules, int | None]:
    """The rules and deal that the text names. `rules` stand in only if nothing else might.

    Today's deal is None.
    """
    plain = _ASIDES.sub(" ; ", _RESULT.sub(" ; ", _in_english(unescaped(text).lower())))
    words = list(_with_names_joined(list(_tokens(plain))))
    numbers = [word for word in words if _is_number(word)]
    marked = [word for mark, word in pairwise(words) if mark in _MARKS and _is_number(word)]
    # A date or a result would be of some day that may not be today.
    today = [] if re.search(r"\d|yesterday", text.lower()) else [w for w in words if w in _TODAY]
    if not (numbers or today):
        cause = N_("{text} is not a deal number or a link to a game", text=quoted(text))
        raise NotationError(cause, id="not-a-deal")
    deals = marked or numbers or today
    deal = _number(deals[0]) if numbers else None
    for other in deals if numbers else ():
        if _number(other) != deal:
            raise _two_numbers(deals[0], other)

    names = list(dict.fromkeys(word for word in words if word in SPELLINGS or _is_rule_text(word)))
    meant = {*names, *deals}
    telling = [word for word in words if word not in _JOINING]
    beside = {word for pair in pairwise(telling) if meant.intersection(pair) for word in pair}
    for word in telling:
        if word in meant or word in _EVERYDAY:
            continue
        if word in beside and _is_number(word):
            raise _two_numbers(deals[0], word)
        if word in beside or not marked or is_like_a_rule_word(word):
            titles = ", ".join(translated(known.title) for known in RULES.values())
            cause = N_(
                "{text} is not a rule set; choose from {names}", text=quoted(word), names=titles
            )
            raise NotationError(cause, id="not-a-rule-set")

    first, *others = [SPELLINGS.get(name) or as_rules(name) for name in names] or [rules]
    for second in others:
        if second != first:
            cause = N_(
                "it names both {one} and {other}; keep one of them",
                one=first.title,
                other=second.title,
            )
            raise NotationError(cause, id="two-rule-sets")
    return first, deal


def _in_english(text: str) -> str:
    """Names of rule sets, and the words for a deal and for today's, in the player's language."""
    # Translators: what someone might type before a deal's number, with spaces between the words.
    marks = dict.fromkeys(pgettext("typed", "deal game number").split(), "deal")
    # Translators: what someone might type for today's deal, in the same way.
    today = dict.fromkeys(pgettext("typed", "daily today").split(), "daily")
    titles = {translated(rules.title).lower(): rules.name for rules in RULES.values()}
    own = {
        word: english for word, english in (marks | today | titles).items() if word not in _KNOWN
    }
    pattern = "|".join(map(re.escape, sorted(own, key=len, reverse=True)))
    return (
        re.sub(rf"(?<![\w.-])(?:{pattern})(?![\w-])", lambda found: own[found[0]], text)
        if own
        else text
    )


def _tokens(text: str) -> Iterator[str]:
    for token in _TOKEN.finditer(text):
        if token["rules"] and "_" not in token[0] and not _is_rule_text(token[0]):
            yield from _tokens(token[0].replace(".", " "))  # only a full stop with no space after
        else:
            yield token[0].rstrip("_-")


def _with_names_joined(words: list[str]) -> Iterator[str]:
    start = 0
    while start < len(words):
        size = next((n for n in (3, 2) if "".join(words[start : start + n]) in SPELLINGS), 1)
        yield "".join(words[start : start + size])
        start += size


def _is_rule_text(word: str) -> bool:
    try:
        as_rules(word)
    except NotationError:
        return False
    return True


def _is_number(word: str) -> bool:
    return word.lstrip("-−.,")[:1].isdecimal()


def _number(word: str) -> int:
    return deal_number(word) if word[0].isdecimal() else as_deal(word)


def _two_numbers(first: str, second: str) -> NotationError:
    words = N_(
        "the deal could be {one} or {other}; keep one of them",
        one=quoted(first),
        other=quoted(second),
    )
    return NotationError(words, id="two-deals")
