"""The cards of a ray's routes, and of what they share."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.solver.cards.card import Card, Pattern, Role, Statement
from game.solver.cards.easel import Easel, pattern_of
from game.solver.cards.follows import is_thrown_out, the_end
from game.solver.cards.tries import dead_ends, few_dead_ends, try_cards, with_tried
from game.solver.deduction.clues import NOTHING, Known
from game.solver.deduction.inference import Inference

_MOST_ON_ONE_CARD = 2


def route_cards(easel: Easel, step: Inference) -> Iterator[Card]:
    ray, count = the_end(step.clues).ray, len(step.parts)
    if count == 1:
        yield from _only_route(easel, step)
        return

    yield from try_cards(easel, step)
    tracks = tuple(easel.track(ray.entry, Role.POSSIBLE, atoms) for atoms in step.parts)
    if count > _MOST_ON_ONE_CARD:
        statement = Statement.ONE_ROUTE_LEFT if step.uses_count else Statement.ONE_ROUTE
        for number, track in enumerate(tracks, 1):
            picture = easel.picture(step.looked, NOTHING, ray.ports, (track,))
            picture = replace(picture, ghost_atoms=picture.ghost_atoms | track.ghost_atoms)
            yield Card(statement, picture, None, ray, count=count, number=number, left=easel.left)

    if step.settles.atoms:
        statement = Statement.SHARED_ATOM_LEFT if step.uses_count else Statement.SHARED_ATOM
    elif all(atoms.bit_count() == easel.left for atoms in step.parts):
        statement = Statement.ROUTES_TAKE_ALL
    else:
        statement = Statement.SHARED_EMPTY_LEFT if step.uses_count else Statement.SHARED_EMPTY
    shared = easel.squares(step.settles.atoms)
    tracks = tuple(replace(each, ghost_atoms=each.ghost_atoms - shared) for each in tracks)
    picture = easel.picture(
        step.looked, step.settles, ray.ports, few_dead_ends(easel, step) + tracks
    )
    picture = with_tried(picture, easel, step)
    yield Card(statement, picture, Pattern.COMMON_GROUND, ray, count=count, left=easel.left)


def _only_route(easel: Easel, step: Inference) -> Iterator[Card]:
    """The cards of a ray's only route: its atoms first, then the squares that it leaves empty."""
    end, (route,) = the_end(step.clues), step.parts
    ray, atoms, empty = end.ray, Known(step.settles.atoms, 0), Known(0, step.settles.empty)
    after = easel.after(atoms)
    way = after.track(ray.entry, Role.CERTAIN, route & ~atoms.atoms)
    if atoms.atoms and is_thrown_out(easel, end, atoms.atoms):
        statement, pattern, tries = Statement.EDGE_ATOM, Pattern.EDGE_RUNNER, dead_ends(easel, step)
    else:
        yield from try_cards(easel, step)
        statement = Statement.ONLY_ROUTE_LEFT if step.uses_count else Statement.ONLY_ROUTE
        pattern = pattern_of(easel.path(ray.entry, route)) or Pattern.ONLY_WAY
        tries = few_dead_ends(easel, step)
    if atoms.atoms:
        picture = easel.picture(step.looked, atoms, ray.ports, (*tries, way))
        if statement is not Statement.EDGE_ATOM:
            picture = with_tried(picture, easel, step)
        yield Card(statement, picture, pattern, ray, left=easel.left)
    if empty.empty and not after.left:
        yield Card(Statement.NONE_LEFT, after.picture(step.looked, empty), Pattern.HEAD_COUNT)
    elif empty.empty:
        picture = after.picture(
            step.looked, empty, ray.ports, (way,) if atoms.atoms else (*tries, way)
        )
        statement = (
            Statement.ROUTE_TAKES_ALL
            if route.bit_count() == easel.left
            else Statement.ONLY_ROUTE_CLEARS
        )
        yield Card(statement, picture, Pattern.ONLY_WAY, ray, left=easel.left)
