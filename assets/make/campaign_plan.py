"""What each chapter teaches, and what is wanted of each of its puzzles."""

from collections.abc import Iterable
from typing import NamedTuple

from assets.make.campaign_study import Idea, Kind, Study, first_guess, first_guesses, places_atom
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid
from game.solver.cards.card import Card, Pattern, Statement


class Slot(NamedTuple):
    side: int
    atom_count: int
    grade: int
    effort: float
    """The aim, as `effort_of` counts it."""
    star: Kind | None = None
    """A kind of ray that the walk-through must use."""
    most_given: int | None = None
    """How many atoms may each be given away by a single peg."""
    has_trap: bool = False
    """Whether the obvious reading of some peg must be wrong."""
    traps: int = 0
    """How many traps the reader must meet."""

    def is_met_by(self, molecule: Molecule, rays: Iterable[Ray]) -> bool:
        guesses = first_guesses(molecule.grid, rays)
        if self.has_trap and guesses <= molecule.atoms:
            return False
        return self.most_given is None or len(guesses & molecule.atoms) <= self.most_given


class Plan(NamedTuple):
    id: str
    title: str
    idea: str
    shows: Idea
    kinds: frozenset[Kind]
    """No clue is of a kind that is yet to be taught."""
    candidates: int
    """For each slot."""
    lesson: Slot
    slots: tuple[Slot, ...]
    on_hexagons: bool = False

    def grid_of(self, slot: Slot) -> Shape:
        return HexGrid(slot.side) if self.on_hexagons else Grid(slot.side, slot.side)


def _corner(_: Study, card: Card) -> bool:
    """Or the one square that clear doorsteps and lanes leave."""
    is_left_over = card.statement is Statement.LAST_SQUARES
    return places_atom(card) and (is_left_over or card.pattern is Pattern.SINGLE_CORNER)


def _edge(study: Study, card: Card) -> bool:
    is_reflection = study.kind(card) is Kind.EDGE_REFLECTION
    return places_atom(card) and (is_reflection or card.pattern is Pattern.EDGE_RUNNER)


def _absorption(study: Study, card: Card) -> bool:
    return places_atom(card) and study.kind(card) in (Kind.HEAD_ON, Kind.BENT_HIT)


def _detour(study: Study, card: Card) -> bool:
    return places_atom(card) and study.kind(card) in _DETOURS


def _counting(_: Study, card: Card) -> bool:
    return card.statement is Statement.ZONES and not card.picture.in_pencil and card.count > 1


def _what_if(_: Study, card: Card) -> bool:
    return card.pattern is Pattern.WHAT_IF and not card.picture.in_pencil


def _false_corner(study: Study, card: Card) -> bool:
    lures = [trap.ray for trap in study.traps if trap.ray and trap.ray.is_deflected]
    return places_atom(card) and any(first_guess(study.molecule.grid, ray) for ray in lures)


def _hidden_atom(study: Study, card: Card) -> bool:
    return places_atom(card) and not study.hidden_atoms.isdisjoint(card.picture.atoms)


def _hex_bend(_: Study, card: Card) -> bool:
    return places_atom(card) and card.pattern in (Pattern.WIDE_BEND, Pattern.SHARP_BEND)


_CORNERS = frozenset({Kind.STRAIGHT, Kind.CORNER, Kind.ZIGZAG})
_EDGES = _CORNERS | {Kind.EDGE_RUNNER, Kind.EDGE_REFLECTION}
_HITS = _EDGES | {Kind.HEAD_ON, Kind.BENT_HIT, Kind.SHIELDED}
_DETOURS = frozenset(
    {Kind.ZIGZAG, Kind.U_TURN, Kind.TURNED_BACK, Kind.FALSE_STRAIGHT, Kind.WINDING}
)
_ALL = frozenset(Kind)

PLANS = (
    Plan(
        "corners",
        "Corners",
        "A ray that got through had a clear doorstep: no atom on the three squares before its "
        "port. At each corner that it turned, an atom stands diagonally outside the bend.",
        _corner,
        _CORNERS,
        candidates=60,
        lesson=Slot(5, 1, 2, 2),
        slots=(
            Slot(5, 1, 2, 2),
            Slot(5, 1, 3, 4, Kind.STRAIGHT, most_given=0),
            Slot(5, 2, 2, 4),
            Slot(6, 3, 2, 6),
            Slot(5, 2, 3, 6, Kind.STRAIGHT, most_given=1),
            Slot(5, 2, 2, 4.5, Kind.ZIGZAG, most_given=1),
            Slot(7, 3, 2, 7.5, most_given=1),
            Slot(6, 3, 2, 8, Kind.STRAIGHT, most_given=1),
            Slot(7, 4, 2, 9, Kind.STRAIGHT, most_given=2),
            Slot(7, 4, 2, 10, most_given=1),
        ),
    ),
    Plan(
        "edges",
        "Edges",
        "An atom on the edge reflects the rays on either side of it before they enter. A ray "
        "that runs along the edge is thrown out by the first atom in the next row or column.",
        _edge,
        _EDGES,
        candidates=80,
        lesson=Slot(5, 2, 1, 3, Kind.EDGE_REFLECTION),
        slots=(
            Slot(5, 2, 2, 3, Kind.EDGE_RUNNER),
            Slot(5, 2, 2, 3.5, Kind.EDGE_REFLECTION),
            Slot(6, 2, 2, 4, Kind.EDGE_REFLECTION, most_given=1),
            Slot(6, 2, 2, 5, Kind.EDGE_REFLECTION, most_given=0),
            Slot(6, 3, 2, 6, Kind.EDGE_REFLECTION, most_given=1),
            Slot(7, 3, 2, 6.5, Kind.EDGE_REFLECTION),
            Slot(7, 3, 2, 7.5, Kind.EDGE_RUNNER),
            Slot(7, 4, 2, 8, Kind.EDGE_REFLECTION),
            Slot(7, 4, 2, 9, Kind.EDGE_RUNNER),
            Slot(8, 4, 2, 10, Kind.EDGE_REFLECTION, most_given=1),
        ),
    ),
    Plan(
        "shadows",
        "Shadows",
        "An absorbed ray met an atom head on, though it may have turned first. One atom can "
        "shield another, by turning away a ray that was aimed right at it.",
        _absorption,
        _HITS,
        candidates=80,
        lesson=Slot(5, 2, 2, 3.5, Kind.SHIELDED),
        slots=(
            Slot(5, 2, 2, 4, Kind.HEAD_ON),
            Slot(6, 2, 2, 4.5, Kind.BENT_HIT),
            Slot(6, 2, 2, 5, Kind.SHIELDED),
            Slot(6, 3, 2, 6, Kind.HEAD_ON),
            Slot(6, 3, 2, 7, Kind.SHIELDED),
            Slot(7, 3, 2, 8, Kind.BENT_HIT, most_given=0),
            Slot(7, 4, 2, 9, Kind.HEAD_ON, most_given=1),
            Slot(7, 4, 2, 10, Kind.SHIELDED, most_given=1),
            Slot(8, 4, 2, 11, Kind.BENT_HIT),
            Slot(8, 4, 2, 12, Kind.SHIELDED, most_given=1),
        ),
    ),
    Plan(
        "detours",
        "Detours",
        "Pegs show only where a ray ends. Two atoms can make it U-turn, or send it back to its "
        "own port. A ray that seems to go straight may have turned four times.",
        _detour,
        _ALL,
        candidates=60,
        lesson=Slot(5, 2, 2, 3, Kind.U_TURN),
        slots=(
            Slot(6, 2, 2, 4.5, Kind.U_TURN),
            Slot(6, 2, 2, 5.5, Kind.TURNED_BACK),
            Slot(6, 3, 2, 6.5, Kind.WINDING),
            Slot(7, 3, 2, 7.5, Kind.U_TURN),
            Slot(7, 3, 2, 8.5, Kind.TURNED_BACK),
            Slot(7, 4, 2, 10, Kind.FALSE_STRAIGHT),
            Slot(8, 4, 2, 11, Kind.WINDING),
            Slot(8, 4, 2, 12, Kind.U_TURN),
            Slot(8, 5, 2, 13, Kind.TURNED_BACK),
            Slot(8, 5, 2, 14, Kind.FALSE_STRAIGHT, most_given=1),
        ),
    ),
    Plan(
        "counting",
        "Counting",
        "Each unexplained peg needs an atom in a zone along its ray. With as many separate "
        "zones as marbles left, every square outside them is empty.",
        _counting,
        _ALL,
        candidates=50,
        lesson=Slot(5, 2, 3, 5, Kind.CORNER),
        slots=(
            Slot(5, 2, 3, 6, most_given=0),
            Slot(6, 2, 3, 7),
            Slot(6, 3, 3, 8),
            Slot(7, 3, 3, 9.5),
            Slot(7, 3, 3, 11, most_given=0),
            Slot(7, 4, 3, 12),
            Slot(8, 4, 3, 13.5),
            Slot(8, 4, 3, 15, most_given=1, has_trap=True),
            Slot(8, 5, 3, 16.5),
            Slot(9, 5, 3, 18),
        ),
    ),
    Plan(
        "what-if",
        "What if",
        "When nothing more follows, suppose that a square is full, or empty, and follow that "
        "up. If some peg then cannot be right, the opposite is true.",
        _what_if,
        _ALL,
        candidates=35,
        lesson=Slot(5, 2, 4, 11),
        slots=(
            Slot(6, 3, 4, 12, Kind.TURNED_BACK, most_given=0),
            Slot(6, 3, 4, 12),
            Slot(6, 3, 4, 14, has_trap=True),
            Slot(7, 3, 4, 16, most_given=0, has_trap=True),
            Slot(7, 4, 4, 18),
            Slot(8, 4, 4, 20),
            Slot(8, 4, 4, 21.5),
            Slot(8, 5, 4, 23, most_given=1, has_trap=True),
            Slot(9, 5, 4, 25),
            Slot(10, 6, 4, 27),
        ),
    ),
    Plan(
        "false-corners",
        "False corners",
        "A ray that leaves by the next side need not have turned only once: three bends do that "
        "too. Try the obvious atom against the other pegs before you trust it.",
        _false_corner,
        _ALL,
        candidates=12,
        lesson=Slot(5, 3, 2, 7, traps=1),
        slots=(
            Slot(6, 3, 2, 7, traps=1),
            Slot(6, 3, 2, 9, traps=1),
            Slot(7, 4, 2, 10, traps=1),
            Slot(7, 4, 2, 12, traps=1),
            Slot(7, 4, 3, 14, traps=1),
            Slot(8, 4, 3, 15, traps=1),
            Slot(8, 5, 2, 16, traps=2),
            Slot(8, 5, 3, 18, traps=2),
            Slot(9, 5, 3, 20, traps=2),
            Slot(9, 6, 3, 24, traps=3),
        ),
    ),
    Plan(
        "hiding",
        "In hiding",
        "Some atoms are met only by rays that another atom has already turned. If the obvious "
        "atom breaks a peg, follow that ray round the atoms that you are sure of.",
        _hidden_atom,
        _ALL,
        candidates=60,
        lesson=Slot(6, 3, 2, 7, traps=1),
        slots=(
            Slot(6, 3, 2, 8, traps=1),
            Slot(7, 4, 2, 10, traps=1),
            Slot(7, 4, 2, 12, traps=1),
            Slot(8, 4, 2, 14, traps=1),
            Slot(8, 5, 2, 15, traps=1),
            Slot(8, 5, 3, 17, traps=1),
            Slot(8, 5, 3, 19, traps=2),
            Slot(9, 6, 2, 21, traps=2),
            Slot(9, 6, 3, 24, traps=2),
            Slot(10, 6, 3, 27, traps=2),
        ),
    ),
    Plan(
        "hexagon",
        "Six sides",
        "Here one atom turns a ray by 60°, and two that touch turn it by 120°. Follow the lines "
        "of a pair of pegs to the cell where they cross.",
        _hex_bend,
        _ALL,
        candidates=40,
        lesson=Slot(3, 2, 2, 4),
        slots=(
            Slot(3, 2, 2, 5),
            Slot(3, 2, 2, 6),
            Slot(4, 3, 2, 7),
            Slot(4, 3, 2, 9),
            Slot(4, 4, 2, 11),
            Slot(4, 4, 2, 12, traps=1),
            Slot(5, 4, 3, 14),
            Slot(5, 5, 2, 16),
            Slot(5, 5, 2, 18, traps=1),
            Slot(5, 6, 3, 22, traps=1),
        ),
        on_hexagons=True,
    ),
)
