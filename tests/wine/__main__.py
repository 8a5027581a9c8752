"""Runs the test suite on Windows' Python, under Wine. Any arguments go to pytest."""

import subprocess
import sys

from tests.helpers.desktop import Desktop
from tests.helpers.windows import installed_windows

if __name__ == "__main__":
    with Desktop() as desktop, installed_windows(desktop) as windows:
        try:
            windows.run(windows.scripts / "pytest.exe", *sys.argv[1:])
        except subprocess.CalledProcessError as error:
            sys.exit(error.returncode)
