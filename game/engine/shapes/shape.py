"""The shape of a box: which squares and ports it has, how a ray moves, and where all is drawn.

Nothing outside a shape knows its rows, columns or headings. The step iterator, the solver's table,
the cards and the board are all worked out from what a shape supplies here.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum
from functools import cache, cached_property
from typing import Any, NamedTuple

from game.engine.arguments import whole_number
from game.engine.atom_counts import AtomCount, between

Square = tuple[int, int]
"""(row, place in the row), from (0, 0) at the top left."""

Place = Square | int
"""A square, or a port by its number."""

Spot = tuple[float, float]
"""(across, down) from the shape's top left. Neighbouring squares' centres are 1 apart."""


class Heading(Enum):
    """A way that a ray can travel. A shape lists its own, each as a step of length 1."""

    __hash__ = object.__hash__  # courses are hashed at every step, and Enum's hash is slow

    @cached_property
    def back(self) -> "Heading":
        across, down = self.value
        return type(self)((-across, -down))


class RayEvent(Enum):
    """What happens to a ray at one place on its path."""

    ENTERED = "entered"
    STRAIGHT = "straight"
    TURNED = "turned"
    TURNED_BACK = "turned back"
    REFLECTED_AT_EDGE = "reflected at the edge"
    ABSORBED = "absorbed"
    CAME_OUT = "came out"


class Course(NamedTuple):
    """A ray's state: where it is, and which way it is heading."""

    place: Place
    heading: Heading
    memory: int = 0
    """What it has already seen at this place, if its shape needs to know. It arrives with 0."""


Look = tuple[Square, Course | RayEvent]
"""A square that a ray looks at, and what an atom there does.

The atom ends the ray, as ABSORBED or REFLECTED_AT_EDGE, or gives it a new course at the same
place, from which it looks again.
"""


class Shape(ABC):
    """The shape of a box: immutable, and compared by value. Its `str` is a name, like "8×8"."""

    __slots__ = ()

    # What it has

    @property
    @abstractmethod
    def dimensions(self) -> tuple[int, ...]:
        """The arguments that make it again, for codes and saves."""

    @property
    @abstractmethod
    def squares(self) -> Sequence[Square]:
        """Every square, in row order."""

    @abstractmethod
    def index(self, square: Square) -> int:
        """The square's index in `squares`."""

    @property
    @abstractmethod
    def ports(self) -> range:
        """The port numbers: from 1, anticlockwise."""

    @property
    @abstractmethod
    def max_atoms(self) -> int:
        """The most atoms that a game in it may hide."""

    @abstractmethod
    def valid_square(self, square: Any) -> Square:
        """A caller's square as a tuple, or a ValueError that says what is wrong with it."""

    # How a ray moves

    @abstractmethod
    def entry(self, port: int) -> Course:
        """The course of a ray that is about to be fired."""

    @abstractmethod
    def looks(self, course: Course) -> tuple[Look, ...]:
        """The squares that a ray looks at before its next step. The first atom decides."""

    @abstractmethod
    def onward(self, course: Course) -> Course:
        """Where it is after that step if it sees no atom: on a square, or out at a port."""

    # Where things are drawn

    @property
    @abstractmethod
    def rim(self) -> Sequence[Spot]:
        """The corners of the whole, clockwise. It is convex."""

    @abstractmethod
    def centre(self, square: Square) -> Spot: ...

    @abstractmethod
    def outline(self, square: Square) -> Sequence[Spot]:
        """A square's corners, clockwise."""

    @abstractmethod
    def anchor(self, port: int) -> Spot:
        """The middle of the outer face that a port fires through."""

    @abstractmethod
    def hole(self, port: int) -> Spot:
        """Where a port's peg stands, which is on the line that it fires along."""

    @abstractmethod
    def outwards(self, port: int) -> Spot:
        """A step of length 1 away from the rim, from a port's hole towards its number."""

    @property
    @abstractmethod
    def port_size(self) -> float:
        """How much room a port has, as a share of what it has on the square grid."""

    @abstractmethod
    def place_at(self, spot: Spot) -> Place | None:
        """The square that a spot lies on, or the port that it lies in front of or behind."""

    @abstractmethod
    def neighbour(self, place: Place, down: int, across: int) -> Place:
        """Where an arrow key leads from a place."""

    # What follows from those

    @property
    def area(self) -> int:
        return len(self.squares)

    @property
    def extent(self) -> Spot:
        """Its width and height."""
        return _extent(self)

    def inwards(self, port: int) -> Spot:
        """A step of length 1, the way that a port fires."""
        across, down = self.entry(port).heading.value
        return across, down

    def outside(self, port: int, distance: float) -> Spot:
        """The spot on a port's line that lies so far in front of the face that it fires through."""
        (x, y), (across, down) = self.anchor(port), self.inwards(port)
        return x - distance * across, y - distance * down

    def line(self, port: int) -> list[Square]:
        """The squares that a port faces, nearest first."""
        squares, course = [], self.onward(self.entry(port))
        while isinstance(course.place, tuple):
            squares.append(course.place)
            course = self.onward(course)
        return squares

    def valid_port(self, port: object) -> int:
        if isinstance(port, int) and port is not True and port in self.ports:  # skips the message
            return int(port)
        return whole_number(port, f"a port of the {self} grid", 1, len(self.ports))

    def valid_atom_count(self, atom_count: object) -> AtomCount:
        name = f"the atom count on {self}"
        if not isinstance(atom_count, range):
            return whole_number(atom_count, name, 1, self.max_atoms)
        if not atom_count or atom_count.step != 1:
            raise ValueError(f"{name} must be a range such as range(3, 7), not {atom_count!r}")
        least, greatest = (whole_number(atom_count[n], name, 1, self.max_atoms) for n in (0, -1))
        return between(least, greatest)


def valid_grid(grid: object) -> Shape:
    if not isinstance(grid, Shape):
        raise ValueError(f"expected a Grid or a HexGrid, not {grid!r}")
    return grid


@cache
def _extent(shape: Shape) -> Spot:
    return max(across for across, _ in shape.rim), max(down for _, down in shape.rim)
