"""The installer for Windows, and what Windows is told of the program."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from packaging.version import Version
from PIL import Image

from builds import TITLE
from game import __version__

_HERE = Path(__file__).parent
_FELT = "#1d3b30"


def version_file(work: Path) -> Path:
    """PyInstaller's description of the program, from which the task bar takes its name."""
    numbers = (*Version(__version__).release, 0)
    template = (_HERE / "version.txt").read_text("utf-8")
    path = work / "version.txt"
    path.write_text(template.format(title=TITLE, version=__version__, numbers=numbers), "utf-8")
    return path


def installer(folder: Path, made: Path) -> Iterator[Path]:
    """Pack the frozen game with NSIS, if that is installed."""
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")  # not put on the path
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if not makensis:
        print("NSIS is not installed, so no installer was made.")
        return
    work = folder.parent
    shutil.copy(_HERE / "installer.nsi", work)
    with Image.open(folder / "icon.png") as icon:
        icon.save(work / "icon.ico")
        _side_picture(icon).save(work / "side.bmp")
    options = "-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-DVERSION={__version__}"
    subprocess.run([makensis, *options, "installer.nsi"], cwd=work, check=True)
    shutil.move(work / "installer.exe", made)
    yield made


def _side_picture(icon: Image.Image) -> Image.Image:
    """The icon on the game's felt, at twice the size that the installer's first page shows."""
    picture = Image.new("RGB", (328, 628), _FELT)
    small = icon.resize((240, 240), Image.Resampling.LANCZOS)
    picture.paste(small, (44, 80), small)
    return picture
