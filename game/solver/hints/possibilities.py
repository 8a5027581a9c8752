"""Cards about what is still open: molecules that fit, and the ray that would tell most."""

from contextlib import suppress

from msgspec.structs import replace

from game.engine.shapes.shape import Square
from game.solver.cards.card import Card, Role, Statement
from game.solver.cards.easel import Easel
from game.solver.deduction.clues import Known
from game.solver.hints.inquiry import Inquiry
from game.solver.reports import Analysis
from game.solver.search import OverBudget

_FEW_LAYOUTS = 12  # so few that two of them are a fair picture of the doubt


def fitting_card(inquiry: Inquiry, given: Known, molecule: int, statement: Statement) -> Card:
    """A card of one molecule, with every ray drawn through it to show that it fits."""
    easel, rays = inquiry.easel(Known(given.atoms, 0)), inquiry.reader.rays
    pencilled = replace(easel, pencil=Known(molecule & ~given.atoms, 0))
    tracks = tuple(pencilled.track(ray.entry, Role.ALSO) for ray in rays)
    return Card(statement, pencilled.picture(tracks=tracks))


def both_ways(inquiry: Inquiry, given: Known, square: Square) -> tuple[Card, ...]:
    """A molecule that fits with an atom on a square, and one without. Empty if none are found."""
    bit, find = inquiry.evidence.mask([square]), inquiry.witnesses.find
    with suppress(OverBudget):
        if holding := find(Known(bit, 0)):
            # Two pictures are easiest to compare if only this atom moves.
            moved = Known(holding ^ bit, bit)
            if lacking := find(moved if inquiry.witnesses.allow(moved) else Known(0, bit)):
                first = fitting_card(inquiry, given, holding, Statement.FITS_WITH)
                second = fitting_card(inquiry, given, lacking, Statement.FITS_WITHOUT)
                crossed = replace(second.picture, focus=square, ghost_empty=frozenset({square}))
                ringed = replace(first.picture, focus=square)
                return replace(first, picture=ringed), replace(second, picture=crossed)
    return ()


def ray_card(inquiry: Inquiry, given: Known, analysis: Analysis, port: int) -> Card:
    easel, ray_table = inquiry.easel(given), inquiry.clues.ray_table
    if analysis.exact and analysis.layouts <= _FEW_LAYOUTS:
        by_result = {
            ray_table.fly(ray_table.start(port), each)[0]: each for each in inquiry.witnesses.sample
        }
        if len(by_result) > 1:
            return telling_apart(easel, port, *list(by_result.values())[:2])

    _, looked, _ = ray_table.fly(ray_table.start(port), given.atoms)
    dark = looked & ~inquiry.hopes.squares & ~given.squares
    picture = replace(easel.picture(), port_to_fire=port)
    if not (dark and analysis.known):
        return Card(Statement.FIRE, picture)
    tracks = (easel.track(port, Role.POSSIBLE),)
    picture = replace(picture, tracks=tracks, zones=(easel.squares(dark),))
    return Card(Statement.FIRE_INTO_DARK, picture, count=dark.bit_count())


def telling_apart(easel: Easel, port: int, first: int, second: int) -> Card:
    """The card of a ray that two molecules would answer differently."""
    shared = replace(easel, pencil=Known(first & second & ~easel.known.atoms, 0))
    own = first & ~second, second & ~first
    tracks = tuple(shared.track(port, Role.POSSIBLE, atoms) for atoms in own)
    picture = replace(shared.picture(tracks=tracks), port_to_fire=port)
    return Card(Statement.FIRE_TO_TELL_APART, picture, ray=tracks[0].result, other=tracks[1].result)
