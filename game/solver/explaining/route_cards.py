"""The cards of a ray's routes, and of what they share."""

from collections.abc import Iterator
from dataclasses import replace

from game.solver.explaining.cards import Card, Pattern, Point, Role, Stroke
from game.solver.explaining.clues import NOTHING, Known
from game.solver.explaining.easel import Easel, shape_of
from game.solver.explaining.follow_cards import is_thrown_out, the_end
from game.solver.explaining.inference import Inference

_MOST_ON_ONE_CARD = 2


def route_cards(easel: Easel, step: Inference) -> Iterator[Card]:
    ray, count = the_end(step.clues).ray, len(step.parts)
    if count == 1:
        yield _only_route(easel, step)
        return

    strokes = tuple(easel.stroke(ray.entry, Role.POSSIBLE, atoms) for atoms in step.parts)
    if count > _MOST_ON_ONE_CARD:
        point = Point.ONE_ROUTE_LEFT if step.uses_count else Point.ONE_ROUTE
        for number, stroke in enumerate(strokes, 1):
            picture = easel.picture(step.looked, NOTHING, ray.ports, (stroke,))
            picture = replace(picture, ghost_atoms=picture.ghost_atoms | stroke.ghost_atoms)
            yield Card(point, picture, None, ray, count=count, number=number, left=easel.left)

    if step.settles.atoms:
        point = Point.SHARED_ATOM_LEFT if step.uses_count else Point.SHARED_ATOM
    elif all(atoms.bit_count() == easel.left for atoms in step.parts):
        point = Point.ROUTES_TAKE_ALL
    else:
        point = Point.SHARED_EMPTY_LEFT if step.uses_count else Point.SHARED_EMPTY
    shared = easel.squares(step.settles.atoms)
    strokes = tuple(replace(each, ghost_atoms=each.ghost_atoms - shared) for each in strokes)
    picture = easel.picture(step.looked, step.settles, ray.ports, dead_ends(easel, step) + strokes)
    yield Card(point, picture, Pattern.COMMON_GROUND, ray, count=count, left=easel.left)


def _only_route(easel: Easel, step: Inference) -> Card:
    ray, after = the_end(step.clues).ray, easel.after(step.settles)
    strokes = (*dead_ends(easel, step), after.stroke(ray.entry, Role.CERTAIN))
    picture = easel.picture(step.looked, step.settles, ray.ports, strokes)
    if not step.settles.atoms:
        return Card(Point.ONLY_ROUTE_CLEARS, picture, Pattern.ONLY_WAY, ray, left=easel.left)
    point = Point.ONLY_ROUTE_LEFT if step.uses_count else Point.ONLY_ROUTE
    pattern = shape_of(after.path(ray.entry)) or Pattern.ONLY_WAY
    if is_thrown_out(easel, the_end(step.clues), step.settles.atoms):
        point, pattern = point if step.uses_count else Point.EDGE_ATOM, Pattern.EDGE_RUNNER
    return Card(point, picture, pattern, ray, left=easel.left)


def dead_ends(easel: Easel, step: Inference) -> tuple[Stroke, ...]:
    """The ray with no further atom, and then each try to turn it, from where it branches off."""
    port, strokes = the_end(step.clues).ray.entry, list[Stroke]()
    for index, atoms in enumerate(step.dead_ends):
        # A try adds one atom to an earlier one.
        earlier = max(
            (other for other in step.dead_ends[:index] if other & atoms == other), default=0
        )
        fork = easel.after(Known(earlier, 0)).first_look_at(port, atoms ^ earlier)
        strokes.append(easel.stroke(port, Role.WRONG, atoms, max(fork, 0)))
    return tuple(strokes)
