"""Links to a deal or to a replay: `#rules=box&deal=42&moves=...`. A link is untrusted."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from ..deals import as_deal
from ..errors import NotationError
from ..game import Game
from ..rules import DEFAULT_RULES, RULES, Rules, as_rules

MAX_LINK = 12_000
"""Characters: enough for the longest game that the rules allow."""


class Link(NamedTuple):
    rules: Rules | None = None
    deal: int | None = None
    moves: str = ""

    def __str__(self) -> str:
        return urlencode({name: value for name, value in self._asdict().items() if value})

    @classmethod
    def read(cls, text: str) -> Link:
        """Read a whole address or its fragment. Other parameters are left to their owners."""
        if len(text) > MAX_LINK:
            raise NotationError(f"it is longer than the limit of {MAX_LINK:,} characters")
        fragment = text.split("#", 1)[-1].strip()
        fields = dict(parse_qsl(fragment, keep_blank_values=True))
        rules = as_rules(fields["rules"]) if "rules" in fields else None
        deal = as_deal(fields["deal"]) if "deal" in fields else None
        moves = fields.get("moves", "")
        if deal is None:
            if moves:
                raise NotationError("it has moves but no deal number")
            return cls(rules)
        game = Game(rules or DEFAULT_RULES, deal, moves)
        return cls(game.rules, game.deal, game.moves)

    @classmethod
    def typed(cls, text: str, rules: Rules) -> Link:
        """What a player typed or pasted: a link, a deal in words, or a number for these rules."""
        if "deal=" in text or len(text) > MAX_LINK:
            return cls.read(text)
        by_title = {rules.title.lower(): rules for rules in RULES.values()}
        words = re.search(
            f"(?:({'|'.join(by_title)})\\W+)?deal\\W+([0-9]+)\\b(?!,[0-9])", text.lower()
        )
        if words:
            return cls(by_title.get(words[1], rules), as_deal(words[2]))
        digits = "".join(text.replace(",", "").split()).removeprefix("#")
        return cls(rules, as_deal(digits if digits.isdecimal() else text))
