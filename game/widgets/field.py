"""A one-line text field."""

import re
from collections.abc import Callable

from pygame import Rect

from game.engine.codes.symbols import MAX_TEXT
from game.graphics import bidi, theme, typeset
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.system import clipboard
from game.system.intents import Intent, Key, Press, Shortcut, Typed
from game.text import codes
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Widget


class Field(Widget):
    """A line of text that can be edited. Its scene keeps it from frame to frame."""

    def __init__(
        self,
        command: Command,
        limit: int,
        hint: str,
        from_paste: Callable[[str], str] = str.strip,
        value: str = "",
        on_change: Callable[[str], object] | None = None,
    ) -> None:
        self.command = command
        self.value = typeset.printable(value)
        self.error = ""
        """Why the last input was refused. Its owner may set this too."""
        self._limit = limit
        self.hint = hint
        self._from_paste, self._on_change = from_paste, on_change
        self._caret = len(self.value)
        self._is_selected = False

    def paste(self) -> None:
        pasted = self._from_paste(clipboard.read())
        if len(pasted) > MAX_TEXT:
            self.error = codes.PASTE_TOO_LONG(most=MAX_TEXT)
        else:
            self._insert(pasted)

    def select_all(self) -> None:
        self._is_selected = bool(self.value)

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(30), layout.target(35))

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        sheet.box(rect, theme.WELL)
        sheet.box(rect, theme.BAD if self.error else theme.RAISED, outline=1)
        room, size = rect.inflate(-2 * sheet.px(8), 0), sheet.px(16)

        def width(piece: str) -> int:
            return typeset.width_of(piece, Face.REGULAR, size)

        first, last = self._caret, self._caret
        while first and width(self.value[first - 1 : last]) < room.width:
            first -= 1
        while last < len(self.value) and width(self.value[first : last + 1]) < room.width:
            last += 1

        shown = self.value[first:last]

        def offset(place: int) -> int:
            return typeset.caret_offset(shown, place - first, Face.REGULAR, size)

        def edit(intent: Intent) -> bool:
            if isinstance(intent, Press):
                x = intent.point[0] - room.left
                place = min(range(first, last + 1), key=lambda n: abs(offset(n) - x))
                self._caret, self._is_selected = place, False
                return True
            return self._edit(intent)

        name = self.command.name()
        sheet.add(Control(self.command, ControlRole.FIELD, name, rect, value=self.value, edit=edit))
        band = room.inflate(0, -sheet.px(10))
        if self._is_selected:
            sheet.box(band.move_to(width=width(shown)), (40, 84, 140), radius=2)
        sheet.text(shown or self.hint, room, 16, theme.INK if shown else (140, 130, 116))
        if sheet.focus == self.command:
            left = room.left + offset(self._caret)
            sheet.box(band.move_to(left=left - 1, width=sheet.px(2)), theme.BRASS, radius=1)

    def _edit(self, intent: Intent) -> bool:
        caret = self._caret
        match intent:
            case Typed(typed):
                self._insert(typed)
            case Key.PASTE:
                self.paste()
            case Key.COPY | Key.CUT:
                if self._is_selected and clipboard.write(self.value) and intent is Key.CUT:
                    self._replace(0, len(self.value), "")
            case Key.ERASE_WORD:
                self._replace(len(re.sub(r"[^\s-]*[\s-]*$", "", self.value[:caret])), caret, "")
            case Key.SELECT_ALL:
                self.select_all()
            case Key.ERASE:
                self._replace(max(caret - 1, 0), caret, "")
            case Key.DELETE:
                self._replace(caret, caret + 1, "")
            case Key.LEFT | Key.RIGHT:
                is_onwards = (intent is Key.LEFT) == bidi.is_right_to_left(self.value)
                self._move_caret(caret + 1 if is_onwards else caret - 1)
            case Key.FIRST | Key.LAST:
                self._move_caret(0 if intent is Key.FIRST else len(self.value))
            case Shortcut() | Key.SELECT:
                pass  # it will arrive as text too
            case _:
                return False
        return True

    def _move_caret(self, place: int) -> None:
        self._caret, self._is_selected = min(max(place, 0), len(self.value)), False

    def _insert(self, typed: str) -> None:
        self._replace(self._caret, self._caret, typeset.printable(typed))

    def _replace(self, start: int, end: int, new: str) -> None:
        if self._is_selected:
            start, end = 0, len(self.value)
        value = self.value[:start] + new + self.value[end:]
        if len(value) > self._limit:
            self.error = codes.TEXT_TOO_LONG(most=self._limit)
        else:
            self.value, self.error = value, ""
            self._move_caret(start + len(new))
            if self._on_change:
                self._on_change(value)
