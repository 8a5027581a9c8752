"""Opening the SQLite file: to play with, or only to look at."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from game.storage import schema
from game.storage.faults import Damaged, Fault, fault_of, is_damage

LOG_SUFFIXES = "-wal", "-journal"
_SMALLEST_PAGE = 512
_SMALL_CACHE = "PRAGMA cache_size = -500"  # KiB
_NETWORK_FILE_SYSTEMS = {"nfs", "nfs4", "cifs", "smb3", "9p", "fuse.sshfs"}


def open_to_write(path: Path, patience: float) -> sqlite3.Connection:
    """Open the file, creating or migrating it. `patience` is the seconds to wait for a lock."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # With a write-ahead log, a move survives a kill without a wait for the disk. The log needs
    # shared memory, which two computers do not have, and a virtual machine's folder may refuse.
    try:
        return _open(path, patience, "DELETE" if is_on_network(path.resolve()) else "WAL")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_SHMMAP:
            raise
    with closing(connect(path, patience)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # needs no shared memory
        schema.version_of(connection)
        connection.execute("PRAGMA journal_mode = DELETE")
    return _open(path, patience, "DELETE")


def private_copy(path: Path) -> sqlite3.Connection:
    """A copy to write on, in the current format. It is gone once it is closed."""
    with _open_to_read(path) as source:
        try:
            return _copied(source, connect(""))  # a temporary file, which takes no memory
        except sqlite3.OperationalError:  # its disk may be the one that is full
            return _copied(source, connect(":memory:"))


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """A temporary copy of the file, with its log folded into it."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, path.name)
        shutil.copyfile(path, copy)
        for suffix in LOG_SUFFIXES:
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(copy)) as connection:
            schema.version_of(connection)
            connection.execute("PRAGMA journal_mode = DELETE")
        yield copy


def is_sound(path: Path) -> bool:
    """Whether the whole file passes a check, made on a connection of its own."""
    try:
        _inspect(path, patience=0)
        with closing(connect(f"{uri_of(path)}?mode=ro")) as connection:
            return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.Error, Damaged, UnicodeDecodeError) as error:
        if is_damage(error):
            return False
        raise


def connect(target: Path | str, patience: float = 0) -> sqlite3.Connection:
    """Connect to a database. A string is a URI, ":memory:", or "" for a temporary file."""
    is_uri = isinstance(target, str)
    connection = sqlite3.connect(target, timeout=patience, isolation_level=None, uri=is_uri)
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def uri_of(path: PurePath) -> str:
    """A path's URI. `Path.as_uri` would make a network server the host, which SQLite refuses."""
    name = (path.absolute() if isinstance(path, Path) else path).as_posix()
    name = name.replace("//?/UNC/", "//").removeprefix("//?/")
    rooted = name if name.startswith("/") else f"/{name}"
    return f"file://{quote(rooted, safe='/:', errors='surrogateescape')}"


def is_on_network(path: PurePath, mounts: Path = Path("/proc/self/mounts")) -> bool:
    """Whether a resolved path is on a network. On Windows, resolving names a drive's server."""
    if path.drive:
        return not path.drive.endswith(":")
    kinds = {}
    with suppress(OSError):
        for line in mounts.read_text(errors="replace").splitlines():
            _, folder, kind, *_ = line.split(" ")
            kinds[folder.replace("\\040", " ")] = kind
    kind_here = next((kinds[str(folder)] for folder in path.parents if str(folder) in kinds), "")
    return kind_here in _NETWORK_FILE_SYSTEMS


def _open(path: Path, patience: float, journal: str) -> sqlite3.Connection:
    if path.exists():
        _inspect(path, patience)
    connection = connect(path, patience)
    try:
        connection.execute("PRAGMA synchronous = NORMAL")
        _set_journal(connection, journal, patience)
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute(_SMALL_CACHE)
        schema.migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def _open_to_read(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to read with, even in a read-only or full folder, or on a locked file."""
    with ExitStack() as stack:

        def reader(file: Path, options: str) -> sqlite3.Connection:
            connection = stack.enter_context(closing(connect(f"{uri_of(file)}?{options}")))
            connection.execute("BEGIN")
            connection.execute(_SMALL_CACHE)
            schema.version_of(connection)
            return connection

        try:
            connection = reader(path, "mode=ro")
        except sqlite3.OperationalError:
            # An immutable file is read without locks, but also without its log.
            file = stack.enter_context(scratch_copy(path)) if _has_log(path) else path
            connection = reader(file, "mode=ro&immutable=1")
        yield connection


def _copied(source: sqlite3.Connection, copy: sqlite3.Connection) -> sqlite3.Connection:
    try:
        copy.execute(_SMALL_CACHE)
        source.backup(copy)
        schema.migrate(copy)
    except BaseException:
        copy.close()
        raise
    return copy


def _has_log(path: Path) -> bool:
    return any(Path(f"{path}{suffix}").exists() for suffix in LOG_SUFFIXES)


def _inspect(path: Path, patience: float) -> None:
    """Raise if the file is damaged or too new.

    It only reads, since even closing a writable connection can change a file.
    """
    if path.stat().st_size % _SMALLEST_PAGE and not _has_log(path):
        raise Damaged("it is cut off")
    with closing(connect(f"{uri_of(path)}?mode=ro", patience)) as connection:
        try:
            schema.version_of(connection)
        except sqlite3.OperationalError as error:
            # A kill while the file was being created leaves a journal that only a writer can undo.
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
                raise


def _set_journal(connection: sqlite3.Connection, journal: str, patience: float) -> None:
    """Set the journal mode, retrying while locked, since SQLite does not wait for this itself."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode = {journal}")
            return
        except sqlite3.OperationalError as error:
            if fault_of(error) is not Fault.LOCKED or time.monotonic() >= deadline:
                raise
            time.sleep(0.005)
