"""Which languages there are, and which is being spoken. The build compiles their catalogues."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from itertools import takewhile
from pathlib import Path

from poker_squares.installation import NotInstalledError
from poker_squares.text import messages
from poker_squares.text.messages import N_
from poker_squares.text.regions import region

FOLDER = Path(__file__).with_name("locales")
ENGLISH = "en"

# Translators: your language's own name for itself.
_OWN_NAME = N_("English")

spoken = tag = ENGLISH
"""The code of the language being spoken, and its tag with the reader's region, as `es-MX`."""


@cache
def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


def own_name(code: str) -> str:
    return _catalogue(code).gettext(_OWN_NAME)


def nearest(tags: Iterable[str]) -> str:
    """The first of some tags, such as `de-AT`, whose language is one of ours."""
    for tag in tags:
        whole = tag.strip().lower().replace("_", "-")
        for code in (whole, whole.partition("-")[0]):
            if code == ENGLISH or (code and code in codes()):
                return code
    return ENGLISH


def speak(code: str, tags: Iterable[str] = ()) -> None:
    """Speak a language, with the numbers and dates of the first of the reader's tags for it."""
    global spoken, tag
    if (wanted := _with_region(code, tags)) != tag:
        messages.use(_catalogue(code), region(wanted).group_mark, region(wanted).decimal_mark)
        spoken, tag = code, wanted


def _with_region(code: str, tags: Iterable[str]) -> str:
    """Browsers also report tags such as `en-US@posix`, which are cut down to well-formed ones."""
    for asked in tags:
        language, _, rest = asked.lower().replace("_", "-").partition("-")
        place = "".join(takewhile(str.isalnum, rest))
        is_region = (len(place) == 2 and place.isalpha()) or (len(place) == 3 and place.isdigit())
        if language == code and is_region and place.isascii():
            return f"{code}-{place.upper()}"
    return code


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    if not (path := FOLDER / f"{code}.mo").stat().st_size:
        raise NotInstalledError
    with path.open("rb") as file:
        return GNUTranslations(file)
