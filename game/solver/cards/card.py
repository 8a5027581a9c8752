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
    READ = auto()
    """The route that a reading gives it."""
    ALSO = auto()
    """The route of another ray, which the reading explains too."""
    STANDING = auto()
    """The thread of a ray that is explained already."""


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
    """The squares settled before this card, or marked by the player."""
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
    ringed: Squares = frozenset()
    """The marks that the words speak of."""
    in_pencil: bool = False
    tried: Squares = frozenset()
    """Where an atom was tried in vain."""
    port_to_fire: int | None = None
    lookalikes: Squares = frozenset()
    """Where other molecules that fit have atoms, which the true one has not."""


class Pattern(Enum):
    """What a player learns to see. Each has a page in the pattern book, in this order."""

    SINGLE_CORNER = auto()
    EDGE_RUNNER = auto()
    U_TURN = auto()
    ZIGZAG = auto()
    WIDE_BEND = auto()
    SHARP_BEND = auto()
    DETOUR = auto()
    EDGE_REFLECTION = auto()
    CORNER_REFLECTION = auto()
    REFLECTION_PAIR = auto()
    DEEP_REFLECTION = auto()
    HEAD_ON = auto()
    BENT_HIT = auto()
    TRAP = auto()
    UNSEEN_ATOM = auto()
    CLEAR_DOORSTEP = auto()
    CLEAR_STRETCH = auto()
    FORCED_TURN = auto()
    ONLY_WAY = auto()
    COMMON_GROUND = auto()
    HEAD_COUNT = auto()
    CHECK_COUNT = auto()
    SEEN_PATH = auto()
    WHAT_IF = auto()

    @property
    def is_a_reading(self) -> bool:
        """Whether it is a way to read a peg. The others are ways to prove a square."""
        return self.value < Pattern.CLEAR_DOORSTEP.value


class Sureness(Enum):
    """How sure a reading's atoms are."""

    CERTAIN = auto()
    LIKELY = auto()
    EVEN = auto()
    """About as likely as not."""
    OPEN = auto()
    """True, as the opened box shows, though the results left it open."""


class OtherWays(Enum):
    """The other readings of a peg that are as simple, and spoil nothing."""

    NONE = auto()
    POORER = auto()
    """None of them explains the other pegs that this one does."""
    EQUAL = auto()


class Statement(Enum):
    """What a card says. Each has its sentence."""

    READING = auto()
    UNSEEN = auto()
    TRAP = auto()
    CLASH = auto()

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
    CORNER_REFLECTION = auto()

    ONLY_ROUTE = auto()
    ROUTE_TAKES_ALL = auto()
    ONLY_ROUTE_CLEARS = auto()
    ONLY_ROUTE_LEFT = auto()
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
    FOLDED = auto()

    SEARCHED_ATOM = auto()
    SEARCHED_EMPTY = auto()
    FITS_WITH = auto()
    FITS_WITHOUT = auto()
    CANNOT_TELL = auto()
    FIRE_INTO_DARK = auto()
    FIRE_TO_TELL_APART = auto()
    FIRE = auto()
    ONLY_TWINS = auto()
    ALL_PROVED = auto()
    NO_IDEA = auto()


class Card(Struct, frozen=True):
    """A reading or an inference: a statement, its picture, and the values for its words."""

    statement: Statement
    picture: Picture
    pattern: Pattern | None = None
    ray: Ray | None = None
    """The result talked of, as fired from the end that the picture follows."""
    other: Ray | None = None
    """What that ray would do otherwise."""
    count: int = 0
    """The number of routes, zones or results, or of the marbles that a check found right."""
    left: int = 0
    """The atoms still to be found before this card."""
    rays: tuple[Ray, ...] = ()
    """The other results that a reading explains, or those that a trap or a wrong mark breaks."""
    spoilt: tuple[Ray, ...] = ()
    """The results that would be spoilt by an atom on one of the picture's `tried` squares."""
    other_ways: OtherWays | None = None
    sureness: Sureness | None = None
    other_answers: int = 0
    """How many other molecules the picture's `lookalikes` stand for."""
    would_confirm: bool = False
    """Whether a reading's atoms would be certain, if its test gave the `other` result."""
    claim: Squares = frozenset()
    """The squares that it calls certain with no proof, which the player may then ask for."""
    inner: tuple["Card", ...] = ()
    """The cards that it stands for, if it is a folded what-if."""

    @property
    def breaks_at_a_glance(self) -> bool:
        """Whether a trap or a clash goes wrong at one peg, which plainly cannot be mended."""
        cannot_be_mended = bool(self.picture.tried) or not (self.left and self.spoilt)
        return self.other is not None and len(self.rays) == 1 and cannot_be_mended
