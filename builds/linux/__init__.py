"""The package for Debian, Ubuntu and their kin."""

import platform
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from builds import APP_ID
from game import PROGRAM, __version__

_HERE = Path(__file__).parent
_ICON_SIZES = 16, 24, 32, 48, 64, 128, 256


def package(folder: Path, destination: Path) -> Iterator[Path]:
    """Pack the frozen game as a .deb, if this system makes them."""
    if not shutil.which("dpkg-deb"):
        print("There is no dpkg-deb here, so no .deb was made.")
        return
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    made = destination / f"{PROGRAM}_{__version__}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _lay_out(folder, root / "usr")
        _within(root, "DEBIAN/control").write_text(_control(root, architecture), "utf-8")
        subprocess.run(["chmod", "-R", "u=rwX,go=rX", root], check=True)  # whatever the umask
        subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-b", root, made], check=True)
    yield made


def _lay_out(folder: Path, usr: Path) -> None:
    shutil.copytree(folder, usr / "lib" / PROGRAM, symlinks=True)
    _within(usr, f"bin/{PROGRAM}").symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    _within(usr, f"share/doc/{PROGRAM}/licences").symlink_to(f"../../../lib/{PROGRAM}/licences")
    shutil.copy(_HERE / "entry.desktop", _within(usr, f"share/applications/{PROGRAM}.desktop"))
    shutil.copy(_HERE / "metainfo.xml", _within(usr, f"share/metainfo/{APP_ID}.metainfo.xml"))
    with Image.open(folder / "icon.png") as icon:
        for size in _ICON_SIZES:
            path = _within(usr, f"share/icons/hicolor/{size}x{size}/apps/{PROGRAM}.png")
            icon.resize((size, size), Image.Resampling.LANCZOS).save(path)


def _control(root: Path, architecture: str) -> str:
    size = sum(file.lstat().st_size for file in root.rglob("*"))
    return (
        (_HERE / "control")
        .read_text("utf-8")
        .format(
            version=__version__,
            architecture=architecture,
            kibibytes=size // 1024,
            libc=platform.libc_ver()[1],
        )
    )


def _within(folder: Path, name: str) -> Path:
    """The path of a file to be written, with the folders above it made."""
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    return folder / name
