"""A build and its installer, on a system that has no Python to offer."""

import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil

from builds import pygame_licences
from tests.helpers.cases import ROOT
from tests.helpers.desktop import wait_for
from tests.helpers.windows import installed_windows, windows_path

FOLDER = "Mes jeux préférés"


class Build:
    def __init__(self, desktop, scratch):
        self.desktop = desktop
        self.archive, self.installer = sorted(
            (scratch / "dist").iterdir(), key=lambda file: file.suffix in (".deb", ".exe")
        )
        shutil.unpack_archive(self.archive, scratch / FOLDER)
        self.folder = scratch / FOLDER / "blackbox-game"

    def processes(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if any(FOLDER in word or "Black Box" in word for word in process.cmdline()[:2]):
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

        self.of_pip = shutil.which("blackbox-game", path=sys.prefix + "/bin")
        self.root = scratch / FOLDER / "root"
        """Stands for /, so that the package is not installed on the machine itself."""
        self.installed = self.root / "usr/bin/blackbox-game"
        self.menu_entry = self.root / "usr/share/applications/blackbox-game.desktop"

    def install(self):
        self._dpkg("--install", self.installer)

    def remove(self):
        self._dpkg("--purge", "blackbox-game")

    def _dpkg(self, *arguments):
        (self.root / "var/lib/dpkg").mkdir(parents=True, exist_ok=True)
        private = f"--root={self.root}", "--log=/dev/null", "--force-depends,not-root,bad-path"
        subprocess.run(["dpkg", *private, *arguments], check=True)

    def start(self, *flags, language="en", program=None, **variables):
        environment = self._environment | {"LANGUAGE": language, **variables}
        return subprocess.Popen([program or self.program, *flags], env=environment, cwd="/")


class WindowsBuild(Build):
    def __init__(self, windows, scratch):
        pygame_licences.fetch(ROOT / "build")  # Wine may have no way out to fetch them
        windows.set_scaling(100)
        windows.lend_nsis()
        windows.run(windows.scripts / "python.exe", "-m", "builds", windows_path(scratch / "dist"))
        super().__init__(windows.desktop, scratch)
        self._windows, self.program = windows, self.folder / "blackbox-game.exe"
        self.data = windows.home / "Saved Games" / "blackbox-game"
        windows.lend_c_library(self.folder)
        self.of_pip = windows.scripts / "blackbox-game.exe"
        self.installed = windows.home / "AppData/Local/Programs/Black Box/blackbox-game.exe"
        start_menu = windows.home / "AppData/Roaming/Microsoft/Windows/Start Menu"
        self.menu_entry = start_menu / "Programs/Black Box.lnk"

    def install(self):
        self._windows.run(self.installer, "/S")
        self._windows.lend_c_library(self.installed.parent)

    def remove(self):
        (self.installed.parent / "ucrtbase.dll").unlink()
        self._windows.run(self.installed.with_name("uninstall.exe"), "/S")
        wait_for(lambda: not self.installed.parent.exists(), "the copy that it runs as")

    def start(self, *flags, language="en", program=None):
        if program == self.of_pip:
            return self._windows.start(program, *flags)
        return self._windows.start(program or self.program, *flags, WINEPATH="", LANGUAGE=language)


@contextmanager
def built_for(system, desktop, scratch):
    if system == "linux":
        yield LinuxBuild(desktop, scratch)
    else:
        with installed_windows(desktop) as windows:
            yield WindowsBuild(windows, scratch)
