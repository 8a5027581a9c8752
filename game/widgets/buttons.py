"""Buttons: a plank of walnut or a plate of brass, with words or with an icon."""

from msgspec import Struct
from pygame import Rect

from game.graphics import figures, materials, theme, typeset
from game.graphics.fonts import Face
from game.graphics.icons import Icon
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour
from game.text import keys
from game.widgets.actions import Action, ControlId, key_name
from game.widgets.labels import Text
from game.widgets.requests import Request
from game.widgets.sheet import Control, Sheet
from game.widgets.stacks import Heights, Stack, Widget

_PADDING = 8
_DISABLED, _DISABLED_INK = (39, 33, 29), (158, 146, 130)


class Button(Struct, Widget):
    id: ControlId
    label: str
    request: Request
    """What pressing it asks of the scene: see `Scene.perform`."""
    note: str = ""
    """Smaller lines under the label."""
    why_disabled: str | None = None
    tip: str | None = None
    is_large: bool = False
    is_primary: bool = False
    hugs: bool = False

    def heights(self, layout: Layout, width: int) -> Heights:
        needed = self._words().heights(layout, self._label_width(layout, width)).plus(layout.px(6))
        least, wanted = map(layout.px, (34, 46) if self.is_large else (26, 32))
        return Heights(max(least, needed.least), max(wanted, needed.wanted))

    def own_width(self, layout: Layout) -> int | None:
        whole = self._label().width(layout) + self._key_width(layout) + layout.px(5 * _PADDING)
        return whole if self.hugs else None

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        room = rect.inflate(-2 * sheet.px(_PADDING), 0)
        width = self._label_width(sheet.layout, rect.width)
        is_key_dead = sheet.is_key_taken(self.id)
        shows_key = sheet.shows_keys and width < room.width and not is_key_dead
        names_key = not (shows_key or is_key_dead)
        sheet.add(Control(self.id, rect, self.request, self.why_disabled, self.tip, names_key))
        ink = draw_face(sheet, rect, self.id, 6, self.is_primary, bool(self.why_disabled))
        if shows_key:
            sheet.text(key_name(self.id), room, MIN_TEXT, ink, align="midright")
            room.width = width
        words = self._words(ink, "midleft" if shows_key else "center")
        height = min(room.height, words.heights(sheet.layout, room.width).wanted)
        words.draw(sheet, room.move_to(height=height, centery=room.centery))

    def _label(self, ink: Colour = theme.INK, align: str = "center") -> Text:
        size, face = (18, Face.BOLD) if self.is_large else (14, Face.STRONG)
        return Text(self.label, size, ink, face, align, is_one_line=True)

    def _words(self, ink: Colour = theme.INK, align: str = "center") -> Widget:
        label = self._label(ink, align)
        notes = (Text(line, 13, ink, align=align) for line in self.note.splitlines())
        return Stack(label, *notes, gap=0) if self.note else label

    def _key_width(self, layout: Layout) -> int:
        name = key_name(self.id)
        return typeset.width_of(name, Face.REGULAR, layout.px(MIN_TEXT)) + layout.px(4) * bool(name)

    def _label_width(self, layout: Layout, width: int) -> int:
        """The width for the label: beside the key's name, or all of it if the label needs that."""
        room = width - 2 * layout.px(_PADDING)
        beside_key = room - self._key_width(layout)
        smallest = typeset.width_of(self.label, self._label().face, layout.px(MIN_TEXT))
        return beside_key if smallest <= beside_key else room


class IconButton(Struct, Widget):
    id: Action
    icon: Icon
    tip: str
    request: Request
    why_disabled: str | None = None
    is_on: bool = False
    size: int = 34
    hugs: bool = False

    def heights(self, layout: Layout, width: int) -> Heights:
        return Heights(layout.px(28), max(layout.px(28), min(width, layout.px(self.size))))

    def own_width(self, layout: Layout) -> int | None:
        return layout.px(self.size) if self.hugs else None

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        side = min(*rect.size, sheet.px(self.size))
        knob = Rect(0, 0, side, side).move_to(center=rect.center)
        sheet.add(Control(self.id, knob, self.request, self.why_disabled, self.tip, names_key=True))
        radius = (side // 2 - sheet.px(2)) / sheet.layout.unit
        ink = draw_face(sheet, knob, self.id, radius, self.is_on, bool(self.why_disabled))
        inner = round(side * 0.6)
        ink = (104, 94, 84) if self.why_disabled else ink
        sprite = figures.strokes((inner, inner), ink, max(1.5, inner / 11), self.icon)
        sheet.canvas.centre(sprite, knob.center)


class Link(Struct, Widget):
    """Underlined words that can be pressed."""

    id: ControlId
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
        sheet.add(Control(self.id, area, self.request, tip=self.tip, names_key=True))


def main_button(
    action: Action, label: str, request: Request, why_disabled: str | None = None
) -> Button:
    return Button(action, label, request, why_disabled=why_disabled, is_large=True, is_primary=True)


def tip_for(action: ControlId, words: str, with_key: bool = True) -> str | None:
    key = key_name(action) if with_key else ""
    if key:
        return keys.TIP_WITH_KEY(tip=words, key=key) if words else keys.KEY_ALONE(key=key)
    return words or None


def draw_face(
    sheet: Sheet,
    rect: Rect,
    action: ControlId,
    radius: float,
    is_brass: bool,
    is_disabled: bool = False,
) -> Colour:
    """Draw a button's face, and return the ink to write on it with."""
    is_lit = sheet.is_under_pointer(rect) or sheet.focus == action
    corner, edge = sheet.px(radius), sheet.px(2)
    if is_disabled:
        sheet.box(rect, _DISABLED, radius)
        return _DISABLED_INK
    if is_brass:
        face = materials.brass_plate(rect.size, corner, 1 if is_lit else 0.92, edge)
    else:
        face = materials.plank(rect.size, corner, 1 if is_lit else 0.8, edge)
    sheet.canvas.put(face, rect.topleft)
    return theme.ENGRAVED if is_brass else theme.INK
