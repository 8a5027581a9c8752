"""What a click or Space does to a square."""

from enum import Enum, auto


class MarkingTool(Enum):
    """What a click or Space does to a square."""

    MARBLE = auto()
    CROSS = auto()
    MAYBE = auto()
    LINK = auto()
    LOCK = auto()
