"""Buttons: a plank of walnut or a plate of brass, with words or with an icon."""

from functools import partial

from msgspec import Struct
from pygame import Rect

from game.graphics import figures, materials, theme, typeset
from game.graphics.fonts import Face
from game.graphics.icons import Icon
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour
from game.text import keys
from game.widgets.commands import Command
from game.widgets.controls import Control, ControlRole, State
from game.widgets.labels import Text
from game.widgets.requests import Request
from game.widgets.sheet import Sheet
from game.widgets.stacks import Heights, Stack, Widget

_PADDING = 8
_DISABLED, _DISABLED_INK = (39, 33, 29), (158, 146, 130)


class Button(Struct, Widget):
    """A button with words on it."""

    command: Command
    request: Request
    """What pressing it asks of the scene: see `Scene.perform`."""
    label: str = ""
    """What it says, if not its command's name."""
    note: str = ""
    """Smaller lines under the label."""
    why_disabled: str | None = None
    tip: str | None = None
    is_large: bool = False
    is_primary: bool = False
    hugs: bool = False
    nth: int | None = None
    """Which one it is, where a command has many buttons."""
    is_default: bool = False
    """Whether Enter presses it too."""
    names_key: bool = True
    """False where its command's key would do something other than press it."""
    is_a_line: bool = False
    """Whether it is a line of a menu, whose words stand at the left."""

    def __post_init__(self) -> None:
        self.label = self.label or self.command.name()

    def heights(self, layout: Layout, width: int) -> Heights:
        needed = self._words().heights(layout, self._label_width(layout, width)).plus(layout.px(6))
        least, wanted = (34, 46) if self.is_large else (26, 32)
        # With the gap below it, a button that is squeezed still has room for a finger.
        least = max(layout.px(least), layout.target(0) - layout.px(4) * (self.nth is None))
        wanted = layout.target(wanted)
        return Heights(max(least, needed.least), max(wanted, needed.wanted))

    def own_width(self, layout: Layout) -> int | None:
        whole = self._label().width(layout) + self._key_width(layout) + layout.px(5 * _PADDING)
        return whole if self.hugs else None

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        room = rect.inflate(-2 * sheet.px(_PADDING), 0)
        width = self._label_width(sheet.layout, rect.width)
        key = "" if sheet.is_key_taken(self.command) else self._key_name
        shows_key = sheet.shows_keys and width < room.width and bool(key)
        control = Control(
            self.command if self.nth is None else (self.command, self.nth),
            ControlRole.BUTTON,
            self.label,
            rect,
            self.request,
            self.why_disabled,
            tip_with_key(self.tip, "" if shows_key else key),
            is_default=self.is_default,
        )
        with sheet.inside(control):
            ink = _draw_face(sheet, control, 6, self.is_primary)
            if shows_key:
                sheet.text(key, room, MIN_TEXT, ink, align="midright")
                room.width = width
            words = self._words(ink, "midleft" if shows_key or self.is_a_line else "center")
            height = min(room.height, words.heights(sheet.layout, room.width).wanted)
            words.draw(sheet, room.move_to(height=height, centery=room.centery))

    @property
    def _key_name(self) -> str:
        return self.command.key_name if self.names_key else ""

    def _label(self, ink: Colour = theme.INK, align: str = "center") -> Text:
        size, face = (18, Face.BOLD) if self.is_large else (14, Face.STRONG)
        return Text(self.label, size, ink, face, align, is_one_line=True)

    def _words(self, ink: Colour = theme.INK, align: str = "center") -> Widget:
        label = self._label(ink, align)
        notes = (Text(line, 13, ink, align=align) for line in self.note.splitlines())
        return Stack(label, *notes, gap=0) if self.note else label

    def _key_width(self, layout: Layout) -> int:
        name = self._key_name
        return typeset.width_of(name, Face.REGULAR, layout.px(MIN_TEXT)) + layout.px(4) * bool(name)

    def _label_width(self, layout: Layout, width: int) -> int:
        """The width for the label: beside the key's name, or all of it if the label needs that."""
        room = width - 2 * layout.px(_PADDING)
        beside_key = room - self._key_width(layout)
        smallest = typeset.width_of(self.label, self._label().face, layout.px(MIN_TEXT))
        return beside_key if smallest <= beside_key else room


class IconButton(Struct, Widget):
    """A round button with an icon. Its label is its tip."""

    command: Command
    icon: Icon
    request: Request
    label: str = ""
    """What it is called, if not by its command's name."""
    why_disabled: str | None = None
    state: State = State.PLAIN
    size: int = 34
    hugs: bool = False

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(28), max(layout.px(28), min(width, layout.px(self.size))))

    def own_width(self, layout: Layout) -> int | None:
        return layout.px(self.size) if self.hugs else None

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        side = min(*rect.size, sheet.px(self.size))
        knob = Rect(0, 0, side, side).move_to(center=rect.center)
        label = self.label or self.command.name()
        control = Control(
            self.command,
            ControlRole.BUTTON,
            label,
            knob,
            self.request,
            self.why_disabled,
            tip_with_key(label, self.command.key_name),
            state=self.state,
        )
        sheet.add(control)
        radius = (side // 2 - sheet.px(2)) / sheet.layout.unit
        ink = _draw_face(sheet, control, radius, self.state is State.ON)
        inner = round(side * 0.6)
        ink = (104, 94, 84) if self.why_disabled else ink
        sprite = figures.strokes((inner, inner), ink, max(1.5, inner / 11), self.icon)
        sheet.canvas.centre(sprite, knob.center)


class Link(Struct, Widget):
    """Underlined words that can be pressed."""

    command: Command
    words: Text
    request: Request
    tip: str | None = None

    def heights(self, layout: Layout, width: int) -> Heights:
        return self.words.heights(layout, width)

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        written = len(sheet.lettering)
        self.words.draw(sheet, rect)
        lines = [each.rect for each in sheet.lettering[written:]]
        area = lines[0].unionall(lines)
        thickness = sheet.px(2 if sheet.is_under_pointer(area) else 1)
        for line in lines:
            rule = line.move_to(height=thickness, top=line.bottom - sheet.px(2))
            sheet.box(rule, self.words.colour, radius=0)
        tip = tip_with_key(self.tip, self.command.key_name)
        sheet.add(
            Control(self.command, ControlRole.LINK, self.words.words, area, self.request, tip=tip)
        )


main_button = partial(Button, is_large=True, is_primary=True)
"""The large brass button that a screen leads to."""


def tip_with_key(tip: str | None, key: str) -> str | None:
    """A tip that also names a key, if there is one."""
    if key:
        return keys.TIP_WITH_KEY(tip=tip, key=key) if tip else keys.KEY_ALONE(key=key)
    return tip


def _draw_face(sheet: Sheet, button: Control, radius: float, is_brass: bool) -> Colour:
    """Draw a button's face, and return the ink to write on it with."""
    rect = button.rect
    is_lit = sheet.is_under_pointer(rect) or sheet.focus == button.id
    corner, edge = sheet.px(radius), sheet.px(2)
    if button.why_disabled:
        sheet.box(rect, _DISABLED, radius)
        return _DISABLED_INK
    if is_brass:
        face = materials.brass_plate(rect.size, corner, 1 if is_lit else 0.92, edge)
    else:
        face = materials.plank(rect.size, corner, 1 if is_lit else 0.8, edge)
    sheet.canvas.put(face, rect.topleft)
    return theme.ENGRAVED if is_brass else theme.INK
