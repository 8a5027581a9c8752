"""A chapter on the map: a walnut rail whose hollows fill with pegs, joined by a ray."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from msgspec import Struct
from pygame import Rect

from game.graphics import figures, icons, materials, sprites, theme
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.modes.puzzles.chapters import Stop, stops
from game.modes.puzzles.progress import Progress
from game.scenes.puzzles.emblems import emblem
from game.text import controls, puzzles
from game.text.tutorial import translated
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole, on_or_off
from game.widgets.labels import Text
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget
from game.widgets.stars import draw_stars

STOP = Command(controls.STOP)

_EMBLEM, _NAME_WIDTH = 26, 122


class Rail(Struct, Widget):
    """One chapter's row of stops on the campaign's map."""

    chapter: Sequence[Stop]
    progress: Progress
    suggested: Stop | None
    go_to: Callable[[Stop], Request]
    stretches = True

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(42), layout.px(56))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        rail = rect.move_to(height=min(rect.height, sheet.px(84)), centery=rect.centery)
        is_open = self.progress.is_chapter_open(self.chapter[0])
        wood = materials.plank(rail.size, sheet.px(10), 0.85 if is_open else 0.4, sheet.px(2))
        sheet.canvas.put(wood, rail.topleft)
        sign = rail.move_to(left=rail.left + sheet.px(10), width=sheet.px(_EMBLEM))
        colour = theme.luminous(_colour_of(self.chapter[0])) if is_open else theme.DIM
        sheet.canvas.centre(emblem(self.chapter[0].chapter, sign.width, colour), sign.center)
        name = rail.move_to(left=sign.right + sheet.px(8), width=sheet.px(_NAME_WIDTH))
        title, ink = translated(self.chapter[0].chapter.title), theme.INK if is_open else theme.DIM
        Text(title, 19, ink, Face.TITLE, is_one_line=True).draw(sheet, name)
        pitch = (rail.right - name.right - sheet.px(8)) // len(self.chapter)
        height = min(rail.height - sheet.px(4), sheet.px(58))
        first = Rect(name.right, 0, pitch, height).move_to(centery=rail.centery)
        cells = [first.move(nth * pitch, 0) for nth in range(len(self.chapter))]
        for (stop, following), cell in zip(pairwise(self.chapter), cells, strict=False):
            is_lit = self.progress.is_solved(stop) and self.progress.is_open(following)
            groove = Rect(0, 0, pitch, sheet.px(3)).move_to(midleft=_hollow(cell).center)
            sheet.box(groove, theme.HOT if is_lit else theme.WELL, radius=1)
        about, idea = (ControlRole.TEXT, title), translated(self.chapter[0].chapter.idea)
        sheet.add(
            Control(about, ControlRole.TEXT, title, sign.union(name), tip=idea, takes_focus=False)
        )
        with sheet.inside(Control(None, ControlRole.LIST, title, rail)):
            for stop, cell in zip(self.chapter, cells, strict=True):
                self._draw_stop(sheet, stop, cell)

    def _draw_stop(self, sheet: Sheet, stop: Stop, cell: Rect) -> None:
        progress, hollow = self.progress, _hollow(cell)
        diameter, is_open = hollow.width, progress.is_open(stop)
        if stop is self.suggested or (is_open and sheet.is_under_pointer(cell)):
            sheet.canvas.centre(sprites.glow(2 * diameter, theme.HOT), hollow.center)
        below = cell.move_to(top=hollow.bottom, height=cell.bottom - hollow.bottom)
        if progress.is_solved(stop) and not stop.is_lesson:
            draw_stars(sheet, below.inflate(-sheet.px(9), 0), progress.stars[stop.level.id])
        if progress.is_solved(stop) and stop.is_lesson:
            sheet.canvas.centre(
                sprites.badge(diameter * 4 // 5, sprites.Badge.RIGHT), hollow.center
            )
        elif progress.is_solved(stop):
            colour = _colour_of(stop)
            sheet.canvas.centre(sprites.peg(diameter, colour, str(stop.number)), hollow.center)
        else:
            face = (
                sprites.piece("button", diameter) if is_open else figures.ring(diameter, theme.WELL)
            )
            sheet.canvas.centre(face, hollow.center)
            _draw_label(sheet, stop, hollow, theme.ENGRAVED if is_open else theme.DIM)
        why_shut = None if is_open else puzzles.why_shut(stop, progress.is_chapter_open(stop))
        request, nth = partial(self.go_to, stop), stops().index(stop)
        tip = (
            None if stop is self.suggested else puzzles.stop_name(stop)
        )  # the main button names that
        sheet.add(
            Control(
                (STOP, nth),
                ControlRole.BUTTON,
                puzzles.stop_name(stop),
                cell,
                request,
                why_shut,
                tip,
                state=on_or_off(progress.is_solved(stop)),
            )
        )


def _colour_of(stop: Stop) -> theme.Colour:
    return theme.PAIR_PEGS[stop.chapter_number]  # from 1, since red at 0 looks like a fault


def _hollow(cell: Rect) -> Rect:
    side = min(round(cell.width * 0.78), round(cell.height * 0.62))
    return Rect(0, 0, side, side).move_to(midtop=(cell.centerx, cell.top + cell.height // 10))


def _draw_label(sheet: Sheet, stop: Stop, hollow: Rect, ink: theme.Colour) -> None:
    if stop.is_lesson:
        side = round(hollow.width * 0.6)
        bulb = figures.strokes((side, side), ink, max(1.5, side / 11), icons.BULB)
        sheet.canvas.centre(bulb, hollow.center)
    else:
        sheet.text(str(stop.number), hollow, 14, ink, Face.BOLD, "center")
