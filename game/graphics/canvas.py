"""A frame as a list of blits, so that only what differs from the last frame is painted."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, wraps
from operator import itemgetter
from typing import Concatenate, NamedTuple, ParamSpec

from pygame import BLEND_RGBA_MULT, Rect, Surface

from game.graphics.cache import sprite_cache
from game.graphics.theme import Colour

Point = tuple[int, int]
Area = tuple[int, int, int, int]
"""A Rect that can be a cache's key."""
Stamp = tuple[Surface, Area, Area]
"""A sprite, where it goes, and the part of it that is used."""

Arguments = ParamSpec("Arguments")

FADE_LEVELS = 12


class Lettering(NamedTuple):
    """A line of text as it was placed. Tests read the screen through these."""

    words: str
    rect: Rect
    sprite: Surface
    size: int
    colour: Colour
    fits: bool


class Canvas:
    def __init__(self) -> None:
        self.stamps: list[Stamp] = []
        self.lettering: list[Lettering] = []

    def write(self, lettering: Lettering) -> None:
        self.put(lettering.sprite, lettering.rect.topleft)
        self.lettering.append(lettering)

    def put(
        self, sprite: Surface, corner: Point, alpha: float = 1, area: Area | None = None
    ) -> None:
        if alpha < 1:
            level = round(alpha * FADE_LEVELS)
            if level <= 0:
                return
            if level < FADE_LEVELS:
                sprite = _faded(sprite, level)
        area = area or (0, 0, *sprite.size)
        self.stamps.append((sprite, corner + area[2:], area))

    def centre(self, sprite: Surface, point: tuple[float, float], alpha: float = 1) -> None:
        width, height = sprite.size
        corner = int(point[0] - width / 2 + 0.5), int(point[1] - height / 2 + 0.5)
        self.put(sprite, corner, alpha, (0, 0, width, height))

    def shift(self, first: int, across: int, down: int) -> None:
        """Move all that was put down from the stamp `first` on."""
        moved = {place for _, place, _ in self.stamps[first:]}
        self.stamps[first:] = [
            (sprite, (x + across, y + down, width, height), area)
            for sprite, (x, y, width, height), area in self.stamps[first:]
        ]
        self.lettering = [
            each._replace(rect=each.rect.move(across, down))
            if area_of(each.rect) in moved
            else each
            for each in self.lettering
        ]

    def paint(self, target: Surface, over: "Canvas | None") -> bool:
        """Paint on a target that shows the canvas `over`. False if nothing had to change."""
        stamps = self.stamps
        if over is None:
            regions = [target.get_rect()]
        else:
            changes = self._tally.items() ^ over._tally.items()
            regions = _gathered([stamp[1] for stamp, _ in changes], target.height // 7 + 1)
            if regions and sum(map(_size, regions)) > _size(whole := regions[0].unionall(regions)):
                regions = [whole]
        places = list(map(Rect, map(itemgetter(1), stamps)))
        for region in regions:
            target.set_clip(region)
            target.blits([stamps[nth] for nth in region.collidelistall(places)], doreturn=False)
        target.set_clip(None)
        return bool(regions)

    @cached_property
    def _tally(self) -> Counter[Stamp]:
        return Counter(self.stamps)


Drawing = Callable[Concatenate[Canvas, Arguments], None]


def replayed(most: int) -> Callable[[Drawing[Arguments]], Drawing[Arguments]]:
    """For a drawing that depends on its arguments alone: work its stamps out only once."""

    def decorate(draw: Drawing[Arguments]) -> Drawing[Arguments]:
        @sprite_cache(most)
        def drawn(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Canvas:
            draw(scrap := Canvas(), *args, **kwargs)
            return scrap

        @wraps(draw)
        def replay(canvas: Canvas, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            scrap = drawn(*args, **kwargs)
            canvas.stamps += scrap.stamps
            canvas.lettering += scrap.lettering

        return replay

    return decorate


def area_of(rect: Rect) -> Area:
    return rect.left, rect.top, rect.width, rect.height


def _gathered(places: list[Area], tile: int) -> list[Rect]:
    """A few rectangles that cover these, with little to spare."""
    neighbours: dict[tuple[int, int], list[Area]] = {}
    for place in places:
        x, y, width, height = place
        neighbours.setdefault(((x + width // 2) // tile, (y + height // 2) // tile), []).append(
            place
        )
    regions: list[Rect] = []
    for group in neighbours.values():
        region = Rect(group[0]).unionall(group)
        for nth in reversed(region.collidelistall(regions)):
            both = region.union(regions[nth])
            if _size(both) <= _size(region) + _size(regions[nth]):
                region = both
                del regions[nth]
        regions.append(region)
    return regions


def _size(rect: Rect) -> int:
    return rect.width * rect.height


@sprite_cache(96)
def _faded(sprite: Surface, level: int) -> Surface:
    # Baked in, because a blit with both kinds of alpha takes SDL's slow path.
    faded = Surface(sprite.size, sprite.get_flags(), sprite)
    faded.fill((255, 255, 255, 255 * level // FADE_LEVELS))
    faded.blit(sprite, special_flags=BLEND_RGBA_MULT)
    return faded
