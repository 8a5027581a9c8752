"""What each relic, kit and boss pays in the count-up, on a box whose rays are known."""

import pickle

import pytest
from msgspec.structs import replace

from game.engine import Grid, Molecule
from game.engine.moves import CheckMarbles, Fire, GiveUp, PlaceMarks
from game.modes.run.box import Earnings
from game.modes.run.moves import ToggleTracer
from game.modes.run.prospect import prospect
from game.modes.run.rulebook import Tool
from game.modes.run.views import Aim, RunView
from tests.helpers.runs import BUILDS, in_a_box, rule

MOLECULE = Molecule(Grid(), {(0, 3), (4, 3), (7, 6)})
ABSORBED, REFLECTED, STRAIGHT, BENT, U_TURN = 5, 14, 3, 6, 2
"""The last three take 0, 1 and 2 turns, and pass 8, 5 and 7 squares."""
RAYS = ABSORBED, REFLECTED, STRAIGHT, BENT, U_TURN
RIGHT = PlaceMarks(MOLECULE.atoms, frozenset())
ONE_WRONG = PlaceMarks(frozenset({(0, 3), (4, 3), (5, 5)}), frozenset())
PLAIN = 3 * 100 + 10 * 20
"""What the atoms and the energy pay, after those five rays."""


def seeking(names, *moves, molecule=MOLECULE, **options):
    return in_a_box(BUILDS, names, molecule, *moves, energy=15, **options)


def solved(names, *moves, **options):
    return seeking(names, *(moves or RAYS), RIGHT, CheckMarbles(), **options)


POINTS = {
    "Mirror": PLAIN + 200,
    "Kaleidoscope": PLAIN * 1.4,
    "Keyhole": PLAIN + 80,
    "Spring": PLAIN + 2 * 20,
    "Pearl": PLAIN + 50,
    "Echo": PLAIN + 2 * 60,
    "Echo, Mirror, Kaleidoscope": (PLAIN + 2 * 260) * 1.8,
    "Corkscrew": PLAIN + 3 * 80,
    "Labyrinth": PLAIN * 1.48,
    "Prism": PLAIN,
    "Tape measure": PLAIN + (4 + 1 + 3) * 50,
    "Snail": PLAIN + 3 * 20,
    "Boomerang, Corkscrew": PLAIN + (1 + 3 * 2) * 80,
    "Ember": PLAIN + 100,
    "Furnace": PLAIN * 1.25,
    "Furnace, Kaleidoscope": PLAIN * 1.25 * 1.4,
    "Sponge": PLAIN + 20,
    "Black hole": PLAIN * 1.05,
    "Bull’s-eye": PLAIN,
    "Knot": PLAIN + 90,
    "Loom": PLAIN * 1.2,
    "Web": PLAIN + 25,
    "Four winds": PLAIN,
    "Arrow, Tape measure": PLAIN + (3 * 4 + 1 + 3) * 50,
    "Dynamo, Lantern, Ember": PLAIN + 20 + 2 * 100,
    "Purse": PLAIN + 10 * 50,
    "Razor": PLAIN * 2,
    "Laurel": PLAIN * 1.15,
    "Diamond": PLAIN + 3 * (330 - 5 * 30),
    "Safety net, Loupe": PLAIN,
    "Surveyor, Purse": 300,
    "Gambler": PLAIN * 1.4,
    "Juggler": PLAIN,
    "Stoker, Ember, Mirror": PLAIN + 2 * 100,
    "The Gorgon, Mirror, Ember": PLAIN - 20 + 100,
    "The Glutton, Mirror, Ember": PLAIN - 20 + 200,
    "The Minotaur, Mirror, Corkscrew, Knot": PLAIN + 200,
    "The Miser, Mirror, Diamond, Purse": 200,
}


@pytest.mark.parametrize("names", POINTS)
def test_the_points_of_five_rays(names):
    assert solved(names.split(", ")).points == round(POINTS[names])


def test_that_tries_every_relic_and_kit():
    tried = {name for names in POINTS for name in names.split(", ")}
    assert tried >= {each.name for each in (*BUILDS.relics, *BUILDS.kits)}


def test_every_atom_must_absorb_a_ray_for_the_bull_s_eye():
    assert solved(["Bull’s-eye"], 1, 5, 15).points == 3 * (300 + 12 * 20)
    assert solved(["Bull’s-eye"], 1, 5, 20).points == 300 + 12 * 20


@pytest.mark.parametrize(
    ("names", "ports", "spent"),
    [
        (["Toll"], [1, 7, 15], 3),
        (["Toll"], [3, 6], 4),
        (["Restless"], [3, 9, 5], 3),
        (["Restless"], [3, 5], 4),
        (["Free corners"], [3, 1, 8, 9], 2),
        (["The Warden"], [1, 2, 3, 5, 6, 7, 8], 7),
        (["The Warden"], [1, 2, 3, 5, 6, 7, 8, 12, 14], 11),
        (["Juggler"], [RIGHT, 1, 2, 3], 1),
    ],
)
def test_the_energy_that_is_spent(names, ports, spent):
    assert 15 - seeking(names, *ports).energy == spent


def test_the_judge_ends_the_run_at_a_wrong_check_and_says_so_first():
    run = seeking(["The Judge", "Safety net"], ONE_WRONG)
    assert RunView.of(run, Aim(), False).fatal_marbles == 1
    assert run.after(CheckMarbles()).game.is_over


def test_what_was_given_scores_nothing():
    given = seeking(["Old pegs", "Tape measure", "Ember", "Mirror"], RIGHT, CheckMarbles())
    assert given.game.rays and given.points == 300 + 15 * 20
    on_the_strip = seeking(["Strip of glass"]).stage.strip[2]
    molecule = Molecule(Grid(), {on_the_strip})
    marble = PlaceMarks(molecule.atoms, frozenset())
    assert seeking(["Strip of glass"], marble, CheckMarbles(), molecule=molecule).points == 15 * 20
    assert seeking(["Strip of glass"], marble, GiveUp(), molecule=molecule).points == 0


def test_a_lost_box_pays_for_its_atoms_and_no_relic():
    assert seeking(["Mirror", "Diamond", "Razor"], *RAYS, ONE_WRONG, GiveUp()).points == 200


def test_the_prism_traces_one_ray():
    assert [ray.entry for ray, _ in seeking(["Prism"], *RAYS).game.tracings] == [STRAIGHT]


def test_a_tracer_feeds_the_dynamo():
    run = solved(["Dynamo", "Mirror"], ToggleTracer(), REFLECTED, tools=(Tool.TRACER,))
    assert Earnings.of(rule("Mirror"), run.boxes) == (400, 0)
    assert Earnings.of(rule("Dynamo"), run.boxes) == (0, 1)


def test_a_ray_for_show_earns_what_its_prediction_said():
    run = seeking(["Corkscrew", "Loom", "Spring", "Pearl"], STRAIGHT, BENT, RIGHT)
    points, gains = prospect(run)
    assert points == run.after(CheckMarbles()).points
    assert gains.keys() == run.fares().keys() and min(gains.values()) < 0 < max(gains.values())
    for port, gain in gains.items():
        assert run.after(Fire(port)).after(CheckMarbles()).points == points + gain


def test_without_a_build_every_ray_loses_points():
    assert max(prospect(seeking(["Purse", "Razor"], BENT, RIGHT)).gains.values()) < 0
    assert solved([], BENT).points > solved([], BENT, U_TURN).points


def test_nothing_that_is_shown_before_the_lid_is_off_depends_on_the_molecule():
    other = Molecule(Grid(), {(0, 3), (4, 3), (7, 1)})
    names = "Corkscrew", "Tape measure", "Knot", "Web", "Snail"
    views = [
        RunView.of(seeking(names, STRAIGHT, U_TURN, ONE_WRONG, molecule=each), Aim(), False)
        for each in (MOLECULE, other)
    ]
    assert max(views[0].prospect.gains.values()) > 0 and b"Molecule" not in pickle.dumps(views[0])
    assert replace(views[0], bosses={}) == replace(views[1], bosses={})
