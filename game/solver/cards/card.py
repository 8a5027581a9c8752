"""A card is one sentence and one picture. These are plain values, which hold no words."""

from enum import Enum, auto

from msgspec import Struct

from game.engine.paths import Waypoint
from game.engine.rays import Ray
from game.engine.shapes.shape import Square

Squares = frozenset[Square]


class Role(Enum):
    """What a track stands for."""

    CERTAIN = auto()
    """The ray so far, as proved."""
    POSSIBLE = auto()
    """One way that it may go."""
    WRONG = auto()
    """What a supposition would make it do."""


class Track(Struct, frozen=True):
    """A stretch of the path from `port`, among the picture's atoms and the track's own ghosts.

    A wrong track shows what goes wrong without the picture's new `atoms`, so it ignores those.
    """

    waypoints: tuple[Waypoint, ...]
    role: Role
    port: int
    ghost_atoms: Squares = frozenset()
    result: Ray | None = None
    """What the ray gives, if the track follows it to its end."""


class Picture(Struct, frozen=True):
    """What a card draws on the board."""

    known_atoms: Squares = frozenset()
    known_empty: Squares = frozenset()
    """The squares settled before this card. Of the empty ones, only those that it relies on."""
    atoms: Squares = frozenset()
    empty: Squares = frozenset()
    """The squares that this card settles. In pencil, only while the supposition stands."""
    ghost_atoms: Squares = frozenset()
    ghost_empty: Squares = frozenset()
    """The squares supposed, or pencilled in by an earlier card, or of one possible molecule."""
    tracks: tuple[Track, ...] = ()
    zones: tuple[Squares, ...] = ()
    ports: tuple[int, ...] = ()
    broken_ports: tuple[int, ...] = ()
    focus: Square | None = None
    in_pencil: bool = False
    tried: Squares = frozenset()
    """Where earlier cards tried a first atom in vain."""


class Pattern(Enum):
    """What a player learns to see."""

    CLEAR_DOORSTEP = auto()
    EDGE_RUNNER = auto()
    EDGE_REFLECTION = auto()
    U_TURN = auto()
    SINGLE_CORNER = auto()
    HEAD_ON = auto()
    CLEAR_STRETCH = auto()
    FORCED_TURN = auto()
    ONLY_WAY = auto()
    COMMON_GROUND = auto()
    HEAD_COUNT = auto()
    CHECK_COUNT = auto()
    SEEN_PATH = auto()
    WHAT_IF = auto()


class Statement(Enum):
    """What a card says. Each has its sentence."""

    DOORSTEP = auto()
    NOT_ABSORBED = auto()
    CLEAR_AHEAD = auto()
    CLEAR_STRETCH = auto()
    NOT_REFLECTED = auto()
    EDGE_STRETCH = auto()
    EDGE_ATOM = auto()
    NEEDED_ATOM = auto()
    CLEAR_TO_ATOM = auto()
    EDGE_REFLECTION = auto()

    TRIES = auto()
    TRIES_AFTER_A_TURN = auto()
    ONLY_ROUTE = auto()
    ROUTE_TAKES_ALL = auto()
    ONLY_ROUTE_CLEARS = auto()
    ONLY_ROUTE_LEFT = auto()
    ONE_ROUTE = auto()
    ONE_ROUTE_LEFT = auto()
    SHARED_ATOM = auto()
    SHARED_EMPTY = auto()
    SHARED_ATOM_LEFT = auto()
    SHARED_EMPTY_LEFT = auto()
    ROUTES_TAKE_ALL = auto()

    RAY_ZONE = auto()
    QUOTA_ZONE = auto()
    ZONES = auto()
    NONE_LEFT = auto()
    LAST_SQUARES = auto()
    CHECK_NONE = auto()
    CHECK_FULL = auto()
    CHECK_NEEDS = auto()
    CHECK_TAKES_ALL = auto()
    SEEN_ATOMS = auto()
    SEEN_EMPTY = auto()

    SUPPOSE_ATOM = auto()
    SUPPOSE_EMPTY = auto()
    # These end a what-if. The picture's `atoms` or `empty` holds the conclusion.
    WRONG_RESULT = auto()
    NO_ATOM_LEFT = auto()
    NO_ROUTE = auto()
    NO_ROUTE_LEFT = auto()
    TOO_MANY_ZONES = auto()
    NO_ROOM = auto()
    WRONG_CHECK = auto()
    WRONG_PATH = auto()

    SEARCHED_ATOM = auto()
    SEARCHED_EMPTY = auto()
    FITS_WITH = auto()
    FITS_WITHOUT = auto()
    CANNOT_TELL = auto()
    FIRE_INTO_DARK = auto()
    FIRE_TO_TELL_APART = auto()
    FIRE = auto()
    ONLY_TWINS = auto()
    IN_DOUBT = auto()
    OUT_OF_REACH = auto()


class Card(Struct, frozen=True):
    """One step of an argument: a statement, its picture, and the values that its sentence needs."""

    statement: Statement
    picture: Picture
    pattern: Pattern | None = None
    ray: Ray | None = None
    """The result talked of, as fired from the end that the picture follows."""
    other: Ray | None = None
    """What that ray would do otherwise."""
    count: int = 0
    """The number of routes, zones or results, or of the marbles that a check found right."""
    number: int = 0
    """Which of the routes or zones this is."""
    left: int = 0
    """The atoms still to be found before this card."""
