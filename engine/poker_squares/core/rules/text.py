"""Reading a rule set's text: a preset's name and then changes, as `american.flush_10.win_150`."""

from typing import Any

from poker_squares.core.notation.numbers import read_whole_number
from poker_squares.core.rules.options import OPTIONS
from poker_squares.core.rules.points import checked_points, given_twice
from poker_squares.core.rules.rule_set import RULES, Rules
from poker_squares.errors import NotationError, quoted
from poker_squares.text.messages import N_

_MAX_TEXT = 400
_BY_WORD = {option.word: option for option in OPTIONS}


def as_rules(rules: Rules | str) -> Rules:
    """The rule set itself, given it or its text."""
    if isinstance(rules, Rules):
        return rules
    is_text = isinstance(rules, str) and len(rules) <= _MAX_TEXT
    name, *terms = rules.strip().lower().split(".") if is_text else [""]
    if name not in RULES:
        words = N_(
            "{text} is not a rule set; choose from {names}",
            text=quoted(rules),
            names=", ".join(RULES),
        )
        raise NotationError(words, id="not-a-rule-set")
    if not terms:
        return RULES[name]
    points, changes = [], dict[str, Any]()
    for word, value in map(_read_term, terms):
        if not (option := _BY_WORD.get(word)):
            points.append((word, value))
        elif option.name in changes:
            raise given_twice(word, field=option.name)
        else:
            changes[option.name] = value
    return RULES[name].replace(points=checked_points(points), **changes)


def _read_term(term: str) -> tuple[str, object]:
    """The word and the value of one change, such as `flush_10`."""
    word, _, text = term.rpartition("_")
    option = _BY_WORD.get(word)
    if option and text in option.named_values:
        return word, option.named_values[text]
    number = read_whole_number(text)
    if not word or number is None or (option and option.kind == "switch"):
        words = N_(
            "{text} is not a change of rules; write each once, like flush_10, touching_on or"
            " win_150",
            text=quoted(term),
        )
        raise NotationError(words, id="not-a-rule", field=option.name if option else "")
    return word, number
