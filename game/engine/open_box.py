"""A board with the lid off, where the player's pieces are the atoms themselves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from game.engine.grid import Grid, Square
from game.engine.molecule import Molecule
from game.engine.moves import CrossLine, Fire, IllegalMove, Move, ToggleNote
from game.engine.rays import Ray
from game.engine.worksheet import Marks, Worksheet


@dataclass(frozen=True)
class OpenBox:
    """Only ports are remembered, not results, so the pegs follow the atoms."""

    worksheet: Worksheet
    fired: tuple[int, ...] = ()

    @staticmethod
    def start(grid: Grid, atom_limit: int, atoms: Iterable[Square] = ()) -> "OpenBox":
        return OpenBox(Worksheet(grid, atom_limit, Marks(frozenset(atoms))))

    @cached_property
    def molecule(self) -> Molecule:
        return Molecule(self.worksheet.grid, self.worksheet.marks.marbles)

    @cached_property
    def rays(self) -> tuple[Ray, ...]:
        """A ray fired from both of its ends counts once."""
        molecule = self.molecule
        rays: dict[frozenset[int], Ray] = {}
        for ray in map(molecule.fire, self.fired):
            rays.setdefault(frozenset(ray.ports), ray)
        return tuple(rays.values())

    def after(self, move: Move) -> "OpenBox":
        if isinstance(move, Fire):
            port = self.worksheet.grid.valid_port(move.port)
            return self if port in self.fired else replace(self, fired=(*self.fired, port))
        if isinstance(move, ToggleNote | CrossLine):
            raise IllegalMove("Notes are for when the atoms are hidden.")
        return replace(self, worksheet=self.worksheet.after(move))

    def holding(self, atoms: Iterable[Square]) -> "OpenBox":
        return replace(self, worksheet=self.worksheet.showing(Marks(frozenset(atoms))))
