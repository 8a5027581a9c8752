"""What a puzzle is like to solve, judged by its true paths and its proof."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import cache, cached_property

from game.engine.codes.puzzles import to_puzzle_code
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import RayEvent, Shape, Square
from game.solver.cards.card import Card, Pattern, Statement
from game.solver.deduction.clues import NOTHING, Known
from game.solver.evidence import Evidence
from game.solver.hints.inquiry import Inquiry
from game.solver.reading.read_pegs import Reading, read_pegs
from game.solver.reading.reader import Reader
from game.solver.reports import Puzzle

_ILLUSTRATIONS = (
    Statement.RAY_ZONE,
    Statement.QUOTA_ZONE,
)
"""Cards that only spell out the one that follows them, and so are no steps of their own."""


class Kind(Enum):
    """What a ray really does."""

    STRAIGHT = auto()
    CORNER = auto()
    EDGE_RUNNER = auto()
    EDGE_REFLECTION = auto()
    HEAD_ON = auto()
    BENT_HIT = auto()
    SHIELDED = auto()
    """Aimed right at an atom, but turned once by another, and so let out."""
    ZIGZAG = auto()
    """Two corners, and on in the way that it was going."""
    U_TURN = auto()
    TURNED_BACK = auto()
    FALSE_STRAIGHT = auto()
    WINDING = auto()


def kind_of(molecule: Molecule, ray: Ray) -> Kind:
    grid, steps = molecule.grid, list(molecule.trace(ray.entry))
    turns = sum(step.event is RayEvent.TURNED for step in steps)
    if ray.exit is None:
        return Kind.BENT_HIT if turns else Kind.HEAD_ON
    if ray.is_reflected:
        return Kind.EDGE_REFLECTION if len(steps) == 1 else Kind.TURNED_BACK
    lines = grid.line(ray.entry), grid.line(ray.exit)
    if _is_opposite(grid, ray):
        return Kind.FALSE_STRAIGHT if turns else Kind.STRAIGHT
    if turns > 2:
        return Kind.WINDING
    if isinstance(grid, HexGrid):
        return Kind.CORNER if turns == 1 else Kind.WINDING
    if turns == 2:
        return Kind.U_TURN if steps[-1].heading is steps[0].heading.back else Kind.ZIGZAG
    if any(molecule.atoms.intersection(line) for line in lines):
        return Kind.SHIELDED
    rows, cols = grid.dimensions
    corners = {(row, col) for row in (0, rows - 1) for col in (0, cols - 1)}
    return Kind.EDGE_RUNNER if any(line[0] in corners for line in lines) else Kind.CORNER


def _is_opposite(grid: Shape, ray: Ray) -> bool:
    return grid.line(ray.ports[0]) == grid.line(ray.ports[-1])[::-1]


@cache
def first_guess(grid: Shape, ray: Ray) -> Square | None:
    """Where a hasty player puts a marble: on the one square whose atom alone gives this peg."""
    fitting = [square for square in grid.squares if Molecule(grid, {square}).explains(ray)]
    return fitting[0] if len(fitting) == 1 else None


def first_guesses(grid: Shape, rays: Iterable[Ray]) -> set[Square]:
    return {square for ray in rays if (square := first_guess(grid, ray))}


def places_atom(card: Card) -> bool:
    return bool(card.picture.atoms) and not card.picture.in_pencil


def effort_of(card: Card) -> float:
    """In units of one ray followed. Each further line to trace adds to it."""
    if card.pattern is Pattern.CLEAR_DOORSTEP:
        return 0.5
    is_leap = card.pattern in (Pattern.HEAD_COUNT, Pattern.WHAT_IF)
    return 1 + is_leap + card.picture.in_pencil + 0.2 * max(0, len(card.picture.tracks) - 2)


def whole_proof(evidence: Evidence) -> list[Card]:
    """The cards that prove one atom after another, with every what-if unfolded."""
    inquiry = Inquiry(evidence)
    cards = inquiry.proof(NOTHING, Known(inquiry.clues.everything, 0))
    return [each for card in cards for each in card.inner or [card]]


class Study:
    def __init__(self, made: Puzzle) -> None:
        self.molecule, self.rays = made.molecule, made.rays
        self.code = to_puzzle_code(made.riddle)
        cards = whole_proof(Evidence(made.molecule.grid, len(made.molecule.atoms), made.rays))
        self.cards = [card for card in cards if card.statement not in _ILLUSTRATIONS]
        self.effort = sum(map(effort_of, self.cards)) + 0.4 * (len(cards) - len(self.cards))

    @property
    def is_explained(self) -> bool:
        """The proof has a work limit, and beyond it can only say that it searched."""
        searched = any(card.statement is Statement.SEARCHED_ATOM for card in self.cards)
        return places_atom(self.cards[-1]) and not searched

    @cached_property
    def obviousness(self) -> float:
        """The share of atoms that a single peg gives away."""
        atoms = self.molecule.atoms
        return len(atoms & first_guesses(self.molecule.grid, self.rays)) / len(atoms)

    @cached_property
    def traps(self) -> list[Reading]:
        readings = read_pegs(self.molecule.grid, len(self.molecule.atoms), self.rays)
        return [reading for reading in readings if reading.is_trap]

    @cached_property
    def falls_at_first_sight(self) -> bool:
        """Whether a player who takes each most tempting reading puts no marble wrong."""
        evidence = Evidence(self.molecule.grid, len(self.molecule.atoms), self.rays)
        reader, placed = Reader(evidence), 0
        while hunches := reader.hunches(Known(placed)):
            placed |= hunches[0].atoms
        return not placed & ~evidence.mask(self.molecule.atoms)

    @cached_property
    def hidden_atoms(self) -> set[Square]:
        """The atoms that no clue's ray meets before it has been turned by another."""
        paths = (self.molecule.trace(port) for ray in self.rays for port in ray.ports)
        firsts = (next((step.atoms for step in path if step.atoms), ()) for path in paths)
        return set(self.molecule.atoms).difference(*firsts)

    @cached_property
    def stages(self) -> list[list[Card]]:
        """The cards from one atom to the next."""
        stages: list[list[Card]] = [[]]
        for card in self.cards:
            stages[-1].append(card)
            if places_atom(card):
                stages.append([])
        return stages[:-1]

    @cached_property
    def plot(self) -> tuple[tuple[Pattern | None, Kind | None], ...]:
        """How each atom is found. Two puzzles with one plot feel alike, however they are turned."""
        return tuple((stage[-1].pattern, self.kind(stage[-1])) for stage in self.stages)

    def kind(self, card: Card) -> Kind | None:
        return kind_of(self.molecule, card.ray) if card.ray else None


Idea = Callable[[Study, Card], bool]
"""Whether a card of a puzzle's proof shows the idea."""
