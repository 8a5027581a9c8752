"""Par, which is the solver's own game played blind, and the review of a player's game."""

from math import inf

from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Scoring
from game.engine.state import Result
from game.solver.analysis import analyse_census, opening
from game.solver.census import Census
from game.solver.endgame import quickest_port
from game.solver.evidence import Evidence
from game.solver.reports import Line, Shot
from game.solver.search import Budget, fitting


def play_blind(molecule: Molecule, scoring: Scoring) -> Line:
    """The solver's game. The molecule answers its rays and is used for nothing else."""
    census = Census.of(Evidence(molecule.grid, len(molecule.atoms)))
    start = before = opening(molecule.grid, len(molecule.atoms), scoring)
    shots = []
    while port := quickest_port(census, before, scoring):
        ray = molecule.fire(port)
        census = census.after(ray)
        shots.append(Shot(ray, before, analyse_census(census, scoring)))
        before = shots[-1].after
    return Line(start, tuple(shots))


def review(molecule: Molecule, scoring: Scoring, results: tuple[Result, ...]) -> Line:
    """What the player knew before and after each ray, and how sure their winning check was."""
    census = Census.of(Evidence(molecule.grid, len(molecule.atoms)))
    start = before = opening(molecule.grid, len(molecule.atoms), scoring)
    shots: list[Shot] = []
    for result in results:
        if not isinstance(result, Ray) and not result.wrong:
            chance = before.layouts / _winners(molecule, census.evidence)
            return Line(start, tuple(shots), None if before.is_certain else chance)
        census = census.after(result)
        after = analyse_census(census, scoring)
        if isinstance(result, Ray):
            shots.append(Shot(result, before, after))
        before = after
    return Line(start, tuple(shots))


def _winners(molecule: Molecule, evidence: Evidence) -> int:
    """The molecule and those of its twins that fit the checks: any would have won."""
    complete = Evidence.complete_for(molecule).plus(*evidence.results)
    return sum(1 for _ in fitting(complete, Budget(inf)))
