"""Finding links among other text. "Choose a game" and the box for a chat both read by this."""

import re
from collections.abc import Iterator

from poker_squares.links.escapes import out_of_markup
from poker_squares.links.parameters import GAME, MAX_LINK
from poker_squares.links.spelling import letters_of

_GAME = "|".join(GAME)
_SIGN_OF_A_LINK = re.compile(r"[#%]|\?\S|&\s*[\w.-]+\s*=|(?:rules|moves|grid)\s*=", re.IGNORECASE)
_NEXT_ADDRESS = re.compile(r"""(?<=[\s(<>\["|])(?=https?://)""", re.IGNORECASE)
_BARE_PARAMETER = re.compile(rf"(?<![^\s:])(?=(?:{_GAME})=)", re.IGNORECASE)
# Proofpoint writes * for # in its third form, and - for % in its second.
_PROOFPOINT_3 = re.compile(rf"\*(?=(?:{_GAME})=)", re.IGNORECASE)
_PROOFPOINT_2 = re.compile(r"(?<=/v2/url\?u=)[^&\s]+")
_PARAMETER = re.compile(rf"[#?&](?:amp;?)?({_GAME})=", re.IGNORECASE)
_EQUALS = re.compile(r"[=%]")
_NAMED = re.compile(rf"(?:{_GAME}|name)\d*$", re.IGNORECASE)
_AROUND = 600
"""Characters before a link's first parameter and after its last, in a text too long to be one."""


def addresses(text: str) -> Iterator[str]:
    """The stretches of a text that may each hold one link, in time proportional to its length."""
    is_long = len(text) > MAX_LINK
    if not is_long:
        plain = out_of_markup(text)
        if not _SIGN_OF_A_LINK.search(plain) and letters_of(plain) != ["deal"]:
            return  # "Shuffle, deal=7" is words
    for stretch in _NEXT_ADDRESS.split(text):
        plain = _PROOFPOINT_2.sub(
            _proofpoint, out_of_markup(_near(stretch) if is_long else stretch)
        )
        for address in _apart(_BARE_PARAMETER.sub("#", _PROOFPOINT_3.sub("#", plain))):
            yield _near(address) if is_long else address


def unwrapped(text: str) -> str:
    """Without the spaces, line breaks and marks of a quoted reply that wrapping leaves."""
    return "".join(text.replace(">", "").split())


def _near(text: str) -> str:
    """Without the talk before and after the parameters."""
    signs = (match.start() for match in _EQUALS.finditer(text))  # which is quicker than any word
    found = [at for at in signs if _NAMED.search(text, max(0, at - 12), at)]
    return text[max(0, found[0] - _AROUND) : found[-1] + _AROUND] if found else text[:_AROUND]


def _proofpoint(url: re.Match[str]) -> str:
    return url[0].replace("-", "%").replace("_", "/")


def _is_one_address(piece: str, following: str) -> bool:
    """Whether the two can be a query and its fragment, or an address and one inside it."""
    return piece == unwrapped(piece) and "://" not in piece and piece[:1] + following[0] != "##"


def _apart(text: str) -> Iterator[str]:
    """Links with no address, or with nothing between them, part where a parameter comes again."""
    pieces: list[str] = []
    seen: set[str] = set()
    for piece in re.split(r"(?=[#?])", text):
        names = {name.lower() for name in _PARAMETER.findall(unwrapped(piece))}
        if names & seen and ("beat" in seen or not _is_one_address(pieces[-1], piece)):
            yield "".join(pieces)
            pieces, seen = [""], set()
        pieces.append(piece)
        seen |= names
    yield "".join(pieces)
