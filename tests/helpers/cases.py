"""Known answers and ways to make molecules, shared by the tests."""

import json
from itertools import combinations
from pathlib import Path

from hypothesis import strategies as st

from game.engine import Grid, Molecule, Ray
from game.engine.codes.molecules import from_code
from game.engine.game import Game
from game.engine.moves import CheckMarbles, ToggleMarble
from game.engine.setup import Setup
from game.modes.match.person import Person

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"

FAIR = Molecule(Grid(), {(2, 3), (7, 3), (4, 6), (0, 0)})
HARD = from_code("B885-FBG8-RFGY-S95R")
HARD_PORTS = 4, 13, 20, 29, 1, 9, 24, 17, 16, 28, 25, 27
"""A position whose last atoms take dozens of cards to prove, and three readings to find."""
TWIN_A = Molecule(Grid(), {(1, 0), (3, 0), (5, 7)})
TWIN_B = Molecule(Grid(), {(1, 0), (3, 7), (5, 7)})


def load(name):
    return json.loads((DATA / name).read_text())


def every_molecule(grid, atom_count):
    return [Molecule(grid, atoms) for atoms in combinations(grid.squares, atom_count)]


def fits(molecule, result):
    if isinstance(result, Ray):
        return molecule.explains(result)
    return len(molecule.atoms & result.marbles) == result.right


def placing(squares):
    return [ToggleMarble(square) for square in sorted(squares)]


def solved(molecule=FAIR, moves=(), **setup):
    return Game.start(Setup(molecule, **setup), [*moves, *placing(molecule.atoms), CheckMarbles()])


@st.composite
def molecules(draw, most=None):
    grid = Grid(draw(st.integers(4, 12)), draw(st.integers(4, 12)))
    squares = st.sampled_from(grid.squares)
    return Molecule(grid, draw(st.sets(squares, min_size=1, max_size=most or grid.max_atoms)))


def people(*names):
    return tuple(map(Person, names))
