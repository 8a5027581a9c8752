"""Writing computed pixels and samples."""

import wave
from pathlib import Path

import numpy as np
import pygame

from assets.make.shading import Array
from assets.make.sounds import RATE


def save_image(path: Path, pixels: Array) -> None:
    height, width, channels = pixels.shape
    data = np.round(pixels.clip(0, 1) * 255).astype(np.uint8).tobytes()
    image = pygame.image.frombytes(data, (width, height), "RGBA" if channels == 4 else "RGB")
    pygame.image.save(image, path)
    if width > 256:  # a small window starts sooner, and in less memory, with these
        half = pygame.transform.smoothscale_by(image, 0.5)
        pygame.image.save(half, path.with_name(f"half-{path.name}"))


def save_sound(path: Path, samples: Array) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())
