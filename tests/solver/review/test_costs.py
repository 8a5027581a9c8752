"""Where the points went, and the walk-through."""

import pytest

from game.engine import Grid, Molecule
from game.engine.game import Game
from game.engine.moves import CheckMarbles, Fire, GiveUp, SeeHint, Undo
from game.engine.setup import Setup
from game.solver.cards.card import Statement, Sureness
from game.solver.review.accounts import costs
from game.solver.review.cost import Cause
from game.solver.review.rays import review
from game.solver.review.walk_through import walk_through
from game.text.costs import cost_text
from tests.helpers.cases import placing
from tests.helpers.positions import small

LONE = Molecule(Grid(4, 4), {(1, 2)})


def costs_of(molecule, *moves):
    game = Game.start(Setup(molecule), moves)
    return costs(game.setup, tuple(game.moves), review(game.setup, game.results))


def checking(*squares):
    return *placing(squares), CheckMarbles(), *placing(squares)


def winning(molecule):
    return *placing(molecule.atoms), CheckMarbles()


def test_an_early_check_comes_first_with_a_rival_and_the_ray_that_tells_them_apart():
    early, *_ = costs_of(LONE, Fire(2), *checking((1, 0)), Fire(7), Fire(8), *winning(LONE))
    assert (early.cause, early.points, early.moment) == (Cause.EARLY_CHECK, 5, 2)
    assert early.analysis.layouts == 4 and early.rays == (LONE.fire(2),)
    port = early.card.picture.port_to_fire
    assert early.card.ray == Molecule(LONE.grid, {(1, 0)}).fire(port) != LONE.fire(port)
    assert early.card.other == LONE.fire(port)


def test_a_check_against_a_peg_names_that_peg():
    (cost,) = costs_of(LONE, Fire(2), *checking((3, 3)), *winning(LONE))
    assert (cost.cause, cost.card.rays) == (Cause.UNFIT_CHECK, (LONE.fire(2),))


def test_rays_after_certainty_are_one_cost():
    (cost,) = costs_of(LONE, Fire(2), Fire(1), Fire(4), Fire(8), Fire(7), *winning(LONE))[:1]
    assert (cost.cause, cost.points, cost.moment) == (Cause.NEEDLESS_RAYS, 3, 2)


def test_a_weak_ray_is_shown_beside_a_better_one():
    molecule = Molecule(Grid(6, 6), {(4, 2)})
    cost = costs_of(molecule, Fire(1), Fire(2), *winning(molecule))[0]
    assert (cost.cause, cost.card.picture.port_to_fire) == (Cause.WEAK_RAY, 4)
    assert cost.share > 0.5


def test_a_ray_that_followed_a_hint_is_not_called_weak():
    molecule = Molecule(Grid(6, 6), {(4, 2)})
    causes = costs_of(molecule, SeeHint(), Fire(1), SeeHint(), Fire(2), *winning(molecule))
    assert Cause.WEAK_RAY not in [cost.cause for cost in causes]


def test_giving_up_shows_the_hint_that_there_was():
    (cost,) = costs_of(LONE, Fire(2), Fire(1), GiveUp())
    assert (cost.cause, cost.points, cost.card.picture.atoms) == (Cause.GIVING_UP, 5, LONE.atoms)


def a_trap():
    """A molecule, the moves of a position that has one answer, and the atoms of its trap."""
    molecule = Molecule(Grid(6, 4), {(0, 0), (2, 3), (5, 0)})
    return molecule, list(map(Fire, (13, 12, 1, 3, 8, 7))), frozenset({(5, 1)})


@pytest.mark.parametrize(
    ("is_undone", "cause"), [(False, "TRAP_FIRED_AT"), (True, "NEEDLESS_RAYS")]
)
def test_a_trap_counts_unless_its_marbles_were_undone(is_undone, cause):
    molecule, rays, trap = a_trap()
    away = [Undo()] * len(trap) if is_undone else placing(trap)
    moves = *placing(trap), *rays, *map(Fire, molecule.grid.ports), *away, *winning(molecule)
    assert costs_of(molecule, *moves)[0].cause is Cause[cause]


def test_a_check_in_a_trap_shows_the_trap():
    molecule, rays, trap = a_trap()
    rest = sorted(molecule.atoms - trap)[: len(molecule.atoms) - len(trap)]
    cost = costs_of(molecule, *rays, *checking(*trap, *rest), *winning(molecule))[0]
    assert cost.cause is Cause.TRAP_CHECKED and cost.card.picture.ghost_atoms <= trap


def test_a_game_in_play_has_no_costs():
    with pytest.raises(ValueError, match="must be over"):
        costs_of(LONE, Fire(2))


def test_the_walk_through_reaches_the_answer_and_says_truly_what_was_certain():
    for molecule, evidence, layouts in map(small, range(60)):
        found = frozenset()
        for card in walk_through(evidence, molecule):
            picture = card.picture
            assert picture.known_atoms == found
            if card.statement is Statement.TRAP:
                assert not any(picture.ghost_atoms <= atoms for atoms in layouts)
            else:
                is_certain = all(picture.atoms <= atoms for atoms in layouts)
                assert card.sureness is (Sureness.CERTAIN if is_certain else Sureness.OPEN)
            found |= picture.atoms
        assert found == molecule.atoms


def test_a_trap_is_told_with_the_peg_that_breaks_it():
    molecule, rays, trap = a_trap()
    cost = costs_of(molecule, *rays, *checking(*trap, (0, 0), (2, 3)), *winning(molecule))[0]
    assert cost_text(cost) == (
        "You checked with 1 marble wrong. It is tempting to explain “12→18” with an atom on the "
        "“?”. But then the red dashes give “8 absorbed”, and your peg says “8 reflected”. No "
        "further atom can mend that. So that square is empty."
    )
