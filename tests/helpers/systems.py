"""A build, unpacked where a player might put it, on a system that has no Python to offer."""

import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil

from builds import pygame_licences
from tests.helpers.cases import ROOT
from tests.helpers.windows import installed_windows, windows_path

FOLDER = "Mes jeux préférés"


class Build:
    def __init__(self, desktop, scratch):
        self.desktop = desktop
        (self.archive,) = (scratch / "dist").iterdir()
        shutil.unpack_archive(self.archive, scratch / FOLDER)
        self.folder = scratch / FOLDER / "blackbox-game"

    def processes(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if any(FOLDER in word for word in process.cmdline()[:2]):
                    found.append(process)
        return found


class LinuxBuild(Build):
    def __init__(self, desktop, scratch):
        subprocess.run([sys.executable, "-m", "builds", scratch / "dist"], cwd=ROOT, check=True)
        super().__init__(desktop, scratch)
        self.program, self.data = self.folder / "blackbox-game", scratch / "home/.local/share"
        self.data /= "blackbox-game"
        self._environment = {
            "DISPLAY": desktop.environment["DISPLAY"],
            "HOME": str(scratch / "home"),
            "PATH": "/nowhere",
            "LANG": "C.UTF-8",
        }

    def start(self, *flags, language="en", is_built=True, **variables):
        program = (
            self.program if is_built else shutil.which("blackbox-game", path=sys.prefix + "/bin")
        )
        environment = self._environment | {"LANGUAGE": language, **variables}
        return subprocess.Popen([program, *flags], env=environment, cwd="/")


class WindowsBuild(Build):
    def __init__(self, windows, scratch):
        pygame_licences.fetch(ROOT / "build")  # Wine may have no way out to fetch them
        windows.run(windows.scripts / "python.exe", "-m", "builds", windows_path(scratch / "dist"))
        super().__init__(windows.desktop, scratch)
        self._windows, self.program = windows, self.folder / "blackbox-game.exe"
        self.data = windows.home / "Saved Games" / "blackbox-game"
        windows.lend_c_library(self.folder)

    def start(self, *flags, language="en", is_built=True):
        if not is_built:
            return self._windows.start(self._windows.scripts / "blackbox-game.exe", *flags)
        return self._windows.start(self.program, *flags, WINEPATH="", LANGUAGE=language)


@contextmanager
def built_for(system, desktop, scratch):
    if system == "linux":
        yield LinuxBuild(desktop, scratch)
    else:
        with installed_windows(desktop) as windows:
            yield WindowsBuild(windows, scratch)
