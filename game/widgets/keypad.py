"""Letters on the screen, to fill in a field with a gamepad or a finger."""

from functools import partial

from game.graphics import theme
from game.system.intents import Intent, Key, Typed
from game.text import codes, keys
from game.widgets.buttons import Button
from game.widgets.commands import Command
from game.widgets.controls import Control
from game.widgets.labels import Text
from game.widgets.stacks import Framed, Row, Stack, Widget

LETTER = Command(keys.TYPE_A_LETTER)
ERASE = Command(keys.BACKSPACE)
PASTE_INTO = Command(codes.PASTE)

_ROWS = "1234567890", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZÄÖÜÑ"


def keypad_for(field: Control) -> Widget:
    """A word begins with a capital. Codes are read in either case."""

    def send(intent: Intent) -> None:
        if field.edit:
            field.edit(intent)

    def key(letter: str, label: str = "") -> Widget:
        is_first = field.value[-1:] in ("", " ", "-") or any(map(str.isdigit, field.value))
        typed = Typed(letter if is_first else letter.lower())
        return Button(LETTER, partial(send, typed), label or letter, nth=ord(letter))

    others = (
        key("-"),
        key(" ", keys.SPACE()),
        Button(ERASE, partial(send, Key.ERASE)),
        Button(PASTE_INTO, partial(send, Key.PASTE)),
    )
    value = Framed(Text(f"{field.value[-40:]}_", 18, is_one_line=True), (8, 6), theme.WELL)
    return Stack(value, *(Row(*map(key, row), gap=4) for row in _ROWS), Row(*others, gap=4), gap=4)
