"""Cards about what is still open: molecules that fit, and the ray that would tell most."""

from msgspec.structs import replace

from game.engine.molecule import Molecule
from game.engine.paths import path_of
from game.engine.shapes.shape import Square
from game.solver.cards.card import Card, Picture, Role, Statement, Track
from game.solver.cards.easel import Easel
from game.solver.deduction.clues import Known
from game.solver.hints.inquiry import Inquiry
from game.solver.reports import Analysis

_FEW_LAYOUTS = 12  # so few that two of them are a fair picture of the doubt


def fitting_card(
    inquiry: Inquiry,
    given: Known,
    molecule: Molecule,
    statement: Statement,
    focus: Square | None = None,
) -> Card:
    """A card of one molecule, with every ray drawn through it to show that it fits."""
    rays = [ray.seen_from(min(ray.ports)) for ray in inquiry.evidence.rays]
    known_atoms = Easel(inquiry.clues, given).squares(given.atoms)
    picture = Picture(
        known_atoms=known_atoms,
        ghost_atoms=molecule.atoms - known_atoms,
        ghost_empty=frozenset({focus} if focus else ()) - molecule.atoms,
        tracks=tuple(
            Track(path_of(molecule, ray.entry).waypoints, Role.POSSIBLE, ray.entry) for ray in rays
        ),
        ports=tuple(sorted(port for ray in rays for port in ray.ports)),
        focus=focus,
    )
    return Card(statement, picture)


def ray_card(inquiry: Inquiry, given: Known, analysis: Analysis, port: int) -> Card:
    easel = Easel(inquiry.clues, given)
    if analysis.exact and analysis.layouts <= _FEW_LAYOUTS:
        molecules = inquiry.census.examples()
        first = next(molecules)
        if second := next((m for m in molecules if m.fire(port) != first.fire(port)), None):
            return _telling_apart(easel, port, first, second)

    track = easel.track(port, Role.POSSIBLE)
    _, looked, _ = inquiry.clues.table.fly(inquiry.clues.table.start(port), given.atoms)
    dark = looked & ~inquiry.hopes.squares & ~given.squares
    if not (dark and analysis.known):
        return Card(Statement.FIRE, easel.picture(0, ports=(port,)))
    picture = easel.picture(looked, ports=(port,), tracks=(track,), zones=(dark,))
    return Card(Statement.FIRE_INTO_DARK, picture, count=dark.bit_count())


def _telling_apart(easel: Easel, port: int, first: Molecule, second: Molecule) -> Card:
    picture, shared = easel.picture(0, ports=(port,)), first.atoms & second.atoms
    tracks = tuple(
        Track(path_of(each, port).waypoints, Role.POSSIBLE, port, each.atoms - shared)
        for each in (first, second)
    )
    picture = replace(picture, ghost_atoms=shared - picture.known_atoms, tracks=tracks)
    return Card(
        Statement.FIRE_TO_TELL_APART, picture, ray=first.fire(port), other=second.fire(port)
    )
