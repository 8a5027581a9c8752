"""What is fixed before the first move."""

from datetime import date
from enum import Enum
from itertools import compress

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from game.engine.atom_counts import AtomCount, counts_in, unknown, written
from game.engine.molecule import Molecule, valid_molecule
from game.engine.rays import Ray
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape, Square
from game.engine.shapes.sizes import is_large, molecule_count, usual_range
from game.engine.shapes.square import Grid

PENALTY = 5
"""Points for each wrong marble at a check, and for each atom missed on giving up."""

_STANDARD_GRID = Grid()


class Scoring(Enum):
    """The rules for scoring. Stored games have "arcade" for the standard way."""

    STANDARD = "arcade"
    BOARD_GAME = "board game"

    def cost(self, ray: Ray) -> int:
        return 1 if self is Scoring.STANDARD else len(ray.ports)

    @property
    def has_one_check(self) -> bool:
        return self is Scoring.BOARD_GAME


class Lid(Enum):
    """What the player sees: only results (closed), paths too (glass), or the atoms too (off)."""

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
    PUZZLE = "puzzle"
    RUN = "run"
    RETRY = "retry"
    """A finished game, taken up again at an earlier moment."""
    DRILL = "drill"
    ARRANGED = "arranged"
    """Set in Practice, for someone else to seek."""


class Trait(Enum):
    """A way in which a box differs from a small grid with a known count."""

    HEXAGON = "hexagon"
    UNKNOWN_COUNT = "unknown count"
    LARGE = "large"


class Variant(Struct, frozen=True):
    """The kind of game: all of a setup but the molecule. Records are kept for each."""

    grid: Shape = _STANDARD_GRID
    atom_count: AtomCount = 4
    scoring: Scoring = Scoring.STANDARD
    lid: Lid = Lid.CLOSED

    @property
    def size(self) -> tuple[Shape, AtomCount]:
        return self.grid, self.atom_count

    @property
    def traits(self) -> frozenset[Trait]:
        has = isinstance(self.grid, HexGrid), unknown(self.atom_count), is_large(self.grid)
        return frozenset(compress(Trait, has))

    @property
    def difficulty(self) -> tuple[int, int, bool, bool]:
        """A key that sorts variants from easiest to hardest."""
        molecules, is_closed = molecule_count(*self.size), self.lid is Lid.CLOSED
        return molecules, self.grid.dimensions[0], is_closed, self.scoring.has_one_check

    def hiding(self, molecule: Molecule, origin: Origin, day: date | None = None) -> "Setup":
        """The setup of a game that hides `molecule`, with this scoring and lid."""
        return Setup(molecule, self.scoring, self.lid, origin, day, self.atom_count)

    def on(self, grid: Shape) -> "Variant":
        """The nearest allowed variant on another grid."""
        if isinstance(self.atom_count, range):
            return replace(self, grid=grid, atom_count=usual_range(grid))
        return replace(self, grid=grid, atom_count=min(self.atom_count, grid.max_atoms))


DAILY_VARIANT = Variant(Grid(8, 8), 5)


class Challenge(Struct, frozen=True):
    """How a friend did on a molecule, for the player to beat."""

    score: int
    is_solved: bool
    had_hints: bool
    had_other_rules: bool = False
    """Whether they had another lid, scoring or count, so that the scores cannot be compared."""


class Setup(Struct, frozen=True):
    """All that is fixed before the first move: the molecule, its origin and the rules."""

    molecule: Molecule
    scoring: Scoring = Scoring.STANDARD
    lid: Lid = Lid.CLOSED
    origin: Origin = Origin.DEALT
    day: date | None = None
    """The date of a daily molecule."""
    atom_count: AtomCount = 0
    """The count that the player and the coach are told. If none is given, it is the molecule's."""
    challenge: Challenge | None = None
    jammed: frozenset[int] = frozenset()
    """The ports that cannot be fired."""
    given_ports: tuple[int, ...] = ()
    given_squares: tuple[Square, ...] = ()
    """The rays that are fired, and the squares that are peeked under, before the first move."""

    def __post_init__(self) -> None:
        hidden = len(valid_molecule(self.molecule).atoms)
        told = self.grid.valid_atom_count(self.atom_count or hidden)
        if hidden not in counts_in(told):
            raise ValueError(f"the player cannot be told of {written(told)} atoms, with {hidden}")
        force_setattr(self, "atom_count", told)

    @property
    def grid(self) -> Shape:
        return self.molecule.grid

    @property
    def variant(self) -> Variant:
        return Variant(self.grid, self.atom_count, self.scoring, self.lid)
