from itertools import combinations, islice
from math import inf

import pytest

from game.engine import Grid, Molecule, Ray
from game.engine.codes.puzzles import Riddle, to_puzzle_code
from game.engine.codes.symbols import CodeError, CodeFault
from game.solver import explain, puzzle, puzzles
from game.solver.evidence import Evidence
from game.solver.puzzles import answer_to, grades_for
from game.solver.reading.read_pegs import read_pegs
from game.solver.search import Budget, fitting
from tests.helpers.cases import every_molecule

GRADES = {"follow": 1, "routes": 2, "counting": 3, "what if": 4}


def grade_needed(grid, atom_count, rays):
    """By the public explainer, which always takes the simplest technique."""
    steps = list(explain(grid, atom_count, rays))
    if sum(len(step.atoms) for step in steps) < atom_count:
        return inf
    return max(GRADES[step.technique] for step in steps)


@pytest.mark.parametrize(
    ("grid", "atom_count"),
    [(Grid(4, 4), 2), (Grid(4, 4), 4), (Grid(4, 9), 1), (Grid(6, 5), 3), (Grid(8, 8), 4)],
    ids=str,
)
@pytest.mark.parametrize("grade", GRADES.values())
def test_a_puzzle_has_one_answer_its_grade_and_no_clue_to_spare(grid, atom_count, grade):
    made = puzzle(grid, atom_count, grade, seed=7)
    answers = fitting(Evidence(grid, atom_count, made.rays), Budget(inf))
    assert list(islice(answers, 2)) == [made.molecule] == [answer_to(made.riddle)]
    assert grade_needed(grid, atom_count, made.rays) == grade
    for fewer in combinations(made.rays, len(made.rays) - 1):
        assert grade_needed(grid, atom_count, fewer) > grade


def test_seeds_keep_their_puzzles():
    made = [puzzle(Grid(), 4, grade, seed=1) for grade in GRADES.values()]
    made += [puzzle(Grid(5, 9), 3, 3, seed=2**64 - 1), puzzle(Grid(10, 10), 10, 1, seed=0)]
    assert [to_puzzle_code(each.riddle) for each in made] == [
        "P884-3KHC-TGWA-QRTD-HMZN",
        "P884-5004-1837-8PHM-YRW0-DW2S-Y02Q",
        "P884-3000-2HAN-353W-BEW0",
        "P884-3000-2AVD-SVA0-0AP9",
        "P593-35WH-ZV7F-42JR-RRSN",
        "PAAA-8000-2QSE-XA3B-6DHS-JGW6-7M7F-WRW1-JTJ5-HJ3R",
    ]


def test_without_a_seed_each_puzzle_is_new():
    assert puzzle(Grid()) != puzzle(Grid())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((Grid(8, 8), 1, 4), "cannot give a puzzle of grade 4"),
        ((Grid(), 4, 5), "the grade"),
        ((Grid(), 9), "the atom count"),
        ((Grid(), 4, 2, -1), "the seed"),
        (((8, 8),), "a Grid"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        puzzle(*arguments)


def test_the_smallest_size_has_no_other_grades_than_those_offered():
    grid, found = Grid(4, 4), set()
    for square in (0, 0), (0, 1), (1, 1):  # all others are mirror images
        rays = Evidence.complete_for(Molecule(grid, [square])).rays
        for count in range(1, 5):
            found |= {grade_needed(grid, 1, some) for some in combinations(rays, count)}
    assert found - {inf} == set(grades_for(grid, 1))


def test_answers_agree_with_trying_every_molecule():
    grid, outcomes = Grid(4, 4), set()
    everyone = list(every_molecule(grid, 2))
    results = [{each.fire(port) for port in (1, 6, 11)} for each in everyone]
    for first, second in zip(everyone, everyone[::-1], strict=True):
        rays = {first.fire(1), first.fire(6), second.fire(11)}
        pegs = [port for ray in rays for port in ray.ports]
        if len(set(pegs)) < len(pegs):
            continue
        fit = [each for each, given in zip(everyone, results, strict=True) if given == rays]
        try:
            outcome = [answer_to(Riddle(grid, 2, rays))]
        except CodeError as error:
            outcome = error.fault
        assert outcome == {0: CodeFault.NO_ANSWER, 1: fit}.get(len(fit), CodeFault.SEVERAL_ANSWERS)
        outcomes.add(min(len(fit), 2))
    assert outcomes == {0, 1, 2}


def test_clues_that_outlast_the_work_are_too_hard(monkeypatch):
    monkeypatch.setattr(puzzles, "_ANSWER_WORK", 3)
    with pytest.raises(CodeError) as raised:
        answer_to(Riddle(Grid(12, 12), 10, [Ray(3, 20), Ray(7, 41)]))
    assert raised.value.fault is CodeFault.TOO_HARD


@pytest.mark.parametrize(("atom_count", "traps"), [(3, 1), (5, 2)])
def test_a_puzzle_with_traps_has_them_and_still_needs_no_guess(atom_count, traps):
    made = puzzle(Grid(), atom_count, grade=2, seed=1, traps=traps)
    assert sum(each.is_trap for each in read_pegs(Grid(), atom_count, made.rays)) >= traps
    assert grade_needed(Grid(), atom_count, made.rays) == 2
    assert answer_to(made.riddle) == made.molecule


@pytest.mark.parametrize("traps", [-1, 4, 1.0, True, "2"])
def test_a_bad_number_of_traps_is_refused(traps):
    with pytest.raises(ValueError, match="the number of traps"):
        puzzle(Grid(), 4, traps=traps)
