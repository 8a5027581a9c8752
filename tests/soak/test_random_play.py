import pytest

from game.modes.on_the_board.view import BoardInPlay
from game.modes.puzzles.mode import PuzzleView
from game.scenes.scene import Scene
from tests.soak.random_play import WAYS_IN, RandomPlayer


def final_scenes(base):
    for scene in base.__subclasses__():
        yield from final_scenes(scene) if scene.__subclasses__() else [scene]


@pytest.mark.sweep
def test_a_quick_dose_reaches_every_scene_and_panel(launch):
    player = RandomPlayer(launch(size=(800, 600)), seed=1)
    player.driver.wait(2)  # until every screen is loaded
    screens = {*final_scenes(Scene), *BoardInPlay.__subclasses__(), *PuzzleView.__subclasses__()}
    unseen = {each.__name__.removesuffix("Scene").removesuffix("View") for each in screens}
    for _ in range(3):
        for way in WAYS_IN:
            player.go_elsewhere(way)
            player.play(100)
        if not (unseen := unseen - set(player.scenes)):
            break
    assert not unseen
    assert player.in_mid_animation
