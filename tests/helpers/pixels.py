"""Reads the window as an eye would: colours by their names, and labels by their shapes."""

from collections import Counter
from colorsys import rgb_to_hsv
from functools import cache
from itertools import pairwise, product

import pygame
from font_source_sans_pro import SourceSansProBold

_HUES = {18: "red", 36: "orange", 75: "yellow", 170: "green", 245: "blue", 320: "purple"}
_BADGES = {"tick": (16, 84, 46), "cross": (255, 134, 120), "warning": (255, 200, 80)}
_ENOUGH = 4  # pixels, so that a stray one from anti-aliasing is not seen
_GLYPHS = (16, 12)


@cache
def name_of(rgb):
    """None for the dim shades of the lid, the floor and the wood."""
    hue, saturation, value = rgb_to_hsv(*(channel / 255 for channel in rgb))
    if value < 0.5:
        return "black" if value < 0.25 and saturation < 0.3 else None
    if saturation < 0.25:
        return "white" if value > 0.8 else "grey"
    return next((name for end, name in _HUES.items() if 360 * hue < end), "red")


def cell(player):
    """The width of a square, in pixels."""
    return (player.square((0, 3))[0] - player.square((0, 0))[0]) / 3


def beside(player, point, across, down):
    """Distances are in squares, here and below."""
    return point[0] + round(across * cell(player)), point[1] + round(down * cell(player))


def patch(player, point, width, height=None):
    size = round(width * cell(player)), round((height or width) * cell(player))
    return player.surface.subsurface(pygame.Rect((0, 0), size).move_to(center=point))


def colours(picture):
    data = pygame.image.tobytes(picture, "RGB")
    return Counter(map(name_of, zip(data[::3], data[1::3], data[2::3], strict=True)))


def shows(picture, colour):
    return colours(picture)[colour] >= _ENOUGH


def main_colour(picture):
    return colours(picture).most_common(1)[0][0]


def squares(player):
    return product(range(player.geometry.grid.rows), range(player.geometry.grid.cols))


def squares_in(player, colour, width=0.3, offset=(0, 0)):
    """The squares that show a colour in their middle, or at an offset from it."""
    return {
        square
        for square in squares(player)
        if shows(patch(player, beside(player, player.square(square), *offset), width), colour)
    }


def along(*path):
    """The steps of a path from square to square."""
    return {frozenset(step) for step in pairwise(path)}


def steps_in(player, colour):
    """Where a line crosses from square to square. A piece colours one side of a border at most."""
    every, found = set(squares(player)), set()
    for (row, col), (down, across) in product(every, ((0, 1), (1, 0))):
        centre, neighbour = player.square((row, col)), (row + down, col + across)
        size = (0.16, 0.4) if across else (0.4, 0.16)
        sides = (beside(player, centre, across * far, down * far) for far in (0.38, 0.62))
        if neighbour in every and all(shows(patch(player, at, *size), colour) for at in sides):
            found |= along((row, col), neighbour)
    return found


def badge_at(player, point):
    """A green tick, a red cross or a yellow warning, on the shoulder of a peg or a piece."""
    shoulder = patch(player, beside(player, point, 0.33, -0.33), 0.3)
    for badge, face in _BADGES.items():
        alike = pygame.mask.from_threshold(shoulder, face, (30, 30, 30, 255))
        if alike.count() > 0.3 * shoulder.width * shoulder.height:  # more than a ring passing by
            return badge
    return None


def ink_of(picture, is_light):
    """A mask of the light or the dark lettering in a picture."""
    ink, reach = ("white", 100) if is_light else ("black", 130)
    return pygame.mask.from_threshold(picture, ink, (reach, reach, reach, 255))


def read(picture, labels, is_light=True):
    """Which of the labels a picture's lettering is most like."""
    seen = _shape(ink_of(picture, is_light))
    return min(
        labels, key=lambda label: sum(abs(a - b) for a, b in zip(seen, _set(label), strict=True))
    )


@cache
def _set(label):
    written = pygame.Font(SourceSansProBold, 48).render(label, True, "white")
    return _shape(pygame.mask.from_surface(written))


def _shape(mask):
    first, *others = mask.get_bounding_rects()
    cropped = mask.to_surface().subsurface(first.unionall(others))
    return pygame.image.tobytes(pygame.transform.smoothscale(cropped, _GLYPHS), "RGB")[::3]
