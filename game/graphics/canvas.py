"""A frame as a list of blits, so that only what differs from the last frame is painted."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, wraps
from operator import attrgetter, itemgetter
from typing import Concatenate, NamedTuple, ParamSpec

from pygame import Rect, Surface

from game.graphics.cache import sprite_cache
from game.graphics.figures import tinted
from game.graphics.theme import Colour

Point = tuple[int, int]
Area = tuple[int, int, int, int]
"""A Rect that can be a cache's key."""
Stamp = tuple[Surface, Area, Area]
"""A sprite, where it goes, and the part of it that is used."""

Arguments = ParamSpec("Arguments")

FADE_LEVELS = 12
_BAND = 128  # pixels high; a band stays in the processor's cache while its layers are blended


class Lettering(NamedTuple):
    """A line of text as it was placed. Tests check by these that it fits and can be read."""

    words: str
    rect: Rect
    sprite: Surface
    size: int
    colour: Colour
    fits: bool


class Canvas:
    """One frame, as the stamps and the lettering that make it up."""

    def __init__(self) -> None:
        self.stamps: list[Stamp] = []
        self.lettering: list[Lettering] = []

    def add(self, other: "Canvas") -> None:
        self.stamps += other.stamps
        self.lettering += other.lettering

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

    def put_around(self, sprite: Surface, corner: Point, covered: Rect) -> None:
        """Put down all of a large sprite but the part that something opaque will cover."""
        whole = sprite.get_rect(topleft=corner)
        hole = covered.clip(whole)
        for part in (
            Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
            Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
            Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
            Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        ):
            self.put(sprite, part.topleft, area=area_of(part.move(-whole.left, -whole.top)))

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
        stamps, changed = self.stamps, [target.get_rect()]
        if over is not None:
            changed = [Rect(stamp[1]) for stamp, _ in self._counts.items() ^ over._counts.items()]
        regions = list(_in_bands(changed, target.get_rect()))
        places = list(map(Rect, map(itemgetter(1), stamps)))
        for region in regions:
            target.set_clip(region)
            target.blits([stamps[nth] for nth in region.collidelistall(places)], doreturn=False)
        target.set_clip(None)
        return bool(regions)

    @cached_property
    def _counts(self) -> Counter[Stamp]:
        return Counter(self.stamps)


Drawing = Callable[Concatenate[Canvas, Arguments], None]


def replayed(most: int) -> Callable[[Drawing[Arguments]], Drawing[Arguments]]:
    """A decorator that caches the stamps of a drawing that depends on its arguments alone."""

    def decorate(draw: Drawing[Arguments]) -> Drawing[Arguments]:
        @sprite_cache(most)
        def drawn(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Canvas:
            draw(scrap := Canvas(), *args, **kwargs)
            return scrap

        @wraps(draw)
        def replay(canvas: Canvas, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            canvas.add(drawn(*args, **kwargs))

        return replay

    return decorate


def area_of(rect: Rect) -> Area:
    return rect.left, rect.top, rect.width, rect.height


def _in_bands(places: list[Rect], whole: Rect) -> Iterator[Rect]:
    """Rectangles that cover these, and never overlap."""
    for top in range(0, whole.height, _BAND):
        band, regions = Rect(0, top, whole.width, _BAND), list[Rect]()
        for part in sorted(map(band.clip, band.collideobjectsall(places)), key=attrgetter("left")):
            if regions and part.left <= regions[-1].right:
                regions[-1].union_ip(part)
            else:
                regions.append(part)
        yield from regions


@sprite_cache(96)
def _faded(sprite: Surface, level: int) -> Surface:
    # The fade goes into the pixels, since SDL is slow to blit with surface and pixel alpha both.
    return tinted(sprite, (255, 255, 255, 255 * level // FADE_LEVELS))
