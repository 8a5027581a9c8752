"""All that the solver is told: what the player has seen, and never the molecule."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.grid import Grid, Square
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.state import Game, Result


class Evidence(NamedTuple):
    grid: Grid
    atom_count: int
    results: tuple[Result, ...] = ()

    @staticmethod
    def seen_in(game: Game) -> "Evidence":
        return Evidence(game.setup.grid, game.setup.atom_count, game.results)

    @staticmethod
    def complete_for(molecule: Molecule) -> "Evidence":
        """The result at every port."""
        rays = map(molecule.fire, molecule.grid.ports)
        once_each = tuple(ray for ray in rays if ray.entry == min(ray.ports))
        return Evidence(molecule.grid, len(molecule.atoms), once_each)

    @property
    def is_small(self) -> bool:
        """Up to here the solver has no work budget, so its figures are always exact."""
        return self.grid.area <= 64 and self.atom_count <= 5

    @property
    def rays(self) -> list[Ray]:
        return [result for result in self.results if isinstance(result, Ray)]

    @property
    def open_ports(self) -> list[int]:
        pegged = {port for ray in self.rays for port in ray.ports}
        return [port for port in self.grid.ports if port not in pegged]

    @property
    def has_a_port_with_two_results(self) -> bool:
        ends = {ray.seen_from(port) for ray in self.rays for port in ray.ports}
        return len(ends) > len({ray.entry for ray in ends})

    def plus(self, *results: Result) -> "Evidence":
        return self._replace(results=(*self.results, *results))

    def mask(self, squares: Iterable[Square]) -> int:
        return sum(1 << self.grid.index(square) for square in set(squares))

    def doorsteps(self) -> int:
        """The squares before each end of a deflection. They are empty, or it could not pass."""
        squares = []
        for port in (port for ray in self.rays if ray.is_deflected for port in ray.ports):
            position, heading = self.grid.entrance(port)
            ahead = heading.step(position)
            squares += [ahead, heading.left.step(ahead), heading.right.step(ahead)]
        return self.mask(square for square in squares if square in self.grid)
