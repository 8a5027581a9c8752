"""What a build starts with. The one program is both the window and the solver's process."""

import os
import sys
import warnings
from io import StringIO


def main() -> int:
    warnings.filterwarnings("ignore", "Pillow could not be imported")  # sheets have no images
    if sys.argv[1:] == ["-m", "game.jobs.worker"]:  # the window takes this program for Python
        from game.jobs import worker

        worker.main()

    _restore_the_library_path()
    from game import cli

    if sys.stderr is not None:
        return cli.main()
    # Without a console, help and errors would go unseen.
    sys.stdout = sys.stderr = said = StringIO()
    try:
        return cli.main()
    finally:
        if words := said.getvalue():
            import pygame

            pygame.display.message_box("Black Box", words)


def _restore_the_library_path() -> None:
    """Outside programs, such as fc-match, must load the system's libraries and not the build's."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # the solver's process then sets its own


if __name__ == "__main__":
    sys.exit(main())
