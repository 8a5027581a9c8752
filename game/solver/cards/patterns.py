"""The pattern that a ray's whole path makes."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from game.engine.paths import Path
from game.engine.rays import Ray
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.shape import RayEvent, Square
from game.engine.shapes.square import Grid
from game.solver.cards.card import Card, Pattern
from game.solver.deduction.clues import Clues
from game.solver.ray_table import mask_of


def pattern_of(clues: Clues, path: Path, shown: Container[Ray | None] = ()) -> Pattern | None:
    """None for a ray that goes straight through. `shown` holds the other results in view."""
    ray, last = path.ray, path.steps[-1]
    turns = sum(step.event in (RayEvent.TURNED, RayEvent.TURNED_BACK) for step in path.steps)
    if last.event is RayEvent.REFLECTED_AT_EDGE:
        if is_at_a_corner(clues, ray.entry):
            return Pattern.CORNER_REFLECTION
        is_paired = _partner(clues, ray.entry, path.steps[-1].atoms) in shown
        return Pattern.REFLECTION_PAIR if is_paired else Pattern.EDGE_REFLECTION
    if ray.is_reflected:
        return Pattern.DEEP_REFLECTION
    if ray.is_absorbed:
        return Pattern.BENT_HIT if turns else Pattern.HEAD_ON
    if turns and isinstance(clues.grid, HexGrid):
        is_sharp = any(len(step.atoms) > 1 for step in path.steps)
        bend = Pattern.SHARP_BEND if is_sharp else Pattern.WIDE_BEND
        return bend if turns == 1 else Pattern.DETOUR
    if turns == 1:
        is_along_the_edge = any(is_at_a_corner(clues, port) for port in ray.ports)
        return Pattern.EDGE_RUNNER if is_along_the_edge else Pattern.SINGLE_CORNER
    if turns == 2:
        return Pattern.U_TURN if path.leaves_the_way_it_came else Pattern.ZIGZAG
    return Pattern.DETOUR if turns else None


def is_at_a_corner(clues: Clues, port: int) -> bool:
    """Whether a port of the square grid has one square beside its door, and so faces an edge."""
    _, beside = clues.ray_table.doorstep(port)
    return isinstance(clues.grid, Grid) and beside.bit_count() == 1


def paired(clues: Clues, card: Card) -> Card:
    """A proof's card, with a second reflection lit up if its atom makes one."""
    if card.pattern is not Pattern.EDGE_REFLECTION or card.ray is None:
        return card
    if (partner := _partner(clues, card.ray.entry, card.picture.atoms)) is None:
        return card
    picture = replace(card.picture, ports=card.picture.ports + partner.ports)
    return replace(card, picture=picture, pattern=Pattern.REFLECTION_PAIR, rays=(partner,))


def _partner(clues: Clues, port: int, atoms: Iterable[Square]) -> Ray | None:
    """Another reflection on the same side as a port, with one of these atoms beside its door."""
    grid, mask = clues.grid, mask_of(clues.grid, atoms)
    others = (end.ray for end in clues.ends if end.ray.is_reflected and end.ray.entry != port)
    alongside = (ray for ray in others if grid.inwards(ray.entry) == grid.inwards(port))
    return next((ray for ray in alongside if clues.ray_table.doorstep(ray.entry)[1] & mask), None)
