"""The review of a player's game: what each ray told, and how sure the winning check was."""

from math import log2
from typing import NamedTuple

from game.engine.game import Check, Result, Tracing, given_by
from game.engine.molecule import Molecule
from game.engine.rays import Ray
from game.engine.setup import Lid, Setup
from game.engine.shapes.sizes import is_large
from game.solver.counting.analysis import analyse_census, first_position
from game.solver.counting.census import Census
from game.solver.evidence import Evidence, paths_seen
from game.solver.reports import Analysis, Line, Report, Shot
from game.solver.review.lookalikes import lookalikes
from game.solver.search import Budget
from game.solver.witnesses import Witnesses

_WIN_WORK = 300_000  # drafts for counting twins, however many the rays have used up
_ROUNDING = 1e-9


class _Reviewed(NamedTuple):
    """A review as far as one of its rays."""

    results: tuple[Result, ...]
    census: Census
    line: Line


_left_off: dict[tuple[Setup, tuple[Tracing, ...]], _Reviewed] = {}
"""The latest large game, which is reviewed as it is played, so that each ray is rated only once."""


def review(
    setup: Setup,
    results: tuple[Result, ...],
    report: Report | None = None,
    tracings: tuple[Tracing, ...] = (),
) -> Line:
    """What the player knew before and after each ray, and how sure their winning check was."""
    molecule, scoring, given = setup.molecule, setup.scoring, len(given_by(setup))
    done = _left_off.pop((setup, tracings), None)
    if not (done and done.results == results[: len(done.results)]):
        census, start = first_position(setup)
        done = _Reviewed(results[:given], census, Line(start, ()))
    census, start, shots = done.census, done.line.start, list(done.line.shots)
    before = done.line.analyses[-1]
    ray_count = sum(isinstance(result, Ray) for result in results[given:])
    if report:
        for number, shot in enumerate(shots, 1):
            report(number / ray_count, shot)
    told: list[Result] = []  # taken together, since only the position after the last is shown
    for count, result in enumerate(results[len(done.results) :], start=len(done.results)):
        traced = [ray for ray, then in tracings if then == count]
        if isinstance(result, Check) and not result.has_won:
            told += *traced, result
            continue
        if told := told + traced:
            paths = paths_seen(Lid.GLASS, molecule, (r for r in told if isinstance(r, Ray)))
            census, told = census.after(*told, paths=paths), []
            before = analyse_census(census, scoring)
        if isinstance(result, Check):
            return _with_the_win(Line(start, tuple(shots)), molecule, census, before)
        census = census.after(result, paths=paths_seen(setup.lid, molecule, [result]))
        shots.append(Shot(result, before, analyse_census(census, scoring)))
        before = shots[-1].after
        if report:
            report(len(shots) / ray_count, shots[-1])
        done = _Reviewed(results[: count + 1], census, Line(start, tuple(shots)))
    _left_off.clear()
    if is_large(setup.grid):
        _left_off[setup, tracings] = done
    return done.line


def _with_the_win(line: Line, molecule: Molecule, census: Census, view: Analysis) -> Line:
    """Say if the winning check could have failed, and with what chance."""
    if not view.in_doubt:
        return line
    census = census.with_spare(Budget(_WIN_WORK))
    winners = _with_twins(census, molecule)
    losers = [_with_twins(census, marbles) for marbles in _failed_checks_that_fit(census.evidence)]
    losers = [group for group in losers if group.size or not group.exact]

    chance = None
    if all(group.known for group in (census, winners, *losers)):
        chance = (census.weight - sum(group.weight for group in losers)) / winners.weight
    is_exact = all(group.exact for group in (census, winners, *losers))
    if chance and is_exact:
        was_guess = chance > 1
    else:
        # Each group gives one result at a port, so more results than groups prove a second answer.
        most_bits = max((forecast.bits for forecast in view.forecasts.values()), default=0)
        was_guess = not losers or most_bits > log2(len(losers) + 1) + _ROUNDING
    if was_guess:
        line = line._replace(lookalike=next(lookalikes(Witnesses(census.evidence), molecule), None))
    if was_guess and chance and chance > 1:
        return line._replace(was_guess=True, one_chance_in=chance, chance_is_exact=is_exact)
    return line._replace(was_guess=was_guess)


def _failed_checks_that_fit(evidence: Evidence) -> list[Molecule]:
    """The marbles of failed checks that fit every ray.

    Their twins may fit too, yet are ruled out: with one of those hidden, the check would have won.
    """
    failures: list[Molecule] = []
    for result in evidence.results:
        if isinstance(result, Check) and result.has_failed:
            marbles = Molecule(evidence.grid, result.marbles)
            fits = all(map(marbles.explains, evidence.rays))
            if fits and not any(map(marbles.answers_like, failures)):
                failures.append(marbles)
    return failures


def _with_twins(census: Census, molecule: Molecule) -> Census:
    """The part of a census that no ray tells from this molecule."""
    open_ports = census.evidence.open_ports
    rays = Evidence.complete_for(molecule).rays
    return census.after(*(ray for ray in rays if ray.entry in open_ports))
