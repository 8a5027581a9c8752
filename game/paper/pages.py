"""Pages that are filled from top to bottom, in the game's own type. All lengths are in mm."""

from typing import NamedTuple, cast

from fpdf import FPDF
from fpdf.enums import MethodReturnValue

from game.engine.shapes.shape import Spot
from game.graphics.fonts import Face, file_of
from game.text import common, paper
from game.text.language import dotted, uses_letter_paper

MARGIN = 15
_FOOT = 16
_LEADING = 1.25
_POINT = 25.4 / 72


class Type(NamedTuple):
    """A face, and a size in points."""

    face: Face
    size: float

    @property
    def leading(self) -> float:
        return self.size * _POINT * _LEADING


TITLE, HEADING = Type(Face.TITLE, 22), Type(Face.TITLE, 14)
BODY, STRONG, SMALL = Type(Face.REGULAR, 10.5), Type(Face.BOLD, 10.5), Type(Face.REGULAR, 9.5)


class Pages(FPDF):
    def __init__(self, title: str) -> None:
        super().__init__(format="Letter" if uses_letter_paper() else "A4")
        self._name = title
        self.set_title(title)
        self.set_margins(MARGIN, MARGIN)
        self.set_auto_page_break(False, _FOOT)
        self.c_margin = 0
        for face in (Face.REGULAR, Face.BOLD, Face.TITLE):
            self.add_font(face.name, fname=file_of(face))
        self.set_fallback_fonts([Face.REGULAR.name], exact_match=False)

    def footer(self) -> None:
        words = dotted(common.GAME_NAME, self._name, paper.PAGE(number=self.page_no()))
        self.label(words, (self.w / 2, self.h - _FOOT / 2 - 1), SMALL)

    @property
    def room(self) -> float:
        """The height that is left on this page."""
        return self.h - _FOOT - self.y

    @property
    def whole_room(self) -> float:
        return self.h - _FOOT - MARGIN

    def make_room(self, height: float) -> None:
        """Begin a new page, unless this one has room or is still empty."""
        if height > self.room and self.y > MARGIN:
            self.add_page()

    def paragraph(
        self, words: str, kind: Type = BODY, left: float = MARGIN, width: float = 0
    ) -> None:
        """Write at the present height, and go on below. The width is the page's unless given."""
        width = width or self.w - MARGIN - left
        self.make_room(self.height_of(words, kind, width))
        self._use(kind)
        self.set_x(left)
        self.multi_cell(width, kind.leading, words, align="L", new_y="NEXT")
        self.y += 0.3 * kind.leading

    def height_of(self, words: str, kind: Type, width: float) -> float:
        self._use(kind)
        height = self.multi_cell(
            width, kind.leading, words, align="L", dry_run=True, output=MethodReturnValue.HEIGHT
        )
        return cast(float, height) + 0.3 * kind.leading

    def label(self, words: str, middle: Spot, kind: Type, is_white: bool = False) -> None:
        self._use(kind)
        with self.local_context(text_color=255 if is_white else 0):
            left = middle[0] - self.get_string_width(words) / 2
            self.text(left, middle[1] + 0.33 * kind.size * _POINT, words)

    def width_of(self, words: str, kind: Type) -> float:
        self._use(kind)
        return self.get_string_width(words)

    def _use(self, kind: Type) -> None:
        self.set_font(kind.face.name, size=kind.size)


def type_that_fills(height: float, face: Face = Face.BOLD) -> Type:
    return Type(face, round(height / _POINT, 1))
