"""How far the player has come in the tutorial."""

import tomllib
from collections.abc import Collection
from functools import cache
from typing import Any

from game.assets import asset_path


@cache
def lesson_data(on_hexagons: bool = False) -> list[dict[str, Any]]:
    """The tutorial's lessons, or else the few on how the hexagon differs."""
    data = tomllib.loads(asset_path("lessons.toml").read_text("utf-8"))
    return list(data["hexagon" if on_hexagons else "lesson"])


def lessons_to_do(done: Collection[str], on_hexagons: bool) -> list[int]:
    """The indices of the lessons still to do, given the titles of those that are done."""
    return [nth for nth, each in enumerate(lesson_data(on_hexagons)) if each["title"] not in done]
