"""Where the board and the panel go in a window of any size.

Sizes are given in *units*: a unit is a pixel in the smallest window, and grows with it.
"""

from pygame import Rect

MIN_WINDOW = (800, 600)

_MARGIN = 12
_PADDING = 14


class Layout:
    """The panel stands beside the stage in a wide window, and below it in a tall one."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        # Some window managers ignore the minimum size. Below half of it, the rest is cut off.
        self.window = Rect(0, 0, max(size[0], 400), max(size[1], 300))
        width, height = self.window.size
        self.is_tall = height > 1.125 * width
        fit = min(width / 620, height / 900) if self.is_tall else min(width / 800, height / 600)
        self.unit = min(fit, 1 + 0.85 * (fit - 1))  # a large window gets room as well as size

        margin = self.px(_MARGIN)
        room = self._room = self.window.inflate(-2 * margin, -2 * margin)
        if self.is_tall:
            self.panel = Rect(0, 0, min(room.width, self.px(700)), self.px(320))
            stage_height = min(room.height - self.panel.height - margin, round(1.15 * room.width))
            top = room.centery - (stage_height + margin + self.panel.height) // 2
            self.stage = Rect(room.left, top, room.width, stage_height)
            self.panel.midtop = room.centerx, self.stage.bottom + margin
        else:
            panel_width = min(max(room.width - room.height - margin, self.px(268)), self.px(316))
            self.panel = Rect(0, 0, panel_width, min(room.height, self.px(660)))
            stage_width = min(room.width - panel_width - margin, round(1.15 * room.height))
            left = room.centerx - (stage_width + margin + panel_width) // 2
            self.stage = Rect(left, room.top, stage_width, room.height)
            self.panel.midleft = self.stage.right + margin, room.centery

    def px(self, units: float) -> int:
        return round(units * self.unit) or 1

    def panel_columns(self, lower_height: float) -> tuple["Column", "Column"]:
        """The panel's two parts: one above the other, or side by side in a tall window."""
        whole = self.inside(self.panel)
        if self.is_tall:
            left, right = whole.split(whole.rest, 2, gap=20)
            return Column(self, left), Column(self, right)
        lower = whole.take_bottom(lower_height, gap=8)
        return whole, Column(self, lower)

    def form_columns(self) -> tuple["Column", "Column"]:
        """As `panel_columns`, but in a wide window the second just carries on the first."""
        whole = self.inside(self.panel)
        return self.panel_columns(0) if self.is_tall else (whole, whole)

    def card(self, width: float, height: float) -> Rect:
        """A rectangle in the middle of the window, no larger than there is room for."""
        card = Rect(0, 0, self.px(width), self.px(height))
        card.center = self._room.center
        return card.clip(self._room)

    @property
    def page(self) -> Rect:
        return self.card(660, 876) if self.is_tall else self.card(860, 610)

    def inside(self, rect: Rect, padding: float = _PADDING) -> "Column":
        return Column(self, rect.inflate(-2 * self.px(padding), -2 * self.px(padding)))


class Column:
    """Hands out strips of a rectangle."""

    def __init__(self, layout: Layout, rect: Rect) -> None:
        self._layout = layout
        self.rest = rect.copy()

    def take(self, height: float, gap: float = 6) -> Rect:
        strip = Rect(self.rest.topleft, (self.rest.width, self._layout.px(height)))
        used = strip.height + round(gap * self._layout.unit)
        self.rest.top += used
        self.rest.height -= used
        return strip

    def take_bottom(self, height: float, gap: float = 6) -> Rect:
        strip = Rect(self.rest.topleft, (self.rest.width, self._layout.px(height)))
        strip.bottom = self.rest.bottom
        self.rest.height -= strip.height + round(gap * self._layout.unit)
        return strip

    def row(self, count: int, height: float = 30, gap: float = 6) -> list[Rect]:
        return self.split(self.take(height, gap), count)

    def split(self, strip: Rect, count: int, gap: float = 6) -> list[Rect]:
        space = self._layout.px(gap)
        width = (strip.width - space * (count - 1)) // count
        lefts = (
            strip.left + nth * (strip.width - width) // max(1, count - 1) for nth in range(count)
        )
        return [Rect(left, strip.top, width, strip.height) for left in lefts]
