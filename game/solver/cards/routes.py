"""The cards of a ray's routes: all its ways in one picture, and what they share."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from msgspec.structs import replace

from game.solver.cards.card import Card, Pattern, Picture, Role, Statement, Track
from game.solver.cards.easel import Easel
from game.solver.cards.follows import is_thrown_out, the_end
from game.solver.cards.patterns import paired, pattern_of
from game.solver.deduction.clues import Known
from game.solver.deduction.inference import Inference

_MOST_TRACKS = 5  # of ways and failed tries together; more would be a tangle


def route_cards(easel: Easel, inference: Inference) -> Iterator[Card]:
    ray, count = the_end(inference.clues).ray, len(inference.parts)
    if count == 1:
        yield from _only_route(easel, inference)
        return

    if inference.settles.atoms:
        statement = Statement.SHARED_ATOM_LEFT if inference.uses_count else Statement.SHARED_ATOM
    elif all(atoms.bit_count() == easel.left for atoms in inference.parts):
        statement = Statement.ROUTES_TAKE_ALL
    else:
        statement = Statement.SHARED_EMPTY_LEFT if inference.uses_count else Statement.SHARED_EMPTY
    shared = easel.squares(inference.settles.atoms)
    ways = (easel.track(ray.entry, Role.POSSIBLE, atoms) for atoms in inference.parts)
    tracks = tuple(replace(way, ghost_atoms=way.ghost_atoms - shared) for way in ways)
    picture = with_tries(easel.picture(inference.settles, ray.ports, tracks), easel, inference)
    yield Card(statement, picture, Pattern.COMMON_GROUND, ray, count=count, left=easel.left)


def with_tries(picture: Picture, easel: Easel, inference: Inference) -> Picture:
    """The picture with the tries that fail: a ring on each first atom, and tracks if few."""
    port = the_end(inference.clues).ray.entry
    firsts = [atoms for atoms in inference.dead_ends if atoms.bit_count() == 1]
    tried = easel.squares(sum(firsts) & ~reduce(or_, inference.parts, 0) & ~inference.settles.empty)
    tracks: tuple[Track, ...] = ()
    if len(inference.dead_ends) + len(picture.tracks) <= _MOST_TRACKS:
        tracks = tuple(
            easel.track(port, Role.WRONG, atoms, max(easel.first_look_at(port, atoms), 0))
            for atoms in inference.dead_ends
            if atoms.bit_count() <= 1
        )
    return replace(picture, tried=tried, tracks=tracks + picture.tracks)


def _only_route(easel: Easel, inference: Inference) -> Iterator[Card]:
    """The cards of a ray's only route: its atoms first, then the squares that it leaves empty."""
    end, (route,) = the_end(inference.clues), inference.parts
    ray, atoms, empty = (
        end.ray,
        Known(inference.settles.atoms, 0),
        Known(0, inference.settles.empty),
    )
    after = easel.after(atoms)
    way = (after.track(ray.entry, Role.CERTAIN, route & ~atoms.atoms),)
    if atoms.atoms:
        pattern = pattern_of(easel.clues, easel.path(ray.entry, route)) or Pattern.ONLY_WAY
        picture = easel.picture(atoms, ray.ports, way)
        if pattern is Pattern.CORNER_REFLECTION:
            yield Card(Statement.CORNER_REFLECTION, picture, pattern, ray)
        elif is_thrown_out(easel, end, atoms.atoms):
            yield Card(Statement.EDGE_ATOM, picture, Pattern.EDGE_RUNNER, ray)
        else:
            statement = Statement.ONLY_ROUTE_LEFT if inference.uses_count else Statement.ONLY_ROUTE
            picture = with_tries(picture, easel, inference._replace(settles=atoms))
            yield paired(easel.clues, Card(statement, picture, pattern, ray, left=easel.left))
    if empty.empty and not after.left:
        yield Card(Statement.NONE_LEFT, after.picture(empty), Pattern.HEAD_COUNT)
    elif empty.empty:
        takes_all = route.bit_count() == easel.left
        statement = Statement.ROUTE_TAKES_ALL if takes_all else Statement.ONLY_ROUTE_CLEARS
        picture = after.picture(empty, ray.ports, way)
        yield Card(statement, picture, Pattern.ONLY_WAY, ray, left=easel.left)
