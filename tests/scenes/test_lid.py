"""What a moving ray may show."""

from zlib import crc32

import pytest

from game.engine import Grid, Molecule
from game.engine.setup import Lid
from game.widgets.controls import ControlRole

PORT = 4
SAME_RESULT_BY_OTHER_PATHS = {
    "absorbed": ({(3, 0), (7, 7), (0, 7)}, {(3, 7), (7, 7), (0, 6)}),
    "reflected": ({(2, 0), (7, 7), (0, 7)}, {(2, 7), (4, 7), (0, 0)}),
    "deflected": ({(0, 0), (0, 1), (0, 2), (7, 7)}, {(2, 2), (6, 0), (6, 6), (2, 4)}),
}


def film(launch, folder, atoms, lid):
    """Every frame and sound from the click until all is still."""
    launch(folder=folder).context.change_variant(lid=lid)
    player = launch(folder=folder, molecule=Molecule(Grid(), atoms))
    player.place([(5, 5)])
    player.settle()
    player.fire(PORT)
    frames = [crc32(player.surface.get_buffer())]
    while player.scene.time.is_running:
        player.frame()
        frames.append(crc32(player.surface.get_buffer()))
    return frames, player.sounds


@pytest.mark.parametrize("result", SAME_RESULT_BY_OTHER_PATHS)
def test_the_closed_lid_leaks_nothing(launch, tmp_path, result):
    short, long = (Molecule(Grid(), atoms) for atoms in SAME_RESULT_BY_OTHER_PATHS[result])
    assert short.fire(PORT) == long.fire(PORT)
    assert getattr(short.fire(PORT), f"is_{result}")
    assert len([*short.trace(PORT)]) < len([*long.trace(PORT)])

    frames, sounds = film(launch, tmp_path / "short", short.atoms, Lid.CLOSED)
    assert len(set(frames)) > 60
    assert (frames, sounds) == film(launch, tmp_path / "long", long.atoms, Lid.CLOSED)


def tree_of(player):
    return [
        (each.role, each.label, each.value, each.state, each.why_disabled, each.tip, each.rect)
        for each in player.app.sheet.root.walk()
    ]


@pytest.mark.parametrize("result", SAME_RESULT_BY_OTHER_PATHS)
def test_two_molecules_with_the_same_pegs_give_the_same_tree(launch, tmp_path, result):
    trees = []
    for nth, atoms in enumerate(SAME_RESULT_BY_OTHER_PATHS[result]):
        player = launch(folder=tmp_path / str(nth), molecule=Molecule(Grid(), atoms))
        player.place([(3, 0), (2, 2)])  # on atoms of one, and not of the other
        player.fire(PORT)
        in_flight = tree_of(player)
        player.settle()
        assert player.shows((ControlRole.PEG, PORT))
        trees.append((in_flight, tree_of(player)))
    assert trees[0] == trees[1]


def test_the_glass_lid_shows_the_path(launch, tmp_path):
    short, long = SAME_RESULT_BY_OTHER_PATHS["deflected"]
    first = film(launch, tmp_path / "short", short, Lid.GLASS)
    assert first != film(launch, tmp_path / "long", long, Lid.GLASS)


def test_the_glass_lid_does_not_show_which_atom_turned_the_ray(launch, tmp_path):
    first = film(launch, tmp_path / "first", {(2, 4), (0, 7)}, Lid.GLASS)
    assert first == film(launch, tmp_path / "second", {(2, 4), (7, 0)}, Lid.GLASS)
