"""Remake every image and sound: `python -m assets.make`. All are computed, from fixed seeds."""

from pathlib import Path

from assets.make import pieces, sounds, textures
from assets.make.files import save_image, save_sound

ASSETS = Path(__file__).parents[1]

if __name__ == "__main__":
    for name, pixels in (textures.make_all() | pieces.make_all()).items():
        save_image(ASSETS / "images" / name, pixels)
    for name, samples in sounds.make_all().items():
        save_sound(ASSETS / "sounds" / f"{name}.wav", samples)
