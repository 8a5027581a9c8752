"""Reading a damaged SQLite file page by page, where its tables can no longer be walked.

A table's rows lie on *leaf* pages, which stay readable when the pages that lead to them are lost.
To have SQLite itself decode one, it is made the only page of a table in a borrowed schema.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from game.storage.connections import connect
from game.storage.header import PAGE_COUNT

_PAGE = 4096  # SQLite's default, which the game has never changed
_TABLE_LEAF = 13  # a page's first byte
_COLUMNS = 32  # more than any table has


def loose_rows(file: Path) -> Iterator[tuple[Any, ...]]:
    """The rows of every table, padded with None. A scratch file is left beside `file`."""
    data, first_page = file.read_bytes(), _schema_of_one_table()
    scratch = file.with_name("pages")
    scratch.write_bytes(data)
    for start in range(_PAGE, len(data) - _PAGE + 1, _PAGE):
        if data[start] == _TABLE_LEAF:
            # The other pages stay in place, since a long row continues on some of them.
            with scratch.open("r+b") as stream:
                stream.write(first_page + data[start : start + _PAGE])
            with suppress(sqlite3.DatabaseError), closing(connect(scratch)) as connection:
                # SQLite stores a row's id apart, and leaves its column empty.
                for row_id, first, *others in connection.execute("SELECT rowid, * FROM leaf"):
                    yield row_id if first is None else first, *others


def _schema_of_one_table() -> bytes:
    """The first page of a file whose one table starts on the second."""
    with closing(connect(":memory:")) as connection:
        connection.execute(f"PRAGMA page_size = {_PAGE}")
        connection.execute(f"CREATE TABLE leaf ({', '.join(f'c{n}' for n in range(_COLUMNS))})")
        page = bytearray(connection.serialize()[:_PAGE])
    page[PAGE_COUNT] = bytes(4)  # SQLite then goes by the file's length
    return bytes(page)
