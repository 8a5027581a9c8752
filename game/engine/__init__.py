"""The rules of Black Box. It knows no screen, no file and no solver."""

from game.engine.codes.molecules import from_code, to_code
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.square import Grid

__all__ = ["Grid", "HexGrid", "Molecule", "Ray", "from_code", "to_code"]
