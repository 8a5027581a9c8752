from importlib import import_module
from pkgutil import iter_modules

from game import scenes
from game.scenes.scene import Scene
from tests.random_play import RandomPlayer


def final_scenes(base):
    for scene in base.__subclasses__():
        yield from final_scenes(scene) if scene.__subclasses__() else [scene]


def test_a_quick_dose_reaches_every_scene(launch):
    player = RandomPlayer(launch(size=(800, 600)), seed=1)
    for module in iter_modules(scenes.__path__):
        import_module(f"game.scenes.{module.name}")
    unseen = {scene.__name__.removesuffix("Scene") for scene in final_scenes(Scene)}
    for dose in range(40):
        player.play(1000)
        unseen -= set(player.scenes)
        if dose >= 7 and not unseen:
            break
    assert not unseen
    assert player.in_mid_animation
