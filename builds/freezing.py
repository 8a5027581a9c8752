"""The folder that every build holds: the game, frozen with its Python, and their licences."""

import ast
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import PyInstaller.__main__

from assets.make.files import save_image
from assets.make.pieces import large_icon
from builds import APP_ID, ROOT, TITLE, licences
from builds.windows import version_file
from game import PROGRAM
from game.graphics.fonts import Face, file_of

_NAME = TITLE if sys.platform == "darwin" else PROGRAM  # a Mac shows the bundle's name
# Optional imports drag these in, and the game uses none of them. fpdf2 does not load without ssl.
_UNUSED = (
    *("_bz2", "_hashlib", "_lzma", "_uuid", "curses", "readline", "tkinter"),
    *("PIL", "pkg_resources", "psutil", "setuptools", "yaml"),
)
# Every Linux desktop has these, and an older copy can stop its graphics or sound drivers loading.
_LEFT_TO_THE_SYSTEM = "libstdc++.so.6", "libgcc_s.so.1"


def freeze(work: Path) -> Path:
    """Make the folder in `work`, and return it."""
    save_image(icon := work / "icon.png", large_icon())
    PyInstaller.__main__.run(list(_arguments(work, icon)))
    folder = work / "dist" / PROGRAM
    if sys.platform == "darwin":  # the rest goes beside the bundle, whose signature it would break
        folder.mkdir()
        shutil.move(work / "dist" / f"{_NAME}.app", folder)
    for name in _LEFT_TO_THE_SYSTEM:
        (folder / "_internal" / name).unlink(missing_ok=True)
    shutil.copy(icon, folder)
    licences.gather(folder / "licences", _libraries(work), ROOT / "build")
    return folder


def _arguments(work: Path, icon: Path) -> Iterator[str]:
    yield from (str(ROOT / "builds" / "entry.py"), f"--name={_NAME}", f"--paths={ROOT}")
    yield from (f"--distpath={work / 'dist'}", f"--workpath={work}", f"--specpath={work}")
    yield "--log-level=WARN"
    if sys.platform == "win32":
        yield from ("--windowed", f"--icon={icon}", f"--version-file={version_file(work)}")
    if sys.platform == "darwin":
        yield from ("--windowed", f"--icon={icon}", f"--osx-bundle-identifier={APP_ID}")
    yield from (f"--exclude-module={module}" for module in _UNUSED)
    for path in sorted((ROOT / "game" / "scenes").rglob("[!_]*.py")):  # imported by name
        yield f"--hidden-import={'.'.join(path.relative_to(ROOT).with_suffix('').parts)}"
    for face in Face:  # these are found, and never imported
        file = file_of(face)
        package = file.parents[1].name
        yield from (f"--hidden-import={package}", f"--add-data={file}:{package}/files")
    assets = ROOT / "assets"
    for pattern in (
        "*.toml",
        "rulebooks/*",
        "images/*",
        "sounds/*",
        "languages/*.mo",
        "languages/*.json",
    ):
        yield f"--add-data={assets / pattern}:{Path('game/_assets', pattern).parent}"


def _libraries(work: Path) -> list[Path]:
    """From PyInstaller's list of what it collected."""
    (collected,) = ast.literal_eval((work / _NAME / "COLLECT-00.toc").read_text("utf-8"))
    return [
        Path(source)
        for name, source, kind in collected
        if kind == "BINARY" and name not in _LEFT_TO_THE_SYSTEM
    ]
