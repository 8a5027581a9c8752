"""What a run adds to the board: the signs of its twists, and one box following another."""

from pygame import Rect

from game.board.animation.motion import Motion
from game.board.furniture.fittings import draw_caps
from game.board.furniture.miniature import draw_miniature, miniature_layout, on_the_rim
from game.board.furniture.tiles import tile
from game.board.painter import Painter
from game.engine.molecule import Molecule
from game.engine.setup import Lid
from game.graphics import figures, icons, sprites, theme
from game.graphics.canvas import area_of
from game.graphics.timeline import smooth
from game.modes.run.stages import Stage
from game.modes.run.views import RunView
from game.scenes.run.emblems import coin_control, emblem
from game.text import run
from game.text.language import signed
from game.text.signs import Sign
from game.widgets import felt
from game.widgets.sheet import Sheet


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
        painter.sheet.add(coin_control(twist, coin, "board"))
    if view.rays_left is not None:
        words, colour = run.RAYS_LEFT(view.rays_left), theme.INK if view.rays_left else theme.BAD
        canvas.centre(
            sprites.tag(words, max(sprites.MIN_TEXT, board.px(0.3)), colour), corners.bottomleft
        )
    draw_caps(painter, view.stage.jammed)
    unusual = {port: fare - 1 for port, fare in view.fares.items() if fare != 1}
    for port, extra in unusual.items():
        colour, size = theme.BAD if extra > 0 else theme.GOOD, board.port_px(0.3)
        canvas.centre(
            sprites.tag(signed(extra), max(sprites.MIN_TEXT, size), colour), board.hole(port)
        )
    painter.legend.add(Sign.FARE, unusual)


def draw_stage(stage: Stage, sheet: Sheet, room: Rect) -> None:
    """Draw a box that is on offer, small, with what its twists do to its ports and its lid."""
    grid, canvas = stage.variant.grid, sheet.canvas
    draw_miniature(canvas, area_of(room), grid, stage.variant.lid)
    board = miniature_layout(grid, room)
    for square in stage.strip:
        canvas.centre(tile(board, 1, 0.04, (*theme.COOL, 150)), board.centre(square))
    for port, extra in stage.first_extra_fares().items():
        colour = theme.BAD if extra > 0 else theme.GOOD
        canvas.centre(sprites.peg(board.px(0.55), colour), on_the_rim(board, port))
    for port, colour in (
        *((port, theme.IRON) for port in stage.jammed),
        *((port, theme.WHITE) for port in stage.old_ports),
    ):
        canvas.centre(sprites.peg(board.px(0.7), colour), on_the_rim(board, port))
    side = min(board.lid.size) // (2 if stage.boss else 3)
    for nth, twist in enumerate(() if stage.strip else stage.twists):
        aside = round((nth - (len(stage.twists) - 1) / 2) * side)
        canvas.centre(emblem(twist, side), board.lid.move(aside, 0).center)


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
