"""Opening an SQLite file: to write it, or to read it into memory."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from game.storage import migrations
from game.storage.faults import Damaged, is_damage
from game.storage.header import Header

_WRITE_AHEAD_LOG, _JOURNAL = "-wal", "-journal"
LOG_SUFFIXES = _WRITE_AHEAD_LOG, _JOURNAL


@contextmanager
def open_to_write(path: Path, patience: float) -> Iterator[sqlite3.Connection]:
    """The file, created or migrated if need be. `patience` is the seconds to wait for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        _inspect(path)
        if Header.of(path).has_write_ahead_log:
            _fold_in_its_log(path, patience)
    with closing(connect(path, patience)) as connection:
        connection.execute("PRAGMA synchronous = EXTRA")  # a commit outlasts a power cut
        connection.execute("PRAGMA fullfsync = ON")  # on a Mac too
        connection.execute("PRAGMA cache_spill = OFF")  # the file changes only as it commits
        migrations.migrate(connection)
        yield connection


def read_into_memory(path: Path, patience: float) -> sqlite3.Connection:
    """A copy in the current format, even of a file that is locked or in a read-only folder."""
    _inspect(path)
    try:
        return _copied(f"{uri_of(path)}?mode=ro", patience)
    except sqlite3.OperationalError:
        if not _has_log(path):
            return _copied(f"{uri_of(path)}?immutable=1")  # which is read without a lock
    with scratch_copy(path) as copy:
        return _copied(uri_of(copy))


def empty_database() -> sqlite3.Connection:
    empty = connect(":memory:")
    migrations.migrate(empty)
    return empty


def write_whole(data: bytes, path: Path) -> None:
    """Write a file, which has its name only once it is whole on the disk."""
    part = path.with_suffix(".part")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with part.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """A temporary copy of the file, with its log folded into it."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        shutil.copyfile(path, copy)
        for suffix in LOG_SUFFIXES:
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        with suppress(sqlite3.Error, UnicodeDecodeError):
            _fold_in_its_log(copy, patience=0)
        yield copy


def passes_its_check(connection: sqlite3.Connection) -> bool:
    try:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_damage(error):
            return False
        raise


def is_sound(path: Path, patience: float) -> bool:
    """Whether the whole file passes SQLite's check. Raises if it is locked, or too new."""
    try:
        _inspect(path)
        with closing(connect(f"{uri_of(path)}?mode=ro", patience)) as connection:
            migrations.version_of(connection)
            return passes_its_check(connection)
    except (sqlite3.Error, Damaged, UnicodeDecodeError) as error:
        if is_damage(error):
            return False
        raise


def connect(target: Path | str, patience: float = 0) -> sqlite3.Connection:
    """Connect to a database. A string is a URI, or ":memory:"."""
    connection = sqlite3.connect(
        target,
        timeout=patience,
        isolation_level=None,
        check_same_thread=False,  # the writer's thread hands copies to the window's
        uri=isinstance(target, str),
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def uri_of(path: PurePath) -> str:
    """A path's URI. `Path.as_uri` would make a network server the host, which SQLite refuses."""
    name = (path.absolute() if isinstance(path, Path) else path).as_posix()
    name = name.replace("//?/UNC/", "//").removeprefix("//?/")
    rooted = name if name.startswith("/") else f"/{name}"
    return f"file://{quote(rooted, safe='/:', errors='surrogateescape')}"


def move_logs(path: Path, aside: Path) -> None:
    """Rename a file's logs, so that they go with the file `aside`."""
    for suffix in (*LOG_SUFFIXES, "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{aside}{suffix}")


def _inspect(path: Path) -> None:
    """Raise if the file is too new or cut off, and remove any log that was another file's."""
    header = Header.of(path)
    migrations.known_version(header.version)
    if _has_a_strange_log(path, header):
        move_logs(path, path.with_stem(f"{path.stem}-replaced"))
    # SQLite does not notice a file that ends within its last page.
    is_cut_off = header.is_cut_off_at(path.stat().st_size) and not _has_log(path)
    if is_cut_off and Header.of(path) == header:
        raise Damaged("it is cut off")


def _has_a_strange_log(path: Path, header: Header) -> bool:
    """Whether a kill has left a log, and a copy has since been put in the place of its file.

    SQLite goes by the name alone, and would apply that log to the copy.
    """
    if not (header.is_whole and _has_log(path)):
        return False
    if Path(f"{path}{_WRITE_AHEAD_LOG}").exists():
        is_strange = not header.has_write_ahead_log
    else:
        try:
            before = Header.in_journal(Path(f"{path}{_JOURNAL}").read_bytes())
        except (FileNotFoundError, PermissionError):  # another window is finishing its commit
            return False
        is_strange = before.is_whole and header.commits - before.commits not in (0, 1)
    return is_strange and Header.of(path) == header


def _fold_in_its_log(path: Path, patience: float) -> None:
    """Make a file whole by itself. Up to schema 3, its latest moves were in a write-ahead log."""
    with closing(connect(path, patience)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # some folders refuse shared memory
        migrations.version_of(connection)
        connection.execute("PRAGMA journal_mode = DELETE")
    with suppress(OSError):
        Path(f"{path}-shm").unlink()


def _copied(uri: str, patience: float = 0) -> sqlite3.Connection:
    copy = connect(":memory:")
    try:
        with closing(connect(uri, patience)) as source:
            source.execute("BEGIN")
            migrations.version_of(
                source
            )  # takes the lock, for which `backup` would wait without end
            source.backup(copy)
        migrations.migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _has_log(path: Path) -> bool:
    return any(Path(f"{path}{suffix}").exists() for suffix in LOG_SUFFIXES)
