"""Small boards that each show one rule."""

from functools import cache
from typing import NamedTuple

from game.engine.molecule import Molecule
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.text import rules
from game.text.language import Phrase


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
