"""The short cuts for sprites that are as large as a board."""

from itertools import product

import pygame
from pygame import Rect, Surface

from game.engine import HexGrid
from game.graphics import polygons
from game.graphics.canvas import Canvas
from game.graphics.theme import WHITE


def test_a_sprite_is_put_down_in_its_place_but_for_the_part_that_is_covered():
    sprite, target, canvas = Surface((9, 7)), Surface((20, 20)), Canvas()
    for x, y in product(range(9), range(7)):
        sprite.set_at((x, y), (x, y, 255))
    covered = Rect(6, 7, 4, 2)
    canvas.put_around(sprite, (3, 5), covered)
    canvas.paint(target, over=None)
    expected = Surface(target.size)
    expected.blit(sprite, (3, 5))
    expected.fill("black", covered)
    assert pygame.image.tobytes(target, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_a_cut_has_no_holes_and_is_as_smooth_as_a_polygon_that_is_drawn_zoomed():
    size, corners = (120, 104), polygons.corners_of(HexGrid().rim)
    cut, zoomed = polygons.cut_to(Surface(size), corners), polygons.polygon(size, corners, WHITE)
    alphas = [(cut.get_at(at).a, zoomed.get_at(at).a) for at in product(*map(range, size))]
    assert max(abs(ours - exact) for ours, exact in alphas) < 200
    assert sum(30 < ours < 225 for ours, _ in alphas) > size[1]
