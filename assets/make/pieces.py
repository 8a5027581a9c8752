"""The pieces, seen from above. Each has radius 1, in an image that leaves room for its shadow."""

import numpy as np

from assets.make.shading import Array, colour, ease, layer, light, noise, ramp, stack

SIZE = 320
REACH = 1.4
PIXEL = 2 * REACH / SIZE

Y, X = (np.mgrid[:SIZE, :SIZE] + 0.5) * PIXEL - REACH
RADIUS = np.hypot(X, Y)
TOWARDS_LAMP = -(0.6 * X + 0.8 * Y)
BLACK, WHITE = np.zeros(3), np.ones(3)


def disc(radius: float = 1) -> Array:
    return ease(radius + PIXEL, radius - PIXEL, RADIUS)


def dome(radius: float = 1) -> Array:
    return np.sqrt((radius**2 - RADIUS**2).clip(0))


def spot(x: float, y: float, width: float) -> Array:
    return np.exp(-((X - x) ** 2 + (Y - y) ** 2) / width**2)


def shadow(offset: float, softness: float, darkness: float) -> Array:
    distance = np.hypot(X - 0.6 * offset, Y - 0.8 * offset)
    return layer(BLACK, darkness * ease(0.95 + softness, 0.95 - softness, distance))


def marble() -> Array:
    """Glass gathers the light on the side away from the lamp, and throws some into its shadow."""
    depth = dome()
    body = 0.12 + 0.3 * depth + 0.62 * spot(0.3, 0.42, 0.52) * ease(1.02, 0.8, RADIUS)
    lens = 1 / (0.62 + 0.38 * depth)
    along, across = (X * 0.8 - Y * 0.6) * lens, (X * 0.6 + Y * 0.8) * lens
    vane = (across - 0.24 * np.sin(along * 3.1)) / (0.2 * (1 - (along / 1.05) ** 2).clip(1e-3))
    ribbon = ease(1, 0.7, abs(vane)) * (0.55 + 0.25 * np.sin(vane * 4 + along * 3))
    lamp = np.hypot((0.6 * X + 0.8 * Y + 0.56) / 0.15, (0.8 * X - 0.6 * Y) / 0.25)
    return stack(
        shadow(0.24, 0.2, 0.7),
        layer(colour("4fc3ff"), 0.4 * spot(0.62, 0.84, 0.22)),
        layer(ramp(body, "04173a", "0a4a9c", "1b8fe0", "6fdcff", "e2fdff"), disc()),
        layer(colour("d9f6ff"), 0.62 * ribbon * disc()),
        layer(colour("a9dcff"), 0.5 * ease(0.82, 1, RADIUS) ** 2 * disc()),
        layer(WHITE, 0.3 * ease(0.05, 0.95, TOWARDS_LAMP) * ease(0.93, 0.86, RADIUS)),
        layer(WHITE, 0.97 * ease(1.15, 0.7, lamp)),
        layer(WHITE, 0.6 * spot(0.42, 0.6, 0.07)),
    )


def atom() -> Array:
    heat = 0.18 + 0.5 * dome() ** 1.5 + 0.42 * spot(-0.08, -0.1, 0.5)
    heat += 0.035 * noise(21, (SIZE, SIZE), 20, 20) * ease(0.2, 0.8, RADIUS)
    return stack(
        layer(colour("ff6a1a"), 0.75 * ease(REACH, 0.8, RADIUS) ** 1.5),
        layer(ramp(heat, "a81c06", "f0500c", "ff9a22", "ffdc73", "fffdf0"), disc()),
        layer(colour("ffd9a0"), 0.55 * ease(0.88, 1, RADIUS) * disc()),
    )


def button() -> Array:
    """Spun brass, with a face flat enough to carry a number."""
    height = 0.2 * np.sqrt(1 - ease(0.82, 1.02, RADIUS) ** 2) + 0.03 * dome()
    height -= 0.022 * np.exp(-(((RADIUS - 0.79) / 0.035) ** 2))
    diffuse, highlight = light(height, PIXEL, 30)
    spun = np.cos(2 * (np.arctan2(Y, X) - 0.93)) * ease(0, 0.3, RADIUS)
    grooves = np.sin(RADIUS * 130) * 0.012
    tone = 0.07 + 0.82 * diffuse + 0.09 * spun + 0.07 * TOWARDS_LAMP + grooves + 0.2 * highlight
    brass = ramp(tone, "33200a", "7d5a1d", "bd9440", "e8c873", "fff6d0")
    return stack(shadow(0.15, 0.16, 0.75), layer(BLACK, 0.5 * disc(1.05)), layer(brass, disc()))


def hole() -> Array:
    wall = ease(0.45, 1, RADIUS) * ease(0.1, -0.9, TOWARDS_LAMP)
    lip = np.exp(-(((RADIUS - 1.06) / 0.11) ** 2))
    return stack(
        layer(BLACK, 0.5 * lip * ease(-0.3, 0.8, TOWARDS_LAMP)),
        layer(colour("e6b980"), 0.6 * lip * ease(0.2, -0.9, TOWARDS_LAMP)),
        layer(ramp(wall, "070302", "1d0f07", "4a2c16"), disc()),
    )


def dimple() -> Array:
    inside = ease(1.03, 0.95, RADIUS)
    lip = np.exp(-(((RADIUS - 1) / 0.05) ** 2))
    return stack(
        layer(BLACK, inside * (0.25 + 0.6 * ease(-0.5, 0.9, TOWARDS_LAMP))),
        layer(colour("b9c6dc"), 0.2 * inside * ease(0.1, -1, TOWARDS_LAMP) * ease(0.3, 1, RADIUS)),
        layer(colour("dfe6f2"), lip * (0.07 + 0.26 * ease(0, -1, TOWARDS_LAMP))),
        layer(WHITE, 0.16 * spot(0.36, 0.5, 0.15)),
    )


def peg() -> tuple[Array, Array]:
    """A turned cap on a collar: white paint for the game to tint, and the gloss to lay over it."""
    collar = 0.16 * np.sqrt((1 - ((RADIUS - 0.86) / 0.15).clip(0) ** 2).clip(0))
    cap = 0.17 * np.sqrt(1 - ease(0.66, 0.84, RADIUS) ** 2) + 0.1 * dome(0.84)
    diffuse, highlight = light(collar + cap, PIXEL, 45)
    groove = 1 - 0.3 * np.exp(-(((RADIUS - 0.845) / 0.03) ** 2))
    paint = ((0.42 + 0.78 * diffuse) * groove)[..., None] * WHITE
    gloss = 0.75 * highlight + 0.16 * ease(0.72, 1, diffuse) + 0.14 * ease(0.92, 1, RADIUS)
    return stack(shadow(0.27, 0.17, 0.75), layer(paint, disc())), layer(WHITE, gloss * disc())


def glow() -> Array:
    """It fills its image, since blending a faint margin costs as much as blending the middle."""
    radius = 0.75 * RADIUS
    light = np.exp(-((radius / 0.55) ** 2)) * ease(0.75 * REACH, 0.7, radius)
    return layer(WHITE, light)[16:-16:2, 16:-16:2]


def icon() -> Array:
    return large_icon()[::5, ::5]


def large_icon() -> Array:
    edge = (abs(X) ** 6 + abs(Y) ** 6) ** (1 / 6)
    ray = np.hypot((X - 0.05).clip(0), (0.3 - Y).clip(0)) + np.minimum(0.05 - X, Y - 0.3).clip(0)
    small_atom = np.pad(atom()[::2, ::2], ((36, 124), (128, 32), (0, 0)))
    return stack(
        layer(ramp(0.5 + 0.3 * TOWARDS_LAMP, "3d2314", "a87b4c"), ease(1.38, 1.35, edge)),
        layer(colour("101218"), ease(1.08, 1.05, edge)),
        layer(colour("ffd27a"), ease(0.13, 0.05, ray) * ease(1.08, 1.05, edge)),
        small_atom,
    )


def make_all() -> dict[str, Array]:
    paint, gloss = peg()
    images = {"peg.png": paint, "peg-gloss.png": gloss}
    pieces = (marble, atom, button, hole, dimple, glow, icon)
    return images | {f"{piece.__name__}.png": piece() for piece in pieces}
