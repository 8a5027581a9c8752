"""Each twist and relic of the first rulebook, on a box whose rays are known."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine import Grid, HexGrid, Molecule
from game.engine.moves import CheckMarbles, Fire, IllegalMove, Peek, PlaceMarks, Refusal
from game.modes.run.moves import ToggleTracer
from game.modes.run.occasions import side_of
from game.modes.run.rulebook import Tool
from game.solver.counting.census import Census
from game.solver.dealing import deal_from
from game.solver.evidence import Evidence
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from game.solver.review.walk_through import walk_through
from tests.helpers.cases import every_molecule
from tests.helpers.positions import costs
from tests.helpers.runs import ROAD, in_a_box

MOLECULE = Molecule(Grid(), {(0, 3), (4, 3), (7, 6)})
ABSORBED, REFLECTED, STRAIGHT, BENT, U_TURN = 5, 14, 3, 6, 2
RIGHT = PlaceMarks(MOLECULE.atoms, frozenset())
ONE_WRONG = PlaceMarks(frozenset({(0, 3), (4, 3), (5, 5)}), frozenset())
ENERGY = 30


def played(rules, *moves, molecule=MOLECULE, tools=()):
    return in_a_box(ROAD, rules, molecule, *moves, energy=ENERGY, tools=tools)


def refusal(run, port):
    with pytest.raises(IllegalMove) as caught:
        run.after(Fire(port))
    return caught.value.refusal


def test_the_rays_are_as_their_names_say():
    ports = ABSORBED, REFLECTED, STRAIGHT, BENT, U_TURN
    assert [MOLECULE.fire(port).exit for port in ports] == [None, 14, 22, 11, 4]


@pytest.mark.parametrize(
    ("rules", "moves", "spent"),
    [
        ([], [ABSORBED, REFLECTED, STRAIGHT, BENT, U_TURN], 5),
        (["Mirror"], [REFLECTED, ABSORBED, BENT], 2),
        (["Arrow"], [STRAIGHT, BENT, REFLECTED, ABSORBED], 3),
        (["Boomerang"], [U_TURN, BENT, REFLECTED, STRAIGHT], 0),
        (["Four winds"], [3, 9, 17, 5], 4),
        (["Four winds"], [3, 9, 17, 25, 26], 3),
        (["Cornerstone"], [3, 16, 1], 2),
        (["Zipper"], [3, 5, 7], 3),
        (["Zipper"], [5, 6, 7, 8], 2),
        (["Oracle"], [STRAIGHT, RIGHT, BENT, ABSORBED], 1),
        (["Oracle"], [ONE_WRONG, REFLECTED, ABSORBED], 2),
        (["Thrift"], [BENT, RIGHT, CheckMarbles()], -1),
        (["Thrift"], [ONE_WRONG, CheckMarbles(), RIGHT, CheckMarbles()], 5),
        (["Safety net"], [ONE_WRONG, CheckMarbles()], 0),
        (["Dynamo"], [ABSORBED, BENT], 2),
        (["Dynamo", "Lantern"], [ABSORBED, 1], 1),
        (["Dynamo", "Prism", "Arrow"], [STRAIGHT, ABSORBED], 0),
        (["Mirror", "Keyhole", "Loupe"], [REFLECTED], -1),
        (["Toll"], [16, 17], 3),
        (["Toll", "Cornerstone"], [16], 1),
        (["Hungry atoms"], [ABSORBED, BENT], 3),
        (["Costly glass"], [BENT], 2),
        (["Thin ice"], [ONE_WRONG, CheckMarbles()], 10),
        (["Thin ice", "Safety net"], [ONE_WRONG, CheckMarbles()], 5),
    ],
)
def test_the_energy_that_is_spent(rules, moves, spent):
    assert ENERGY - played(rules, *moves).energy == spent


@pytest.mark.parametrize(
    ("relic", "traced"), [("Lantern", [ABSORBED]), ("Prism", [STRAIGHT, BENT])]
)
def test_what_is_traced(relic, traced):
    game = played([relic], ABSORBED, 1, STRAIGHT, REFLECTED, BENT).game
    assert [ray.entry for ray, _ in game.tracings] == traced


def test_a_tracer_is_not_spent_on_a_path_that_shows_anyway():
    run = played(["Prism"], ToggleTracer(), BENT, tools=(Tool.TRACER,))
    assert (run.tools, run.is_tracing) == ((Tool.TRACER,), True)


def test_tools_that_come_with_each_box():
    run = played(["Spool", "Loupe"], RIGHT, CheckMarbles())
    assert run.tools == (Tool.TRACER, Tool.PEEK)


def test_a_ration_stops_new_rays_and_old_pegs_are_free():
    run = played(["Ration", "Old pegs"])
    assert (len(run.game.rays), run.game.score, run.energy, run.rays_left) == (2, 0, ENERGY, 6)
    for _ in range(6):
        run = run.after(Fire(min(run.fares())))
    assert refusal(run, min(run.fares())) is Refusal.NO_RAYS_LEFT
    assert run.after(Fire(run.game.rays[0].entry)).energy == ENERGY - 6


def test_a_port_can_be_jammed_or_too_dear():
    run = played(["Jammed"])
    assert len(run.stage.jammed) == 10 and refusal(run, min(run.stage.jammed)) is Refusal.JAMMED
    poor = replace(played(["Toll"]), energy=1)
    assert refusal(poor, 3) is Refusal.TOO_DEAR and poor.after(Fire(20)).energy == 0


def test_a_strip_of_glass_shows_one_whole_line():
    game = played(["Strip of glass"]).game
    assert any(set(game.peeks) == set(Grid().line(port)) for port in Grid().ports)
    assert all(seen == (square in MOLECULE.atoms) for square, seen in game.peeks.items())


@pytest.mark.parametrize("grid", [Grid(5, 5), HexGrid(3)], ids=str)
def test_the_ports_that_work_tell_the_molecule_from_every_other(grid):
    everything, needed_a_redraw = every_molecule(grid, 3), 0
    for key in map(str, range(12)):
        jammed = frozenset(grid.ports[int(key) :][: 2 * len(grid.ports) // 3])
        molecule = deal_from(grid, 3, key, jammed)
        rays = [molecule.fire(port) for port in grid.ports if port not in jammed]
        assert [each for each in everything if all(map(each.explains, rays))] == [molecule]
        needed_a_redraw += molecule != deal_from(grid, 3, key)
    assert needed_a_redraw


def test_each_side_of_the_hexagon_has_its_share_of_ports():
    sides = Counter(side_of(HexGrid(), port) for port in HexGrid().ports)
    assert len(sides) == 6 and all(8 <= count <= 10 for count in sides.values())


def test_the_review_knows_what_was_given_traced_and_peeked():
    tools = Tool.TRACER, Tool.PEEK
    rules = "Old pegs", "Jammed", "Prism"
    run = played(rules, tools=tools)
    first, *_, last = run.fares()
    moves = Fire(first), Peek((4, 3)), ToggleTracer(), Fire(run.game.rays[0].entry), Fire(last)
    known = []
    for move in (*moves, ONE_WRONG, CheckMarbles(), RIGHT, CheckMarbles()):
        if move in (Fire(first), Fire(last)):
            known.append(Census.of(Evidence.seen_in(run.game)).layouts)
        run = run.after(move)
    game = run.game
    line = review(game.setup, game.results, None, game.tracings)
    assert [shot.before.layouts for shot in line.shots] == known
    blind = review(game.setup, tuple(r for r in game.results if not getattr(r, "is_peek", False)))
    assert blind.shots[1].before.layouts > known[1]
    assert costs(game.setup, tuple(game.moves), line, par=game.ray_points)[0].points == 5
    assert walk_through(Evidence.seen_in(game), game.answer)
    assert not {shot.ray.entry for shot in play_blind(game.setup).shots} & game.setup.jammed
