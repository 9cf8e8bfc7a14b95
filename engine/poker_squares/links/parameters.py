"""Telling our parameters from everyone else's, in an address that may have been escaped."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote_plus

MAX_LINK = 12_000
"""Characters: enough for the longest game that the rules allow."""
STUCK_ON = ".,;:!?)]>\"'*_"
"""Punctuation that a sentence may leave at the end of a link."""

GAME = ("rules", "deal", "moves", "grid", "card", "beat", "discarded", "reserve1", "reserve2", "vs")
NAMES = (*GAME, "theme", "lang")
MOST_RESULTS = 20
"""How many results one link can hold. With the longest names, they still fit in `MAX_LINK`."""
OTHERS = [(f"name{number}", f"beat{number}") for number in range(2, MOST_RESULTS + 1)]
"""The parameters of each result after the first."""
EXTRAS = ("name", "goal", "step", "house", *(name for pair in OTHERS for name in pair))
"""These go with a game too. Other sites use the same words, so they never make a link fail."""

Values = dict[str, list[str]]
"""The different values given for each name, in order."""

_PLAIN_SIGNS = str.maketrans("", "", "-_.:/")


class Parameter(NamedTuple):
    name: str
    """One of `NAMES`, or empty for another owner's."""
    value: str
    text: str
    """All of it, as it would be written back."""


@lru_cache(maxsize=1)
def split(text: str) -> list[list[Parameter]]:
    """The parameters before the first `#`, and those after each."""
    if any(sign in text for sign in (";", "\\", "=3D", "=3d", "=\n", "=\r", "= ")):
        from poker_squares.links.escapes import out_of_markup

        text = out_of_markup(text)
    return [
        [parameter for piece in part.split("&") for parameter in _parameters(piece)]
        for part in text.removeprefix("?").split("#")
    ]


def find(text: str, names: tuple[str, ...], depth: int = 3) -> Values:
    """The values of these names, looking through at most `depth` redirects."""
    query, *fragments = split(text)
    fragment = [parameter for part in fragments for parameter in part]
    values = _over(_values(fragment, names, depth), _values(query, names, depth))
    # An address that was followed has arrived; one given whole may still be a redirect.
    if not values and depth and "/" in text.partition("?")[0].partition("#")[0]:
        for parameter in query + fragment:
            if not parameter.name and (values := _inside(parameter, names, depth)):
                break
    return values


@lru_cache(maxsize=1)
def plain_values(text: str) -> Mapping[str, str]:
    """The last value of each parameter. It may hold any text, and so is unescaped only once."""
    pairs = (parameter.text.partition("=") for part in split(text) for parameter in part)
    return {
        _joined(name).replace(" ", "").lower().removeprefix("amp"): unquote_plus(_joined(value))
        for name, _, value in pairs
    }


def _joined(text: str) -> str:
    """Text that was wrapped, perhaps in a quoted reply. A link's own line breaks are escaped."""
    return "".join(line.lstrip("> ") for line in text.splitlines())


def _values(parameters: list[Parameter], names: tuple[str, ...], depth: int) -> Values:
    values: Values = {}
    cut_off: Values = {}
    for before, (name, value, _) in zip([None, *parameters], parameters, strict=False):
        if name not in names:
            continue
        # In `to=https://host/?rules=box&deal=7`, the first of ours is stuck to a redirect's.
        if not values and depth and before and not before.name and "=" in before.value:
            cut_off = _inside(before, names, depth)
        if value not in values.setdefault(name, []):
            values[name].append(value)
    return _over(values, cut_off)


def _inside(parameter: Parameter, names: tuple[str, ...], depth: int) -> Values:
    from poker_squares.links.escapes import unescaped

    return find(unescaped(parameter.value), names, depth - 1)


def _over(upper: Values, lower: Values) -> Values:
    """Merge two sets of parameters. `lower` fills in for `upper`, unless the two disagree."""
    agree = all(lower.get(name, values) == values for name, values in upper.items())
    return lower | upper if agree else upper


def _parameters(piece: str) -> Iterator[Parameter]:
    """What stands between two ampersands: one parameter, unless escapes hide more."""
    name, equals, value = piece.partition("=")
    name = name.removeprefix("amp")  # what is left of &amp; where its semicolon was lost
    bare = (name + value).translate(_PLAIN_SIGNS)
    if not bare or (bare.isascii() and bare.isalnum() and not piece.startswith("/")):
        yield Parameter(name.lower() if name.lower() in NAMES else "", value, piece)
        return

    from poker_squares.links.escapes import name_and_value, pieces, unescaped

    plain = unescaped(piece)
    inner = [Parameter(*name_and_value(text, NAMES), text) for text in pieces(plain, NAMES)]
    # Another owner's value may hold anything, so it is not taken apart.
    is_foreign = equals and not name_and_value(f"{unescaped(name)}=", NAMES)[0]
    if is_foreign or not any(parameter.name for parameter in inner):
        yield Parameter("", value, piece)
    else:
        yield from inner
