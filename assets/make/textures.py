"""Walnut and felt."""

import numpy as np

from assets.make.shading import Array, colour, ease, noise, ramp


def walnut() -> Array:
    """A plank cut along the trunk, so that the growth rings show as long arches."""
    shape = (384, 2048)
    across, along = np.mgrid[: shape[0], : shape[1]]
    from_heart = across - 150 + 17 * noise(1, shape, 260, 620) + 1.6 * noise(2, shape, 22, 150)
    depth = 45 + along * 0.062 + 9 * noise(3, shape, 300, 420)
    radius = np.hypot(from_heart, depth) + 0.45 * noise(4, shape, 2.5, 26)
    years = radius / 15 + 0.55 * np.sin(radius / 19) + 0.3 * np.sin(radius / 7.3)
    season = years % 1
    late_wood = ease(0.25, 0.9, season) * (1 - ease(0.9, 1, season))

    tone = 0.60 - 0.20 * late_wood * (1 + 0.35 * noise(5, shape, 40, 500))
    tone += 0.075 * noise(6, shape, 60, 900) + 0.035 * noise(7, shape, 5, 320)
    tone += 0.03 * noise(8, shape, 1.5, 50) + 0.012 * noise(9, shape, 90, 22)
    pores = ease(1.3, 2.6, noise(10, shape, 1.4, 15))
    return ramp(tone - 0.2 * pores, "1c0f08", "3d2314", "613c22", "855a35", "a87b4c")


def felt() -> Array:
    shape = (256, 256)
    fibres = noise(11, shape, 0.7, 4) + noise(12, shape, 4, 0.7) + 1.4 * noise(13, shape, 1, 1)
    return colour("1d4238") * (1 + 0.036 * fibres + 0.012 * noise(14, shape, 12, 12))[..., None]


def make_all() -> dict[str, Array]:
    return {"walnut.jpg": walnut(), "felt.jpg": felt()}
