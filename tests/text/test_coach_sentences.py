"""What the coach says, word for word: conclusions, patterns, mistakes and odds."""

import pytest

from game.engine import Grid, Molecule, Ray
from game.engine.paths import path_of
from game.scenes.panels.coaching import HINT
from game.solver.cards.card import Card, Picture, Statement
from game.solver.cards.patterns import pattern_of
from game.solver.deduction.clues import Clues
from game.solver.evidence import Evidence
from game.text.cards.sentences import card_text
from game.text.counts import percent
from game.text.patterns import pattern_name

RINGED = frozenset({(1, 1)})


def why_not(launch, molecule, ports, square):
    """The screen at each step of the coach's answer."""
    player = launch(molecule=molecule)
    player.fire(*ports)
    player.ask_why_not(square)
    player.keys("v")  # unfolds a what-if
    steps = [player.screen]
    while player.board.hint.has_later:
        player.press(HINT)
        steps.append(player.screen)
    return steps


def test_a_what_if_that_supposes_an_atom_proves_the_square_empty(launch):
    steps = why_not(launch, Molecule(Grid(5, 5), {(0, 0), (0, 1)}), [3, 1], (3, 1))
    assert "Step 1 of 3 what if The ringed square is empty. Suppose that the ringed" in steps[0]
    assert "(Still supposing an atom in the white ring.)" in steps[1]
    assert (
        "With an atom on the ringed square the box would say “3→20”, but it said “3→13”, "
        "so that square is empty."
    ) in steps[2]


def test_a_what_if_that_supposes_an_empty_square_proves_an_atom(launch):
    steps = why_not(launch, Molecule(Grid(5, 5), {(1, 0), (1, 4), (3, 0)}), [17, 4, 14], (1, 0))
    assert "Suppose that the ringed square were empty" in steps[0]
    assert "(Still supposing the white ring is empty.)" in steps[1]
    assert (
        "With the ringed square empty the box would say “14→2”, but it said “14 absorbed”, "
        "so that square holds an atom."
    ) in steps[-1]


@pytest.mark.parametrize(
    ("statement", "reason"),
    [
        (Statement.WRONG_RESULT, "the box would say “3 absorbed”, but it said “3→9”"),
        (Statement.NO_ATOM_LEFT, "is placed, yet the box would say “3 absorbed”, not “3→9”"),
        (Statement.NO_ROUTE, "every try to steer ray 3 fails to give “3→9”"),
        (Statement.NO_ROUTE_LEFT, "cannot give “3→9”: every try goes wrong"),
        (Statement.TOO_MANY_ZONES, "4 shaded zones each need an atom, with only 2 left to find"),
        (Statement.NO_ROOM, "too few squares are left"),
        (Statement.WRONG_CHECK, "your check of the shaded squares could not have found 4 right"),
        (Statement.WRONG_PATH, "ray 3 could not take the path that you saw"),
    ],
)
def test_every_what_if_concludes_the_opposite_of_what_it_supposed(statement, reason):
    empty, full = (
        card_text(Card(statement, picture, ray=Ray(3, 9), other=Ray(3, None), count=4, left=2))
        for picture in (Picture(empty=RINGED), Picture(atoms=RINGED))
    )
    assert reason in empty and reason in full
    assert empty.startswith("With an atom on the ringed square")
    assert empty.endswith("so that square is empty.")
    assert full.startswith("With the ringed square empty")
    assert full.endswith(("so that square holds an atom.", "so that square holds one."))


@pytest.mark.parametrize(
    ("statement", "ray", "words"),
    [
        (
            Statement.CLEAR_STRETCH,
            Ray(3, None),
            "Ray 3 was absorbed, but an atom on any bright cross",
        ),
        (Statement.CLEAR_STRETCH, Ray(3, 9), "give it the wrong peg, but the box said “3→9”"),
        (Statement.EDGE_STRETCH, Ray(1, None), "Ray 1 runs along the edge and was absorbed"),
        (Statement.EDGE_STRETCH, Ray(1, 30), "would absorb it or throw it out too soon"),
        (Statement.DOORSTEP, Ray(3, 9), "Rays got through at the lit pegs"),
        (Statement.NEEDED_ATOM, Ray(3, 3), "would say “3→22”, but it said “3 reflected”"),
        (Statement.LAST_SQUARES, None, "Only 2 squares are not crossed out, so the last 2 atoms"),
        (Statement.CHECK_FULL, None, "A check found 4 atoms on the shaded squares"),
    ],
)
def test_a_card_puts_each_result_and_figure_in_its_own_place(statement, ray, words):
    card = Card(statement, Picture(), ray=ray, other=Ray(3, 22), count=4, left=2)
    assert words in card_text(card)


def test_a_card_about_the_last_atom_is_singular_however_many_ways_there_are():
    card = Card(Statement.ROUTES_TAKE_ALL, Picture(), ray=Ray(3, 9), count=4, left=1)
    assert "only 4 ways to get “3→9”, and each takes the last atom, so" in card_text(card)


@pytest.mark.parametrize(
    ("atoms", "name"),
    [
        ({(2, 3), (7, 3)}, "U-turn"),  # west, south, and east to 18
        ({(2, 3)}, "single corner"),
        ({(3, 3)}, "head-on hit"),
        ({(2, 7)}, "edge reflection"),
        ({(0, 0)}, None),  # straight through
        ({(2, 3), (7, 5)}, "zigzag"),  # west, south, and west again
        ({(2, 3), (6, 3), (6, 5)}, "deep reflection"),  # round a corner, and back the same way
    ],
    ids=str,
)
def test_the_name_of_the_path_from_port_21(atoms, name):
    pattern = pattern_of(Clues(Evidence(Grid(), len(atoms))), path_of(Molecule(Grid(), atoms), 21))
    assert (pattern and pattern_name(pattern)) == name


def test_a_card_is_headed_with_the_name_of_its_path(launch):
    # In at 11, round two corners, and out at 10, on the same side.
    steps = why_not(launch, Molecule(Grid(4, 4), {(0, 0), (3, 0)}), [11, 14, 2], (0, 0))
    assert "U-turn" in steps[-1]


@pytest.mark.parametrize(
    ("square", "button", "sentence"),
    [
        ((5, 5), 1, "Your marble on the ringed square cannot be right."),
        ((0, 4), 3, "You crossed out the ringed square, but it must hold an atom."),
    ],
    ids=["marble", "cross"],
)
def test_a_mistake_names_the_kind_of_mark(launch, square, button, sentence):
    player = launch(molecule=Molecule(Grid(6, 6), {(0, 1), (0, 4)}))
    player.fire(12)  # up the last column, until (0, 4) turns it out at 17
    player.click(player.square(square), button)
    player.press(HINT)
    assert sentence in player.screen


def test_rounding_never_makes_odds_look_certain():
    exact = [percent(odds, is_exact=True) for odds in (0.001, 0.25, 0.999, 1)]
    estimated = [percent(odds, is_exact=False) for odds in (0.25, 1)]
    assert (exact, estimated) == (["<1", "25", ">99", "100"], ["≈25", ">99"])
