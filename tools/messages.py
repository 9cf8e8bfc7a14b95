"""Bring the catalogues in engine/locales/ up to date with the code, or start a new one."""

import argparse
import io
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from .env import ROOT, ToolError

FOLDER = ROOT / "engine/locales"
_SOURCES = {"python": "engine/poker_squares/**/*.py", "javascript": "web/runtime/*.js"}


def extracted(*methods: str) -> Catalog:
    """Every marked message, from the engine and from the scripts that run before it."""
    found = Catalog()
    for method in methods or _SOURCES:
        for path in sorted(ROOT.glob(_SOURCES[method])):
            for _, text, notes, context in extract_from_file(
                method, path, comment_tags=["Translators:"], strip_comment_tags=True
            ):
                id = text if isinstance(text, str) else text[:2]
                place = path.relative_to(ROOT).as_posix().removeprefix("engine/poker_squares/")
                found.add(id, locations=[(place, 0)], auto_comments=notes, context=context)
    return found


def catalogues() -> dict[str, Catalog]:
    found = {}
    for path in sorted(FOLDER.glob("*.po")):
        with path.open("rb") as file:
            found[path.stem] = read_po(file, abort_invalid=True)
    return found


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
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


def compiled() -> dict[str, bytes]:
    """Each language's `.mo` file. A catalogue with a fault stops the build."""
    template, files = extracted(), {}
    for code, catalogue in catalogues().items():
        if found := [*faults(catalogue, template)]:
            more = f", and {len(found) - 1} more" if found[1:] else ""
            raise ToolError(f"{code}.po has {found[0]}{more}; see `python3 build.py messages`")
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
    """In the order of the code. Translations that are no longer used are dropped."""
    new = Catalog(old.locale, header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for source in filter(lambda message: message.id, template):
        known = old.get(source.id, source.context)
        message: Message = source.clone()
        message.string = (
            known.string if known else ("",) * new.num_plurals * source.pluralizable or ""
        )
        message.flags = {"fuzzy"} if known and known.fuzzy else set()
        new[message.id] = message
    write_po(data := io.BytesIO(), new, width=0, include_lineno=False, omit_header=True)
    fields = {
        "Language": str(new.locale),
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": new.plural_forms,
    }
    # Babel's own header would name a translator and a team that do not exist.
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    text = f'{new.header_comment}\nmsgid ""\nmsgstr ""\n{header}\n{data.getvalue().decode()}'
    path.write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")
    return new


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py messages", description=__doc__)
    parser.add_argument("language", nargs="?", help="the code of a new one, such as it or pt-br")
    known, template, code = catalogues(), extracted(), parser.parse_args().language
    if code and code.lower() not in known:
        try:
            locale = Locale.parse(code, sep="-")
        except (ValueError, UnknownLocaleError):
            parser.error(f"{code!r} is not the code of a language")
        known[code.lower()] = Catalog(locale, header_comment="# Poker Squares")
    status = 0
    for code, old in known.items():
        found = [*faults(_rewrite(FOLDER / f"{code}.po", old, template), template)]
        print(f"{code}.po: {len(found)} to mend", *found[:20], sep="\n  ")
        status |= bool(found)
    return status


if __name__ == "__main__":
    sys.exit(main())
