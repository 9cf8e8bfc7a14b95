"""What a page's address says besides its game: the theme, the language and where to share."""

from functools import lru_cache

from poker_squares.links.parameters import (
    EXTRAS,
    GAME,
    MAX_LINK,
    Parameter,
    find,
    plain_values,
    split,
)

_THEMES = ("light", "dark", "auto")


@lru_cache(maxsize=1)
def look_of(text: str) -> dict[str, str]:
    """The `theme` and the `lang` that a link asks for. Each is "" if it asks for none."""
    theme, lang = (_first_word(text, name) for name in ("theme", "lang"))
    return {"theme": theme.lower() if theme.lower() in _THEMES else "", "lang": lang}


def _first_word(text: str, name: str) -> str:
    value = find(text, (name,)).get(name, [""])[-1] if len(text) <= MAX_LINK else ""
    spaced = "".join(sign if sign.isalnum() or sign == "-" else " " for sign in value)
    return "".join(spaced.split()[:1])


def share_address_of(text: str) -> str:
    """The owner's page to which an embed's Share should link, up to its fragment, or ""."""
    address = plain_values(text).get("share", "") if len(text) <= MAX_LINK else ""
    return address.strip().partition("#")[0]


def without_game(text: str) -> str:
    """A `?query#fragment` with the game's parameters taken out, and all others kept."""
    parts = split(text) if len(text) <= MAX_LINK else []
    if not any(map(_has_game, parts)):
        return text
    query, *fragments = map(_others, parts)
    query = query.removeprefix("?")
    return "#".join([query and f"?{query}", *filter(None, fragments)])


def _has_game(part: list[Parameter]) -> bool:
    return any(parameter.name in GAME for parameter in part)


def _others(part: list[Parameter]) -> str:
    ours = tuple(f"{name}=" for name in EXTRAS if _has_game(part))
    texts = (text for name, _, text in part if name not in GAME and not text.startswith(ours))
    return "&".join(filter(None, texts))
