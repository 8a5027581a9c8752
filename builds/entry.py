"""What a build starts with. The one program is both the window and the solver's process."""

import sys
from io import StringIO


def main() -> int:
    if sys.argv[1:] == ["-m", "game.jobs.worker"]:  # the window takes this program for Python
        from game.jobs import worker

        worker.main()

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


if __name__ == "__main__":
    sys.exit(main())
