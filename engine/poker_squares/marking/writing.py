"""Writing a file whole or not at all, so that a full disk spoils nothing that was there."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from poker_squares.errors import PokerSquaresError


@contextmanager
def replacing(file: Path) -> Iterator[BinaryIO]:
    draft = file.with_name(f".{file.name}.part")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            yield stream
        draft.replace(file)
    except OSError as error:
        raise PokerSquaresError(
            f"cannot write {file}: {error.strerror or error}. It is as it was; when that is"
            " mended, run the same command again"
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write(file: Path, data: bytes) -> None:
    with replacing(file) as stream:
        stream.write(data)


def write_zip(file: Path, files: Iterable[tuple[str, bytes]]) -> None:
    with replacing(file) as stream, ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files:
            archive.writestr(name, data)
