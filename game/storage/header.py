"""The first bytes of an SQLite file, which can be read without a lock.

The offsets are those of https://www.sqlite.org/fileformat2.html.
"""

from pathlib import Path

from msgspec import Struct

MAGIC = b"SQLite format 3\0"
PAGE_COUNT = slice(28, 32)
_LENGTH = 100
_SMALLEST_PAGE = 512
_PAGE_SIZE, _JOURNAL, _COMMITS, _VERSION = (
    slice(16, 18),
    slice(18, 19),
    slice(24, 28),
    slice(60, 64),
)
_WRITE_AHEAD = 2


class Header(Struct, frozen=True):
    """A file's header. Each of its figures is 0 if the file is no database."""

    data: bytes

    @staticmethod
    def of(file: Path) -> "Header":
        with file.open("rb") as stream:
            return Header(stream.read(_LENGTH))

    @staticmethod
    def in_journal(journal: bytes) -> "Header":
        """The header as it was before the commit that a journal would undo."""
        _, found, rest = journal.partition((1).to_bytes(4) + MAGIC)  # page 1, after its number
        return Header(MAGIC + rest[: _LENGTH - len(MAGIC)] if found else b"")

    @property
    def is_whole(self) -> bool:
        return len(self.data) == _LENGTH and self.data.startswith(MAGIC)

    @property
    def commits(self) -> int:
        """A count that rises by one at each commit."""
        return self._figure(_COMMITS)

    @property
    def version(self) -> int:
        return self._figure(_VERSION)

    @property
    def has_write_ahead_log(self) -> bool:
        return self._figure(_JOURNAL) == _WRITE_AHEAD

    def is_cut_off_at(self, length: int) -> bool:
        stated = self._figure(_PAGE_SIZE) * self._figure(PAGE_COUNT)
        return length < stated or length % _SMALLEST_PAGE > 0

    def _figure(self, place: slice) -> int:
        return int.from_bytes(self.data[place], signed=True) if self.is_whole else 0
