import pygame
import pytest

from game.graphics import boxes
from game.graphics.canvas import Canvas

RED = (200, 0, 0)


@pytest.mark.parametrize("size", [(100, 27), (100, 28), (27, 100), (31, 31), (200, 131)])
def test_a_box_has_no_seams_even_if_its_corners_meet(size):
    canvas, large = Canvas(), pygame.Surface(size, pygame.SRCALPHA)
    boxes.draw_large_box(canvas, (0, 0, *size), 6, RED, 0)
    canvas.paint(large, over=None)
    for box in (boxes.rounded(size, 14, RED), large):
        across = [(x, size[1] // 2) for x in range(2, size[0] - 2)]
        down = [(size[0] // 2, y) for y in range(2, size[1] - 2)]
        assert min(box.get_at(point).a for point in across + down) > 250
        assert box.get_at((0, 0)).a == 0
