"""A private Windows for the game: Wine, conda-forge's Python, and the README's installation."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.helpers.cases import ROOT

_PYTHON = "3.11"  # later ones make calls that Wine 8 lacks
# Python under Wine 8 cannot start with a file or a terminal for a standard stream.
_PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def installed_windows(desktop):
    """In a temporary folder, or in BLACKBOX_WINE, where it is kept for the next time."""
    with tempfile.TemporaryDirectory() as scratch:
        windows = Windows(Path(os.environ.get("BLACKBOX_WINE", scratch)).resolve(), desktop)
        try:
            windows.install()
            yield windows
        finally:
            windows.shut_down()


class Windows:
    def __init__(self, folder, desktop):
        self.desktop = desktop
        self.scripts = folder / "venv" / "Scripts"
        self._folder, self._base, self._prefix = folder, folder / "python", folder / "prefix"
        self._environment = desktop.environment | {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEPATH": ";".join(map(windows_path, (self._base, self._base / "Library/bin"))),
            # No offers of Mono or Gecko, menu entries or crash dialogs. numpy needs Microsoft's
            # C library, which comes with this Python.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase=n,b",
            "SDL_AUDIODRIVER": "dummy",
            "PYTHONUNBUFFERED": "1",
        }

    @property
    def home(self):
        (app_data,) = self._prefix.glob("drive_c/users/*/AppData/Local")
        return app_data.parents[1]

    def start(self, *command, **variables):
        command = ["wine", *map(str, command)]
        return subprocess.Popen(command, cwd=ROOT, env=self._environment | variables, **_PIPES)

    def lend_c_library(self, folder):
        """Real Windows has it. Wine 8's own lacks a function that numpy calls."""
        shutil.copy(self._base / "ucrtbase.dll", folder)

    def lend_nsis(self):
        """Let Windows call Debian's makensis. Wine starts such a program, but does not wait."""
        (self._base / "makensis.cmd").write_text(
            '@start /d "%CD%" /unix /bin/sh -c "/usr/bin/makensis %* > said 2>&1; touch done"\n'
            ':wait\n@if not exist done (python -c "import time; time.sleep(1)" & goto wait)\n'
            "@type said\n"
        )

    def run(self, *command):
        """Echoes the output, and raises on failure."""
        with self.start(*command) as process:
            for line in process.stdout:
                print(line.decode(errors="replace").rstrip(), flush=True)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)

    def install(self):
        done = self._folder / "installed"
        if not done.exists():
            self._fetch_python()
            wheels = self._fetch_wheels()
            self.run("winecfg", "-v", "win10")
            self.run(self._base / "python.exe", "-m", "venv", windows_path(self.scripts.parent))
            offline = "--isolated", "--no-index", "--find-links", windows_path(wheels)
            self.run(self.scripts / "pip.exe", "install", "-q", *offline, "-e", ".[test,build]")
            done.touch()

    def set_scaling(self, percent):
        key, dpi = r"HKCU\Control Panel\Desktop", 96 * percent // 100
        self.run("reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dpi, "/f")
        self._server("--wait")  # it is read when Wine next starts

    def share(self, folder, host, name):
        """Makes a folder into a network share, with no network."""
        link = self._prefix / "dosdevices" / "unc" / host / name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
        link.symlink_to(folder)

    def pythons(self):
        """The command lines of the Python processes in this Windows."""
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                is_python = process.name() == "python.exe"
                if is_python and process.environ().get("WINEPREFIX") == str(self._prefix):
                    found.append(" ".join(process.cmdline()))
        return found

    def shut_down(self):
        """Ends the programs of this Windows only."""
        self._server("--kill")
        self._server("--wait")

    def _server(self, flag):
        subprocess.run(["wineserver", flag], env=self._environment)

    def _fetch_python(self):
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", self._base]
        source = ["--override-channels", "--channel", "conda-forge", "--platform", "win-64"]
        subprocess.run([*create, *source, f"python={_PYTHON}"], check=True)
        # micromamba adds Linux's folders, and to Wine this one would hide Python's own `Lib`.
        shutil.rmtree(self._base / "lib", ignore_errors=True)

    def _fetch_wheels(self):
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        # Asked for only by an editable build, and by pytest and PyInstaller on Windows.
        names = ["editables", "colorama", "pefile", "pywin32-ctypes", *project["dependencies"]]
        for extra in ("test", "build"):
            names += project["optional-dependencies"][extra]
        wheels = self._folder / "wheels"
        download = [sys.executable, "-m", "pip", "download", "-qq", "--dest", wheels]
        kind = ["--only-binary=:all:", "--platform=win_amd64", f"--python-version={_PYTHON}"]
        subprocess.run([*download, *kind, *names], check=True)
        return wheels
