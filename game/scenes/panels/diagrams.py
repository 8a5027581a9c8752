"""Small boards that each show one rule."""

from functools import cache, partial
from typing import NamedTuple

from pygame import Rect

from game.board.furniture.miniature import draw_miniature
from game.engine.molecule import Molecule
from game.engine.setup import Lid
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.graphics import theme
from game.graphics.canvas import area_of
from game.graphics.sprites import MIN_TEXT
from game.graphics.theme import Colour
from game.text import rules
from game.text.language import Phrase
from game.widgets.labels import Text
from game.widgets.sheet import Sheet
from game.widgets.stacks import Row, Slot, Stack, Widget


class Diagram(NamedTuple):
    """One ray among a few atoms, which shows one rule."""

    rule: tuple[Phrase, Phrase]
    molecule: Molecule
    port: int


@cache
def diagrams(on_hexagons: bool) -> list[Diagram]:
    """The first three are what an atom can do: absorb, deflect and reflect."""
    if on_hexagons:
        grid: Shape = HexGrid(3)
        cases = (
            (rules.HEX_ABSORBED, {(2, 3)}, 6),
            (rules.HEX_DEFLECTED, {(1, 2)}, 6),
            (rules.HEX_REFLECTED, {(1, 2), (3, 2)}, 6),
            (rules.AT_THE_EDGE, {(3, 0)}, 7),
            (rules.HEX_SHARP, {(1, 2), (2, 3)}, 6),
            (rules.HEX_STRAIGHT, {(4, 1)}, 6),
        )
    else:
        grid = Grid(4, 4)
        cases = (
            (rules.ABSORBED, {(1, 2)}, 2),
            (rules.DEFLECTED, {(0, 2)}, 2),
            (rules.REFLECTED, {(0, 2), (2, 2)}, 2),
            (rules.AT_THE_EDGE, {(2, 0)}, 2),
            (rules.ABSORPTION_WINS, {(1, 2), (2, 2)}, 2),
            (rules.STRAIGHT, {(3, 2)}, 2),
        )
    return [Diagram(rule, Molecule(grid, atoms), port) for rule, atoms, port in cases]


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
