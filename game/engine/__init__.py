"""The rules of Black Box, on the standard library alone."""

from game.engine.codes import from_code, to_code
from game.engine.grid import Grid
from game.engine.molecule import Molecule
from game.engine.rays import Ray

__all__ = ["Grid", "Molecule", "Ray", "from_code", "to_code"]
