"""Each mode from the menu to its end, and from each into every other."""

import gc
import weakref
from datetime import timedelta
from functools import partial
from itertools import pairwise

import pygame
import pytest

from game.engine import Grid, from_code, to_code
from game.engine.moves import GiveUp
from game.engine.setup import Lid, Origin, Scoring, Variant
from game.scenes.match.new_match import (
    ALLOW_HINTS,
    ALLOW_TWINS,
    FIRST_NAME,
    MORE_OPTIONS,
    ROUND_COUNT,
)
from game.scenes.match.rounds import CLOSE_LID
from game.scenes.menu.box_picker import BOXES, ROWS, SIZE
from game.scenes.menu.variant import SCORING
from game.scenes.menu.ways_to_play import DAILY, PRACTICE
from game.scenes.panels.parts import CHECK, COPY_CODE
from game.scenes.panels.result import COPY_RESULT
from game.scenes.practice import CLEAR, SHOW_TWIN
from game.solver import twins
from game.solver.dealing import any_twin
from game.widgets.commands import ACCEPT, BACK, CONFIRM
from tests.helpers.cases import FAIR, TWIN_A, TWIN_B
from tests.helpers.store import TODAY, Store


@pytest.fixture
def player(launch):
    return launch()


def test_practice_takes_one_step_for_each_key(player):
    player.keys("p l s")
    player.place_by_keys([(2, 3), (7, 3)])
    player.keys("2 1 return")
    player.hover(player.square((5, 5)))
    player.keys("space " * 3)
    player.settle()
    assert "straight on" in player.screen
    player.keys("space")
    player.settle()
    assert "the ray turns away" in player.screen
    assert (player.board.rays, len(player.board.marks.marbles)) == ((), 2)


def test_practice_shows_a_twin_and_copies_a_code(player):
    player.press(PRACTICE, CLEAR)
    player.place(TWIN_A.atoms)
    player.settle()
    player.press(SHOW_TWIN, BACK, COPY_CODE)
    assert (player.board.twin, from_code(pygame.scrap.get_text())) == (TWIN_B, TWIN_A)


def test_practice_takes_any_number_of_atoms_but_codes_do_not(player):
    player.keys("p l")
    player.place(Grid().squares[::2])
    player.keys("c")
    assert len(player.board.marks.marbles) == 32
    assert "A game on this grid has 1 to 8 atoms." in player.screen


def start_match(player, *choices):
    player.keys("3 w tab")
    player.type("Ana")
    player.keys("return")
    player.type("李雷")
    for choice in choices:
        if choice is ROUND_COUNT:
            player.choose(choice, 1)
        else:
            player.press(MORE_OPTIONS, choice)
    player.press(ACCEPT)


def hide(player, atoms):
    player.press(ACCEPT)
    player.place(atoms)
    player.settle()
    player.press(CLOSE_LID)


def test_a_match(player):
    start_match(player)
    for count, (hider, seeker) in zip((1, 2), (("Ana", "李雷"), ("李雷", "Ana")), strict=True):
        assert f"{hider} hides" in player.screen
        hide(player, [(0, 0), (1, 4), (2, 2)])
        assert f"{seeker} seeks" in player.screen
        player.press(ACCEPT)
        assert ("To beat: 1" in player.screen) == (count == 2)
        player.fire(*range(1, count + 1))
        assert "To win" not in player.screen
        player.solve()
        player.keys("n")
    assert "李雷 wins" in player.screen and "and then the lower score" in player.screen
    player.wait(0.5)
    assert "fanfare" in [name for name, *_ in player.sounds[-2:]]
    with_confetti = len(player.app.sheet.canvas.stamps)
    player.settle()
    assert len(player.app.sheet.canvas.stamps) < with_confetti - 100


def test_a_match_can_be_taken_up_after_another_game(player):
    start_match(player)
    hide(player, [(0, 0), (1, 4), (2, 2)])
    player.keys("leave return 1 return leave")
    assert "Match unfinished" in player.screen
    player.keys("w return leave c")
    assert player.scene_name == "Solo"
    player.leave()
    player.keys("w")
    assert "C" in player.screen.split()
    player.press(FIRST_NAME)
    player.keys("a")
    assert "C" not in player.screen.split()  # that key would type in the name
    player.keys("leave w return")
    assert "李雷 seeks" in player.screen


def test_a_new_match_leaves_the_unfinished_one_in_the_history(player):
    start_match(player)
    hide(player, [(0, 0), (1, 4), (2, 2)])
    player.keys("leave w")
    player.press(ACCEPT, CONFIRM)
    player.keys("return r leave")
    assert player.context.records.history_length() == 2
    assert len(player.context.records.unfinished()) == 2


@pytest.mark.parametrize(("choices", "hints"), [((), 0), ((ALLOW_HINTS,), 1)])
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


def test_superposition_lets_any_twin_win(player):
    start_match(player, ALLOW_TWINS)
    hide(player, TWIN_A.atoms)
    player.press(ACCEPT)
    player.place(TWIN_B.atoms)
    player.keys("c")
    assert player.title == "Black Box - solved, score 0"
    player.hover((0, 0))
    player.settle()
    assert "shown fading with it" in player.screen


def test_names_are_capped_and_cleaned(player):
    player.keys("w tab")
    player.paste("x" * 17)
    assert "16 characters at most" in player.screen
    player.paste(" A\u200bn\tn\n")
    player.press(ACCEPT)
    assert tuple(seat.name for seat in player.scene.mode.match.seats) == ("An n", "Player 2")


def test_board_game_rules(player):
    player.keys("s")
    player.choose(SCORING, 1)
    player.press(ACCEPT)
    molecule = player.game.setup.molecule
    player.fire(next(port for port in Grid().ports if molecule.fire(port).is_deflected))
    assert "2 Score Target" in player.screen
    stray = next(square for square in Grid().squares if square not in molecule.atoms)
    player.place([*sorted(molecule.atoms)[1:], stray])
    player.press(CHECK)
    assert player.title == "Black Box - not solved, score 7"


@pytest.mark.parametrize(("nth", "size"), list(enumerate([(5, 5), (8, 7), (10, 7), (12, 7)])))
def test_presets(player, nth, size):
    side, atoms = size
    player.keys("7 s")
    player.choose(SIZE, nth)
    player.press(ACCEPT)
    player.settle()
    assert player.game.setup.variant.size == (Grid(side, side), atoms)
    assert not list(twins(player.game.setup.molecule))
    player.solve()
    assert player.title == "Black Box - solved, score 0"


def test_the_menu_allows_no_bad_combination(player):
    player.keys("s")
    player.choose(SIZE, 3)
    player.choose(SIZE, len(BOXES))
    rows = player.control(ROWS).rect
    player.click((rows.left + 5, rows.centery))
    assert player.context.settings.variant.size == (Grid(4, 12), 4)
    player.keys("leave 9 return")
    player.settle()
    assert player.game.setup.variant.size == (Grid(4, 12), 4)


def test_the_daily_is_the_same_for_everyone(launch, tmp_path):
    player = launch(folder=tmp_path / "one")
    player.context.change_variant(grid=Grid(5, 5), scoring=Scoring.BOARD_GAME, lid=Lid.GLASS)
    player.press(DAILY)
    setup = player.game.setup
    assert setup.variant == Variant(Grid(), 5, Scoring.STANDARD, Lid.CLOSED)
    assert launch("--daily", folder=tmp_path / "two").game.setup == setup


def test_a_menu_left_open_past_midnight_offers_the_new_day(player):
    player.context.change_settings(tutorial_offered=True)
    player.keys("d")
    player.solve()
    player.leave()
    assert "1-day streak" in player.screen
    player.context.today = lambda: TODAY + timedelta(days=2)
    player.wait(3)
    assert "3 Daily A new box today" in player.screen


def test_a_daily_first_seen_by_its_code_is_shared_as_a_replay(launch, tmp_path):
    molecule = launch("--daily", folder=tmp_path / "friend").game.setup.molecule
    with Store(tmp_path) as store:  # as if its code had come days too early
        store.begin(molecule, GiveUp(), origin=Origin.CODE)
    player = launch("--daily")
    assert "it will not count" in player.screen
    player.solve()
    player.keys("s")
    assert "replay" in pygame.scrap.get_text()


def test_only_the_first_daily_attempt_counts(player):
    player.keys("d")
    player.fire(1)
    player.keys("leave d")
    assert player.game.score == 1
    player.keys("g y leave d")
    assert player.title == "Black Box - not solved, score 26"

    player.context.today = lambda: TODAY + timedelta(days=1)
    player.keys("leave d")
    player.solve()
    player.hover((0, 0))
    player.settle()
    assert "Daily streak: 1 day." in player.screen
    game = player.game
    player.leave()
    player.context.change_settings(tutorial_offered=True)
    player.hover((1, 1))
    player.press(DAILY)
    assert (player.scene_name, player.game) == ("Reveal", game)


def test_the_daily_result_gives_nothing_away(launch, tmp_path):
    results = set()
    for ports in ((1, 2), (12, 19)):
        player = launch("--daily", folder=tmp_path / str(ports))
        player.fire(*ports)
        player.solve()
        player.settle()
        player.press(COPY_RESULT, COPY_RESULT)
        results.add(pygame.scrap.get_text())
    (result,) = results
    assert "Daily 1 Jan 2027" in result and "score 2" in result


@pytest.mark.parametrize("button", [COPY_CODE, COPY_RESULT])
def test_a_finished_game_becomes_a_challenge(launch, player, tmp_path, button):
    player.press(ACCEPT)
    molecule = player.game.setup.molecule
    player.solve()
    player.pick(button) if button is COPY_CODE else player.press(button)
    code = pygame.scrap.get_text()
    player = launch(folder=tmp_path / "friend")
    player.paste(code)
    player.keys("return")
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
    assert "too long for a code: over 50,000" in player.screen
    assert player.scene.field.value == ""


WAYS_IN = {
    "play": "return",
    "board game": "s " + "tab " * 2 + "right return",
    "daily": "d",
    "challenge": "ctrl+v return",
    "practice": "p",
    "match": "w return return r c return",
    "tutorial": "t",
}


@pytest.mark.parametrize(("first", "second"), list(pairwise([*WAYS_IN, "play"])))
def test_nothing_is_left_over_from_the_last_mode(player, first, second):
    pygame.scrap.put_text(to_code(FAIR))
    player.keys(WAYS_IN[first])
    player.keys("1 return home x right space")
    assert player.scene.time.is_running
    player.keys("escape")
    question = player.context.jobs.ask(partial(any_twin, FAIR))
    left = weakref.ref(player.scene)
    gc.disable()  # a scene that only the collector can free keeps its sprites for a long time
    try:
        player.keys("q")
        assert (player.scene_name, left()) == ("Menu", None)
    finally:
        gc.enable()
    assert question.is_pending and not player.context.jobs.is_thinking

    player.keys(WAYS_IN[second])
    table, board = player.scene.tabletop, player.board
    assert (table.latest, table.motion.flights, player.scene.dialog) == (None, [], None)
    assert (board.rays, board.marks.crosses, board.can_undo, board.hint) == ((), set(), False, None)
