"""A choice with all of its options in view."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect

from game.engine.atom_counts import AtomCount, unknown
from game.graphics import figures, icons, materials, sprites, theme, typeset
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.system.intents import Intent, Key
from game.text import common
from game.widgets.buttons import tip_with_key
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlId, ControlRole, on_or_off
from game.widgets.labels import Text, caption
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Row, Slot, Stack, Widget

Option = TypeVar("Option")
_MOST_PICTURES, _MOST_COUNTS, _MOST_COUNTS_FOR_FINGERS = 5, 9, 6  # in one row


class Chooser(Struct, Widget, Generic[Option]):
    """A row of options, with the chosen one raised in brass."""

    command: Command
    options: Mapping[Option, str]
    chosen: Option
    choose: Callable[[Option], object]

    def captioned(self, words: str = "") -> Widget:
        """The chooser under a caption: its command's name, unless other words are given."""
        return Stack(caption(words or self.command.name()), self, gap=2)

    def heights(self, layout: Layout, width: int) -> Heights:
        cells = self._cells(layout, Rect(0, 0, width, 0))
        texts = (self._text(option).heights(layout, cell.width) for option, cell in cells.items())
        least, wanted = (max(each) + layout.px(6) for each in zip(*texts, strict=True))
        return Heights(max(least, layout.px(26)), max(wanted, layout.target(30)))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        cells = self._cells(sheet.layout, rect)
        sheet.box(rect, theme.WELL)
        chooser = Control(
            self.command,
            ControlRole.CHOOSER,
            self.command.name(),
            rect,
            tip=self._tip(sheet, cells),
            value=self.options.get(self.chosen, ""),
            edit=self._edit,
        )
        with sheet.inside(chooser):
            for option, cell in cells.items():
                control = Control(
                    self._id_of(option),
                    ControlRole.OPTION,
                    self.options[option],
                    cell.inflate(2, 2 * sheet.px(2)),  # out to the rim, so that no click misses
                    partial(self._pick, option),
                    state=on_or_off(option == self.chosen),
                    takes_focus=False,
                )
                with sheet.inside(control):
                    self._draw_option(sheet, option, cell)

    def _id_of(self, option: Option) -> ControlId:
        return self.command, option

    def _pick(self, option: Option) -> None:
        if option != self.chosen:
            self.choose(option)

    def _draw_option(self, sheet: Sheet, option: Option, cell: Rect) -> None:
        if option == self.chosen:
            plate = materials.brass_plate(cell.size, sheet.px(5), 0.86, sheet.px(1))
            sheet.canvas.put(plate, cell.topleft)
        elif sheet.is_under_pointer(cell):
            sheet.box(cell, theme.RAISED, radius=5)
        self._text(option).draw(sheet, cell)

    def _text(self, option: Option) -> Text:
        ink = theme.ENGRAVED if option == self.chosen else theme.INK
        return Text(self.options[option], 14, ink, Face.STRONG, "center", is_one_line=True)

    def _tip(self, sheet: Sheet, cells: Mapping[Option, Rect]) -> str | None:
        return None

    def _share(self, option: Option) -> int:
        return typeset.width_of(self.options[option], Face.STRONG, 14) + 14

    @property
    def _rows(self) -> list[list[Option]]:
        return [list(self.options)]

    def _rows_in(self, layout: Layout) -> list[list[Option]]:
        return self._rows

    def _in_two_rows(self) -> list[list[Option]]:
        options, half = list(self.options), ceil(len(self.options) / 2)
        return [options[:half], options[half:]]

    def _cells(self, layout: Layout, rect: Rect) -> dict[Option, Rect]:
        inner, rows = rect.inflate(-2 * layout.px(2), -2 * layout.px(2)), self._rows_in(layout)
        cells, height = {}, inner.height // len(rows)
        total = max(sum(map(self._share, row)) for row in rows)
        for nth, row in enumerate(rows):
            used = 0
            for option in row:
                left, share = inner.left + inner.width * used // total, self._share(option)
                width = max(1, inner.width * share // total)
                cells[option] = Rect(left, inner.top + nth * height, width, height)
                used += share
        return cells

    def _edit(self, intent: Intent) -> bool:
        options = list(self.options)
        index = options.index(self.chosen) if self.chosen in options else -1
        match intent:
            case Key.LEFT:
                index = max(index - 1, 0)
            case Key.RIGHT:
                index = min(index + 1, len(options) - 1)
            case Key.SELECT:
                index = (index + 1) % len(options)
            case _:
                return False
        self._pick(options[index])
        return True


class WordyChooser(Chooser[Option]):
    """A chooser whose options are too long for one line each."""

    def _text(self, option: Option) -> Text:
        return replace(super()._text(option), is_one_line=False)

    def _share(self, option: Option) -> int:
        longest = max(self.options[option].split(), key=len)
        return typeset.width_of(longest, Face.STRONG, 14) + 24


class PictureChooser(Chooser[Option]):
    """A chooser with a picture above each option's name."""

    paint: Callable[[Option, Sheet, Rect], None]
    picture_height: float = 50
    commands: Mapping[Option, Command] = {}
    """The options that are the buttons of commands."""

    def heights(self, layout: Layout, width: int) -> Heights:
        words = super().heights(layout, width)
        least, wanted = words.least + layout.px(20), words.least + layout.px(self.picture_height)
        return Heights(least * len(self._rows), wanted * len(self._rows))

    @property
    def _rows(self) -> list[list[Option]]:
        return self._in_two_rows() if len(self.options) > _MOST_PICTURES else super()._rows

    def _id_of(self, option: Option) -> ControlId:
        return self.commands.get(option) or super()._id_of(option)

    def _share(self, option: Option) -> int:
        return 1 if len(self.options) > _MOST_PICTURES else super()._share(option)

    def _edit(self, intent: Intent) -> bool:
        """Up and down go between its two rows, if it has two."""
        rows = self._rows[:: -1 if intent is Key.UP else 1]
        if intent in (Key.UP, Key.DOWN) and len(rows) == 2 and self.chosen in rows[0]:
            self.choose(rows[1][: rows[0].index(self.chosen) + 1][-1])
            return True
        return super()._edit(intent)

    def _draw_option(self, sheet: Sheet, option: Option, cell: Rect) -> None:
        if option == self.chosen or sheet.is_under_pointer(cell):
            sheet.box(cell, theme.RAISED, radius=5)
        if option == self.chosen:  # only outlined, since a brass plate so large looks like a button
            sheet.box(cell.inflate(sheet.px(2), sheet.px(2)), theme.BRASS, radius=6, outline=2)
        name = replace(self._text(option), colour=theme.INK)
        below = cell.move_to(
            height=name.heights(sheet.layout, cell.width).wanted, bottom=cell.bottom - sheet.px(2)
        )
        longest = max(name.words.split(), key=len)
        if typeset.width_of(longest, name.face, sheet.px(MIN_TEXT)) <= cell.width:
            name.draw(sheet, below)  # if it has no room, the picture must speak for itself
        self.paint(option, sheet, sheet.layout.inside(cell.move_to(height=below.top - cell.top), 2))


class CountChooser(Chooser[AtomCount]):
    """A choice of how many atoms, or of which one. The chosen number is on a marble."""

    def heights(self, layout: Layout, width: int) -> Heights:
        if len(self._rows_in(layout)) > 1:
            return Heights(layout.px(52), 2 * layout.target(28) + layout.px(4))
        return Heights(layout.px(32), layout.px(38))

    def _rows_in(self, layout: Layout) -> list[list[AtomCount]]:
        most = _MOST_COUNTS_FOR_FINGERS if layout.is_for_fingers else _MOST_COUNTS
        return self._in_two_rows() if len(self.options) > most else self._rows

    def _share(self, option: AtomCount) -> int:
        return 3 if unknown(option) else 2

    def _tip(self, sheet: Sheet, cells: Mapping[AtomCount, Rect]) -> str | None:
        is_asked = any(sheet.is_under_pointer(cells[each]) for each in cells if unknown(each))
        return common.UNKNOWN_COUNT() if is_asked else None

    def _draw_option(self, sheet: Sheet, option: AtomCount, cell: Rect) -> None:
        if isinstance(option, range):
            sheet.box(cell.inflate(0, -sheet.px(6)), theme.RAISED, radius=5, outline=1)
            super()._draw_option(sheet, option, cell)
            return
        diameter = min(sheet.px(30), round(min(cell.size) * 0.92))
        is_lit = option == self.chosen or sheet.is_under_pointer(cell)
        sheet.canvas.centre(sprites.piece("dimple", diameter), cell.center)
        if option == self.chosen:
            sheet.canvas.centre(sprites.piece("marble", diameter), cell.center, 0.55)
        sheet.text(str(option), cell, 15, theme.WHITE if is_lit else theme.DIM, Face.BOLD, "center")


class Switch(Struct, Widget):
    """A setting that is on or off: its name, and a box that is ticked or not."""

    command: Command
    is_on: bool
    request: Request

    def heights(self, layout: Layout, width: int) -> Heights:
        least, wanted = self._row().heights(layout, width)
        return Heights(least, max(wanted, layout.target(28)))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        switch = Control(
            self.command,
            ControlRole.SWITCH,
            self.command.name(),
            rect,
            self.request,
            tip=tip_with_key(None, self.command.key_name),
            state=on_or_off(self.is_on),
        )
        with sheet.inside(switch):
            if sheet.is_under_pointer(rect):
                sheet.box(rect, theme.RAISED, radius=5)
            self._row().draw(sheet, rect)

    def _row(self) -> Widget:
        return Row(
            Slot(28, self._draw_box, least=24, width=24), Text(self.command.name(), 14), gap=8
        )

    def _draw_box(self, sheet: Sheet, rect: Rect) -> None:
        side = sheet.px(20)
        box = rect.move_to(size=(side, side), center=rect.center)
        sheet.box(box, theme.BRASS if self.is_on else theme.WELL, radius=4)
        sheet.box(box, theme.BRASS if self.is_on else theme.DIM, radius=4, outline=1)
        if self.is_on:
            tick = figures.strokes(box.size, theme.ENGRAVED, side / 8, icons.TICK)
            sheet.canvas.centre(tick, box.center)
