from functools import cache
from math import inf
from random import Random

import pytest

from game.engine import Grid, Molecule, Ray
from game.engine.game import Check, Game
from game.engine.moves import Fire, GiveUp, Note, ToggleMarble, ToggleNote
from game.engine.setup import Scoring, Setup
from game.engine.worksheet import Marks
from game.solver import deal
from game.solver.cards.card import Statement
from game.solver.counting.census import Census
from game.solver.evidence import Evidence
from game.solver.hints.answers import FirstChance, Lapses, WrongMark
from game.solver.hints.coaching import advise, walk_through, why_not
from game.solver.review.lapses import lapses
from game.solver.search import Budget, fitting
from game.text.cards.notes import best_ray_text, lapses_text
from tests.helpers.cases import TWIN_A, fits
from tests.helpers.positions import position

EDGE = Molecule(Grid(6, 6), {(0, 4), (3, 0)})
EDGE_RAY = Evidence(EDGE.grid, 2, (EDGE.fire(12),))


@cache
def small(seed):
    """A position, and the atoms of every molecule that fits it."""
    _, evidence = position(seed, range(4, 7), most_atoms=3)
    evidence = evidence._replace(results=evidence.results[seed % 4 :])
    return evidence, [each.atoms for each in fitting(evidence, Budget(inf))]


def hint(evidence, marbles=(), crosses=()):
    return advise(evidence, Marks(frozenset(marbles), frozenset(crosses)), Scoring.STANDARD)


def test_hints_give_every_certain_atom_and_then_a_ray_that_tells_something():
    waypoints = set()
    for evidence, layouts in map(small, range(40)):
        marbles, crosses = set(), set()
        while argument := (advice := hint(evidence, marbles, crosses)).next_atom:
            assert advice.mistake is None and argument.square in argument.atoms
            assert not (argument.atoms & marbles or argument.empty & crosses)
            marbles, crosses = marbles | argument.atoms, crosses | argument.empty
        assert marbles == frozenset.intersection(*layouts)
        assert not crosses & frozenset.union(*layouts)
        assert advice.is_certain == (advice.best_ray is None)
        if ray := advice.best_ray:
            assert len({Molecule(evidence.grid, atoms).fire(ray.port) for atoms in layouts}) > 1
            assert str(ray.port) in best_ray_text(advice)
            waypoints.add(ray.card.statement)
    assert waypoints >= {Statement.FIRE_INTO_DARK, Statement.FIRE_TO_TELL_APART}


def test_a_mistake_is_found_if_there_is_one_and_no_open_mark_is_relied_on():
    outcomes = set()
    for seed in range(40):
        evidence, layouts = small(seed)
        always, ever = frozenset.intersection(*layouts), frozenset.union(*layouts)
        marble, *crosses = Random(seed).sample(evidence.grid.squares, 6)
        advice = hint(evidence, [marble], crosses)
        refuted = ({marble} - ever) | (always & set(crosses))
        assert advice.mistake.square in refuted if refuted else advice.mistake is None
        for argument in filter(None, (advice.mistake, advice.next_atom)):
            for picture in (card.picture for card in argument.cards):
                assert picture.known_atoms <= always and not picture.known_empty & ever
        outcomes.add(advice.mistake and advice.mistake.holds_atom)
    assert outcomes == {None, True, False}


def test_marks_on_a_large_board_are_proved_before_they_are_relied_on():
    molecule = deal(Grid(12, 12), 8, seed=2)
    evidence = Evidence(molecule.grid, 8, tuple(map(molecule.fire, range(1, 48, 7))))
    crosses = set(molecule.grid.squares) - molecule.atoms
    assert not Census.of(evidence).exact
    advice = hint(evidence, molecule.atoms, crosses)
    assert advice.mistake is None and advice.best_ray and not advice.is_certain


def test_an_easy_hint_takes_no_census(monkeypatch):
    monkeypatch.delattr(Census, "of")
    assert hint(EDGE_RAY).next_atom.square == (0, 4)


def test_twins_are_offered_as_an_answer():
    evidence = Evidence.complete_for(TWIN_A)
    advice = hint(evidence, [(1, 0), (5, 7)])
    picture = advice.twins.picture
    assert advice.is_certain and not advice.next_atom
    assert Molecule(TWIN_A.grid, picture.known_atoms | picture.ghost_atoms).answers_like(TWIN_A)


def test_why_not_settles_a_square_or_shows_both_sides():
    for seed in range(12):
        evidence, layouts = small(seed)
        for square in evidence.grid.squares[seed % 3 :: 3]:
            verdict = why_not(evidence, Marks(frozenset({square})), square)
            sides = {square in atoms for atoms in layouts}
            if len(sides) == 1:
                assert (verdict.argument.square, verdict.argument.holds_atom) == (square, *sides)
                continue
            shown = [each.picture.known_atoms | each.picture.ghost_atoms for each in verdict.cards]
            assert [square in atoms for atoms in shown] == [True, False]
            for atoms in shown:
                assert atoms in layouts
                assert all(fits(Molecule(evidence.grid, atoms), r) for r in evidence.results)


def test_a_winning_check_is_no_reason():
    cards = walk_through(EDGE_RAY.plus(Check(EDGE.atoms, 2)))
    assert cards == walk_through(EDGE_RAY) and cards[-1].statement is Statement.IN_DOUBT


def test_bad_questions_are_refused():
    with pytest.raises(ValueError, match="row of square"):
        why_not(EDGE_RAY, Marks(), (6, 0))
    with pytest.raises(ValueError, match="contradict"):
        hint(Evidence(Grid(), 1, (Ray(1, None), Ray(8, None))))
    with pytest.raises(ValueError, match="must be over"):
        lapses(Game.start(Setup(EDGE)))


def test_lapses():
    def of(*moves):
        return lapses(Game.start(Setup(EDGE), [*moves, GiveUp()]))

    assert of() == Lapses(None, None)
    late = of(Fire(4), Fire(12), ToggleNote((0, 4), Note.CROSS), Fire(3), ToggleMarble((0, 4)))
    assert late == Lapses(WrongMark((0, 4), False, 2, True), FirstChance((0, 4), 2, 3))
    early = of(ToggleMarble((3, 4)), Fire(12))
    assert early == Lapses(WrongMark((3, 4), True, 0, False), FirstChance((0, 4), 1, None))
    assert len({*lapses_text(late), *lapses_text(early), *lapses_text(of())}) == 6
