"""From a census to the figures that a player can use."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from game.engine.atom_counts import AtomCount, most
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Scoring, Setup
from game.engine.shapes.shape import Shape
from game.solver.counting.census import Census
from game.solver.counting.effort import Effort
from game.solver.evidence import Evidence, valid_evidence
from game.solver.reports import Analysis, Forecast

DOUBT = 1e-6
"""How far estimated odds stay from 0 and 1."""
_WHOLE_FLOATS = 2**53  # counts are floats, which hold every whole number up to here


def analyse(grid: Shape, atom_count: AtomCount, rays: Iterable[Ray] = ()) -> Analysis:
    """What the results of `rays` say about a molecule of `atom_count` atoms."""
    return analyse_census(Census.of(valid_evidence(grid, atom_count, rays)), Scoring.STANDARD)


def find_twin(
    molecule: Molecule, atom_count: AtomCount | None = None
) -> tuple[Molecule | None, bool]:
    """A twin or None, and whether that is the last word. Unlike `twins`, its work is bounded."""
    census = Census.of(Evidence.complete_for(molecule, atom_count))
    twin = next((other for other in census.examples() if other != molecule), None)
    return twin, twin is not None or (census.exact and census.layouts == 1)


@lru_cache(maxsize=8)
def _opening(grid: Shape, atom_count: AtomCount, scoring: Scoring) -> Analysis:
    """The analysis before any ray."""
    return analyse_census(Census.of(Evidence(grid, atom_count)), scoring)


def first_position(setup: Setup) -> tuple[Census, Analysis]:
    """Where par and the review begin: with nothing but what the box gives."""
    evidence = Evidence.seen_in(Game.start(setup))
    census = Census.of(evidence, Effort.for_a_game())
    if evidence.results or evidence.jammed:
        return census, analyse_census(census, setup.scoring)
    return census, _opening(setup.grid, setup.atom_count, setup.scoring)


def analyse_census(census: Census, scoring: Scoring) -> Analysis:
    squares, ports = census.evidence.grid.squares, census.evidence.open_ports
    layouts = census.layouts
    if not layouts:
        if census.exact:
            return Analysis(0, dict.fromkeys(squares, 0.0), None, True, {})
        return Analysis(0, {}, min(ports, default=None), False, {}, known=False)

    forecasts, exact = _forecasts(census, ports, scoring) if ports else ({}, census.exact)
    # An estimate cannot prove that a port would tell nothing, so then every port stays on offer.
    telling = [port for port in ports if forecasts[port].bits or not exact]
    best_port = max(telling, key=lambda port: forecasts[port].worth, default=None)
    # Even a poor sample's molecules fit, so two results at one port prove that doubt remains.
    in_doubt = any(forecast.bits for forecast in forecasts.values())
    if not census.known:
        return Analysis(census.size, {}, best_port, False, {}, known=False, in_doubt=in_doubt)

    odds = census.odds()
    exact = exact and layouts * most(census.evidence.atom_count) <= _WHOLE_FLOATS
    if not exact:
        odds = odds.clip(DOUBT, 1 - DOUBT)
    odds_by_square = dict(zip(squares, odds.tolist(), strict=True))
    return Analysis(round(layouts), odds_by_square, best_port, exact, forecasts, in_doubt=in_doubt)


def _forecasts(
    census: Census, ports: list[int], scoring: Scoring
) -> tuple[dict[int, Forecast], bool]:
    counts, exact = census.outcomes(ports)
    chances = counts / counts.sum(axis=1, keepdims=True)
    surprise = -np.log2(chances, where=chances > 0, out=np.zeros_like(chances))
    forecasts = {}
    for port, chance, bits in zip(
        ports, chances.tolist(), (chances * surprise).sum(1), strict=True
    ):
        cost = sum(
            share * scoring.cost(Ray(port, result or None))
            for result, share in enumerate(chance)
            if share
        )
        # Rounded so that ports that tie by symmetry tie on every machine.
        worth = round(float(bits) / cost, 11)
        forecasts[port] = Forecast(abs(float(bits)), abs(worth))
    return forecasts, exact
