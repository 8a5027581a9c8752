"""Every "certain", "likely" and "ruled out" of the coach, held against brute force."""

from collections import Counter
from random import Random

import pytest

from game.engine import Grid, Molecule, Ray
from game.engine.game import Check
from game.engine.paths import path_of
from game.engine.setup import Scoring
from game.engine.worksheet import Marks
from game.modes.on_the_board.hint_pages import pages_of
from game.solver import deal
from game.solver.cards.card import Pattern, Role, Statement, Sureness
from game.solver.counting.census import Census
from game.solver.evidence import Evidence
from game.solver.hints.answers import Lead
from game.solver.hints.coaching import advise, prove, why_not
from tests.helpers.cases import HARD, HARD_PORTS, TWIN_A
from tests.helpers.positions import small

EDGE = Molecule(Grid(6, 6), {(0, 4), (3, 0)})
EDGE_RAY = Evidence(EDGE.grid, 2, (EDGE.fire(12),))
SEEDS = range(120)
MISTAKES = Lead.WRONG_MARBLE, Lead.WRONG_CROSS, Lead.WRONG_MARKS


def hint(evidence, marbles=(), crosses=(), links=()):
    marks = Marks(frozenset(marbles), frozenset(crosses), links=frozenset(map(frozenset, links)))
    return advise(evidence, marks, Scoring.STANDARD)


def followed(evidence):
    """Each hint, and the marks before it, for a player who marks them all."""
    marbles = crosses = frozenset()
    while True:
        advice = hint(evidence, marbles, crosses)
        yield marbles, crosses, advice
        if not (shown := pages_of(advice)[-1].shown).atoms:
            return
        marbles, crosses = marbles | shown.atoms, crosses | shown.empty


def assert_is_true(card, evidence, layouts, marbles, crosses):
    picture, grid = card.picture, evidence.grid
    share = sum(picture.atoms <= atoms for atoms in layouts) / len(layouts)
    if card.sureness in (Sureness.LIKELY, Sureness.EVEN):
        assert (0.55 if card.sureness is Sureness.LIKELY else 0.4) < share < 1
        assert picture.port_to_fire in evidence.open_ports
        agreeing = (Molecule(grid, atoms) for atoms in layouts if picture.atoms <= atoms)
        assert any(each.explains(card.other) for each in agreeing)
    else:
        assert share == 1
    assert not any(picture.empty & atoms for atoms in layouts)
    if card.statement is Statement.TRAP:
        assert not any(picture.ghost_atoms <= atoms for atoms in layouts)
    if card.statement is Statement.READING:  # one molecule has the marks and every route shown
        routes = [each for each in picture.tracks if each.role in (Role.READ, Role.ALSO)]
        assert any(
            marbles | picture.atoms <= atoms
            and not crosses & atoms
            and all(path_of(Molecule(grid, atoms), r.port).waypoints == r.waypoints for r in routes)
            for atoms in layouts
        )


def test_no_card_is_surer_than_the_results_allow():
    met = Counter()
    for _, evidence, layouts in map(small, SEEDS):
        for marbles, crosses, advice in followed(evidence):
            assert advice.lead not in MISTAKES and len(advice.cards) <= 3
            for card in advice.cards:
                assert_is_true(card, evidence, layouts, marbles, crosses)
                met.update([card.statement, card.sureness])
                if card.statement is Statement.READING:
                    met["glass"] += bool(evidence.paths)
                    met["check"] += len(evidence.results) > len(evidence.rays)
        if port := card.picture.port_to_fire:
            assert len({Molecule(evidence.grid, atoms).fire(port) for atoms in layouts}) > 1
        elif card.statement is Statement.ALL_PROVED:
            assert layouts == [marbles]
    wanted = Statement.TRAP, Statement.FIRE_TO_TELL_APART, Sureness.CERTAIN, Sureness.LIKELY
    assert [each for each in (*wanted, Sureness.EVEN, "check") if not met[each]] == []


def test_marks_are_called_wrong_just_when_no_molecule_agrees_with_them():
    leads = set()
    for seed in SEEDS:
        molecule, evidence, layouts = small(seed)
        chance, squares = Random(seed), evidence.grid.squares
        marbles = set(chance.sample([*molecule.atoms, *chance.sample(squares, 1)], seed % 3))
        crosses = set(chance.sample(squares, seed % 7)) - marbles
        links = [set(chance.sample(squares, 3)) - crosses for _ in range(seed % 2)]
        links = [link for link in links if len(link) > 1]
        advice = hint(evidence, marbles, crosses, links)

        def agreeing(squares, marbles=marbles, crosses=crosses, links=links, layouts=layouts):
            return any(
                marbles & squares <= atoms
                and not crosses & squares & atoms
                and all(link & atoms for link in links if link <= squares)
                for atoms in layouts
            )

        assert (advice.lead in MISTAKES) == (not agreeing(set(squares))), seed
        if advice.lead in MISTAKES:
            assert not agreeing(advice.squares), seed
        else:
            for card in advice.cards:
                assert_is_true(card, evidence, layouts, marbles, crosses)
        leads.add(advice.lead)
    assert leads >= set(MISTAKES)


def test_the_hard_position_takes_readings_and_its_proof_is_there_on_request():
    evidence = Evidence(HARD.grid, 5, tuple(map(HARD.fire, HARD_PORTS)))
    hints = list(followed(evidence))
    assert max(len(advice.cards) for _, _, advice in hints) <= 2
    marbles, crosses, advice = next(each for each in hints if each[2].cards[-1].claim)
    claim = advice.cards[-1].claim
    proof = prove(evidence, Marks(marbles, crosses), claim).cards
    assert len(proof) > 3 and claim <= {at for card in proof for at in card.picture.atoms}


def test_an_atom_between_two_reflections_is_read_on_a_large_board():
    molecule = Molecule(Grid(12, 12), [(5, 0), *((n, 2 + n * 5 % 9) for n in range(2, 9))])
    (card,) = hint(Evidence(molecule.grid, 8, (molecule.fire(5), molecule.fire(7)))).cards
    assert (card.pattern, card.picture.atoms) == (Pattern.REFLECTION_PAIR, {(5, 0)})


def test_marks_on_a_large_board_are_proved_before_they_are_relied_on():
    molecule = deal(Grid(12, 12), 8, seed=2)
    evidence = Evidence(molecule.grid, 8, tuple(map(molecule.fire, range(1, 48, 7))))
    assert not Census.of(evidence).exact
    (card,) = hint(evidence, molecule.atoms, set(molecule.grid.squares) - molecule.atoms).cards
    assert card.picture.port_to_fire


@pytest.mark.parametrize("port", [1, 8, 9, 16])
def test_a_glance_is_one_card_and_takes_no_census(monkeypatch, port):
    monkeypatch.delattr(Census, "of")
    molecule = Molecule(Grid(), {(1, 3), (6, 2), (3, 1), (4, 6)})
    (card,) = hint(Evidence(Grid(), 4, (molecule.fire(port),))).cards
    assert card.statement is Statement.EDGE_ATOM and card.picture.atoms < molecule.atoms


def test_twins_are_offered_as_an_answer():
    (card,) = hint(Evidence.complete_for(TWIN_A), [(1, 0), (5, 7)]).cards
    atoms = card.picture.known_atoms | card.picture.ghost_atoms
    assert card.statement is Statement.ONLY_TWINS
    assert Molecule(TWIN_A.grid, atoms).answers_like(TWIN_A)


def test_why_not_settles_a_square_or_shows_both_sides():
    verdicts = {(True,): Lead.HOLDS_ATOM, (False,): Lead.IS_EMPTY, (False, True): Lead.IS_OPEN}
    for seed in range(12):
        _, evidence, layouts = small(seed)
        for square in evidence.grid.squares[seed % 3 :: 3]:
            advice = why_not(evidence, Marks(frozenset({square})), square)
            assert advice.lead is verdicts[tuple(sorted({square in each for each in layouts}))]
            if advice.lead is Lead.IS_OPEN:
                shown = [
                    each.picture.known_atoms | each.picture.ghost_atoms for each in advice.cards
                ]
                assert [square in atoms for atoms in shown] == [True, False]
                assert all(atoms in layouts for atoms in shown)


def test_a_winning_check_is_no_reason():
    assert hint(EDGE_RAY.plus(Check(EDGE.atoms, 2)), [(0, 4)]) == hint(EDGE_RAY, [(0, 4)])


def test_bad_questions_are_refused():
    with pytest.raises(ValueError, match="row of square"):
        why_not(EDGE_RAY, Marks(), (6, 0))
    with pytest.raises(ValueError, match="contradict"):
        hint(Evidence(Grid(), 1, (Ray(1, None), Ray(8, None))))
