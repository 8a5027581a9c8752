"""The wiring that opens the window on the screen that the flags ask for."""

import signal
from argparse import Namespace
from pathlib import Path

import pygame

from game.app import App
from game.scenes.context import Context
from game.scenes.ways_in import first_transition
from game.system.window import NoDisplay
from game.text import terminal


def launch(options: Namespace, folder: Path) -> str | None:
    """Runs until the player quits. Returns a complaint if the window could not open."""
    context = Context(folder, options.mute)
    try:
        app = App(context, first_transition(options, context))
        for name in ("SIGTERM", "SIGHUP"):  # SDL would turn the first into a question
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: app.stop())
        try:
            app.run()
        finally:
            app.close()
    except NoDisplay as error:
        return terminal.NO_DISPLAY(detail=error)
    finally:
        context.close()
        pygame.quit()
    return None
