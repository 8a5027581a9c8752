"""Struck things are a few decaying partials and a burst of noise. Rays are sweeps."""

import numpy as np

from assets.make.shading import Array, ease, noise

RATE = 44_100
FREQUENT = "zap", "hum", "thud", "spit", "burst", "ping", "click", "tick", "scratch"
"""These get variants, so that they do not tire the ear."""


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


def pluck(hertz: float) -> Array:
    """A harp's string."""
    partials = ((hertz * n, 1 / n**1.6, 0.16 / n) for n in (1, 2, 3, 4))
    return finished(ring(0.5, *partials), 0.26)


def rise(hertz: float) -> Array:
    """A run up a major chord, for the multiplier."""
    return finished(bells(0.055, 0.07, hertz, hertz * 1.25, hertz * 1.5, hertz * 2), 0.36)


def together(*parts: tuple[float, Array]) -> Array:
    """Each part starts after its delay, in seconds."""
    padded = [
        np.pad(finished(part, abs(part).max()), (int(delay * RATE), 0)) for delay, part in parts
    ]
    length = max(map(len, padded))
    return sum(np.pad(part, (0, length - len(part))) for part in padded)


def finished(samples: Array, peak: float) -> Array:
    """Faded in and out, so that neither end clicks."""
    place = np.arange(len(samples))
    faded = samples * ease(0, 40, place) * ease(len(samples) - 1, 0.8 * len(samples), place)
    return faded * (peak / abs(faded).max())


def retuned(samples: Array, ratio: float) -> Array:
    """The same sound played faster or slower, and so higher or lower."""
    place = np.arange(len(samples))
    return np.interp(np.linspace(0, place[-1], int(len(samples) / ratio)), place, samples)


def make_all() -> dict[str, Array]:
    def swell(length: float) -> Array:
        return np.sin(np.pi * seconds(length) / length) ** 1.5

    wood = ring(0.13, (410, 1, 0.022), (930, 0.6, 0.013), (1720, 0.35, 0.008))
    glass = ring(0.11, (2630, 1, 0.012), (4310, 0.6, 0.009), (6890, 0.3, 0.005), (520, 0.6, 0.012))
    bounce = np.pad(glass, (0, 4400)) + 0.3 * np.pad(glass, (4400, 0))
    # A laptop's speakers give little below 500 Hz, so the low sounds have a knock or a rasp too.
    knock = ring(0.3, (560, 1.5, 0.045), (870, 1.0, 0.03), (1380, 0.5, 0.018))
    thud = (
        0.6 * sweep(0.3, 190, 70) * np.exp(-seconds(0.3) / 0.06) + knock + hiss(0.3, 12, 0.02) / 3
    )
    hum = (sweep(0.2, 620, 700) + 0.5 * sweep(0.2, 310, 350)) * swell(0.2)
    crack = ring(0.4, (610, 1.2, 0.05), (655, 1.2, 0.09), (1230, 0.7, 0.04)) + hiss(0.4, 5, 0.03)
    blow = crack + 0.8 * sweep(0.4, 170, 50) * np.exp(-seconds(0.4) / 0.1)
    roll = hiss(0.9, 8, 9) * (1 + np.sin(2 * np.pi * 21 * seconds(0.9))) * (0.2 + seconds(0.9))
    spit = sweep(0.2, 1900, 520) * np.exp(-seconds(0.2) / 0.06) + 0.3 * hiss(0.2, 3, 0.015)
    sparkle = 0.25 * hiss(0.25, 2, 0.05)
    pentatonic = (392, 440, 523.3, 587.3, 659.3, 784, 880, 1046.5)
    sounds = {
        **{f"pluck-{nth}": pluck(hertz) for nth, hertz in enumerate(pentatonic)},
        **{f"rise-{nth}": rise(hertz) for nth, hertz in enumerate(pentatonic[2:])},
        "warning": finished(bells(0.16, 0.05, 466, 466, 349), 0.3),
        "shatter": finished(together((0, glass), (0.03, retuned(glass, 1.4)), (0, sparkle)), 0.16),
        "hum": finished(hum, 0.08),
        "blow": finished(together((0, blow), (0.16, bells(0.14, 0.09, 622, 466))), 0.68),
        "roll": finished(roll, 0.14),
        "spit": finished(together((0, spit), (0.13, 0.7 * wood)), 0.4),
        "burst": finished(
            together((0, bells(0.07, 0.08, 880, 1319)), (0, sparkle), (0.13, wood)), 0.4
        ),
        "star": finished(bells(0.04, 0.15, 1319, 1976), 0.28),
        "fanfare": finished(
            bells(0.085, 0.26, 392, 523, 659, 784, 1047, 784, 1047, 1319, 1568), 0.5
        ),
        "tock": finished(wood + 0.25 * hiss(0.13, 6, 0.004), 0.5),
        "click": finished(bounce, 0.4),
        "tick": finished(ring(0.05, (1250, 1, 0.006), (2300, 0.4, 0.004)), 0.22),
        "scratch": finished(hiss(0.09, 4, 0.06) * swell(0.09), 0.12),
        "zap": finished(sweep(0.22, 260, 1150) * swell(0.22), 0.2),
        "ping": finished(ring(0.16, (1568, 1, 0.035), (3136, 0.2, 0.02)), 0.14),
        "thud": finished(thud, 0.65),
        "slide": finished((hiss(0.7, 45, 9) + 0.2 * hiss(0.7, 9, 9)) * swell(0.7), 0.22),
        "wrong": finished(bells(0.14, 0.09, 622, 466), 0.38),
        "chime": finished(bells(0.095, 0.24, 523, 659, 784, 1047), 0.42),
    }
    return sounds | {
        f"{name}.{nth}": retuned(sounds[name], ratio)
        for name in FREQUENT
        for nth, ratio in enumerate((0.94, 1.07), start=2)
    }
