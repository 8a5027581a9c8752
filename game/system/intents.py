"""pygame's events, turned into what the player means."""

import sys
from collections.abc import Iterator
from enum import Enum, auto
from itertools import zip_longest
from math import inf

import pygame
from msgspec import Struct

from game.graphics.canvas import Point
from game.system import drops, keyboard


class Key(Enum):
    """A key or chord that is no letter, by what it usually means."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ACCEPT = auto()
    SELECT = auto()
    BACK = auto()
    ERASE = auto()
    ERASE_WORD = auto()
    DELETE = auto()
    UNDO = auto()
    REDO = auto()
    CUT = auto()
    COPY = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    RULES = auto()
    FULL_SCREEN = auto()
    QUIT = auto()


class Shortcut(Struct, frozen=True):
    """A letter key. `widgets/actions.py` gives its meaning."""

    letter: str


class Typed(Struct, frozen=True):
    """Typed text: any in a field, and elsewhere a digit or "?"."""

    text: str


class Hover(Struct, frozen=True):
    """The pointer has moved."""

    point: Point | None
    """Where the pointer is, or None once it has left the window."""


class Press(Struct, frozen=True):
    """The left mouse button has gone down."""

    point: Point


class Release(Struct, frozen=True):
    """A mouse button has come up."""

    point: Point | None
    """Where it came up, or None if the window lost the pointer, which calls a drag off."""


class Annotate(Struct, frozen=True):
    """The right mouse button has gone down, to make a note."""

    point: Point


class Scroll(Struct, frozen=True):
    """The wheel has turned, or fingers have moved on a trackpad. Down is positive."""

    lines: int
    pages: int
    """One at most, and none just after the last: a single swipe sends dozens of these."""


class Dropped(Struct, frozen=True):
    """Text has been dropped on the window, or a file that holds it."""

    text: str


Intent = Key | Shortcut | Typed | Hover | Press | Release | Annotate | Scroll | Dropped

DIRECTIONS: dict[Intent, tuple[int, int]] = {
    Key.UP: (-1, 0),
    Key.DOWN: (1, 0),
    Key.LEFT: (0, -1),
    Key.RIGHT: (0, 1),
}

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
_BETWEEN_PAGES = 0.25  # seconds


class Translator:
    """Turns pygame's events into intents, keeping track of the keys that are held."""

    def __init__(self) -> None:
        self.expects_text = False
        """Whether the system's text input is on. If so, keys leave it to send their symbols."""
        self._held: set[int] = set()
        self._ignores_text = False
        self._since_page = inf
        self._dropped_lines: list[str] = []

    def advance(self, seconds: float) -> None:
        self._since_page += seconds

    def without_stale(self, events: list[pygame.Event]) -> Iterator[pygame.Event]:
        """A frame's events, less those that later ones overtake. Translate each as it comes.

        A fast mouse sends many motions. A key's repeats pile up during a stall, even after it has
        been let go, since they come from a timer of pygame's.
        """
        latest = {each.key: each for each in events if each.type in (pygame.KEYDOWN, pygame.KEYUP)}
        for event, following in zip_longest(events, events[1:]):
            if following and event.type == following.type == pygame.MOUSEMOTION:
                continue
            is_repeat = event.type == pygame.KEYDOWN and event.key in self._held
            if not is_repeat or event is latest[event.key]:
                yield event

    def ignore_text_of_this_key(self) -> None:
        """Ignore the held key's text, so a letter that opens a screen is not typed into it."""
        self._ignores_text = bool(self._held)

    def translate(self, event: pygame.Event, pixels_per_unit: float) -> Intent | None:
        """What an event means, if anything.

        `pixels_per_unit` is above 1 on HiDPI screens, where the mouse is in coarser units.
        """

        def point() -> Point:
            return int(event.pos[0] * pixels_per_unit), int(event.pos[1] * pixels_per_unit)

        match event.type:
            case pygame.MOUSEMOTION:
                return Hover(point())
            case pygame.WINDOWLEAVE:
                return Hover(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return Press(point())
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Annotate(point())
            case pygame.MOUSEBUTTONUP if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                return Release(point())
            case pygame.MOUSEWHEEL if event.y:
                return self._scroll(-event.y)
            case pygame.DROPFILE:
                return Dropped(drops.text_in(event.file))
            case pygame.DROPTEXT:  # X11 sends each line by itself
                self._dropped_lines.append(event.text)
            case pygame.DROPCOMPLETE if self._dropped_lines:
                lines, self._dropped_lines = self._dropped_lines, []
                return Dropped("\n".join(lines))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                return Release(None)
            case pygame.TEXTINPUT if not self._ignores_text:
                return Typed(event.text)
            case pygame.KEYUP:
                self._held.discard(event.key)
                self._ignores_text = False
            case pygame.KEYDOWN:
                is_repeat = event.key in self._held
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
        return None

    def _scroll(self, lines: int) -> Scroll:
        if self._since_page < _BETWEEN_PAGES:
            return Scroll(lines, pages=0)
        self._since_page = 0
        return Scroll(lines, pages=1 if lines > 0 else -1)


def _meaning(key: pygame.Event, is_caps_held: bool) -> Key | Shortcut | Typed | None:
    letter, code = keyboard.letter(key), keyboard.code(key)
    if key.mod & pygame.KMOD_ALT:  # other Alt chords are the system's, or AltGr typing a character
        return Key.FULL_SCREEN if _KEYS.get(code) is Key.ACCEPT else None
    if key.mod & pygame.KMOD_CTRL and key.mod & pygame.KMOD_GUI and letter == "F":
        return Key.FULL_SCREEN if sys.platform == "darwin" else None
    if key.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) or is_caps_held:
        command = _WITH_CONTROL.get(letter or code)
    elif key.mod & pygame.KMOD_SHIFT and code == pygame.K_INSERT:
        return Key.PASTE
    elif letter:
        return Shortcut(letter)
    elif symbol := keyboard.symbol(key):
        return Typed(symbol)
    else:
        command = _KEYS.get(code)
    return _WITH_SHIFT.get(command, command) if command and key.mod & pygame.KMOD_SHIFT else command
