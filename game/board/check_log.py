"""Where the player is in the panel's list of checks. The one pointed at shows on the board."""

from game.system.intents import Hover, Intent, Keystroke, Press
from game.text import controls
from game.widgets.commands import Command
from game.widgets.controls import ControlId
from game.widgets.sheet import Sheet

SHOW_CHECK = Command(controls.SHOW_CHECK)


class CheckLog:
    """How far the list of checks is scrolled, and which of them is pointed at."""

    def __init__(self) -> None:
        self.row: int | None = None
        """The first row on show. None follows the latest check."""
        self._under_pointer: ControlId | None = None

    def notice(self, intent: Intent, sheet: Sheet) -> None:
        """Follow the pointer. A finger cannot hover, so a press counts too."""
        if isinstance(intent, Hover | Press):
            control = sheet.control_at(intent.point)
            self._under_pointer = control.id if control else None
        elif isinstance(intent, Keystroke):
            self._under_pointer = None

    def pointed(self, sheet: Sheet) -> int | None:
        """The index of the check that has the focus, or else is pointed at."""
        for control in (sheet.focus, self._under_pointer if sheet.pointer else None):
            match control:
                case command, int(nth) if command is SHOW_CHECK:
                    return nth
        return None

    def scroll_to(self, row: int) -> None:
        self.row = row
