"""Where the solver has a work limit, it may say less, but nothing false."""

from random import Random

import pytest

from game.engine import Grid, Molecule, from_code
from game.engine.game import Check
from game.engine.setup import Scoring, Setup
from game.solver import analyse, deal, twins
from game.solver.counting.analysis import find_twin
from game.solver.counting.effort import Effort
from game.solver.evidence import Evidence
from game.solver.hints.coaching import odds
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from game.solver.search import Budget

EDGES = from_code("BCCA-PMMH-J3KY-TNBZ-4VMA")
MORE_EDGES = from_code("BCCA-CYEQ-YPNK-B1WG-YQ3T")
LARGEST = Grid(12, 12)
EDGES_WITH_TWIN = Molecule(
    LARGEST, {(0, 0), (0, 3), (0, 9), (1, 0), (3, 0), (5, 11), (7, 0), (11, 2), (11, 3), (11, 8)}
)
CLUSTER = Molecule(LARGEST, {(n, n) for n in range(1, 11)})
CLUSTER_WITH_TWINS = Molecule(
    LARGEST, {(3, 3), (3, 5), (3, 8), (5, 3), (5, 5), (6, 6), (6, 8), (8, 3), (8, 6), (8, 8)}
)


def limit(monkeypatch, **amounts):
    effort = Effort.for_a_position()._replace(listing=0, spare=Budget(0), **amounts)
    for name in ("for_a_position", "for_a_game"):
        monkeypatch.setattr(Effort, name, lambda: effort)


def every_ray(molecule):
    return Evidence.complete_for(molecule).rays


def won(molecule, rays):
    return review(Setup(molecule), (*rays, Check(molecule.atoms, len(molecule.atoms))))


@pytest.mark.parametrize("molecule", [EDGES, MORE_EDGES, CLUSTER])
def test_every_port_of_a_fair_molecule_leaves_exactly_that_molecule(molecule):
    view = analyse(LARGEST, 10, every_ray(molecule))
    assert (view.layouts, view.exact, view.known, view.best_port) == (1, True, True, None)
    assert view.odds == {square: square in molecule.atoms for square in LARGEST.squares}
    assert find_twin(molecule) == (None, True)


@pytest.mark.parametrize("molecule", [EDGES_WITH_TWIN, CLUSTER_WITH_TWINS])
def test_every_port_leaves_exactly_the_twins(molecule):
    group = [molecule, *twins(molecule)]
    view = analyse(LARGEST, 10, every_ray(molecule))
    assert (view.layouts, view.exact) == (len(group), True)
    assert view.odds == {s: sum(s in m.atoms for m in group) / len(group) for s in LARGEST.squares}
    assert find_twin(molecule)[0] in group[1:]


@pytest.mark.parametrize("molecule", [MORE_EDGES, CLUSTER_WITH_TWINS])
def test_a_certain_win_is_no_guess_and_its_ray_is_named(molecule):
    rays = every_ray(molecule)
    line = won(molecule, rays)
    assert (line.was_guess, line.one_chance_in, line.never_certain) == (False, None, False)
    assert analyse(LARGEST, 10, rays[: line.certain_after]).is_certain
    assert analyse(LARGEST, 10, rays[: line.certain_after - 1]).in_doubt


@pytest.mark.parametrize("molecule", [MORE_EDGES, CLUSTER_WITH_TWINS])
def test_par_stops_at_the_ray_that_makes_it_certain(molecule):
    line = play_blind(Setup(molecule))
    assert line.certain_after == len(line.shots) < 0.75 * len(every_ray(molecule))
    assert line.analyses[-1].layouts == 1 + len(list(twins(molecule)))


def test_an_early_win_is_a_guess_with_an_estimated_chance():
    rays = [CLUSTER_WITH_TWINS.fire(port) for port in (4, 16, 30, 43)]
    line = won(CLUSTER_WITH_TWINS, rays)
    assert (line.was_guess, line.chance_is_exact, line.never_certain) == (True, False, True)
    winners = 1 + len(list(twins(CLUSTER_WITH_TWINS)))
    assert line.one_chance_in == pytest.approx(analyse(LARGEST, 10, rays).layouts / winners, 0.3)


def test_an_estimate_is_close_and_never_certain(monkeypatch):
    molecule = deal(Grid(10, 10), 6, seed=4)
    rays = [molecule.fire(port) for port in (3, 15, 27, 8, 35, 21)]
    exact = analyse(molecule.grid, 6, rays)
    limit(monkeypatch, cases=100, width=300)
    estimate = analyse(molecule.grid, 6, rays)
    assert exact.exact and estimate.known and not estimate.exact and not estimate.is_certain
    assert estimate.layouts == pytest.approx(exact.layouts, rel=0.1)
    assert estimate.odds == pytest.approx(exact.odds, abs=0.06)
    assert all(0 < odds < 1 for odds in estimate.odds.values())


@pytest.mark.parametrize(("width", "found"), [(2, False), (1000, True)])
def test_a_sample_with_few_survivors_or_none_is_no_estimate(monkeypatch, width, found):
    limit(monkeypatch, cases=20, width=width)
    evidence = Evidence(LARGEST, 10, tuple(every_ray(EDGES)[:-3]))
    view = odds(evidence, Scoring.STANDARD)
    assert (view.known, view.exact, view.is_certain) == (False, False, False)
    assert (view.odds, view.forecasts, view.layouts > 0) == ({}, {}, found)
    assert view.best_port in evidence.open_ports


def test_an_unfinished_search_for_a_twin_says_so(monkeypatch):
    limit(monkeypatch, cases=20, width=1000)
    assert find_twin(EDGES) == (None, False)


def test_a_review_claims_nothing_about_positions_that_it_does_not_know(monkeypatch):
    limit(monkeypatch, cases=20, width=2, samples=50)
    rays = every_ray(EDGES)
    Random(1).shuffle(rays)
    line = won(EDGES, rays)
    assert not any(view.known for view in line.analyses[-5:])
    assert (line.was_guess, line.one_chance_in, line.never_certain) == (False, None, False)
    assert (line.certain_after, line.certain_by) == (None, len(rays))
    assert {(shot.rating, shot.could_tell_nothing) for shot in line.shots[-4:]} == {(None, False)}


def test_a_rival_proves_a_guess_even_where_its_chance_is_not_known(monkeypatch):
    limit(monkeypatch, cases=20, width=10)
    line = won(EDGES, every_ray(EDGES)[:2])
    assert (line.was_guess, line.one_chance_in, line.analyses[-1].known) == (True, None, False)
