"""The commands that act on one square or port."""

from collections.abc import Callable

from game.engine.moves import Move
from game.engine.shapes.shape import Square
from game.modes.on_the_board.view import MarkingTool
from game.system.intents import Key, Keystroke, Typed
from game.text import controls
from game.text.language import Phrase
from game.widgets.commands import Command


class PlaceCommand(Command):
    """A command that needs a place. Its button asks for one, with `prompt`."""

    def __init__(
        self,
        name: Phrase,
        *keystrokes: Keystroke | str,
        prompt: Phrase = controls.PICK_A_SQUARE,
        move_on: Callable[[Square], Move] | None = None,
    ) -> None:
        """`move_on` gives its move for a square. `BoardInput` knows the moves of those below."""
        super().__init__(name, *keystrokes)
        self.prompt, self.move_on = prompt, move_on


CROSS_OUT = PlaceCommand(controls.CROSS_OUT, "X", prompt=controls.PICK_TO_CROSS_OUT)
MAYBE = PlaceCommand(controls.MAYBE, Typed("?"))
LINK = PlaceCommand(controls.LINK, "J")
LOCK = PlaceCommand(controls.LOCK, "L")
CLEAR_SQUARE = PlaceCommand(controls.CLEAR_SQUARE, Key.DELETE, Key.ERASE)
PIN = PlaceCommand(controls.PIN, "P", prompt=controls.PICK_TO_PIN)

TOOLS = {
    CROSS_OUT: MarkingTool.CROSS,
    MAYBE: MarkingTool.MAYBE,
    LINK: MarkingTool.LINK,
    LOCK: MarkingTool.LOCK,
}
"""The commands that use a marking tool once."""
ON_PORTS = CROSS_OUT, LINK, PIN
"""The commands that can act on a port."""
