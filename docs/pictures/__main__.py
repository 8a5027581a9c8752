"""Remake the manual's pictures by playing the real game: `python -m docs.pictures`."""

import os
import subprocess
import tempfile
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.engine.setup import Variant
from game.graphics.timeline import smooth
from game.paper.files import pdf_of
from game.paper.orders import PuzzleSheets
from game.scenes.panels.coaching import HINT
from game.scenes.panels.parts import CHECK
from game.solver.review.par import play_blind
from game.widgets.commands import ACCEPT
from tests.helpers.driver import Driver

HERE = Path(__file__).parent
FRAME = 0.08  # seconds
GIF_SIZE = 600, 400
ARROW = [(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]


def picture_of(player):
    return Image.frombytes("RGB", player.surface.size, pygame.image.tobytes(player.surface, "RGB"))


def good_ports(player):
    return [shot.ray.entry for shot in play_blind(player.game.setup).shots]


class Film:
    """A recording, with the mouse pointer drawn in."""

    def __init__(self, player):
        self._player, self._pointer, self._frames = player, (300, 300), []

    def roll(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self._player.frame(FRAME)
            picture, (x, y) = picture_of(self._player), self._pointer
            ImageDraw.Draw(picture).polygon([(x + a, y + b) for a, b in ARROW], "white", "black")
            self._frames.append(picture.resize(GIF_SIZE, Image.Resampling.LANCZOS))

    def click(self, target, then_wait):
        start = pygame.Vector2(self._pointer)
        for step in range(1, 4):
            self._pointer = tuple(start.lerp(target, smooth(step / 3)))
            self.roll(FRAME)
        self._player.click(target)
        self.roll(then_wait)

    def save(self, path):
        samples = self._frames[:: len(self._frames) // 11]
        width, height = samples[0].size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for nth, sample in enumerate(samples):
            sheet.paste(sample, (0, nth * height))
        palette = sheet.quantize(144, Image.Quantize.MAXCOVERAGE, kmeans=6)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self._frames)
        first.save(path, save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)


def animation(folder):
    player = Driver(folder, size=(900, 600))
    film = Film(player)
    player.wait(2)
    film.roll(1.6)
    film.click(player.control(ACCEPT).rect.center, 0.2)
    *first, last = good_ports(player)
    for port in first:
        film.click(player.port(port), 1.1)
    for atom in sorted(player.game.setup.molecule.atoms):
        film.click(player.square(atom), 0.2)
    film.click(player.port(last), 2)
    film.click(player.control(CHECK).rect.center, 4.4)
    film.save(HERE / "play.gif")
    player.close()


def stills(folder):
    player = Driver(folder, "--seed", "11", "--atoms", "5", size=(1100, 680))

    def keep(name):
        player.settle()
        picture_of(player).save(HERE / f"{name}.jpg", quality=90, subsampling=0)

    ports, atoms = good_ports(player), sorted(player.game.setup.molecule.atoms)
    player.fire(7, *ports[:6])
    player.place(atoms[:3])
    player.hover(player.port(7))
    keep("board")
    player.fire(*ports[6:])
    player.hover((0, 0))
    player.press(HINT)
    while player.board.hint.has_later:
        player.press(HINT)
    player.hover((0, 0))
    keep("hint")
    player.fire(2)
    player.solve()
    player.settle()
    player.keys("r down right right right right right")
    keep("review")
    player.keys("escape leave z return")
    for _ in range(17):
        player.place(player.game.setup.molecule.atoms)
        player.keys("return")
    player.keys("z")
    player.hover((0, 0))
    keep("puzzles")
    player.keys("escape u return")
    for card in "1221":
        player.fire(*good_ports(player)[:4])
        player.solve()
        player.keys(f"space return {card} 1")
    player.settle()
    player.fire(*good_ports(player)[:7])
    player.solve()
    player.hover((0, 0))
    keep("run")
    player.close()


def sheet(folder):
    """Needs pdftoppm, from poppler-utils."""
    (pdf := folder / "sheet.pdf").write_bytes(
        pdf_of(PuzzleSheets(Variant(), 2, 2, 1), ["en"], float)
    )
    first_page = "-png", "-gray", "-singlefile", "-r", "70", "-H", "660"
    subprocess.run(["pdftoppm", *first_page, pdf, Path(__file__).with_name("sheet")], check=True)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for make in (animation, stills, sheet):
        with tempfile.TemporaryDirectory() as scratch:
            make(Path(scratch))
