"""Atoms in a grid, and what they do to rays."""

from collections.abc import Iterable, Iterator, Sequence, Sized
from dataclasses import dataclass

from game.engine import rays
from game.engine.arguments import each_of
from game.engine.rays import Ray, Step
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape, Square, valid_grid
from game.engine.shapes.square import Grid


@dataclass(frozen=True, slots=True, init=False)
class Molecule:
    """Atoms in a grid. Any number is allowed here, since practice and predictions need that."""

    grid: Shape
    atoms: frozenset[Square]

    def __init__(self, grid: Shape, atoms: Iterable[Square]) -> None:
        object.__setattr__(self, "grid", valid_grid(grid))
        squares: set[Square] = set()
        for square in map(grid.valid_square, each_of(atoms, "atoms", "squares")):
            if square in squares:
                raise ValueError(f"two atoms cannot share the square {square}")
            squares.add(square)
        object.__setattr__(self, "atoms", frozenset(squares))

    def trace(self, port: int) -> Iterator[Step]:
        """The steps of the ray from `port`, each worked out only when asked for."""
        return rays.trace(self.grid, self.atoms, self.grid.valid_port(port))

    def fire(self, port: int) -> Ray:
        *_, last = self.trace(port)
        return rays.result(self.grid.valid_port(port), last)

    def explains(self, ray: Ray) -> bool:
        return self.fire(ray.entry) == ray

    def answers_like(self, other: "Molecule") -> bool:
        """Whether no ray tells the two apart, whatever their counts."""
        return self == other or (
            self.grid == other.grid and all(self.explains(other.fire(p)) for p in self.grid.ports)
        )


def valid_molecule(molecule: object) -> Molecule:
    """A molecule that a game may hide."""
    if not isinstance(molecule, Molecule):
        raise ValueError(f"expected a Molecule, not {molecule!r}")
    molecule.grid.valid_atom_count(len(molecule.atoms))
    return molecule


def molecule_in(drawing: str) -> Molecule:
    """The molecule in a drawing of a box, as rows of . and O."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    grid = drawn_shape(rows)
    return Molecule(grid, ((row, col) for row, col in grid.squares if rows[row][col] == "O"))


def drawn_shape(rows: Sequence[Sized]) -> Shape:
    """The shape of a drawing: a hexagon if its rows differ in length."""
    width = len(rows[0])
    return Grid(len(rows), width) if len(rows[1]) == width else HexGrid(width)
