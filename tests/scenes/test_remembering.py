"""Continue, settings and records, across launches."""

import weakref
from unittest.mock import Mock

import pytest

from game import warm_up
from game.engine import Grid
from game.engine.game import Game
from game.engine.moves import Fire, Note, ToggleNote
from game.engine.setup import Lid, Setup
from game.flags import parse
from game.scenes.menu.lobby import CONTINUE
from game.scenes.menu.scene import LID, RECORDS, SETTINGS
from game.scenes.menu.settings import SPEED
from game.scenes.ways_in import first_transition
from game.storage.folder import FILE_NAME
from game.storage.settings import Speed
from game.widgets.commands import ACCEPT, PAGE
from game.widgets.requests import Go
from tests.helpers.cases import FAIR
from tests.helpers.store import Store, run_sql


def test_continue_restores_everything(launch):
    player = launch(molecule=FAIR)
    player.fire(21, 3)
    player.place([(1, 1), (2, 3), (5, 5), (6, 6)])
    player.keys("c h x down x ctrl+z")
    game = player.game
    assert game.penalty and game.hints and game.marks.crosses and game.worksheet.future
    assert launch("--continue").game == game
    player = launch()
    player.press(CONTINUE)
    assert player.game == game


def test_continue_with_nothing_to_continue_opens_the_menu(launch):
    launch(molecule=FAIR).solve()
    assert launch("--continue").scene_name == "Menu"


def test_another_game_does_not_destroy_an_unfinished_one(launch):
    launch(molecule=FAIR).fire(21)
    launch("--seed", "1").solve()
    launch("--atoms", "3")
    player = launch()
    assert "score 1" in player.screen
    player.keys("c")
    assert (player.game.setup.molecule, player.game.score) == (FAIR, 1)


def test_a_match_resumes_on_the_hand_over_screen(launch):
    launch().keys("w return return r c return 3 return")
    player = launch()
    player.keys("w")
    assert "Player 1 against Player 2" in player.screen
    player.keys("c")
    assert player.scene_name == "HandOver"
    player.keys("return")
    assert player.game.score == 1


def test_settings_are_remembered(launch):
    player = launch()
    player.keys("3")
    player.choose(LID, 1)
    player.press(SETTINGS)
    player.choose(SPEED, 2)
    player.keys("tab tab tab left")
    player.resize((900, 700))
    player = launch()
    settings = player.context.settings
    assert (settings.variant.atom_count, settings.variant.lid) == (3, Lid.GLASS)
    assert (settings.speed, settings.volume, player.surface.size) == (Speed.FAST, 6, (900, 700))


def test_the_mute_flag_is_not_remembered(launch):
    assert launch("--mute").context.is_muted
    assert not launch().context.is_muted


def test_a_best_is_celebrated_and_opens_from_the_history(launch):
    player = launch()
    player.press(ACCEPT)
    player.fire(1)
    player.solve()
    player.settle()
    game = player.game
    assert "Your first stars" in player.screen

    player = launch()
    player.press(RECORDS)
    assert "against par" in player.screen
    player.choose(PAGE, 2)
    assert f"{Grid()} 4 Standard Closed lid 1 1 1" in player.screen
    player.choose(PAGE, 5)
    player.keys("down down down return")
    assert (player.scene_name, player.game) == ("Review", game)
    player.leave()
    assert player.scene_name == "Records"


def a_long_game(folder):
    with Store(folder) as store:
        notes = (ToggleNote(Grid().squares[nth % 63], Note.CROSS) for nth in range(3000))
        return store.add(Game.start(Setup(FAIR), (*notes, Fire(21)))).game


def wait_for_the_replay(player):
    shares = []
    while player.scene_name == "Reopening":
        shares.append(player.scene.mode.view.share_done)
        player.frame()
    return shares


def test_a_long_game_is_replayed_over_several_frames_and_opens_whole(launch, tmp_path):
    game, player = a_long_game(tmp_path), launch("--continue")
    assert "Opening a long game" in player.screen
    shares = wait_for_the_replay(player)
    assert len(set(shares)) > 1 and shares == sorted(shares)
    assert player.game == game
    player.fire(3)
    assert player.game.score == game.score + 1


def test_the_player_can_leave_while_a_long_game_is_replayed(launch, tmp_path):
    game, player = a_long_game(tmp_path), launch("--continue")
    player.keys("escape")
    assert player.scene_name == "Menu"
    player.press(CONTINUE)
    wait_for_the_replay(player)
    assert player.game == game


def test_a_long_game_that_does_not_replay_leads_to_the_menu_with_a_notice(launch, tmp_path):
    a_long_game(tmp_path)
    run_sql(tmp_path / FILE_NAME, "UPDATE moves SET move = '[]' WHERE number = 2500")
    player = launch("--continue")
    wait_for_the_replay(player)
    assert player.scene_name == "Menu"
    assert "does not replay" in player.context.notices.current


@pytest.mark.parametrize("flag", ["--daily", "--run"])
def test_a_game_that_was_left_is_freed_in_an_idle_frame(launch, monkeypatch, flag):
    monkeypatch.setattr(warm_up, "_TIDY_EVERY", 0)
    player = launch("--seed", "1")
    player.wait(2)
    player.app.go(first_transition(parse([flag]), player.context))
    player.settle()
    mode = weakref.ref(player.scene.mode)
    player.app.go(Go.RECORDS)
    assert mode()
    player.wait(0.1)
    assert mode() is None


def test_what_was_in_use_during_one_long_replay_is_freed_by_the_next(launch, tmp_path):
    a_long_game(tmp_path)
    player, cached = launch("--continue"), Mock()
    cached.itself, kept = cached, weakref.ref(cached)  # only a full collection frees a cycle
    wait_for_the_replay(player)
    del cached
    player.leave()
    player.press(CONTINUE)
    wait_for_the_replay(player)
    assert kept() is None
