"""Windows far below the minimum size, as a tiling window manager makes them."""

import pytest

from game.engine import Grid
from tests.helpers import tour

TILES = [(316, 778), (1276, 242)]


def game_screens(player):
    return tour.game_screens(player, Grid(), 5)


def out_of_reach(player):
    sheet, window = player.app.sheet, player.surface.get_rect()
    for control in filter(lambda control: control.rect, sheet.controls):
        hit = sheet.control_at(control.rect.center)
        if not (
            window.contains(control.rect) and hit and hit.id in {each.id for each in control.walk()}
        ):
            yield control.id


@pytest.mark.parametrize(
    "screens", [game_screens, pytest.param(tour.other_screens, marks=pytest.mark.sweep)]
)
@pytest.mark.parametrize("size", TILES, ids=str)
def test_every_control_can_be_reached_in_a_tile(launch, size, screens):
    player = launch()
    player.resize(size)
    assert [(name, each) for name in screens(player) for each in out_of_reach(player)] == []
