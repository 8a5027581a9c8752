"""`python -m builds` makes the archive for this system in dist/."""

import argparse
import ast
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import PyInstaller.__main__

from assets.make.files import save_image
from assets.make.pieces import large_icon
from builds import licences
from game import __version__
from game.flags import PROGRAM
from game.graphics.fonts import Face, file_of

ROOT = Path(__file__).parents[1]
# Optional imports drag these in, and the game uses none of them. fpdf2 does not load without ssl.
_UNUSED = (
    *("_bz2", "_hashlib", "_lzma", "_uuid", "curses", "readline", "tkinter"),
    *("PIL", "pkg_resources", "psutil", "setuptools", "yaml"),
)
# Every Linux desktop has these, and an older copy can stop its graphics or sound drivers loading.
_LEFT_TO_THE_SYSTEM = "libstdc++.so.6", "libgcc_s.so.1"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m builds", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    print(build(parser.parse_args().folder.resolve()))


def build(destination: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        save_image(icon := work / "icon.png", large_icon())
        PyInstaller.__main__.run(list(_arguments(work, icon)))
        folder = work / "dist" / PROGRAM
        for name in _LEFT_TO_THE_SYSTEM:
            (folder / "_internal" / name).unlink(missing_ok=True)
        shutil.copy(icon, folder)
        licences.gather(folder / "licences", _libraries(work), ROOT / "build")
        name = f"{PROGRAM}-{__version__}-{platform.system()}-{platform.machine()}".lower()
        kind = "zip" if sys.platform == "win32" else "xztar"
        return Path(shutil.make_archive(str(destination / name), kind, folder.parent, PROGRAM))


def _arguments(work: Path, icon: Path) -> Iterator[str]:
    yield from (str(ROOT / "builds" / "entry.py"), f"--name={PROGRAM}", f"--paths={ROOT}")
    yield from (f"--distpath={work / 'dist'}", f"--workpath={work}", f"--specpath={work}")
    yield "--log-level=WARN"
    if sys.platform == "win32":
        yield from ("--windowed", f"--icon={icon}")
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
    (collected,) = ast.literal_eval((work / PROGRAM / "COLLECT-00.toc").read_text("utf-8"))
    return [
        Path(source)
        for name, source, kind in collected
        if kind == "BINARY" and name not in _LEFT_TO_THE_SYSTEM
    ]


if __name__ == "__main__":
    main()
