"""Each mode from the menu to its end, and from each into every other."""

from datetime import timedelta
from itertools import product

import pygame
import pytest

from game.engine import Grid, from_code, to_code
from game.engine.setup import Lid, Origin, Scoring
from game.engine.worksheet import Marks
from game.solver import twins
from tests.cases import FAIR, TWIN_A, TWIN_B
from tests.driver import TODAY


@pytest.fixture
def player(launch):
    return launch()


def test_practice_pegs_follow_the_atoms(player):
    player.press("Practice", "Clear atoms")
    player.place([(2, 3), (7, 3)])
    player.fire(21)
    player.settle()
    assert "21 → 18" in player.screen
    assert "An atom on one diagonal" in player.screen
    player.drag(player.square((7, 3)), player.square((6, 4)))
    assert "21 AB" in player.screen
    player.press("Fire all")
    assert {port for ray in player.scene.rays for port in ray.ports} == set(Grid().ports)
    player.press("Clear pegs", "Random")
    assert (player.scene.rays, len(player.scene.molecule.atoms)) == ((), 4)
    assert player.context.records.history_length() == 0


def test_practice_takes_one_step_for_each_key(player):
    player.keys("p l s")
    player.place_by_keys([(2, 3), (7, 3)])
    player.keys("2 1 return" + " space" * 3)
    player.settle()
    assert "straight on" in player.screen
    player.keys("space")
    player.settle()
    assert "the ray turns away" in player.screen
    assert not player.scene.rays
    player.keys("space " * 9)
    assert len(player.scene.molecule.atoms) == 2
    assert [ray.exit for ray in player.scene.rays] == [18]


def test_practice_tells_whether_a_molecule_is_fair(player):
    player.keys("p l")
    player.place(TWIN_A.atoms)
    player.settle()
    assert "Not fair" in player.screen
    assert player.scene.twin == TWIN_B
    player.press("Show twin", "Copy code")
    assert from_code(pygame.scrap.get_text()) == TWIN_A
    player.keys("l")
    player.place(FAIR.atoms)
    player.settle()
    assert "Fair: no other layout" in player.screen


def test_practice_takes_any_number_of_atoms_but_codes_do_not(player):
    player.keys("p l")
    player.place(Grid().squares[::2])
    player.keys("c")
    assert len(player.scene.molecule.atoms) == 32
    assert "A game on this grid has 1 to 8 atoms." in player.screen


def start_match(player, *choices):
    player.keys("3 w")
    player.type("Ana")
    player.keys("return")
    player.type("李雷")
    for choice in choices:
        player.choose(choice)
    player.press("Start")


def hide(player, atoms):
    player.press("Ready to hide")
    player.place(atoms)
    player.settle()
    player.press("Close the lid")


@pytest.mark.parametrize(
    ("rays", "verdict"), [((1, 2), "李雷 wins"), ((2, 1), "Ana wins"), ((2, 2), "A draw")]
)
def test_a_match(player, rays, verdict):
    start_match(player)
    for count, (hider, seeker) in zip(rays, (("Ana", "李雷"), ("李雷", "Ana")), strict=True):
        assert f"{hider} hides" in player.screen
        hide(player, [(0, 0), (1, 4), (2, 2)])
        assert f"{seeker} seeks" in player.screen
        player.press("Ready to seek")
        player.fire(*range(1, count + 1))
        player.solve()
        player.keys("n")
    assert verdict in player.screen


@pytest.mark.parametrize(("choices", "hints"), [((), 0), (("Hints allowed",), 1)])
def test_a_match_has_hints_only_by_choice(player, choices, hints):
    start_match(player, *choices)
    hide(player, [(0, 0), (1, 4), (2, 2)])
    player.keys("return h")
    assert player.game.hints == hints


def test_the_hand_over_shows_nothing_of_the_board(launch, tmp_path):
    pictures = set()
    for nth in range(2):
        player = launch(folder=tmp_path / str(nth))
        start_match(player)
        hide(player, [(0, nth), (1, 4), (2, 2)])
        assert player.scene_name == "HandOver"
        pictures.add(pygame.image.tobytes(player.surface, "RGB"))
    assert len(pictures) == 1


def test_hiding_a_twin_is_cheating(player):
    start_match(player)
    hide(player, TWIN_A.atoms)
    assert (player.scene_name, player.scene.twin) == ("Hide", TWIN_B)
    assert "That is cheating" in player.screen
    player.drag(player.square((3, 0)), player.square((3, 3)))
    player.press("Close the lid")
    player.settle()
    assert player.scene_name == "HandOver"


def test_superposition_lets_any_twin_win(player):
    start_match(player, "Yes")
    hide(player, TWIN_A.atoms)
    player.press("Ready to seek")
    player.place(TWIN_B.atoms)
    player.keys("c")
    assert player.title == "Black Box - solved, score 0"
    assert "shown fading with it" in player.screen


def test_names_are_capped_and_cleaned(player):
    player.keys("w")
    player.paste("x" * 17)
    assert "16 characters at most" in player.screen
    player.paste(" A\u200bn\tn\n")
    player.press("Start")
    assert player.scene.match.names == ("An n", "Player 2")


def test_board_game_rules(player):
    player.keys("s")
    player.choose("Board game")
    player.press("Play")
    molecule = player.game.setup.molecule
    player.fire(next(port for port in Grid().ports if molecule.fire(port).is_deflected))
    assert "2 pegs + 0 penalty" in player.screen
    stray = next(square for square in Grid().squares if square not in molecule.atoms)
    player.place([*sorted(molecule.atoms)[1:], stray])
    player.press("Final check")
    assert player.title == "Black Box - not solved, score 7"


@pytest.mark.parametrize(("side", "atoms"), [(5, 3), (8, 4), (8, 5), (10, 6), (12, 8)])
def test_presets(player, side, atoms):
    player.keys("s")
    player.choose(f"{side}×{side} / {atoms}")
    player.press("Play")
    player.settle()
    assert player.game.setup.variant[:2] == (Grid(side, side), atoms)
    assert not list(twins(player.game.setup.molecule))
    player.solve()
    assert player.title == "Black Box - solved, score 0"


def test_the_menu_allows_no_bad_combination(player):
    player.keys("s")
    player.choose("12×12 / 8")
    rows = player.control("Rows").rect
    player.click((rows.left + 5, rows.centery))
    assert player.context.settings.variant[:2] == (Grid(4, 12), 4)
    player.keys("escape 9 right return")
    player.settle()
    assert player.game.setup.variant[:2] == (Grid(4, 12), 4)


def test_the_daily_is_the_same_for_everyone(launch, tmp_path):
    player = launch(folder=tmp_path / "one")
    player.context.change_variant(grid=Grid(5, 5), scoring=Scoring.BOARD_GAME, lid=Lid.GLASS)
    player.press("Daily")
    setup = player.game.setup
    assert setup.variant == (Grid(), 5, Scoring.ARCADE, Lid.CLOSED)
    assert launch("--daily", folder=tmp_path / "two").game.setup == setup


def test_a_menu_left_open_past_midnight_offers_the_new_day(player):
    player.context.change_settings(tutorial_offered=True)
    player.keys("d")
    player.solve()
    player.keys("escape")
    assert "Today: solved" in player.screen
    player.context.today = lambda: TODAY + timedelta(days=1)
    player.wait(3)
    assert "Today: solved" not in player.screen and "Streak: 1 day" in player.screen


def test_a_daily_first_seen_by_its_code_is_a_replay(launch, tmp_path):
    molecule = launch("--daily", folder=tmp_path / "friend").game.setup.molecule
    launch(molecule=molecule).keys("g y")
    player = launch("--daily")
    assert "it will not count" in player.screen
    player.solve()
    player.press("Copy result")
    assert "replay" in pygame.scrap.get_text()
    assert player.context.records.streak(TODAY) == 0


def test_only_the_first_daily_attempt_counts(player):
    player.keys("d")
    player.fire(1)
    player.keys("escape d")
    assert player.game.score == 1
    player.keys("g y escape d")
    assert player.title == "Black Box - not solved, score 26"
    assert player.context.records.streak(TODAY) == 0

    player.context.today = lambda: TODAY + timedelta(days=1)
    player.keys("escape d")
    player.solve()
    player.hover((0, 0))
    assert "Daily streak: 1 day." in player.screen
    game = player.game
    player.press("Menu")
    player.context.change_settings(tutorial_offered=True)
    player.hover((1, 1))
    player.press("See today’s result")
    assert (player.scene_name, player.game) == ("Reveal", game)


def test_the_daily_result_gives_nothing_away(launch, tmp_path):
    results = set()
    for ports in ((1, 2), (12, 19)):
        player = launch("--daily", folder=tmp_path / str(ports))
        player.fire(*ports)
        player.solve()
        player.settle()
        player.press("Copy result")
        results.add(pygame.scrap.get_text())
    (result,) = results
    assert "Daily 2027-01-01" in result and "score 2" in result


@pytest.mark.parametrize("button", ["Copy code", "Copy result"])
def test_a_finished_game_becomes_a_challenge(player, button):
    player.press("Play")
    molecule = player.game.setup.molecule
    player.solve()
    player.press(button, "Menu")
    player.keys("ctrl+v return")
    assert (player.game.setup.molecule, player.game.setup.origin) == (molecule, Origin.CODE)


def test_a_bad_code_stays_to_be_corrected(player):
    code = to_code(FAIR).lower()
    player.keys("e")
    player.type(code[:-1])
    player.keys("return")
    assert "The code is cut off" in player.screen
    assert code[:-1] in player.screen
    player.type(code[-1])
    player.keys("return")
    assert player.game.setup.molecule == FAIR


def test_a_huge_paste_is_refused(player):
    player.paste(to_code(FAIR) + " " * 5_000_000)
    assert "That paste is too long" in player.screen
    assert player.scene.field.value == ""


WAYS_IN = {
    "play": "return",
    "board game": "s " + "tab " * 6 + "right return",
    "daily": "d",
    "challenge": "ctrl+v return",
    "practice": "p",
    "match": "w return return r c return",
    "tutorial": "t",
}


@pytest.mark.parametrize(
    ("first", "second"), [pair for pair in product(WAYS_IN, WAYS_IN) if len(set(pair)) == 2]
)
def test_nothing_is_left_over_from_the_last_mode(player, first, second):
    pygame.scrap.put_text(to_code(FAIR))
    player.keys(WAYS_IN[first])
    player.keys("1 return home x right space h")
    assert player.scene.time.is_running
    player.keys("escape")
    assert player.scene_name == "Menu"

    player.keys(WAYS_IN[second])
    player.settle()
    scene = player.scene
    assert (scene.input.digits, scene.input.drag, scene.dialog) == ("", None, None)
    assert not scene.view.is_in_flight(1)
    if second in ("practice", "tutorial"):
        assert (scene.rays, scene.flight, scene.bench.worksheet.past) == ((), None, ())
    else:
        assert (scene.game.moves, scene.game.marks, scene.ladder.hint) == ((), Marks(), None)
