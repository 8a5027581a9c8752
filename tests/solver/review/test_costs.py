"""Where the points went, and the walk-through."""

from random import Random

import pytest

from game.engine import Grid, Molecule
from game.engine.game import Game
from game.engine.moves import CheckMarbles, Fire, GiveUp, SeeHint, Undo
from game.engine.setup import Lid, Scoring, Setup
from game.solver.cards.card import Statement, Sureness
from game.solver.dealing import deal
from game.solver.review.cost import Cause
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from game.solver.review.walk_through import walk_through
from game.text.costs import cost_text
from tests.helpers.cases import placing
from tests.helpers.positions import costs, small

LONE = Molecule(Grid(4, 4), {(1, 2)})


def costs_of(molecule, *moves):
    game = Game.start(Setup(molecule), moves)
    par = play_blind(game.setup).score(game.setup.scoring)
    return costs(game.setup, tuple(game.moves), review(game.setup, game.results), par)


def checking(*squares):
    return *placing(squares), CheckMarbles(), *placing(squares)


def winning(molecule):
    return *placing(molecule.atoms), CheckMarbles()


def test_an_early_check_comes_first_with_another_answer_and_the_ray_that_tells_them_apart():
    early, *_ = costs_of(LONE, Fire(2), *checking((1, 0)), Fire(7), Fire(8), *winning(LONE))
    assert (early.cause, early.points, early.moment) == (Cause.EARLY_CHECK, 5, 2)
    assert early.analysis.layouts == 4 and early.rays == (LONE.fire(2),)
    port = early.card.picture.port_to_fire
    assert early.card.ray == Molecule(LONE.grid, {(1, 0)}).fire(port) != LONE.fire(port)
    assert early.card.other == LONE.fire(port)


def test_a_check_against_a_peg_names_that_peg():
    cost, *_ = costs_of(LONE, Fire(2), *checking((3, 3)), *winning(LONE))
    assert (cost.cause, cost.card.rays) == (Cause.UNFIT_CHECK, (LONE.fire(2),))


def test_rays_after_certainty_are_one_cost():
    (cost,) = costs_of(LONE, Fire(2), Fire(1), Fire(4), Fire(8), Fire(7), *winning(LONE))[:1]
    assert (cost.cause, cost.points, cost.moment) == (Cause.NEEDLESS_RAYS, 3, 2)


def test_a_weak_ray_is_shown_beside_a_better_one():
    molecule = Molecule(Grid(6, 6), {(4, 2)})
    found = costs_of(molecule, Fire(1), Fire(2), Fire(24), Fire(10), *winning(molecule))
    (cost,) = (each for each in found if each.cause is Cause.WEAK_RAY)
    assert (cost.cause, cost.card.picture.port_to_fire) == (Cause.WEAK_RAY, cost.analysis.best_port)
    assert cost.share > 0.5


def test_a_ray_that_followed_a_hint_is_not_called_weak():
    molecule = Molecule(Grid(6, 6), {(4, 2)})
    rays = (move for port in (1, 2, 24, 10) for move in (SeeHint(), Fire(port)))
    causes = costs_of(molecule, *rays, *winning(molecule))
    assert Cause.WEAK_RAY not in [cost.cause for cost in causes]


def test_giving_up_shows_the_hint_that_there_was():
    cost, *_ = costs_of(LONE, Fire(2), Fire(1), GiveUp())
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
                others = [each for each in layouts if not picture.atoms <= each]
                assert picture.lookalikes <= frozenset().union(*others) - molecule.atoms
                is_unlike = (
                    not Molecule(molecule.grid, each).answers_like(molecule) for each in others
                )
                assert bool(card.other_answers) == any(is_unlike)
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


def a_careless_game(seed):
    """Some rays at random, up to three wrong checks, and then the answer or giving up."""
    chance = Random(seed)
    molecule, scoring = deal(Grid(6, 6), 3, seed=seed), chance.choice(list(Scoring))
    game = Game.start(Setup(molecule, scoring, chance.choice([Lid.CLOSED, Lid.GLASS])))
    moves = [*map(Fire, chance.sample(molecule.grid.ports, chance.randrange(10)))]
    for _ in range(chance.randrange(4)):
        moves += checking(*chance.sample(molecule.grid.squares, 3))
    for move in (*moves, *(winning(molecule) if chance.random() < 0.8 else [GiveUp()])):
        game = game if game.is_over else game.after(move)
    return game


def test_whole_points_add_up_to_the_score_less_par_and_no_two_lines_say_the_same():
    causes = set()
    for game in map(a_careless_game, range(60)):
        par, line = (
            play_blind(game.setup).score(game.setup.scoring),
            review(game.setup, game.results),
        )
        found = costs(game.setup, tuple(game.moves), line, par)
        assert sum(cost.points for cost in found) == game.score - par
        assert all(isinstance(cost.points, int) and cost.points for cost in found)
        assert len({(cost_text(cost), cost.card.picture) for cost in found}) == len(found) <= 6
        assert (Cause.GUESS in [cost.cause for cost in found]) == line.was_guess
        if line.was_guess:
            assert all(map(line.lookalike.explains, game.rays))
            assert not line.lookalike.answers_like(game.answer)
        causes |= {cost.cause for cost in found}
    assert causes >= {Cause.GUESS, Cause.RAYS_UNFIRED, Cause.LUCK, Cause.WEAK_RAY, Cause.GIVING_UP}
