import pytest

from game.engine import Grid, Molecule
from game.engine.game import Check
from game.engine.moves import Fire
from game.engine.setup import Scoring, Setup
from game.solver import analyse, deal
from game.solver.evidence import Evidence
from game.solver.review import rays as reviewing
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from tests.helpers.cases import TWIN_A, TWIN_B, every_molecule, solved

ONE = Molecule(Grid(4, 4), {(1, 2)})


def reviewed(molecule, *ports):
    return review(Setup(molecule), solved(molecule, map(Fire, ports)).results)


@pytest.mark.parametrize("scoring", Scoring)
@pytest.mark.parametrize(("grid", "atom_count"), [(Grid(), 5), (Grid(4, 12), 4), (Grid(10, 10), 6)])
def test_par_ends_as_soon_as_the_answer_is_certain(grid, atom_count, scoring):
    molecule = deal(grid, atom_count, seed=7)
    line = play_blind(Setup(molecule, scoring))
    rays = [shot.ray for shot in line.shots]
    assert line.certain_after == len(rays)
    view = analyse(grid, atom_count, rays)
    assert {square for square, odds in view.odds.items() if odds} == molecule.atoms


def test_the_solver_plays_blind():
    choices = {}
    for molecule in every_molecule(Grid(4, 4), 2):
        rays = tuple(shot.ray for shot in play_blind(Setup(molecule)).shots)
        for n, ray in enumerate(rays):
            assert choices.setdefault(rays[:n], ray.entry) == ray.entry


def test_board_game_rays_are_worth_their_bits_for_each_point():
    start = play_blind(Setup(ONE, Scoring.BOARD_GAME)).start
    # From port 2, one atom on 4×4 absorbs 4 times in 16, reflects 2 and deflects 10.
    assert start.forecasts[2].worth == pytest.approx(start.forecasts[2].bits / (26 / 16))


def test_a_ray_is_rated_by_what_it_could_tell_and_not_by_luck():
    lucky, unlucky = reviewed(ONE, 1).shots[0], reviewed(Molecule(ONE.grid, {(3, 3)}), 1).shots[0]
    assert lucky.after.layouts < unlucky.after.layouts
    assert 0 < lucky.rating == unlucky.rating < 1
    assert reviewed(ONE, lucky.before.best_port).shots[0].rating == 1


def test_the_review_names_certainty_and_wasted_rays():
    line = reviewed(ONE, 2, 1, 4)
    assert [view.layouts for view in line.analyses] == [16, 4, 1, 1]
    assert [shot.could_tell_nothing for shot in line.shots] == [False, False, True]
    assert (line.certain_after, line.certain_by, line.never_certain) == (2, 2, False)
    assert (line.was_guess, line.one_chance_in) == (False, None)


def test_a_win_that_was_a_guess_gets_its_odds():
    line = reviewed(ONE, 2)
    assert (line.was_guess, line.one_chance_in, line.chance_is_exact) == (True, 4, True)
    assert (line.certain_by, line.never_certain) == (None, True)
    assert reviewed(TWIN_A).one_chance_in == 41_664 / 2


def check(marbles, molecule):
    return Check(frozenset(marbles), len(molecule.atoms & set(marbles)))


def test_a_ray_gets_no_credit_for_the_certainty_that_a_check_gave():
    misses = [check([square], ONE) for square in ((1, 0), (1, 1), (1, 3))]
    line = review(Setup(ONE), (ONE.fire(2), *misses, ONE.fire(1)))
    assert (line.certain_by, line.certain_after) == (2, None)
    assert line.shots[1].could_tell_nothing


def test_the_twin_of_a_failed_check_is_no_rival():
    hidden = Molecule(Grid(), {(1, 0), (5, 7), (3, 3)})
    rays = [ray for ray in map(hidden.fire, range(1, 33)) if TWIN_A.explains(ray)]
    rays = list({frozenset(ray.ports): ray for ray in rays}.values())
    failure = check(TWIN_A.atoms, hidden)
    fit = [
        other
        for other in every_molecule(Grid(), 3)
        if check(TWIN_A.atoms, other) == failure and all(map(other.explains, rays))
    ]
    assert TWIN_B in fit
    line = review(Setup(hidden), (*rays, failure, check(hidden.atoms, hidden)))
    assert (line.one_chance_in or 1, line.was_guess) == (len(fit) - 1, len(fit) > 2)


def test_each_ray_is_reported_as_it_comes_and_progress_rises_to_one():
    molecule, of_par, of_review = deal(Grid(), 5, seed=3), [], []
    par = play_blind(Setup(molecule), lambda *told: of_par.append(told))
    results = (*(shot.ray for shot in par.shots), check(molecule.atoms, molecule))
    line = review(Setup(molecule), results, lambda *told: of_review.append(told))
    for told, whole in ((of_par, par), (of_review, line)):
        shares, shots = zip(*told, strict=True)
        assert list(shares) == sorted(set(shares))
        assert (shots, shares[0] > 0, shares[-1]) == (whole.shots, True, 1)


def test_a_large_game_s_review_goes_on_from_its_last_ray_and_comes_out_the_same(monkeypatch):
    molecule = deal(Grid(13, 6), 6, seed=1)
    setup, wrong = Setup(molecule), check(Grid(13, 6).squares[:6], molecule)
    rays = Evidence.complete_for(molecule).rays[:5]
    results = (*rays[:2], wrong, *rays[2:], check(molecule.atoms, molecule))
    at_once = review(setup, results)
    review(setup, rays[3:])  # another game of the same box, which must not be gone on from
    for count in range(len(results) - 1):
        review(setup, results[:count])
    rated, analyse, told = [], reviewing.analyse_census, []
    monkeypatch.setattr(reviewing, "analyse_census", lambda *on: rated.append(on) or analyse(*on))
    assert review(setup, results, lambda _, shot: told.append(shot)) == at_once
    assert (len(rated), tuple(told)) == (1, at_once.shots)
