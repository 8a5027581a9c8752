"""More games from the accessibility bus alone. Name this file to pytest to play them."""

import os

import pytest

from game.engine import Grid, Molecule
from game.storage.settings import Speed
from game.text.letters import message
from tests.devices.blind import HAS_A_BUS, BlindPlayer, desktop_with_a_bus
from tests.helpers.desktop import wait_for
from tests.helpers.letters import first_letter
from tests.helpers.store import Store

pytestmark = [
    pytest.mark.skipif(not (HAS_A_BUS or os.environ.get("CI")), reason="needs python3-pyatspi"),
]


@pytest.fixture
def blind(tmp_path):
    with Store(tmp_path / "data") as store:
        store.change_settings(speed=Speed.INSTANT)
    with desktop_with_a_bus(tmp_path) as desktop:
        yield lambda *flags: desktop.enter_context(BlindPlayer(desktop, tmp_path / "data", *flags))


def test_a_puzzle(blind):
    player = blind("--puzzle", "3")
    player.solve(2)
    wait_for(lambda: player.look() and player.title.endswith("solved"), "the end")


def test_a_friend_s_match(blind):
    player = blind("--code", message(first_letter(Molecule(Grid(5, 5), {(1, 1), (3, 2)}))))
    player.wait_to_hear("A message from Ana")
    player.press("Seek their atoms")
    player.solve(2)
    player.press("Next round|Hide", "A1", "C4", "Close the lid")
    player.wait_to_hear("Send this message")


def test_a_run_s_first_boxes(blind):
    player = blind("--run", "--seed", "7")
    for _ in range(2):
        wait_for(lambda: player.look() and player.find("Tray", "label"), "the box")
        player.solve(int(player.find("Tray", "label")["name"].split()[-1]))
        player.press("Choose a relic", "Take energy instead", r"\d×\d, \d atoms")
    wait_for(lambda: player.look() and "box 3" in player.title, "the third box")


def test_the_tutorial(blind):
    """It follows the green ring, and answers each question with any port until it is told."""
    player = blind()
    player.press("Tutorial|Start the tutorial")
    for _ in range(120):
        labels = " ".join(each["name"] for each in player.look() if each["role"] == "label")
        if player.find("Play a game"):
            return
        ring = player.find(".*ringed in green")
        if button := next(
            filter(player.find, ("Next lesson", "Open the lid", "Show why", "Mark it")), None
        ):
            player.press(button)
        elif "Press Hint" in labels:
            player.press("Hint")
        elif ring:
            player.press(*["Cross"] * ("Cross below" in labels), ".*ringed in green")
        elif player.find("Done"):
            player.press("Done")
        elif not player.find("Tray", "label") and player.find("Hint"):
            continue  # the coach is thinking
        elif player.find("Hint"):
            player.press(*["Marble"] * ("Crosses are free" in labels))
            tray = int(player.find("Tray", "label")["name"].split()[-1])
            player.solve(tray + sum(", Marble" in each["name"] for each in player.tree))
        else:
            player.press(r"Port \d+, no peg")
    raise AssertionError("the tutorial never ended")
