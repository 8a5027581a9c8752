"""Where the board and the panel go in a window of any size.

Sizes are given in *units*: a unit is a pixel in the smallest window, and grows with it.
"""

from copy import copy
from functools import cached_property

from pygame import Rect

MIN_WINDOW = (800, 600)

_MARGIN = 12
_PADDING = 17
_LEDGE = 38
_FINGER = 37  # 41 pixels in a window of the default size
_STRIP_BESIDE, _STRIP_BELOW = 0.26, 0.27  # of the window, for a projector
_ROOMY_SQUARE = 36  # pixels


class Layout:
    """The areas of a window. The panel is beside the board, or below it in a tall window."""

    def __init__(
        self,
        size: tuple[int, int],
        has_large_text: bool = False,
        board: tuple[float, float] = (1, 1),
        is_for_fingers: bool = False,
    ) -> None:
        """`board` is the width and height of the board, in squares. A wide one gets more room."""
        self.size, self.has_large_text, self.is_for_fingers = size, has_large_text, is_for_fingers
        self._for_boards: dict[tuple[float, float], Layout] = {}
        self._for_projectors: dict[tuple[float, float], Layout] = {}
        # Some window managers ignore the minimum size. All shrinks to fit, down to a quarter.
        self.window = Rect(0, 0, max(size[0], 200), max(size[1], 150))
        width, height = self.window.size
        self.is_tall = height > 1.125 * width
        fit = min(width / 620, height / 940) if self.is_tall else min(width / 800, height / 600)
        self.unit = min(fit, 1 + 0.85 * (fit - 1))  # grows more slowly, to leave more room
        panel_widths, aspect = (320, 400) if has_large_text else (276, 330), board[0] / board[1]
        if aspect > 1 and not self.is_tall:  # the panel shrinks, as far as in the smallest window
            left_over = (width - board[0] * _ROOMY_SQUARE) / (panel_widths[0] + 3 * _MARGIN)
            self.unit = min(self.unit, max(1, left_over))

        margin = self.px(_MARGIN)
        room = self._room = self.window.inflate(-2 * margin, -2 * margin)
        if self.is_tall:
            self.panel = Rect(
                0, 0, min(room.width, self.px(700)), self.px(420 if has_large_text else 360)
            )
            board_height = min(room.height - self.panel.height - margin, round(1.15 * room.width))
            top = room.centery - (board_height + margin + self.panel.height) // 2
            self.board_area = Rect(room.left, top, room.width, board_height)
            self.panel.midtop = room.centerx, self.board_area.bottom + margin
        else:
            least, most = map(self.px, panel_widths)
            wanted = round(room.height * max(1, aspect))
            panel_width = min(max(room.width - wanted - margin, least), most)
            self.panel = Rect(0, 0, panel_width, min(room.height, self.px(660)))
            board_width = min(room.width - panel_width - margin, round(1.15 * wanted))
            left = room.centerx - (board_width + margin + panel_width) // 2
            self.board_area = Rect(left, room.top, board_width, room.height)
            self.panel.midleft = self.board_area.right + margin, room.centery

    def for_board(self, board: tuple[float, float]) -> "Layout":
        """The layout of this window for a board that is so many squares wide and high."""
        if board[0] <= board[1]:
            return self
        if board not in self._for_boards:
            self._for_boards[board] = Layout(
                self.size, self.has_large_text, board, self.is_for_fingers
            )
        return self._for_boards[board]

    def for_projector(self, board: tuple[float, float]) -> "Layout":
        """The board has all the window but a strip, on whichever side costs it least."""
        if board not in self._for_projectors:
            window, layout = (
                self.window,
                Layout(self.size, True, is_for_fingers=self.is_for_fingers),
            )
            wide, high = round(_STRIP_BESIDE * window.width), round(_STRIP_BELOW * window.height)
            beside = window.move_to(width=window.width - wide)
            above = window.move_to(height=window.height - high)
            layout.board_area = max(
                beside, above, key=lambda r: min(r.w / board[0], r.h / board[1])
            )
            layout.is_tall = layout.board_area is above
            layout.panel = window.move_to(
                size=(window.width, high) if layout.is_tall else (wide, window.height),
                bottomright=window.bottomright,
            )
            self._for_projectors[board] = layout
        return self._for_projectors[board]

    @cached_property
    def with_ledges(self) -> "Layout":
        """The same, but with a strip of felt kept free above the board, and one below it."""
        layout = copy(self)
        layout.board_area = self.board_area.inflate(0, -2 * self.px(_LEDGE))
        return layout

    @property
    def ledges(self) -> tuple[Rect, Rect]:
        strip = self.board_area.move_to(height=self.px(_LEDGE - 6))
        return strip.move(0, -self.px(_LEDGE)), strip.move_to(
            top=self.board_area.bottom + self.px(6)
        )

    def px(self, units: float) -> int:
        return round(units * self.unit) or 1

    def target(self, units: float) -> int:
        """The height that a thing to press wants. A finger needs more than a mouse."""
        return self.px(max(units, _FINGER) if self.is_for_fingers else units)

    def text_size(self, size: int) -> int:
        """The size to try first for text of this size. Headings are large enough as they are."""
        return max(size, min(round(1.3 * size), 24)) if self.has_large_text else size

    def centred(self, width: float, height: float) -> Rect:
        """A rectangle in the middle of the window, no larger than there is room for."""
        rect = Rect(0, 0, self.px(width), self.px(height))
        rect.center = self._room.center
        return rect.clip(self._room)

    @property
    def page(self) -> Rect:
        return self.centred(660, 876) if self.is_tall else self.centred(860, 610)

    def inside(self, rect: Rect, padding: float = _PADDING) -> Rect:
        return rect.inflate(-2 * self.px(padding), -2 * self.px(padding))
