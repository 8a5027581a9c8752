"""The licences of all that a build bundles."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from builds import pygame_licences

_PACKAGES = (
    "pygame-ce",
    "numpy",
    "platformdirs",
    "msgspec",
    "accesskit",
    "fpdf2",
    "fonttools",
    "font-source-sans-pro",
    "font-source-serif-pro",
    "pyinstaller",  # its loader is the program's first part
)
_NAMES = "LICEN", "COPYING", "LGPL"


def gather(folder: Path, libraries: Iterable[Path], cache: Path) -> None:
    """`libraries` are the shared libraries in the build, as they lie on this machine."""
    shutil.copytree(pygame_licences.fetch(cache), folder / "pygame-ce-libraries")
    for name, file in (*_of_packages(), *_of_python(), *_of_the_system(libraries)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / name)


def _of_packages() -> Iterator[tuple[str, Path]]:
    for package in _PACKAGES:
        files = [
            file
            for file in distribution(package).files or ()
            if file.name.upper().startswith(_NAMES) and file.suffix not in (".py", ".pyc")
        ]
        if not files:
            sys.exit(f"{package} has no licence among its files.")
        for file in files:
            yield f"{package}/{'-'.join(file.parts[1:]) or file.name}", Path(file.locate())


def _of_python() -> Iterator[tuple[str, Path]]:
    """On Windows, this also covers the libraries that come with it."""
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    files = [file for folder in folders for file in folder.glob("LICENSE*.txt")]
    if not files:
        sys.exit("Python's own licence could not be found.")
    for file in files:
        yield f"python/{file.name}", file


def _of_the_system(libraries: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """On Linux, Python borrows SQLite, zlib and the like from the system's packages."""
    for library in libraries:
        if library.is_relative_to(sys.prefix) or sys.platform != "linux":
            continue
        if shutil.which("dpkg"):
            query = ["dpkg", "--search", f"*/{library.resolve().name}"]
            owner = subprocess.run(query, capture_output=True, text=True).stdout.split(":")[0]
            if (notice := Path("/usr/share/doc", owner, "copyright")).is_file():
                yield f"system/{owner}.txt", notice
                continue
        if not library.name.startswith("libpython"):
            print(f"Before you pass this build on, add the licence of {library}.")
