"""The built wheel plays on its own, away from the checkout."""

import os
import subprocess
import sys
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

from tests.helpers.cases import ROOT

# Calls the command's entry point, and plays through the screens that use each kind of asset.
PLAY = """
import sys, pygame, game
from importlib.metadata import distribution
from game.app import App

def play(app):
    for key in "hgyr\\x1b\\x1bqt\\x1bqq":
        for kind in pygame.KEYDOWN, pygame.KEYUP:
            pygame.event.post(pygame.Event(kind, key=ord(key), mod=0))
        for _ in range(50):
            app.run_frame(0.1)
        while app.context.jobs.is_thinking:
            app.run_frame(0.01)
        print(app.sheet.title, *(each.words for each in app.sheet.lettering))

App.run = play
print(game.__file__)
sys.exit(distribution("blackbox-game").entry_points["blackbox-game"].load()())
"""


def test_the_wheel_plays_with_all_its_assets(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(site)

    def files_in(folder):
        files = (path.relative_to(folder) for path in folder.rglob("*.*"))
        return {path for path in files if path.parts[0] != "make"}

    assert files_in(site / "game" / "_assets") == files_in(ROOT / "assets")
    assert (site / "game" / "py.typed").exists()
    output = subprocess.check_output(
        [sys.executable, "-c", PLAY, "--seed", "1", "--data-dir", "data"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(site), "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        timeout=120,
    )
    assert str(site / "game" / "__init__.py") in output
    for words in (
        "which are still in doubt.",
        "not solved, score 20",
        "which is par",
        "Lesson 1 of",
    ):
        assert words in output
