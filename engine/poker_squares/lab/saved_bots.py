"""A student's bots, and the three forms that one travels in: stored text, a file and a link."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from importlib.util import decode_source
from urllib.parse import parse_qs, urlencode

from poker_squares.errors import PokerSquaresError
from poker_squares.text.messages import N_
from poker_squares.ui.storage import BOTS, fields_of

MAX_NAME = 40
MAX_BYTES = 500_000
"""For a file that is opened, and for the code in a link."""


@dataclass
class SavedBot:
    id: str
    name: str
    code: str
    lesson: str = ""
    """The id of the lesson that it was made for, if any."""

    @property
    def file(self) -> str:
        """A name for its file, which every system accepts."""
        return (re.sub(r"[^\w-]+", "_", self.name).strip("_-") or "bot") + ".py"

    def stored(self) -> str:
        return json.dumps({"name": self.name, "code": self.code, "lesson": self.lesson})

    def link(self) -> str:
        """The fragment of a link that shares it."""
        _check_size(len(data := self.code.encode(errors="replace")))
        packed = urlsafe_b64encode(zlib.compress(data, 9))
        return "#" + urlencode({"name": self.name, "bot": packed.rstrip(b"=")})


def from_stored(key: str, text: str) -> SavedBot | None:
    """Return None for text that is not a bot, which is then left as it is."""
    match found := fields_of(text):
        case {"name": str(name), "code": str(code)}:
            lesson = str(found.get("lesson", ""))
            return SavedBot(key.removeprefix(BOTS), name, _as_edited(code), lesson)
    return None


def from_file(data: bytes, size: int) -> str:
    """Return a file's code, read as Python itself reads it."""
    _check_size(size)
    try:
        code = decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        code = "\0"
    if "\0" in code or len(data) != size:
        raise PokerSquaresError(
            N_("That file could not be read as Python. Save it as a .py file in UTF-8."),
            id="not-python",
        )
    return code


def from_link(link: str) -> tuple[str, str] | None:
    """Return the name and the code of the bot in a link, if it has one."""
    values = parse_qs(link.partition("#")[2])
    if "bot" not in values:
        return None
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(values["bot"][0] + "==="), MAX_BYTES + 1)
        code = _as_edited(data.decode(errors="replace"))
    except (ValueError, zlib.error):
        data = b""
    _check_size(len(data))
    if not unpacker.eof:
        raise PokerSquaresError(
            N_("The link to this bot is cut short or damaged. Ask for it again."), id="bad-link"
        )
    return tidy_name(values.get("name", [""])[0]), code


def _as_edited(code: str) -> str:
    """The editor ends every line in the same way, and must show exactly what would run."""
    return re.sub(r"\r\n?", "\n", code)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        words = N_("A bot may have at most {limit:,} bytes.", limit=MAX_BYTES)
        raise PokerSquaresError(words, id="too-large")


def tidy_name(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.split())))[:MAX_NAME]
