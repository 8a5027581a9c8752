"""Files and text that are dropped on the window."""

import pygame
import pytest

from game.system.drops import Drops
from game.system.intents import Dropped
from tests.helpers.cases import FAIR


def dropped(*events):
    drops = Drops()
    whole = [*events, pygame.Event(pygame.DROPCOMPLETE)] * 2
    first, second = filter(None, (drops.translate(event) for event in whole))
    assert first == second
    return first


@pytest.mark.parametrize(
    ("held", "text"),
    [
        ("\ufeffzoë\n".encode(), "zoë\n"),
        (b"a\xffb", "a\ufffdb"),
        (b"x" * 1_000_001, "x" * 1_000_000),
    ],
    ids=["marked", "broken", "long"],
)
def test_a_file_arrives_as_its_text(tmp_path, held, text):
    (file := tmp_path / "save").write_bytes(held)
    assert dropped(pygame.Event(pygame.DROPFILE, file=str(file))) == Dropped(text)


@pytest.mark.parametrize("name", [".", "gone"])
def test_what_cannot_be_read_is_empty(tmp_path, name):
    assert dropped(pygame.Event(pygame.DROPFILE, file=str(tmp_path / name))) == Dropped("")


def test_the_lines_of_a_text_arrive_together():
    lines = (pygame.Event(pygame.DROPTEXT, text=line) for line in ("one", "two"))
    assert dropped(*lines) == Dropped("one\ntwo")


def test_a_drop_makes_no_move(launch, tmp_path):
    player = launch(molecule=FAIR)
    player.keys("home up")
    player.post(pygame.DROPFILE, file=str(tmp_path))
    player.frame()
    assert not player.game.moves
