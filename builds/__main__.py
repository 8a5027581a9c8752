"""`python -m builds` makes the archive and the installer for this system, in dist/."""

import argparse
import platform
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from builds import ROOT, linux, windows
from builds.freezing import freeze
from game import PROGRAM, __version__


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m builds", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    for made in build(parser.parse_args().folder.resolve()):
        print(made)


def build(destination: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = freeze(Path(scratch))
        name = f"{PROGRAM}-{__version__}-{platform.system()}-{platform.machine()}".lower()
        kind = "zip" if sys.platform == "win32" else "xztar"
        yield Path(shutil.make_archive(str(destination / name), kind, folder.parent, PROGRAM))
        if sys.platform == "win32":
            yield from windows.installer(folder, destination / f"{name}-setup.exe")
        elif sys.platform == "linux":
            yield from linux.package(folder, destination)


if __name__ == "__main__":
    main()
