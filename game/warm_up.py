"""Work that the first frame can do without, spread over the frames after it."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from game import scenes, ui
from game.scenes.context import Context
from game.ui import sprites


def chores(context: Context) -> Iterator[None]:
    """Each step is one frame's share. Together they keep later scene changes from hitching."""
    context.speaker.open()
    yield
    for package in (ui, scenes):
        for module in iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
            yield
    for name in ("marble", "atom", "peg", "peg-gloss", "glow"):
        sprites.image(f"{name}.png")
        yield
