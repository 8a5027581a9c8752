"""Each board in the pattern book shows the pattern that it is filed under."""

import pytest

from game.engine.paths import path_of
from game.modes.tutorial.pattern_book import examples
from game.solver.cards.card import Pattern, Role
from game.solver.cards.patterns import pattern_of
from game.solver.deduction.clues import Clues
from game.solver.evidence import Evidence
from game.text.patterns import pattern_meaning, pattern_name

ROUTES = list(Pattern)[: list(Pattern).index(Pattern.TRAP)]


@pytest.mark.parametrize("pattern", ROUTES, ids=pattern_name)
def test_the_coach_would_give_its_first_ray_that_name(pattern):
    molecule, rays = examples()[pattern].molecule, examples()[pattern].rays
    clues = Clues(Evidence(molecule.grid, len(molecule.atoms), rays))
    assert pattern_of(clues, path_of(molecule, rays[0].entry), rays) is pattern


@pytest.mark.parametrize("pattern", Pattern, ids=pattern_name)
def test_a_ray_is_drawn_as_wrong_just_when_it_goes_against_its_peg(pattern):
    example = examples()[pattern]
    for track in example.picture.tracks:
        assert (track.result in example.rays) == (track.role is not Role.WRONG)
    assert pattern_meaning(pattern).count(".") == 1


def test_no_two_patterns_share_a_name():
    assert len(set(map(pattern_name, Pattern))) == len(Pattern)
