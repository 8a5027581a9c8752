"""Cards resume what was left, and records and the review say only what is true."""

import pygame
import pytest

from game.engine import Grid
from game.engine.codes.molecules import to_challenge_code
from game.engine.moves import Fire
from game.engine.setup import Lid
from game.modes.match.for_a_friend import remember_hiding
from game.scenes.menu.settings import START_AFRESH
from game.scenes.puzzles.training import BY_HAND
from game.solver import deal
from game.storage.folder import FILE_NAME
from game.widgets.commands import ACCEPT, BACK, CONFIRM, PAGE
from tests.helpers.cases import FAIR, TWIN_A, TWIN_B, placing, solved
from tests.helpers.store import Store, run_sql


def test_an_unfinished_run_outlasts_any_number_of_newer_games(launch, tmp_path):
    player = launch("--run")
    player.fire(1, 2)
    energy = player.scene.view.energy
    with Store(tmp_path) as store:
        for seed in range(60):
            store.begin(deal(Grid(), 2, seed), Fire(1))
    player = launch()
    player.keys("u return")
    assert (player.scene.view.energy, energy) == (13, 13)


def hide(player):
    player.keys("return")
    player.place(FAIR.atoms)
    player.settle()
    player.keys("c")
    player.settle()


def play_a_match(player):
    for _ in range(2):
        hide(player)
        player.keys("return")
        player.fire(21)
        player.solve()
        player.settle()
        player.keys("n")


def test_a_new_match_asks_first_and_takes_the_place_of_the_abandoned_one(launch):
    player = launch()
    player.keys("w return")
    hide(player)
    player.keys("leave w")
    player.press(ACCEPT)
    assert "Player 1 against Player 2 is unfinished." in player.screen
    player.leave()
    assert player.scene_name == "NewMatch"
    player.press(ACCEPT, CONFIRM)
    play_a_match(player)
    player.leave()
    assert "1 match" in player.screen and "Match unfinished" not in player.screen
    player.keys("w")
    assert "Continue" not in player.screen


def test_history_has_the_par_of_a_round(launch, tmp_path):
    player = launch()
    player.keys("w return")
    play_a_match(player)
    pars = "SELECT par FROM saves WHERE kind = 'part'"
    (first, second) = player.context.database.read(pars)
    assert first == second and first[0] > 3
    player.wait_for_the_disk()
    run_sql(tmp_path / FILE_NAME, "UPDATE saves SET par = NULL")
    player.wait_for_the_disk()
    player.keys("leave r right right right right right")
    player.settle()
    assert f"Solved 1 {first[0]}" in player.screen and f"replay 1 {first[0]}" in player.screen


def test_records_start_afresh_and_the_old_file_is_kept(launch, tmp_path):
    player = launch(molecule=FAIR)
    player.fire(21)
    game = player.game
    player.keys("m leave o")
    player.press(START_AFRESH, BACK)
    assert player.context.records.history_length() == 1
    player.press(START_AFRESH, CONFIRM)
    player.wait_for_the_disk()
    assert "start afresh. The old file is kept as blackbox-old-1.sqlite3." in player.screen
    player = launch()
    assert "Continue" not in player.screen and player.context.settings.muted
    (tmp_path / "old").mkdir()
    (tmp_path / "blackbox-old-1.sqlite3").rename(tmp_path / "old" / FILE_NAME)
    with Store(tmp_path / "old") as store:
        assert store.everything() == [game]


class Thinker:
    """An endless puzzle with one note on it, and a clock that moves only when told."""

    def __init__(self, launch):
        self._launch, self._now = launch, 0
        player = self.start()
        player.keys("z")
        player.choose(PAGE, 1)
        player.press(BY_HAND, ACCEPT)
        player.settle()
        player.keys("home x")

    def start(self, *flags):
        self.player = self._launch(*flags, clock=lambda: self._now)
        return self.player

    def think(self, seconds):
        for _ in range(seconds):
            self._now += 1
            self.player.frame()

    def solve(self):
        self.player.place(self.player.game.setup.molecule.atoms)
        self.player.settle()
        return self.player.screen


@pytest.mark.parametrize("keys", ["n escape q", "f1", "z", "escape q", ""])
def test_no_way_of_leaving_an_endless_puzzle_turns_its_clock_back(launch, keys):
    thinker = Thinker(launch)
    thinker.think(601)
    for key in keys.split():
        thinker.player.post_key(key)
        thinker.player.frame(0)  # no tick, so only leaving can store the time
    thinker.start("--continue")
    thinker.think(4)
    assert "It took 10:05." in thinker.solve()


def test_nor_does_a_kill(launch, tmp_path):
    thinker = Thinker(launch)
    thinker.think(600)
    thinker.player.wait_for_the_disk()
    assert run_sql(tmp_path / FILE_NAME, "SELECT seconds FROM saves") == [(600,)]


def test_a_minimised_window_hides_the_puzzle_and_stops_its_clock(launch):
    thinker = Thinker(launch)
    player = thinker.player
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame()
    thinker.think(20)
    player.post(pygame.WINDOWMINIMIZED)
    player.frame()
    assert "Paused" in player.screen and not player.board.rays
    player.place(player.game.setup.molecule.atoms)
    assert not player.game.marks.marbles
    thinker.think(600)
    player.post(pygame.WINDOWRESTORED)
    player.frame()
    thinker.think(4)
    assert "It took 0:24." in thinker.solve()


def test_its_own_code_opens_the_puzzle_with_its_clock(launch):
    thinker = Thinker(launch)
    thinker.think(30)
    thinker.player.keys("c leave ctrl+v return")
    thinker.think(4)
    assert "It took 0:34. That is your best time." in thinker.solve()


def test_a_puzzle_solved_in_a_second_window_has_one_time(launch, tmp_path):
    thinker = Thinker(launch)
    player = thinker.player
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
        player.post(event)
    player.frame()
    player.wait_for_the_disk()
    with Store(tmp_path) as other:
        mode = other.resume()
        other.think(mode, 50)
        other.play(mode, *placing(mode.game.setup.molecule.atoms))
        other.begin(FAIR)
    player.wait_for_the_disk()
    for event in (pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED):
        player.post(event)
    player.frame()
    player.settle()
    assert "It took 0:50." in player.screen and "went on in another window" in player.screen


def test_under_glass_a_ray_whose_path_told_something_is_not_called_wasted(launch):
    launch().context.change_variant(lid=Lid.GLASS)
    player = launch("--seed", "202")
    player.fire(21, 7, 14, 16, 13)
    player.solve()
    player.settle()
    player.keys("r down end")
    player.settle()
    assert "ruled out 93%" in player.screen and "could tell nothing" not in player.screen
    assert "Its peg was already certain, but its path was not." in player.screen


@pytest.mark.parametrize(("hidden", "marked"), [(TWIN_A, TWIN_B), (TWIN_B, TWIN_A)])
def test_after_a_win_on_a_twin_the_walk_through_leads_to_the_marbles(launch, hidden, marked):
    launch().context.change_variant(lid=Lid.GLASS)
    player = launch(molecule=hidden)
    player.fire(*Grid().ports[::3])
    player.place(marked.atoms)
    player.keys("c")
    player.settle()
    player.keys("r")
    player.settle()
    cards = player.scene.debrief.walk_through.answer
    assert {at for card in cards for at in card.picture.atoms} == marked.atoms


def test_a_molecule_that_was_known_is_no_lucky_guess(launch):
    player = launch()
    remember_hiding(player.context, FAIR)
    player = launch(molecule=FAIR)
    player.solve()
    player.hover((0, 0))
    player.settle()
    assert "Solved 0" in player.screen and "you had met this molecule" in player.screen
    assert "guess" not in player.screen


def test_a_result_under_other_rules_names_no_winner(launch):
    player = launch("--daily")
    theirs = solved(player.game.setup.molecule, lid=Lid.GLASS)
    player = launch("--code", to_challenge_code(theirs))
    player.fire(1)
    assert "Target" in player.screen
    player.solve()
    player.hover((0, 0))
    player.settle()
    assert "cannot be compared. Daily streak: 1 day." in player.screen
    assert "Your friend wins" not in player.screen and player.scene.view.is_a_win


def test_a_game_that_is_begun_straight_after_starting_afresh_is_kept(tmp_path):
    with Store(tmp_path) as store:
        store.begin(FAIR, Fire(1))
        store.database.start_afresh()
        game = store.begin(FAIR, Fire(2)).game
        assert store.everything() == [game]
