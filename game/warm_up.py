"""Work that the first frame can do without, spread over idle frames so later ones never hitch."""

import gc
from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages
from string import ascii_letters, digits
from time import perf_counter

from game.board.furniture import lacquer, woodwork
from game.board.geometry import BoardLayout, size_in_squares
from game.engine.setup import Lid, Variant
from game.engine.shapes.shape import Shape
from game.graphics import sprites, theme
from game.graphics.decor import USUAL_DECOR
from game.graphics.fonts import Face, font
from game.graphics.layout import Layout
from game.modes.puzzles.chapters import stops
from game.scenes.context import Context
from game.scenes.scene import Scene
from game.solver.ray_table import ray_table_of

Chores = Iterator[object]
"""Work to be done in steps, one in each idle frame."""

_OBJECTS_IN_A_FRAME = 4000
_IMPORTING_IN_A_FRAME = 0.004  # seconds
_TIDY_EVERY = 3.0  # seconds, at most
_TYPE_SIZES = {Face.REGULAR: (13, 14, 15, 16, 17), Face.STRONG: (13, 14, 15), Face.TITLE: (24, 27)}


class WarmUp:
    """Loads modules, fills caches and frees what was left, one chore at a time."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._loading = _load(context)
        self._rehearsing: Chores = iter(())
        self._rehearsed: tuple[Layout, Variant] | None = None
        self._has_left_a_scene, self._tidied_at = False, perf_counter()

    def do_a_chore(self, layout: Layout, scene: Scene) -> None:
        for _ in self._loading:
            return
        if not scene.time.is_running:
            self._tidy_up()
            for grid in scene.grids_ahead:
                ray_table_of(grid)
        ahead = layout, self._context.settings.variant
        if ahead != self._rehearsed:
            self._rehearsed, self._rehearsing = ahead, _rehearse(*ahead)
        next(self._rehearsing, None)

    def note_a_new_scene(self) -> None:
        self._has_left_a_scene = True

    def close(self) -> None:
        gc.unfreeze()

    def _tidy_up(self) -> None:
        """Free the games that were left. Python would keep dozens, and their memory for good."""
        if self._has_left_a_scene and perf_counter() > self._tidied_at + _TIDY_EVERY:
            gc.collect()
            self._has_left_a_scene, self._tidied_at = False, perf_counter()


def _load(context: Context) -> Chores:
    gc.freeze()  # `cli.py` turned collection off; what has been loaded since is never garbage
    gc.enable()
    context.ready_the_speaker()
    yield None
    for name in ("marble", "atom", "peg", "peg-gloss"):
        yield sprites.piece(name, 32)
    yield sprites.glow(32, theme.HOT)
    yield from _import_the_rest()
    context.devices.gamepads.start()
    yield None
    context.jobs.wake()
    gc.freeze()  # so that a full collection skips the modules, which would take two frames
    gc.set_threshold(_OBJECTS_IN_A_FRAME)  # so that not every frame sets off a small collection


def _import_the_rest() -> Chores:
    """Import what `scenes/navigation.py` left for later, bottom up so that each step is short."""
    began = perf_counter()
    for package in map(import_module, ("game.modes", "game.text", "game.board", "game.scenes")):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
            if perf_counter() - began > _IMPORTING_IN_A_FRAME:
                yield None
                began = perf_counter()


def _rehearse(layout: Layout, variant: Variant) -> Chores:
    """Fill the caches with what the next scene is likely to need."""
    yield from _rehearse_board(layout, variant.grid, (variant.lid, Lid.OFF))
    yield ray_table_of(variant.grid)
    for face, sizes in _TYPE_SIZES.items():
        for size in sizes:
            yield font(face, layout.px(size)).render(ascii_letters + digits, True, theme.INK)
    yield font(Face.TITLE, layout.px(44)).render(digits, True, theme.INK)
    yield stops()


def _rehearse_board(layout: Layout, grid: Shape, lids: tuple[Lid, ...]) -> Chores:
    board = BoardLayout.fitting(grid, layout.for_board(size_in_squares(grid)).board_area)
    yield [sprites.port_button(board.peg, port) for port in grid.ports]
    yield woodwork.frame_sides(grid, board.cell, True, USUAL_DECOR)
    for lid in lids:
        yield lacquer.lid(grid, board.cell, lid)
