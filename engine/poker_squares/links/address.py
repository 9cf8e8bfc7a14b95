"""What a page's address says besides its game: the theme, the language and where to share."""

from functools import lru_cache

from poker_squares.links.parameters import (
    EXTRAS,
    GAME,
    MAX_LINK,
    STUCK_ON,
    Parameter,
    find,
    plain_value,
    split,
)

_THEMES = ("light", "dark", "auto")


@lru_cache(maxsize=1)
def look_of(text: str) -> dict[str, str]:
    """The `theme` and the `lang` that a link asks for. Each is "" if it asks for none."""
    return {"theme": theme_of(text) or "", "lang": language_of(text)}


def theme_of(text: str) -> str | None:
    """The theme that a link asks for, if it is one of ours."""
    values = find(text, ("theme",)).get("theme", []) if len(text) <= MAX_LINK else []
    for value in reversed(values):
        words = "".join(sign if sign.isalnum() else " " for sign in value.lower()).split()
        if words and words[0] in _THEMES:
            return words[0]
    return None


def language_of(text: str) -> str:
    """The tag of the language that a link asks for, or ""."""
    values = find(text, ("lang",)).get("lang", []) if len(text) <= MAX_LINK else []
    return "".join(values[-1].split()[:1]).rstrip(STUCK_ON) if values else ""


def share_address_of(text: str) -> str:
    """The owner's page to which an embed's Share should link, up to its fragment, or ""."""
    return plain_value(text, "share").partition("#")[0] if len(text) <= MAX_LINK else ""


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
    texts = (one.text for one in part if one.name not in GAME and not one.text.startswith(ours))
    return "&".join(filter(None, texts))
