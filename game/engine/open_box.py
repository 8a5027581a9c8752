"""A board with the lid off, where the player's pieces are the atoms themselves."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.engine.molecule import Molecule
from game.engine.moves import (
    CrossLine,
    Fire,
    IllegalMove,
    Move,
    NoteSquares,
    PlaceMarks,
    Refusal,
    StartPencil,
    ToggleLink,
    ToggleLock,
    ToggleNote,
    TogglePin,
)
from game.engine.paths import Path, path_of
from game.engine.rays import Ray
from game.engine.shapes.shape import Shape, Square
from game.engine.worksheet import Marks, Worksheet

_NOTES = (
    ToggleNote,
    CrossLine,
    NoteSquares,
    PlaceMarks,
    StartPencil,
    ToggleLock,
    ToggleLink,
    TogglePin,
)


class OpenBox(Struct, frozen=True, dict=True):
    """A board whose atoms are in view. It keeps ports, not results, so pegs follow the atoms."""

    worksheet: Worksheet
    fired: tuple[int, ...] = ()

    @staticmethod
    def start(grid: Shape, atom_limit: int, atoms: Iterable[Square] = ()) -> "OpenBox":
        return OpenBox(Worksheet(grid, atom_limit, Marks(frozenset(atoms))))

    @cached_property
    def molecule(self) -> Molecule:
        return Molecule(self.worksheet.grid, self.worksheet.marks.marbles)

    @cached_property
    def paths(self) -> tuple[Path, ...]:
        """The path of each ray fired. A ray fired from both of its ends counts once."""
        paths: dict[frozenset[int], Path] = {}
        for port in self.fired:
            path = path_of(self.molecule, port)
            paths.setdefault(frozenset(path.ray.ports), path)
        return tuple(paths.values())

    @property
    def rays(self) -> tuple[Ray, ...]:
        return tuple(path.ray for path in self.paths)

    def after(self, move: Move) -> "OpenBox":
        if isinstance(move, Fire):
            port = self.worksheet.grid.valid_port(move.port)
            return self if port in self.fired else replace(self, fired=(*self.fired, port))
        if isinstance(move, _NOTES):
            raise IllegalMove(Refusal.NO_NOTES)
        return replace(self, worksheet=self.worksheet.after(move))

    def holding(self, atoms: Iterable[Square]) -> "OpenBox":
        return replace(self, worksheet=self.worksheet.showing(Marks(frozenset(atoms))))
