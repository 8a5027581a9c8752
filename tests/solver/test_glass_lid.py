from math import inf
from random import Random

from game.engine import Grid
from game.engine.game import Game
from game.engine.lid import is_explained
from game.engine.moves import Fire
from game.engine.setup import Lid, Scoring, Setup
from game.engine.shapes.shape import RayEvent
from game.solver import deal
from game.solver.counting.cases import splitter_of
from game.solver.counting.sweep import sweep
from game.solver.evidence import Evidence, paths_seen
from game.solver.hints.coaching import odds
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from game.solver.search import Budget, fitting
from tests.helpers.cases import FAIR, every_molecule


def test_every_method_finds_just_the_molecules_that_give_the_paths():
    grid, chance, events = Grid(4, 5), Random(1), set()
    everything = every_molecule(grid, 3)
    for molecule in chance.sample(everything, 25):
        rays = tuple(chance.sample(Evidence.complete_for(molecule).rays, chance.randint(1, 2)))
        paths = paths_seen(Lid.GLASS, molecule, rays)
        evidence = Evidence(grid, 3, rays, paths)
        expected = {m for m in everything if all(is_explained(m, p.ray, p) for p in paths)}
        assert set(fitting(evidence, Budget(inf))) == expected
        assert odds(evidence, Scoring.STANDARD).layouts == len(expected)
        layers = sweep(evidence, 10**6, Budget(inf)).layers
        assert sum(splitter_of(evidence).weights(each).sum() for each in layers) == len(expected)
        events |= {step.event for path in paths for step in path.steps}
    assert events == set(RayEvent)


def test_only_a_glass_lid_gives_paths_and_they_name_no_atom():
    def paths(lid):
        return Evidence.seen_in(Game.start(Setup(FAIR, lid=lid), [Fire(21)])).paths

    (path,) = paths(Lid.GLASS)
    assert path.ray == FAIR.fire(21) and not any(step.atoms for step in path.steps)
    assert paths(Lid.CLOSED) == ()


def test_par_and_the_review_see_through_glass():
    molecule = deal(Grid(), 4, seed=1)
    par = play_blind(Setup(molecule, lid=Lid.GLASS))
    rays = tuple(shot.ray for shot in par.shots)
    assert len(rays) < len(play_blind(Setup(molecule)).shots)
    assert review(Setup(molecule, lid=Lid.GLASS), rays).certain_by == len(rays)
    assert review(Setup(molecule), rays).never_certain
