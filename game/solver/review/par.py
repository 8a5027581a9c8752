"""Par: the solver's own game, played blind.

The most informative ray is not always the quickest way to certainty, so once few molecules are
left, its best rays are played out to the end. Sets of molecules are Python ints here, with a bit
for each molecule.
"""

from math import log, log2

import numpy as np

from game.engine.rays import Ray
from game.engine.setup import Scoring, Setup
from game.solver.counting.analysis import analyse_census, first_position
from game.solver.counting.census import Census
from game.solver.evidence import paths_seen
from game.solver.reports import Analysis, Line, Report, Shot

_MAX_LAYOUTS = 1_500
_MAX_LAYOUTS_IF_LARGE = 200  # a large game has more ports, and stays longer in its endgame
_CANDIDATES = 8

_Split = list[tuple[int, int]]
"""For each result at a port: the molecules that give it, and what the ray then costs."""


def play_blind(setup: Setup, report: Report | None = None) -> Line:
    """The solver's game. The molecule answers its rays and is used for nothing else."""
    return play_on(setup, *first_position(setup), report)


def play_on(setup: Setup, census: Census, start: Analysis, report: Report | None = None) -> Line:
    """The solver's rays from any position, until it is certain."""
    molecule, scoring, lid = setup.molecule, setup.scoring, setup.lid
    before = start
    shots, share = [], 0.0
    while port := quickest_port(census, before, scoring):
        ray = molecule.fire(port)
        census = census.after(ray, paths=paths_seen(lid, molecule, [ray]))
        shots.append(Shot(ray, before, analyse_census(census, scoring)))
        before = shots[-1].after
        share = _share_done(share, start, before, len(census.evidence.open_ports))
        if report:
            report(share, shots[-1])
    return Line(start, tuple(shots))


def _share_done(share: float, start: Analysis, now: Analysis, open_ports: int) -> float:
    """The share of par's game that is done, by how much is learnt, as its length is unknown."""
    if now.is_certain:
        return 1.0
    learnt = 1 - log(now.layouts) / log(start.layouts) if now.known else 0
    return max(learnt, share + (1 - share) / (open_ports + 1))


def quickest_port(census: Census, analysis: Analysis, scoring: Scoring) -> int | None:
    """The port with the lowest expected cost to certainty, among the most informative."""
    most = _MAX_LAYOUTS if census.evidence.is_small else _MAX_LAYOUTS_IF_LARGE
    if not (analysis.exact and analysis.best_port and 3 < analysis.layouts <= most):
        return analysis.best_port
    if (one_count := census.only_stratum) is None:  # a playout counts all molecules alike
        return analysis.best_port
    forecasts = analysis.forecasts
    ports = sorted((p for p in forecasts if forecasts[p].bits), key=lambda p: -forecasts[p].worth)
    splits = {}
    for port, results in zip(ports, one_count.answers(ports), strict=True):
        splits[port] = [
            (
                int.from_bytes(np.packbits(results == result).tobytes()),
                scoring.cost(Ray(port, int(result) or None)),
            )
            for result in set(results.tolist())
        ]
    playout = _Playout()
    every_split = list(splits.values())
    return min(ports[:_CANDIDATES], key=lambda port: playout.cost_from(splits[port], every_split))


class _Playout:
    """Total cost, over a set of molecules, of always firing the most informative ray."""

    def __init__(self) -> None:
        self._costs: dict[int, int] = {}

    def cost_from(self, first: _Split, splits: list[_Split]) -> int:
        return sum(part.bit_count() * cost + self._cost(part, splits) for part, cost in first)

    def _cost(self, molecules: int, splits: list[_Split]) -> int:
        if molecules.bit_count() == 1:
            return 0
        if molecules not in self._costs:
            narrowed = [
                [(part, cost) for whole, cost in split if (part := whole & molecules)]
                for split in splits
            ]
            telling = [split for split in narrowed if len(split) > 1]
            best = max(telling, key=_worth, default=[])
            self._costs[molecules] = self.cost_from(best, telling)
        return self._costs[molecules]


def _worth(split: _Split) -> float:
    total = spent = 0
    spread = 0.0
    for part, cost in split:
        count = part.bit_count()
        total += count
        spent += count * cost
        spread += count * log2(count)
    return round((total * log2(total) - spread) / spent, 11)
