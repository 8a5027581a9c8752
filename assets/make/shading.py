"""Noise, colour and light for images held as arrays of floats from 0 to 1."""

from typing import Any

import numpy as np

Array = Any  # numpy's own types would add casts to every formula and catch nothing here

LIGHT = np.array([-0.45, -0.6, 0.66])
"""Towards the lamp, which hangs over the top left of the table."""


def noise(seed: int, shape: tuple[int, int], across: float, along: float) -> Array:
    """Smooth noise that tiles, with a deviation of 1 and features of the given sizes in pixels."""
    white = np.random.default_rng(seed).standard_normal(shape)
    rows, cols = np.fft.fftfreq(shape[0])[:, None], np.fft.fftfreq(shape[1])[None, :]
    blur = np.exp(-((rows * across) ** 2 + (cols * along) ** 2) * 8)
    smooth = np.fft.ifft2(np.fft.fft2(white) * blur).real
    return (smooth - smooth.mean()) / smooth.std()


def colour(code: str) -> Array:
    return np.array(list(bytes.fromhex(code))) / 255


def ramp(values: Array, *codes: str) -> Array:
    """Colour values from 0 to 1 along evenly spaced stops."""
    stops = np.array([colour(code) for code in codes])
    places = np.linspace(0, 1, len(codes))
    return np.stack([np.interp(values, places, channel) for channel in stops.T], axis=-1)


def ease(start: float, end: float, values: Array) -> Array:
    share = np.clip((values - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def light(height: Array, pixel: float, gloss: float) -> tuple[Array, Array]:
    """The diffuse light and the highlight on a height map."""
    down, across = np.gradient(height, pixel)
    normal = np.stack([-across, -down, np.ones_like(height)], axis=-1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    halfway = LIGHT + np.array([0, 0, 1])
    halfway /= np.linalg.norm(halfway)
    return (normal @ LIGHT).clip(0), (normal @ halfway).clip(0) ** gloss


def layer(rgb: Array, alpha: Array) -> Array:
    return np.dstack([np.broadcast_to(rgb, (*alpha.shape, 3)).clip(0, 1), alpha.clip(0, 1)])


def stack(*layers: Array) -> Array:
    """Lay each over those before it."""
    below = layers[0]
    for above in layers[1:]:
        top, bottom = above[..., 3:], below[..., 3:] * (1 - above[..., 3:])
        alpha = top + bottom
        mixed = (above[..., :3] * top + below[..., :3] * bottom) / np.maximum(alpha, 1e-9)
        below = np.dstack([np.where(alpha > 1e-9, mixed, below[..., :3]), alpha])
    return below
