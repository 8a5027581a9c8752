"""A whole game from the accessibility bus alone."""

import os

import pytest

from tests.devices.blind import HAS_A_BUS, BlindPlayer, desktop_with_a_bus

pytestmark = [
    pytest.mark.sweep,
    pytest.mark.skipif(not (HAS_A_BUS or os.environ.get("CI")), reason="needs python3-pyatspi"),
]


def test_a_game_with_a_hint(tmp_path):
    flags = "--size", "5", "--atoms", "2", "--seed", "3"
    with (
        desktop_with_a_bus(tmp_path) as desktop,
        BlindPlayer(desktop, tmp_path / "data", *flags) as player,
    ):
        for port in (2, 9):
            player.press(f"Port {port},")
            player.wait_to_hear(f"The ray from {port}")
        assert [each["name"][:7] for each in player.tree if each["has_focus"]] == ["Port 9,"]
        player.press("Hint", "Show why")
        player.wait_to_hear(r"(Glowing atom|Shaded|Bright cross): [A-E]\d")
        player.solve(2)
        player.wait_to_hear("Solved")
        assert len({each for each in player.heard if "The ray from 2" in each}) == 1
