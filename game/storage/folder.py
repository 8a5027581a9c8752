"""The data folder: where it is on each system, and the names of the files in it."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from game import PROGRAM
from game.storage.connections import move_logs, scratch_copy, write_whole
from game.storage.header import Header
from game.storage.migrations import VERSION

FILE_NAME = "blackbox.sqlite3"
_SAVED_GAMES = "{4C5C32FF-BB9D-43B0-B5B4-2D72E54EAAA4}"  # Windows' id for that folder
_CREATE_IT = 0x8000
_OF_THE_STORE_S_PYTHONS = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{PROGRAM}"


def usual_folder() -> Path:
    """The data folder of a player who names none.

    On Windows it is in Saved Games. What the Microsoft Store's Python writes under AppData goes
    to a private folder, which a build does not see and which is removed with that Python.
    """
    in_app_data = user_data_path(PROGRAM, appauthor=False)
    try:
        folder = _saved_games() / PROGRAM
    except OSError:  # this is not Windows
        return in_app_data
    return gather_in(folder, in_app_data)


def gather_in(folder: Path, in_app_data: Path) -> Path:
    """Move the data files under AppData to `folder`, and return where the records are now.

    A second file becomes a stand-in, so that its games are joined to the first's.
    """
    new = folder / FILE_NAME
    folders = in_app_data, *sorted(in_app_data.parent.glob(_OF_THE_STORE_S_PYTHONS))
    left = [each / FILE_NAME for each in folders if (each / FILE_NAME).exists()]
    for number, old in enumerate(left):
        with suppress(OSError):  # it is tried again next time, and taking it twice does no harm
            with scratch_copy(old) as whole:
                place = stand_in_named(folder, f"moved-{number}") if new.exists() else new
                write_whole(whole.read_bytes(), place)
            move_logs(old, old.replace(old.with_stem("blackbox-moved")))
    return left[0].parent if left and not new.exists() else folder


def stand_in_named(folder: Path, label: str) -> Path:
    return folder / f"blackbox-waiting-{label}.sqlite3"


def stand_ins_in(folder: Path) -> list[Path]:
    """The files that wait to be taken in, less those that only a newer version can read."""
    found = []
    with suppress(OSError):
        for path in sorted(folder.glob(stand_in_named(folder, "*").name)):
            if Header.of(path).version <= VERSION:
                found.append(path)
    return found


def _saved_games() -> Path:
    if sys.platform != "win32":
        raise OSError("only Windows has that folder")
    folder_id, path = ctypes.create_string_buffer(16), ctypes.c_wchar_p()
    ctypes.oledll.ole32.CLSIDFromString(_SAVED_GAMES, folder_id)
    ctypes.oledll.shell32.SHGetKnownFolderPath(folder_id, _CREATE_IT, None, ctypes.byref(path))
    return Path(path.value or "")
