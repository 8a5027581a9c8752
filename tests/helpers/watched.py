"""The game, with the text on its screen copied to a file for a test in another process.

python -m tests.helpers.watched FILE [the game's flags]
"""

import sys
from pathlib import Path

from game.app import App
from game.cli import main
from game.widgets.controls import ControlRole


def text_on(sheet):
    """All the text that is showing, read from the tree of controls."""
    return " ".join(each.label for each in sheet.root.walk() if each.role is ControlRole.TEXT)


def watch(log):
    run_frame, latest = App.run_frame, None

    def run_frame_and_copy(app, seconds):
        nonlocal latest
        run_frame(app, seconds)
        screen = text_on(app.sheet)
        if screen != latest:
            latest = screen
            print(screen, file=log, flush=True)

    App.run_frame = run_frame_and_copy


def screen_in(path):
    """The last whole line."""
    lines = path.read_bytes().split(b"\n")[:-1] if path.exists() else []
    return lines[-1].decode().strip() if lines else ""


if __name__ == "__main__":
    with Path(sys.argv[1]).open("w", encoding="utf-8") as log:
        watch(log)
        sys.exit(main(sys.argv[2:]))
