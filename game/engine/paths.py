"""A ray's whole path through a molecule, and what can be read from it."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine.molecule import Molecule
from game.engine.rays import Ray, Step, result, rule_of
from game.engine.shapes.shape import Course, Place, RayEvent, Shape, Square


class Threshold(Struct, frozen=True):
    """The grid's edge in front of a port, where a ray that may not enter turns back."""

    port: int


Waypoint = Place | Threshold


class Path(Struct, frozen=True, cache_hash=True):
    """A ray, and the way that it took."""

    ray: Ray
    steps: tuple[Step, ...]
    waypoints: tuple[Waypoint, ...]
    """What its line is drawn through: each step, and then into an atom, or to the edge and back."""

    @property
    def leaves_the_way_it_came(self) -> bool:
        return self.steps[-1].heading is self.steps[0].heading.back

    def without_atoms(self) -> "Path":
        """The path as seen through glass: where the ray went, but not what sent it there."""
        return Path(self.ray, tuple(step._replace(atoms=()) for step in self.steps), self.waypoints)


def path_of(molecule: Molecule, port: int) -> Path:
    steps = tuple(molecule.trace(port))
    waypoints: list[Waypoint] = [step.place for step in steps]
    if steps[-1].event is RayEvent.ABSORBED:
        waypoints.append(steps[-1].atoms[-1])
    elif steps[-1].event is RayEvent.REFLECTED_AT_EDGE:
        waypoints += [Threshold(port), port]
    return Path(result(port, steps[-1]), steps, tuple(waypoints))


def deciding_squares(grid: Shape, path: Path) -> Iterator[list[Square]]:
    """For each step before the way out, the squares on which an atom would change it."""
    rule, heading = rule_of(grid), grid.entry(path.ray.entry).heading
    for step in path.steps:
        if step.event is RayEvent.CAME_OUT:
            return
        squares = []
        for square, then in rule(Course(step.place, heading))[0]:
            if then is not step.event or then is RayEvent.ABSORBED:
                squares.append(square)
            if then is step.event:  # the ray ends here, whatever else it might see
                break
        yield squares
        heading = step.heading
