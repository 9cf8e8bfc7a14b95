"""Undoing what mail, chat, Markdown and HTML do to the characters of a link."""

import re
import sys
from urllib.parse import unquote

_LAYERS = 4

# The entities that stand for a link's own signs. The full table is too large for the page.
_ENTITIES = {
    **{"amp": "&", "num": "#", "equals": "=", "quest": "?", "percnt": "%", "semi": ";"},
    **{"period": ".", "comma": ",", "lowbar": "_", "hyphen": "-", "colon": ":", "sol": "/"},
    **{"lt": "<", "gt": ">", "quot": '"', "apos": "'", "nbsp": " ", "middot": "·", "shy": ""},
}
_MARKUP = re.compile(
    rf"&(?:amp;)*(?P<name>{'|'.join(_ENTITIES)});"
    r"|&(?:amp;)*#(?:(?P<decimal>[0-9]{1,7})|x(?P<hex>[0-9a-f]{1,6}));"
    r"|\\{1,4}(?:u(?P<json>[0-9a-f]{4})|(?P<sign>[^\w\s\\]|_))",
    re.IGNORECASE,
)
# No rule set or deal begins with 3D, though moves might.
_IS_QUOTED_PRINTABLE = re.compile(r"(?:rules|deal|theme)=3D", re.IGNORECASE)
_SOFT_BREAK = re.compile(r"=(?:\r?\n| )")
_QUOTED_BYTES = re.compile(r"=3[Dd]|=20(?!\w)|(?:=[89A-F][0-9A-F]){2,}|=")
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|<wbr ?/?>")
_LINE_BREAK = re.compile(r"(?:\r\n?|\n)[ \t>]*")  # with the marks of a quoted reply
# Full-width letters and signs, and the dashes that a word processor makes of a hyphen.
_ASCII = {0xFEE0 + code: code for code in range(33, 127)} | dict.fromkeys(range(0x2010, 0x2014), 45)


def out_of_markup(text: str) -> str:
    """Undo quoted-printable, entities and backslashes, which never protect a link's value."""
    joined = _SOFT_BREAK.sub("", text)
    if _IS_QUOTED_PRINTABLE.search(joined):
        text = _QUOTED_BYTES.sub(_quoted_bytes, joined)
    for _ in range(_LAYERS):
        text, count = _MARKUP.subn(_character, text)
        if not count:
            break
    return text


def unescaped(text: str) -> str:
    """Undo escapes of every kind, and make each line break one newline."""
    for _ in range(_LAYERS):
        text, before = out_of_markup(unquote(text)), text
        if text == before:
            break
    return _LINE_BREAK.sub("\n", _INVISIBLE.sub("", text)).translate(_ASCII)


def pieces(text: str, names: tuple[str, ...]) -> list[str]:
    """Unescaped text, cut wherever a parameter begins."""
    ours = "|".join(names)
    return re.split(rf"[&#]|[?;](?=[\w.-]+=)|(?<=\w)[,\s]{{1,3}}(?=(?i:{ours})=)", text)


def name_and_value(piece: str, names: tuple[str, ...]) -> tuple[str, str]:
    """Which of these names a parameter has, if any, and its value."""
    before, equals, value = piece.partition("=")
    name = re.split(r"[&#?;]", "".join(before.lower().split()))[-1].lstrip("!/+>([<\"'`*“‘«")
    paragraph = value.partition("\n\n")[0]
    return name if equals and name in names else "", paragraph.replace("+", " ")


def _quoted_bytes(match: re.Match[str]) -> str:
    return bytes.fromhex(match[0].replace("=", "")).decode(errors="replace")


def _character(match: re.Match[str]) -> str:
    if match["name"] or match["sign"]:
        return match["sign"] or _ENTITIES.get(match["name"].lower(), match[0])
    code = int(match["decimal"]) if match["decimal"] else int(match["hex"] or match["json"], 16)
    return chr(code) if code <= sys.maxunicode and not 0xD800 <= code < 0xE000 else "\ufffd"
