"""Bring the catalogues in engine/locales/ up to date with the code, or start a new one."""

import argparse
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from poker_squares.text.regions import FILE as REGIONS
from tools.env import ROOT, ToolError

from .regions import regions

FOLDER = ROOT / "engine/locales"
MARKED_IN_HTML = re.compile(r"\{\{(.+?)\}\}")
_SOURCES = {
    "python": ["engine/poker_squares/**/*.py", "tools/pack/embed.py"],
    "javascript": ["web/runtime/*.js"],
    "html": ["web/embed/*.html"],
}


@cache
def extracted(*kinds: str) -> Catalog:
    """Collect every marked message, or only those in some kinds of source, such as "python"."""
    found = Catalog()
    for kind in kinds or _SOURCES:
        for path in [path for pattern in _SOURCES[kind] for path in sorted(ROOT.glob(pattern))]:
            place = path.relative_to(ROOT).as_posix().removeprefix("engine/poker_squares/")
            for _, text, notes, context in _marked(kind, path):
                id = text if isinstance(text, str) else text[:2]
                found.add(id, locations=[(place, 0)], auto_comments=notes, context=context)
    return found


def _marked(
    kind: str, path: Path
) -> list[tuple[int, str | tuple[str, ...], list[str], str | None]]:
    """List a file's messages as Babel does: line, text, notes for translators and context."""
    if kind == "html":
        return [(0, text, [], None) for text in MARKED_IN_HTML.findall(path.read_text("utf-8"))]
    return extract_from_file(kind, path, comment_tags=["Translators:"], strip_comment_tags=True)


def catalogues() -> dict[str, Catalog]:
    found = {}
    for path in sorted(FOLDER.glob("*.po")):
        with path.open("rb") as file:
            found[path.stem] = read_po(file, abort_invalid=True)
    return found


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Describe each translation that is missing or unused, or has other placeholders."""
    for source in filter(lambda message: message.id, template):
        message = catalogue.get(source.id, source.context)
        texts = _forms(message.string) if message else []
        count = catalogue.num_plurals if source.pluralizable else 1
        if not message or message.fuzzy or len(texts) != count or not all(texts):
            yield f"no translation of {source.id!r}"
        elif any(_placeholders(text) != _placeholders(_forms(source.id)[-1]) for text in texts):
            yield f"other placeholders in the translation of {source.id!r}"
    for message in catalogue:
        if message.id and not template.get(message.id, message.context):
            yield f"no use for {message.id!r}"


def compiled(leave_out: str | tuple[()] = ()) -> dict[str, bytes]:
    """Compile each language's `.mo` file. A catalogue with a fault stops the build.

    `leave_out` is a folder of the engine. Messages that no other code uses are left out.
    """
    template, files = extracted(), {}
    for code, catalogue in catalogues().items():
        if found := [*faults(catalogue, template)]:
            more = f", and {len(found) - 1} more" if found[1:] else ""
            raise ToolError(f"{code}.po has {found[0]}{more}; see `python3 build.py messages`")
        for message in template:
            if message.id and all(place.startswith(leave_out) for place, _ in message.locations):
                catalogue.delete(message.id, message.context)
        # Else the time of the build would go in, and no two builds would be alike.
        catalogue.creation_date = catalogue.revision_date = datetime.fromtimestamp(0, UTC)
        write_mo(data := io.BytesIO(), catalogue)
        files[f"{code}.mo"] = data.getvalue()
    return files


def _forms(text: object) -> list[str]:
    return [str(form) for form in text] if isinstance(text, tuple | list) else [str(text or "")]


def _placeholders(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return None


def _rewrite(path: Path, old: Catalog, template: Catalog) -> Catalog:
    """Write a catalogue with the template's messages, in their order, and return it.

    It keeps the old translations that are still used, their comments, and the file's header.
    """
    new = Catalog(old.locale, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for source in filter(lambda message: message.id, template):
        known = old.get(source.id, source.context)
        message: Message = source.clone()
        message.string = (
            known.string if known else ("",) * new.num_plurals * source.pluralizable or ""
        )
        message.user_comments = known.user_comments if known else []
        message.flags = {"fuzzy"} if known and known.fuzzy else set()
        if any(map(_placeholders, _forms(source.id))):
            message.flags.add("python-brace-format")  # so that a translator's editor checks them
        new[message.id] = message
    write_po(data := io.BytesIO(), new, width=0, include_lineno=False, omit_header=True)
    text = f"{_header(path, new)}\n\n{data.getvalue().decode()}"
    path.write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")
    return new


def _header(path: Path, catalogue: Catalog) -> str:
    """Return a file's own header word for word, or a first one if there is no file yet.

    Babel's would drop the fields that it does not know, and name a translator who does not exist.
    """
    if path.exists():
        text = path.read_text(encoding="utf-8-sig")
        if header := re.match(r'(?s:.*?)^msgid ""\nmsgstr ".*(\n".*)*', text, re.MULTILINE):
            return header[0]
    fields = {
        "Language": str(catalogue.locale),
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = [f'"{name}: {value}\\n"' for name, value in fields.items()]
    return "\n".join(["# Poker Squares", 'msgid ""', 'msgstr ""', *lines])


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py messages", description=__doc__)
    parser.add_argument("language", nargs="?", help="the code of a new one, such as it or pt-br")
    known, template, code = catalogues(), extracted(), parser.parse_args().language
    if code and code.lower() not in known:
        try:
            locale = Locale.parse(code, sep="-")
        except (ValueError, UnknownLocaleError):
            parser.error(f"{code!r} is not the code of a language")
        known[code.lower()] = Catalog(locale)
    status = 0
    for code, old in known.items():
        found = [*faults(_rewrite(FOLDER / f"{code}.po", old, template), template)]
        print(f"{code}.po: {len(found)} to mend", *found[:20], sep="\n  ")
        status |= bool(found)
    REGIONS.write_text(regions(known), encoding="utf-8", newline="\n")
    return status
