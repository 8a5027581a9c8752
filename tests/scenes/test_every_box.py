"""The hexagon, an unknown count and large grids, played from the screen."""

from zlib import crc32

import pytest

from game.engine import Grid, HexGrid, Molecule
from game.engine.codes.molecules import code_of
from game.engine.setup import Variant
from game.scenes.menu.box_picker import SIZE
from game.scenes.menu.ways_to_play import TUTORIAL
from tests.helpers.cases import load

FLAGS = {
    "--size hex --atoms 5": (HexGrid(), 5),
    "--size hex3 --atoms 2-4": (HexGrid(3), range(2, 5)),
    "--atoms 3-6": (Grid(), range(3, 7)),
    "--size 13x16 --atoms 4": (Grid(13, 16), 4),
}


@pytest.mark.parametrize("flags", FLAGS)
def test_a_game_is_saved_won_and_recorded(launch, flags):
    player = launch(*flags.split(), "--seed", "3")
    player.settle()
    player.fire(2, 9, 17)
    game = player.game
    assert game.setup.variant.size == FLAGS[flags]
    player = launch()
    player.keys("c")
    assert player.game == game
    player.solve()
    player.settle()
    assert player.title == f"Black Box - solved, score {len(game.rays)}"
    (entry,) = player.context.records.history(0, 9)
    assert entry.par and (entry.variant, entry.score) == (Variant(*FLAGS[flags]), len(game.rays))


def test_a_game_id_with_a_range_plays_as_an_unknown_count(launch):
    case = load("tatham.json")[1]
    player = launch("--code", f"look: {case['id']}")
    assert player.game.setup.molecule == Molecule(Grid(), case["atoms"])
    assert player.board.atom_count == range(3, 7)


def test_nothing_gives_away_an_unknown_count(launch, tmp_path):
    def film(atoms):
        code = code_of(Molecule(Grid(), atoms), range(3, 7))
        player, frames = launch("--code", code, folder=tmp_path / str(len(atoms))), []
        for keys in ("1 return", "2 return", "3 0 return", "home space", "h", "a", "h", "h", "o"):
            player.keys(keys)
            for _ in range(12):
                player.frame(0.2)
                frames.append((crc32(player.surface.get_buffer()), player.title))
        assert player.game.hints and not player.game.is_over
        return frames, player.sounds, player.board.rays

    three = {(1, 1), (2, 4), (7, 7)}
    assert film(three) == film(three | {(6, 5), (7, 1)})


def test_the_hexagon_has_its_own_lessons_and_words(launch):
    player = launch()
    player.keys("s")
    player.choose(SIZE, 4)
    player.press(TUTORIAL)
    assert "Six ways" in player.screen and player.board.grid == HexGrid(3)
    player.leave()
    player.keys("f1")
    assert "Turned 120°" in player.screen and "square" not in player.screen
