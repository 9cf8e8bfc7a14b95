"""Undoing what mail, chat, Markdown and HTML do to the characters of a link."""

import html
import re
from binascii import a2b_qp
from unicodedata import normalize
from urllib.parse import unquote

_LAYERS = 4
# An entity needs its semicolon here, or the parameter in "&copy=2" would be taken for one.
_ENTITY = re.compile(r"&#?\w{1,9};")
_BACKSLASHED = re.compile(r"\\(?:u0026|(?=[^\w\s]|_))")  # by JSON or by Markdown
# No rule set or deal begins with 3D, though moves might.
_IS_QUOTED_PRINTABLE = re.compile(r"(?:rules|deal|theme)=3D", re.IGNORECASE)
_SOFT_BREAK = re.compile(r"=(?:\r?\n| )")  # a text box makes a space of the line break
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|<wbr ?/?>")
_LINE_BREAK = re.compile(r"(?:\r\n?|\n)[ \t>]*")  # with the marks of a quoted reply
_DASH = re.compile("[\u2010-\u2013]")  # which a word processor makes of a hyphen


def out_of_markup(text: str) -> str:
    """Undo quoted-printable, entities and backslashes, which never protect a link's value."""
    if _IS_QUOTED_PRINTABLE.search(joined := _SOFT_BREAK.sub("", text)):
        text = a2b_qp(joined.encode(errors="replace")).decode(errors="replace")
    for _ in range(_LAYERS):
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _BACKSLASHED.sub(lambda escape: "&" if escape[0][1:] else "", text)


def unescaped(text: str) -> str:
    """Undo escapes of every kind, and make each line break one newline."""
    for _ in range(_LAYERS):
        text, before = out_of_markup(unquote(text)), text
        if text == before:
            break
    return _DASH.sub("-", _LINE_BREAK.sub("\n", _INVISIBLE.sub("", normalize("NFKC", text))))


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
