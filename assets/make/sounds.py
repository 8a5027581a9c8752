"""Struck things are a few decaying partials and a burst of noise. Rays are sweeps."""

import numpy as np

from assets.make.shading import Array, ease, noise

RATE = 44_100


def seconds(length: float) -> Array:
    return np.arange(int(length * RATE)) / RATE


def ring(length: float, *partials: tuple[float, float, float]) -> Array:
    """Partials are (hertz, loudness, seconds to fade by two thirds)."""
    time = seconds(length)
    return sum(
        loudness * np.sin(2 * np.pi * hertz * time) * np.exp(-time / fade)
        for hertz, loudness, fade in partials
    )


def hiss(length: float, dullness: float, fade: float) -> Array:
    time = seconds(length)
    return noise(31, (1, len(time)), 1, dullness)[0] * np.exp(-time / fade)


def sweep(length: float, start: float, end: float) -> Array:
    hertz = start * (end / start) ** (seconds(length) / length)
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.sin(phase + 0.8 * np.sin(2 * phase))


def bells(gap: float, fade: float, *notes: float) -> Array:
    mix = np.zeros(int((gap * len(notes) + 4 * fade) * RATE))
    for nth, hertz in enumerate(notes):
        note = ring(
            4 * fade, (hertz, 1, fade), (hertz * 2, 0.3, fade / 2), (hertz * 4.1, 0.1, 0.05)
        )
        start = int(nth * gap * RATE)
        mix[start : start + len(note)] += finished(note, 1)
    return mix


def finished(samples: Array, peak: float) -> Array:
    """Faded in and out, so that neither end clicks."""
    place = np.arange(len(samples))
    faded = samples * ease(0, 40, place) * ease(len(samples) - 1, 0.8 * len(samples), place)
    return faded * (peak / abs(faded).max())


def make_all() -> dict[str, Array]:
    def swell(length: float) -> Array:
        return np.sin(np.pi * seconds(length) / length) ** 1.5

    wood = ring(0.13, (410, 1, 0.022), (930, 0.6, 0.013), (1720, 0.35, 0.008))
    glass = ring(0.11, (2630, 1, 0.012), (4310, 0.6, 0.009), (6890, 0.3, 0.005), (520, 0.6, 0.012))
    bounce = np.pad(glass, (0, 4400)) + 0.3 * np.pad(glass, (4400, 0))
    thud = sweep(0.3, 150, 52) * np.exp(-seconds(0.3) / 0.07) + 0.35 * hiss(0.3, 60, 0.03)
    return {
        "tock": finished(wood + 0.25 * hiss(0.13, 6, 0.004), 0.5),
        "click": finished(bounce, 0.4),
        "tick": finished(ring(0.05, (1250, 1, 0.006), (2300, 0.4, 0.004)), 0.22),
        "scratch": finished(hiss(0.09, 4, 0.06) * swell(0.09), 0.12),
        "zap": finished(sweep(0.22, 260, 1150) * swell(0.22), 0.2),
        "ping": finished(ring(0.16, (1568, 1, 0.035), (3136, 0.2, 0.02)), 0.14),
        "thud": finished(thud, 0.65),
        "slide": finished((hiss(0.7, 45, 9) + 0.2 * hiss(0.7, 9, 9)) * swell(0.7), 0.22),
        "wrong": finished(bells(0.14, 0.09, 311, 233), 0.38),
        "chime": finished(bells(0.095, 0.24, 523, 659, 784, 1047), 0.42),
    }
