"""The widgets that choose a box and its atom count, on the menu and for a match."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import Rect

from game.board.furniture.miniature import draw_to_scale
from game.engine.atom_counts import AtomCount, counts_in, unknown
from game.engine.setup import Variant
from game.engine.shapes.hexagon import MAX_HEX_SIDE, MIN_HEX_SIDE, HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.sizes import usual_range
from game.engine.shapes.square import MAX_SIDE, MIN_SIDE, Grid
from game.text import common, controls, menu
from game.widgets.choosers import Chooser, CountChooser, PictureChooser
from game.widgets.commands import Command
from game.widgets.labels import caption
from game.widgets.sheet import Sheet
from game.widgets.slider import Slider
from game.widgets.stacks import Row, Stack, Widget, Widgets

SIZE = Command(controls.SIZE)
ROWS = Command(controls.ROWS)
COLUMNS = Command(controls.COLUMNS)
ATOM_COUNT = Command(controls.ATOM_COUNT)

BOXES: dict[Shape, int] = {
    Grid(5, 5): 3,
    Grid(8, 8): 4,
    Grid(10, 10): 6,
    Grid(12, 12): 8,
    HexGrid(): 5,
    Grid(16, 16): 12,
    Grid(12, 20): 15,
}
"""The boxes that have a picture, each with the number of atoms that are drawn in it."""

_MOST_USUAL = 5
_ANY_OTHER = Grid(5, 11)

Change = Callable[[Variant], object]


def count_chooser(variant: Variant, change: Change, is_brief: bool = False) -> Widget:
    """The choice of the atom count. A brief one has only the usual counts, and the chosen one."""

    def choose(atom_count: AtomCount) -> None:
        change(replace(variant, atom_count=atom_count))

    usual = counts_in(usual_range(variant.grid))[-_MOST_USUAL:]
    options = {
        each: common.count_name(each)
        for each in counts_on(variant.grid)
        if not is_brief or unknown(each) or each in usual or each == variant.atom_count
    }
    chooser = CountChooser(ATOM_COUNT, options, variant.atom_count, choose)
    return chooser.captioned(menu.atoms_to_find(variant.atom_count))


def counts_on(grid: Shape) -> list[AtomCount]:
    return [*range(1, grid.max_atoms + 1), usual_range(grid)]


class BoxPicker:
    """Pictures of the boxes and the atom count. The last picture opens any other size."""

    def __init__(self, change: Change) -> None:
        self._change = change
        self._is_by_hand = False

    def widgets(self, variant: Variant) -> Widgets:
        grid = variant.grid
        is_by_hand = self._is_by_hand or grid not in BOXES
        names: dict[Shape | None, str] = {each: common.grid_name(each) for each in BOXES}
        names[None] = menu.OTHER_SIZE()

        def choose(box: Shape | None) -> None:
            self._is_by_hand = box is None
            if box:
                self._change(variant.on(box))

        return (
            PictureChooser(SIZE, names, None if is_by_hand else grid, choose, _draw_box, 62),
            self._sides(variant) if is_by_hand else None,
            count_chooser(variant, self._change),
        )

    def _sides(self, variant: Variant) -> Widget:
        def resize(grid: Shape) -> None:
            self._is_by_hand = True
            self._change(variant.on(grid))

        if isinstance(variant.grid, HexGrid):
            sides = {side: str(side) for side in range(MIN_HEX_SIDE, MAX_HEX_SIDE + 1)}
            chooser = Chooser(ROWS, sides, variant.grid.side, lambda n: resize(HexGrid(n)))
            return chooser.captioned(menu.SIDE())
        rows, cols = variant.grid.dimensions
        down = Slider(ROWS, rows, MAX_SIDE, lambda n: resize(Grid(n, cols)), MIN_SIDE)
        across = Slider(COLUMNS, cols, MAX_SIDE, lambda n: resize(Grid(rows, n)), MIN_SIDE)
        return Row(
            Stack(caption(menu.ROWS(count=rows)), down, gap=0),
            Stack(caption(menu.COLUMNS(count=cols)), across, gap=0),
        )


def _draw_box(box: Shape | None, sheet: Sheet, rect: Rect) -> None:
    draw_to_scale(sheet.canvas, rect, box or _ANY_OTHER, BOXES[box] if box else 0)
