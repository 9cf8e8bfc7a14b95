"""Which languages there are, and which is being spoken. The build compiles their catalogues."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from itertools import takewhile
from pathlib import Path

from poker_squares.text import messages
from poker_squares.text.messages import N_

FOLDER = Path(__file__).with_name("locales")
ENGLISH = "en"

# Translators: your language's own name for itself.
_OWN_NAME = N_("English")

spoken = ENGLISH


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


def with_region(tags: Iterable[str]) -> str:
    """A well-formed tag for the language being spoken, with the region of the first that has it."""
    for tag in tags:
        language, _, rest = tag.lower().replace("_", "-").partition("-")
        region = "".join(takewhile(str.isalnum, rest))
        is_region = region.isascii() and len(region) == (
            3 if region.isdigit() else 2 * region.isalpha()
        )
        if language == spoken and region and is_region:
            return f"{spoken}-{region.upper()}"
    return spoken


def speak(code: str) -> None:
    global spoken
    if code != spoken:
        messages.use(_catalogue(code))
        spoken = code


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
