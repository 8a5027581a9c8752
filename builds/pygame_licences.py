"""The licences of the libraries in pygame-ce's wheels, which hold none of them.

Its source has most. The rest come from other packages that bundle the same libraries.
"""

import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

_SDL = "*.dist-info/licenses/libs"
# By package: each library, and where its licence lies. Pinned, so that those places stay true.
_IN_SOURCES = {
    "uharfbuzz==0.57.0": {"harfbuzz": "harfbuzz/COPYING"},
    "brotli==1.2.1": {"brotli": "LICENSE"},
}
_IN_WHEELS = {
    "pysdl2-dll==2.32.10": {
        "sdl2_ttf": f"{_SDL}/SDL2_ttf/README.txt",
        "wavpack": f"{_SDL}/SDL2_mixer/LICENSE.wavpack.txt",
        "xmp": f"{_SDL}/SDL2_mixer/LICENSE.xmp.txt",
    },
    # Both are under the plain LGPL 2.1.
    "soundfile==0.14.0": dict.fromkeys(("sndfile", "asound"), "_soundfile_data/COPYING"),
}


def fetch(cache: Path) -> Path:
    """The folder that holds them. Only the first call downloads anything."""
    folder = cache / f"licences-in-pygame-ce-{version('pygame-ce')}"
    if not folder.exists():
        with tempfile.TemporaryDirectory() as scratch:
            source = _unpacked(f"pygame-ce=={version('pygame-ce')}", scratch, is_source=True)
            gathered = source / "docs" / "licenses"
            for package, places in (_IN_SOURCES | _IN_WHEELS).items():
                unpacked = _unpacked(package, scratch, is_source=package in _IN_SOURCES)
                for library, place in places.items():
                    (file,) = unpacked.glob(place)
                    shutil.copy(file, gathered / f"LICENSE.{library}.txt")
            shutil.copytree(gathered, folder)
    return folder


def _unpacked(package: str, scratch: str, is_source: bool) -> Path:
    from unearth import PackageFinder, TargetPython

    # Any system's wheel would do, so every build takes the same one.
    finder = PackageFinder(
        no_binary=[":all:"] * is_source, target_python=TargetPython(platforms=["win_amd64"])
    )
    found = finder.find_best_match(package).best
    if found is None:
        sys.exit(f"{package}, which holds licences that the build needs, could not be found.")
    folder = Path(tempfile.mkdtemp(dir=scratch))
    download = finder.download_and_unpack(found.link, folder)
    if download.is_file():  # a wheel comes as it is
        shutil.unpack_archive(download, folder, "zip")
    return folder
