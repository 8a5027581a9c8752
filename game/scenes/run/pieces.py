"""What a run adds to the board: peepholes, and one box following another."""

from pygame import Surface

from game.board.animation.motion import Motion
from game.board.painter import Painter
from game.engine.molecule import Molecule
from game.engine.setup import Lid
from game.graphics import figures, sprites, theme
from game.graphics.cache import sprite_cache
from game.graphics.timeline import smooth
from game.modes.run.views import RunView
from game.widgets import felt

_FLOOR = (44, 50, 112)


def draw_peepholes(painter: Painter, view: RunView) -> None:
    for square, has_atom in view.peeks:
        painter.draw_on([square], _peephole(painter.layout.px(0.92), has_atom))


def draw_change_of_box(painter: Painter, lid: Lid, last: Molecule | None, progress: float) -> None:
    """Draw the last box sliding out and the next sliding in, never over the panel."""
    sheet, layout = painter.sheet, painter.sheet.layout
    across, down = (layout.window.width, 0) if layout.is_tall else (0, layout.window.height)
    gone = smooth(progress)
    felt.lay_table(sheet, layout.panel)
    if last:
        leaving = Painter(sheet, last.grid, Motion(last.grid, painter.time))
        leaving.draw_box(Lid.OFF)
        leaving.draw_atoms(last.atoms)
        leaving.move(round(across * gone), round(down * gone))
    painter.draw_box(lid)
    painter.move(round(across * (gone - 1)), round(down * (gone - 1)))


@sprite_cache(2)
def _peephole(diameter: int, has_atom: bool) -> Surface:
    rim = figures.ring(diameter, theme.BRASS, max(2, diameter / 14))
    shade = figures.ring(diameter, theme.mix(_FLOOR, theme.BLACK, 0.5), diameter / 6)
    inside = [sprites.atom(round(diameter * 0.62))] if has_atom else []
    return sprites.stacked(figures.ring(diameter, _FLOOR), shade, *inside, rim)
