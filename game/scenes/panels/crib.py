"""The crib: the three things that an atom can do to a ray."""

from functools import partial

from pygame import Rect

from game.board.diagrams import Diagram, diagrams
from game.board.furniture.miniature import draw_miniature
from game.engine.setup import Lid
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.graphics import theme
from game.graphics.canvas import area_of
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour
from game.text import rules
from game.text.language import Phrase
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Slot, Stack, Widget


def crib(grid: Shape, ink: Colour = theme.FADED) -> Widget:
    """The three things that an atom can do to a ray, in small pictures."""

    def paint(diagram: Diagram, sheet: Sheet, rect: Rect) -> None:
        box, atoms = diagram.molecule.grid, tuple(diagram.molecule.atoms)
        draw_miniature(sheet.canvas, area_of(rect), box, Lid.OFF, atoms, (diagram.port,))

    def name(brief: Phrase, sheet: Sheet, rect: Rect) -> None:
        if Text(brief(), MIN_TEXT).width(sheet.layout) <= rect.width:  # else the picture must speak
            sheet.text(brief(), rect, MIN_TEXT, ink, align="center")

    columns = (
        Stack(Slot(76, partial(paint, diagram), least=20), Slot(17, partial(name, brief)), gap=2)
        for diagram, brief in zip(diagrams(isinstance(grid, HexGrid)), rules.IN_BRIEF, strict=False)
    )
    return Row(*columns, gap=2)
