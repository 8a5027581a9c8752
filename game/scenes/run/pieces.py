"""What a run adds to the board: peepholes, signs of twists, and one box following another."""

from pygame import Rect, Surface

from game.board.animation.motion import Motion
from game.board.furniture.tiles import tile
from game.board.painter import Painter
from game.engine.molecule import Molecule
from game.engine.setup import Lid
from game.graphics import figures, icons, sprites, theme, typeset
from game.graphics.cache import sprite_cache
from game.graphics.fonts import Face
from game.graphics.timeline import smooth
from game.modes.run.views import RunView
from game.scenes.run.emblems import coin_control, emblem
from game.widgets import felt

_FLOOR = (44, 50, 112)
_IRON = (58, 60, 66)
_BAR = (((0.2, 0.8), (0.8, 0.2)),)


def draw_peepholes(painter: Painter, view: RunView) -> None:
    board = painter.layout
    painter.draw_on(view.strip, tile(board, 1, 0.04, (*_FLOOR, 235)))
    painter.draw_on(view.strip, tile(board, 1, 0.04, (*theme.COOL, 110), board.px(0.03)))
    for square, has_atom in view.peeks.items():
        if square not in view.strip:
            painter.draw_on([square], _peephole(board.px(0.92), has_atom))
        elif has_atom:
            painter.draw_atoms([square])
        else:
            cross = figures.strokes((board.cell,) * 2, theme.COOL, board.cell / 24, sprites.CROSS)
            painter.draw_on([square], cross, 0.6)


def draw_twists(painter: Painter, view: RunView) -> None:
    """Draw each twist's coin at a corner of the frame, and whatever else shows the box's rules."""
    board, canvas = painter.layout, painter.canvas
    for strokes in (icons.drawn_from(each.on_the_lid) for each in view.stage.twists):
        if strokes:
            lines = figures.strokes(board.lid.size, theme.COOL, max(1, board.cell / 40), strokes)
            canvas.put(lines, board.lid.topleft, 0.4)
    diameter = board.px(1.15)
    corners = board.frame.inflate(-1.6 * diameter, -1.6 * diameter)
    for nth, twist in enumerate(view.stage.twists):
        coin = Rect(0, 0, diameter, diameter)
        coin.center = corners.topright if nth else corners.topleft
        canvas.centre(emblem(twist, diameter), coin.center)
        painter.sheet.add(coin_control(twist, coin, takes_focus=False))
    if view.rays_left is not None:
        left = sprites.peg(
            diameter, theme.PAPER if view.rays_left else theme.BAD, str(view.rays_left)
        )
        canvas.centre(left, corners.bottomleft)
    for port in view.stage.jammed:
        canvas.centre(_iron_cap(board.peg, port), board.button(port))
    for port, fare in view.fares.items():
        if fare != 1:
            colour = theme.GOOD if fare == 0 else (255, 64, 48)
            rings = max(1, fare - 1)  # twice as thick where two twists add to the fare
            size, width = round(board.peg * (1.04 + 0.12 * rings)), rings * board.peg / 9
            ring = figures.ring(size, colour, width, dashes=8 * (fare == 0))
            canvas.centre(ring, board.button(port))


def draw_change_of_box(painter: Painter, lid: Lid, last: Molecule | None, progress: float) -> None:
    """Draw the last box sliding out and the next sliding in, never over the panel."""
    sheet, layout = painter.sheet, painter.sheet.layout
    across, down = (layout.window.width, 0) if layout.is_tall else (0, layout.window.height)
    gone = smooth(progress)
    felt.lay_felt(sheet, layout.panel)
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


@sprite_cache(12)
def _iron_cap(diameter: int, port: int) -> Surface:
    """The cap on a jammed port. It shows the port's number, since another peg may name that."""
    bar = figures.strokes((diameter, diameter), theme.WELL, diameter / 9, _BAR)
    number = typeset.line(str(port), Face.STRONG, max(sprites.MIN_TEXT, diameter // 2), theme.DIM)
    return sprites.stacked(sprites.peg(round(1.05 * diameter), _IRON), bar, number)
