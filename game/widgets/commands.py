"""What a command is, and the few that many screens share. The rest stand beside their screens."""

import sys

from game.system.gamepad import button_for
from game.system.intents import Key, Keystroke, Shortcut, Typed
from game.text import common, controls, keys, menu, play, settings
from game.text.language import Phrase
from game.text.prompts import Device, device_in_hand


class Command:
    """Something that the player can ask for: its name, and the keys that ask for it.

    It is the id of the control that offers it. Two commands may share a key if no screen offers
    both; otherwise the control that was drawn first has it.
    """

    def __init__(self, name: Phrase, *keystrokes: Keystroke | str) -> None:
        """A key may be given as its capital letter. The first is the one that tips name."""
        self.name = name
        self.keys = tuple(Shortcut(key) if isinstance(key, str) else key for key in keystrokes)

    def __repr__(self) -> str:
        return f"Command({self.name.english!r})"

    @property
    def key_name(self) -> str:
        """What is printed on its first key or button, on the device that is in hand."""
        if device_in_hand() is Device.GAMEPAD:
            return next(filter(None, map(button_for, self.keys)), "")
        return (
            name_of_key(self.keys[0]) if self.keys and device_in_hand() is not Device.TOUCH else ""
        )


ACCEPT = Command(keys.GO_AHEAD, Key.ACCEPT)
"""A screen's main button, whose label says what follows."""
ONWARDS = Command(keys.ONWARDS, "N")
BACK = Command(common.BACK, Key.BACK)
CONFIRM = Command(keys.CONFIRM, "Y")
MAIN_MENU = Command(common.MAIN_MENU, "Q")
PAGE = Command(controls.PAGE)
"""The row of tabs on a screen that has several pages."""
PAGE_UP = Command(keys.PAGE_BACK, Key.PAGE_UP)
PAGE_DOWN = Command(keys.PAGE_ON, Key.PAGE_DOWN)
RULES = Command(menu.RULES, Key.RULES)
MUTE = Command(play.MUTE, "M")
FULL_SCREEN = Command(settings.FULL_SCREEN, Key.FULL_SCREEN)
QUIT = Command(menu.QUIT, Key.QUIT)

_CHORDS = {Key.UNDO: "Z", Key.REDO: "Y", Key.PASTE: "V", Key.QUIT: "Q"}
_SIGNS = {
    Key.LEFT: "←",
    Key.RIGHT: "→",
    Key.RULES: "F1",
    Key.READ_PEGS: "F2",
    Key.READ_MARBLES: "F3",
    Key.READ_ROUTE: "F4",
    Key.PROJECTOR: "F5",
    Key.FULL_SCREEN: "F11",
}
_NAMES = {
    Key.FIRST: keys.HOME,
    Key.LAST: keys.END,
    Key.PAGE_UP: keys.PAGE_UP,
    Key.PAGE_DOWN: keys.PAGE_DOWN,
    Key.NEXT: keys.TAB,
    Key.DELETE: keys.DELETE,
    Key.ERASE: keys.BACKSPACE,
    Key.ACCEPT: keys.ENTER,
    Key.SELECT: keys.SPACE,
    Key.BACK: keys.ESCAPE,
}


def name_of_key(key: Keystroke) -> str:
    """What is printed on a key, or on each key of a chord."""
    match key:
        case Shortcut(symbol) | Typed(symbol):
            return symbol
    is_mac = sys.platform == "darwin"
    chord = keys.WITH_COMMAND if is_mac else keys.WITH_CONTROL
    if key in _CHORDS:
        return chord(key=_CHORDS[key])
    if key is Key.ERASE_WORD:
        return chord(key=keys.BACKSPACE())
    if key is Key.FULL_SCREEN and is_mac:
        return keys.WITH_CONTROL(key=chord(key="F"))
    return _SIGNS[key] if key in _SIGNS else _NAMES[key]()
