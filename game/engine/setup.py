"""What is fixed before the first move."""

from dataclasses import dataclass
from datetime import date
from enum import Enum
from typing import NamedTuple

from game.engine.grid import Grid
from game.engine.molecule import Molecule, valid_molecule
from game.engine.rays import Ray

PENALTY = 5
"""Points for each wrong marble at a check, and for each atom missed on giving up."""


class Scoring(Enum):
    ARCADE = "arcade"
    BOARD_GAME = "board game"

    def cost(self, ray: Ray) -> int:
        return 1 if self is Scoring.ARCADE else len(ray.ports)

    @property
    def has_one_check(self) -> bool:
        return self is Scoring.BOARD_GAME


class Lid(Enum):
    CLOSED = "closed"
    GLASS = "glass"
    OFF = "off"


class Origin(Enum):
    """Where the molecule came from."""

    DEALT = "dealt"
    DAILY = "daily"
    SEED = "seed"
    CODE = "code"
    MATCH = "match"


class Variant(NamedTuple):
    """The kind of game: all of a setup but the molecule. Records are kept for each."""

    grid: Grid = Grid()
    atom_count: int = 4
    scoring: Scoring = Scoring.ARCADE
    lid: Lid = Lid.CLOSED

    def on(self, grid: Grid) -> "Variant":
        """The nearest allowed variant on another grid."""
        return self._replace(grid=grid, atom_count=min(self.atom_count, grid.max_atoms))


DAILY_VARIANT = Variant(Grid(8, 8), 5)


@dataclass(frozen=True, slots=True)
class Setup:
    molecule: Molecule
    scoring: Scoring = Scoring.ARCADE
    lid: Lid = Lid.CLOSED
    origin: Origin = Origin.DEALT
    day: date | None = None
    """The date of a daily molecule."""

    def __post_init__(self) -> None:
        valid_molecule(self.molecule)

    @property
    def grid(self) -> Grid:
        return self.molecule.grid

    @property
    def atom_count(self) -> int:
        return len(self.molecule.atoms)

    @property
    def variant(self) -> Variant:
        return Variant(self.grid, self.atom_count, self.scoring, self.lid)
