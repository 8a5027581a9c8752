from functools import cache
from itertools import islice
from math import inf

import pytest

from assets.make.campaign import name_of
from assets.make.campaign_plan import PLANS
from assets.make.campaign_study import Kind, Study, kind_of
from game.engine import Grid, Molecule
from game.modes.puzzles.chapters import Level, chapters
from game.solver.evidence import Evidence
from game.solver.growing import finishes
from game.solver.reports import Puzzle
from game.solver.search import Budget, fitting

LEVELS = [level for chapter in chapters() for level in chapter.puzzles]
each_chapter = pytest.mark.parametrize(
    ("chapter", "plan"), list(zip(chapters(), PLANS, strict=True)), ids=[plan.id for plan in PLANS]
)


@cache
def studied(level):
    return Study(Puzzle(level.molecule, level.rays))


def test_the_shape_of_the_campaign():
    assert [len(chapter.puzzles) for chapter in chapters()] == [10] * 9
    ends = [(level.molecule.grid, len(level.molecule.atoms)) for level in (LEVELS[0], LEVELS[59])]
    assert ends == [(Grid(5, 5), 1), (Grid(10, 10), 6)]
    assert len({level.id for level in LEVELS}) == len({level.title for level in LEVELS}) == 90
    assert all(len(level.title) <= 18 and level.title != "Untitled" for level in LEVELS)
    assert all(len(chapter.idea) <= 170 for chapter in chapters())


@each_chapter
def test_each_has_exactly_one_answer(chapter, plan):
    for level in (chapter.lesson, *chapter.puzzles):
        evidence = Evidence(level.molecule.grid, len(level.molecule.atoms), level.rays)
        assert list(islice(fitting(evidence, Budget(inf)), 2)) == [level.molecule], level.id


@each_chapter
def test_each_uses_its_chapter_s_idea_and_none_that_comes_later(chapter, plan):
    levels, slots = (chapter.lesson, *chapter.puzzles), (plan.lesson, *plan.slots)
    for level, slot in zip(levels, slots, strict=True):
        study = studied(level)
        assert study.is_explained, level.id
        assert any(plan.shows(study, card) for card in study.cards), level.id
        assert len(study.traps) >= slot.traps, level.id
        assert not (slot.traps and study.falls_at_first_sight), level.id
        assert {kind_of(level.molecule, ray) for ray in level.rays} <= plan.kinds, level.id
        assert slot.is_met_by(level.molecule, level.rays), level.id
        assert finishes(level.molecule, level.rays, slot.grade), level.id
        assert slot.grade < 3 or not finishes(level.molecule, level.rays, slot.grade - 1), level.id
    assert plan.lesson.traps or 2 <= len(studied(chapter.lesson).cards) <= 6


@pytest.mark.parametrize(
    ("atoms", "port", "kind"),
    [
        ([(2, 3)], 21, Kind.CORNER),
        ([(2, 3), (3, 0)], 21, Kind.SHIELDED),
        ([(2, 3), (7, 3)], 21, Kind.U_TURN),
        ([(2, 3), (7, 5)], 1, Kind.STRAIGHT),
        ([(2, 3), (6, 5)], 21, Kind.ZIGZAG),
        ([(2, 3), (6, 4)], 21, Kind.BENT_HIT),
        ([(2, 3), (6, 3), (6, 5)], 21, Kind.TURNED_BACK),
        ([(4, 2), (0, 0), (0, 6), (4, 4)], 4, Kind.FALSE_STRAIGHT),
    ],
)
def test_the_kinds_of_ray(atoms, port, kind):
    molecule = Molecule(Grid(), atoms)
    assert kind_of(molecule, molecule.fire(port)) is kind


def test_a_puzzle_that_is_picked_again_keeps_its_id_and_title():
    first, second = LEVELS[:2]
    known = [Level("old", "Old friend", first.molecule, tuple(ray.entry for ray in first.rays))]
    assert name_of(PLANS[0], studied(first), known) == ("old", "Old friend")
    assert name_of(PLANS[0], studied(second), known)[1] == "Untitled"
