"""A plank of walnut or a plate of brass, with a label and its key."""

from dataclasses import KW_ONLY, dataclass

from pygame import Rect

from game.graphics import materials, theme, typeset
from game.graphics.fonts import Face
from game.graphics.layout import Layout
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour
from game.system.actions import Action, key_name
from game.widgets.labels import Text
from game.widgets.sheet import Control, Sheet
from game.widgets.stacks import Heights, Widget

_PADDING = 8


@dataclass
class Button(Widget):
    id: Action
    label: str
    request: object
    """See `Scene.perform`."""
    _: KW_ONLY
    why_disabled: str | None = None
    tip: str | None = None
    is_large: bool = False
    is_primary: bool = False
    hugs: bool = False

    def heights(self, layout: Layout, width: int) -> Heights:
        needed = self._text().heights(layout, self._label_width(layout, width)).plus(layout.px(6))
        least, wanted = map(layout.px, (32, 40) if self.is_large else (25, 29))
        return Heights(max(least, needed.least), max(wanted, needed.wanted))

    def own_width(self, layout: Layout) -> int | None:
        whole = self._text().width(layout) + self._key_width(layout) + layout.px(5 * _PADDING)
        return whole if self.hugs else None

    def draw(self, sheet: Sheet, rect: Rect) -> None:
        sheet.add(Control(self.id, rect, self.request, self.why_disabled, self.tip))
        ink, key_ink = self._draw_face(sheet, rect)
        room = rect.inflate(-2 * sheet.px(_PADDING), 0)
        width = self._label_width(sheet.layout, rect.width)
        is_key_dead = self.id is Action.ACCEPT and sheet.is_enter_taken and sheet.focus != self.id
        if width < room.width and not is_key_dead:
            sheet.text(key_name(self.id), room, MIN_TEXT, key_ink, align="midright")
        self._text(ink).draw(sheet, room.move_to(width=width))

    def _draw_face(self, sheet: Sheet, rect: Rect) -> tuple[Colour, Colour]:
        """Returns the inks for the label and for the key."""
        is_lit = sheet.is_under_pointer(rect) or sheet.focus == self.id
        radius, edge = sheet.px(6), sheet.px(2)
        if self.why_disabled:
            sheet.box(rect, (39, 33, 29))
            return (158, 146, 130), (158, 146, 130)
        if self.is_primary:
            plate = materials.brass_plate(rect.size, radius, 1 if is_lit else 0.92, edge)
            sheet.canvas.put(plate, rect.topleft)
            return theme.ENGRAVED, theme.ENGRAVED
        sheet.canvas.put(
            materials.plank(rect.size, radius, 1 if is_lit else 0.8, edge), rect.topleft
        )
        return theme.INK, (226, 204, 164)

    def _text(self, ink: Colour = theme.INK) -> Text:
        size, face = (18, Face.BOLD) if self.is_large else (14, Face.STRONG)
        return Text(self.label, size, ink, face, is_one_line=True)

    def _key_width(self, layout: Layout) -> int:
        name = key_name(self.id)
        return typeset.width_of(name, Face.REGULAR, layout.px(MIN_TEXT)) + layout.px(4) * bool(name)

    def _label_width(self, layout: Layout, width: int) -> int:
        """The key gives way to a label that needs its room."""
        room = width - 2 * layout.px(_PADDING)
        beside_key = room - self._key_width(layout)
        smallest = typeset.width_of(self.label, self._text().face, layout.px(MIN_TEXT))
        return beside_key if smallest <= beside_key else room


def main_button(
    action: Action, label: str, request: object, why_disabled: str | None = None
) -> Button:
    return Button(action, label, request, why_disabled=why_disabled, is_large=True, is_primary=True)
