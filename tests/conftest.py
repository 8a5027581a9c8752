import os

import pytest
from hypothesis import settings

from game.text import catalogues
from tests.helpers.driver import Driver

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    catalogues.speak([catalogues.ENGLISH])


@pytest.fixture
def launch(tmp_path):
    """Starts the game. Starting it again closes it first, and keeps its data folder."""
    running = []

    def launch(*flags, folder=tmp_path, **options):
        while running:
            running.pop().close()
        running.append(Driver(folder, *flags, **options))
        return running[0]

    yield launch
    while running:
        running.pop().close()
