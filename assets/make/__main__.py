"""Remake every image and sound: `python -m assets.make`. All are computed, from fixed seeds."""

import wave
from pathlib import Path

import numpy as np
import pygame

from assets.make import pieces, sounds, textures
from assets.make.shading import Array

ASSETS = Path(__file__).parents[1]


def save_image(name: str, pixels: Array) -> None:
    height, width, channels = pixels.shape
    data = np.round(pixels.clip(0, 1) * 255).astype(np.uint8).tobytes()
    image = pygame.image.frombytes(data, (width, height), "RGBA" if channels == 4 else "RGB")
    pygame.image.save(image, ASSETS / "images" / name)
    if width > 256:  # a small window starts sooner, and in less memory, with these
        half = pygame.transform.smoothscale_by(image, 0.5)
        pygame.image.save(half, ASSETS / "images" / f"half-{name}")


def save_sound(name: str, samples: Array) -> None:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, sounds.RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    for name, pixels in (textures.make_all() | pieces.make_all()).items():
        save_image(name, pixels)
    for name, samples in sounds.make_all().items():
        save_sound(name, samples)
