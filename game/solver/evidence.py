"""All that the solver is told: what the player has seen, and never the molecule."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.arguments import each_of
from game.engine.atom_counts import AtomCount, fewest, most, written
from game.engine.game import Check, Game, Result
from game.engine.lid import seen_path
from game.engine.molecule import Molecule
from game.engine.paths import Path
from game.engine.rays import Ray
from game.engine.setup import Lid
from game.engine.shapes.shape import Shape, Square, valid_grid
from game.solver.ray_table import mask_of, ray_table_of
from game.solver.seen_paths import Quota, quotas_of


def paths_seen(lid: Lid, molecule: Molecule, rays: Iterable[Ray]) -> tuple[Path, ...]:
    """The paths that add to the evidence: only under glass, as an open box needs no deducing."""
    if lid is not Lid.GLASS:
        return ()
    return tuple(filter(None, (seen_path(lid, molecule, ray.entry) for ray in rays)))


class Evidence(NamedTuple):
    """What the player knows: the grid, the atom count, the results and any paths seen."""

    grid: Shape
    atom_count: AtomCount
    results: tuple[Result, ...] = ()
    paths: tuple[Path, ...] = ()
    """The paths seen through a glass lid. Each counts only together with its ray's result."""
    jammed: frozenset[int] = frozenset()
    """The ports that cannot be fired."""

    @staticmethod
    def seen_in(game: Game) -> "Evidence":
        setup = game.setup
        paths = paths_seen(setup.lid, setup.molecule, game.rays)
        paths += paths_seen(Lid.GLASS, setup.molecule, (ray for ray, _ in game.tracings))
        return Evidence(setup.grid, setup.atom_count, game.results, paths, setup.jammed)

    @staticmethod
    def complete_for(molecule: Molecule, atom_count: AtomCount | None = None) -> "Evidence":
        """The evidence of a molecule's result at every port. Unless told, its count is known."""
        rays = map(molecule.fire, molecule.grid.ports)
        once_each = tuple(ray for ray in rays if ray.entry == min(ray.ports))
        return Evidence(molecule.grid, atom_count or len(molecule.atoms), once_each)

    @property
    def is_small(self) -> bool:
        """Whether the game is small enough to need no work budget, so its figures are exact."""
        return self.grid.area <= 64 and most(self.atom_count) <= 5

    @property
    def counts(self) -> range:
        """The counts that are possible. A check that fell short rules out the lower ones."""
        short = (each for each in self.results if isinstance(each, Check) and each.is_short)
        least = max((len(check.marbles) + 1 for check in short), default=fewest(self.atom_count))
        return range(least, most(self.atom_count) + 1)

    @property
    def rays(self) -> list[Ray]:
        return [result for result in self.results if isinstance(result, Ray)]

    @property
    def open_ports(self) -> list[int]:
        pegged = {port for ray in self.rays for port in ray.ports}
        return [port for port in self.grid.ports if port not in pegged and port not in self.jammed]

    @property
    def has_a_port_with_two_results(self) -> bool:
        ends = {ray.seen_from(port) for ray in self.rays for port in ray.ports}
        return len(ends) > len({ray.entry for ray in ends})

    def plus(self, *results: Result) -> "Evidence":
        return self._replace(results=(*self.results, *results))

    def contradiction(self) -> ValueError:
        """The error for a caller whose rays fit no molecule."""
        return ValueError(
            f"the rays contradict each other: no molecule on {self.grid} "
            f"with an atom count of {written(self.atom_count)} gives them all"
        )

    def quotas(self, results: Iterable[Result]) -> list[Quota]:
        """What these results say besides their pegs."""
        quotas: list[Quota] = []
        for result in results:
            if isinstance(result, Check):
                quotas.append(Quota(result, result.marbles, result.right, result.right))
            for path in self.paths:
                if path.ray == result:
                    quotas += quotas_of(self.grid, path)
        return quotas

    def mask(self, squares: Iterable[Square]) -> int:
        return mask_of(self.grid, squares)

    def cleared(self) -> int:
        """The squares that are empty at first sight, which no method need try."""
        bare = (quota for quota in self.quotas(self.results) if not quota.most)
        return self.doorsteps() | self.mask(square for quota in bare for square in quota.squares)

    def doorsteps(self) -> int:
        """The squares before each end of a deflection. They are empty, or it could not pass."""
        ray_table, squares = ray_table_of(self.grid), 0
        for port in (port for ray in self.rays if ray.is_deflected for port in ray.ports):
            squares |= sum(ray_table.doorstep(port))
        return squares


def valid_evidence(grid: Shape, atom_count: AtomCount, rays: Iterable[Ray]) -> Evidence:
    """The evidence in a caller's arguments. Raises a ValueError that names a bad one."""
    atom_count = valid_grid(grid).valid_atom_count(atom_count)
    results = tuple(dict.fromkeys(_valid_ray(grid, ray) for ray in each_of(rays, "rays", "Ray")))
    return Evidence(grid, atom_count, results)


def _valid_ray(grid: Shape, ray: object) -> Ray:
    if not isinstance(ray, Ray):
        raise ValueError(f"expected a Ray, not {ray!r}")
    return Ray(grid.valid_port(ray.entry), None if ray.exit is None else grid.valid_port(ray.exit))
