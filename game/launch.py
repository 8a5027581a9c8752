"""The wiring that opens the window on the screen that the flags ask for."""

from argparse import Namespace
from dataclasses import replace
from pathlib import Path

import pygame

from game.app import App
from game.engine.setup import Variant
from game.modes.from_codes import begin_shared
from game.modes.puzzles.campaign import Campaign, Progress
from game.modes.puzzles.chapters import numbered
from game.modes.run.mode import RunMode
from game.modes.solo.mode import Solo
from game.scenes.context import Context
from game.scenes.transitions import Go, Play, Transition
from game.system.window import NoDisplay
from game.text import terminal as say


def launch(options: Namespace, folder: Path) -> str | None:
    """Runs until the player quits. Returns a complaint if the window could not open."""
    context = Context(folder, options.mute)
    try:
        app = App(context, first_transition(options, context))
        try:
            app.run()
        finally:
            app.close()
    except NoDisplay as error:
        return say.NO_DISPLAY(detail=error)
    finally:
        context.close()
        pygame.quit()
    return None


def first_transition(options: Namespace, context: Context) -> Transition:
    """The lid and scoring are those last chosen. The rest is not, so that a seed means one deal."""
    remembered = context.settings.variant
    if options.code:
        return Play(begin_shared(context, options.code))
    if (number := options.puzzle) is not None:
        stop = numbered(number) if number else Progress(context.records).first_unsolved()
        return Play(Campaign.at(context, stop))
    if options.run:
        return Play(RunMode.begin(context, options.seed))
    if options.daily or getattr(options, "continue"):
        return Go.DAILY if options.daily else Go.CONTINUE
    if options.atoms is None and options.size is None and options.seed is None:
        return Go.MENU
    grid, atom_count = options.size or Variant().grid, options.atoms or Variant().atom_count
    return Play(
        Solo.deal(context, replace(remembered, grid=grid, atom_count=atom_count), options.seed)
    )
