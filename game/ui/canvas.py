"""A frame as a list of blits, so that only what differs from the last frame is painted."""

from pygame import BLEND_RGBA_MULT, Rect, Surface

from game.ui.cache import sprite_cache

Point = tuple[int, int]
Stamp = tuple[Surface, Point, tuple[int, int, int, int]]

_FADE_LEVELS = 12


class Canvas:
    def __init__(self) -> None:
        self.stamps: list[Stamp] = []

    def put(
        self, sprite: Surface, corner: Point, alpha: float = 1, area: Rect | None = None
    ) -> None:
        level = round(alpha * _FADE_LEVELS)
        if level <= 0:
            return
        if level < _FADE_LEVELS:
            sprite = _faded(sprite, level)
        part = (*area.topleft, *area.size) if area else (0, 0, *sprite.size)
        self.stamps.append((sprite, corner, part))

    def centre(self, sprite: Surface, point: tuple[float, float], alpha: float = 1) -> None:
        corner = round(point[0] - sprite.width / 2), round(point[1] - sprite.height / 2)
        self.put(sprite, corner, alpha)

    def paint(self, target: Surface, over: "Canvas | None") -> bool:
        """Paint on a target that shows the canvas `over`. False if nothing had to change."""
        if over is not None:
            differences = set(self.stamps) ^ set(over.stamps)
            changed = [Rect(corner, part[2:]) for _, corner, part in differences]
            if not changed:
                return False
            target.set_clip(changed[0].unionall(changed))
        target.blits(self.stamps, doreturn=False)
        target.set_clip(None)
        return True


@sprite_cache(200)
def _faded(sprite: Surface, level: int) -> Surface:
    # Baked in, because a blit with both kinds of alpha takes SDL's slow path.
    faded = Surface(sprite.size, sprite.get_flags(), sprite)
    faded.fill((255, 255, 255, 255 * level // _FADE_LEVELS))
    faded.blit(sprite, special_flags=BLEND_RGBA_MULT)
    return faded
