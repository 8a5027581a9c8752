"""How far the player has come in the tutorial."""

import tomllib
from collections.abc import Collection
from functools import cache
from typing import Any

from game.assets import asset_path


@cache
def lesson_data() -> list[dict[str, Any]]:
    return list(tomllib.loads(asset_path("lessons.toml").read_text("utf-8"))["lesson"])


def lessons_to_do(done: Collection[str]) -> list[int]:
    """The indices of the lessons still to do, given the titles of those that are done."""
    return [nth for nth, lesson in enumerate(lesson_data()) if lesson["title"] not in done]
