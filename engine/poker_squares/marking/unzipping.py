"""Unpacking zips into a scratch folder, within limits."""

import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from poker_squares.errors import PokerSquaresError

MAX_FILES = 50_000
MAX_BYTES = 2_000_000_000
_IS_UTF8 = 0x800


class Unzipper:
    """Unpacks the zips of one run, which share the limits."""

    def __init__(self, scratch: Path) -> None:
        self._scratch, self._files, self._bytes = scratch, 0, 0

    def unpack(self, file: Path, most_bytes: int = MAX_BYTES) -> Path:
        """Return a new folder with the zip's contents, none of which can land outside it."""
        folder = Path(mkdtemp(dir=self._scratch))
        try:
            with zipfile.ZipFile(file) as archive:
                self._count(archive.infolist(), min(most_bytes, MAX_BYTES - self._bytes))
                for entry in archive.infolist():
                    entry.filename = _name_of(entry)
                    archive.extract(entry, folder)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
            cause = "it has a password" if "password" in str(error) else error
            raise PokerSquaresError(f"the zip cannot be read: {cause}") from None
        return folder

    def _count(self, entries: list[zipfile.ZipInfo], most_bytes: int) -> None:
        size = sum(entry.file_size for entry in entries)
        if size > most_bytes:
            raise PokerSquaresError(f"the zip holds more than {most_bytes // 10**6:,} MB")
        if self._files + len(entries) > MAX_FILES:
            raise PokerSquaresError(f"the zip takes the run past its limit of {MAX_FILES:,} files")
        self._files, self._bytes = self._files + len(entries), self._bytes + size


def _name_of(entry: zipfile.ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so, and Windows may write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _IS_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")
