"""What is on the board when a card is drawn, and the tracks that rays make across it."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.molecule import Molecule
from game.engine.paths import Path, deciding_squares, path_of
from game.engine.shapes.shape import Square
from game.solver.cards.card import Picture, Role, Squares, Track
from game.solver.deduction.clues import NOTHING, Clues, Known
from game.solver.ray_table import square_of, squares_of


class Easel(Struct, frozen=True):
    """What is settled when a card is drawn: in ink if proved, and in pencil within a what-if."""

    clues: Clues
    ink: Known
    pencil: Known = NOTHING
    supposed: Square | None = None

    @property
    def known(self) -> Known:
        return self.ink.plus(self.pencil)

    @property
    def left(self) -> int:
        return self.clues.left(self.known)

    def after(self, settled: Known) -> "Easel":
        if self.supposed:
            return replace(self, pencil=self.pencil.plus(settled))
        return replace(self, ink=self.ink.plus(settled))

    def supposing(self, supposed: Known) -> "Easel":
        square = square_of(self.clues.grid, supposed.squares)
        return replace(self, pencil=supposed, supposed=square)

    def squares(self, mask: int) -> Squares:
        return squares_of(self.clues.grid, mask)

    def picture(
        self,
        settles: Known = NOTHING,
        ports: tuple[int, ...] = (),
        tracks: tuple[Track, ...] = (),
        zones: tuple[int, ...] = (),
    ) -> Picture:
        atoms = self.squares(settles.atoms)
        focus = self.supposed or (min(atoms) if len(atoms) == 1 else None)
        return Picture(
            known_atoms=self.squares(self.ink.atoms),
            known_empty=self.squares(self.ink.empty),
            atoms=atoms,
            empty=self.squares(settles.empty),
            ghost_atoms=self.squares(self.pencil.atoms),
            ghost_empty=self.squares(self.pencil.empty),
            tracks=tracks,
            zones=tuple(map(self.squares, zones)),
            ports=ports,
            focus=focus,
            in_pencil=self.supposed is not None,
        )

    def path(self, port: int, more_atoms: int = 0) -> Path:
        return path_of(Molecule(self.clues.grid, self.squares(self.known.atoms | more_atoms)), port)

    def track(self, port: int, role: Role, ghosts: int = 0, start: int = 0) -> Track:
        path = self.path(port, ghosts)
        return Track(path.waypoints[start:], role, port, self.squares(ghosts), path.ray)

    def so_far(self, port: int) -> tuple[Track, ...]:
        """The ray for as long as it looks at settled squares only. Nothing if it cannot start."""
        waypoints = self.path(port).waypoints
        if (doubt := self.first_look_at(port, self.clues.everything & ~self.known.squares)) >= 0:
            waypoints = waypoints[: doubt + 1]
        return (Track(waypoints, Role.CERTAIN, port),) if len(waypoints) > 1 else ()

    def first_look_at(self, port: int, mask: int) -> int:
        """The number of the first step whose move depends on one of these squares, or -1."""
        squares = self.squares(mask)
        for index, deciding in enumerate(deciding_squares(self.clues.grid, self.path(port))):
            if not squares.isdisjoint(deciding):
                return index
        return -1
