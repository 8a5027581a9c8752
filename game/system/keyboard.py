"""The keyboard: its events, turned into intents."""

import sys

import pygame

from game.system import key_symbols
from game.system.intents import DIRECTIONS, Key, Keystroke, Shortcut, Typed

_KEYS = {
    pygame.K_UP: Key.UP,
    pygame.K_DOWN: Key.DOWN,
    pygame.K_LEFT: Key.LEFT,
    pygame.K_RIGHT: Key.RIGHT,
    pygame.K_HOME: Key.FIRST,
    pygame.K_END: Key.LAST,
    pygame.K_PAGEUP: Key.PAGE_UP,
    pygame.K_PAGEDOWN: Key.PAGE_DOWN,
    pygame.K_TAB: Key.NEXT,
    pygame.K_RETURN: Key.ACCEPT,
    pygame.K_KP_ENTER: Key.ACCEPT,
    pygame.K_SPACE: Key.SELECT,
    pygame.K_ESCAPE: Key.BACK,
    pygame.K_BACKSPACE: Key.ERASE,
    pygame.K_DELETE: Key.DELETE,
    pygame.K_F1: Key.RULES,
    pygame.K_F2: Key.READ_PEGS,
    pygame.K_F3: Key.READ_MARBLES,
    pygame.K_F4: Key.READ_ROUTE,
    pygame.K_F5: Key.PROJECTOR,
    pygame.K_F11: Key.FULL_SCREEN,
}
_WITH_CONTROL: dict[str | int, Key] = {
    "Z": Key.UNDO,
    "Y": Key.REDO,
    "C": Key.COPY,
    "V": Key.PASTE,
    "X": Key.CUT,
    "A": Key.SELECT_ALL,
    "Q": Key.QUIT,
    pygame.K_INSERT: Key.COPY,
    pygame.K_BACKSPACE: Key.ERASE_WORD,
}
_WITH_SHIFT = {Key.NEXT: Key.PREVIOUS, Key.UNDO: Key.REDO}
_REPEATING = {
    *DIRECTIONS,
    *_WITH_SHIFT,
    *_WITH_SHIFT.values(),
    Key.ERASE,
    Key.ERASE_WORD,
    Key.DELETE,
}


class Keyboard:
    """Turns keys and typed text into intents, keeping track of the keys that are held."""

    def __init__(self) -> None:
        self.expects_text = False
        """Whether the system's text input is on. If so, keys leave it to send their symbols."""
        self._held: set[int] = set()
        self._ignores_text = False

    def is_repeat(self, event: pygame.Event) -> bool:
        return event.type == pygame.KEYDOWN and event.key in self._held

    def ignore_text_of_this_key(self) -> None:
        """Ignore the held key's text, so a letter that opens a screen is not typed into it."""
        self._ignores_text = bool(self._held)

    def translate(self, event: pygame.Event) -> Keystroke | None:
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
            case pygame.TEXTINPUT if not self._ignores_text:
                return Typed(event.text)
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._ignores_text = False
            case pygame.KEYDOWN:
                return self._key_down(event)
        return None

    def _key_down(self, event: pygame.Event) -> Keystroke | None:
        is_repeat = self.is_repeat(event)
        self._held.add(event.key)
        self._ignores_text &= is_repeat
        # SDL misses a Caps Lock that acts as Ctrl, so a held one counts, outside fields.
        is_caps_held = pygame.K_CAPSLOCK in self._held and not self.expects_text
        intent = _meaning(event, is_caps_held)
        if isinstance(intent, Typed):
            if self.expects_text:
                return None
            self._ignores_text = True  # in case the system sends its text as well
        return None if is_repeat and intent not in _REPEATING else intent


def _meaning(key: pygame.Event, is_caps_held: bool) -> Keystroke | None:
    letter, code = key_symbols.letter(key), key_symbols.code(key)
    if key.mod & pygame.KMOD_ALT:  # other Alt chords are the system's, or AltGr typing a character
        return Key.FULL_SCREEN if _KEYS.get(code) is Key.ACCEPT else None
    if key.mod & pygame.KMOD_CTRL and key.mod & pygame.KMOD_GUI and letter == "F":
        return Key.FULL_SCREEN if sys.platform == "darwin" else None
    if key.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) or is_caps_held:
        meant = _WITH_CONTROL.get(letter or code)
    elif key.mod & pygame.KMOD_SHIFT and code == pygame.K_INSERT:
        return Key.PASTE
    elif letter:
        return Shortcut(letter)
    elif symbol := key_symbols.symbol(key):
        return Typed(symbol)
    else:
        meant = _KEYS.get(code)
    return _WITH_SHIFT.get(meant, meant) if meant and key.mod & pygame.KMOD_SHIFT else meant
