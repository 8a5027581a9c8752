"""What a key stands for on any layout, told from its event alone.

Outside text fields the system sends no text, and SDL names only a key's unshifted symbol.
"""

import sys

import pygame

from game.system import native

_KEYPAD = {
    pygame.K_KP0: ("0", pygame.K_INSERT),
    pygame.K_KP1: ("1", pygame.K_END),
    pygame.K_KP2: ("2", pygame.K_DOWN),
    pygame.K_KP3: ("3", pygame.K_PAGEDOWN),
    pygame.K_KP4: ("4", pygame.K_LEFT),
    pygame.K_KP5: ("5", pygame.K_CLEAR),
    pygame.K_KP6: ("6", pygame.K_RIGHT),
    pygame.K_KP7: ("7", pygame.K_HOME),
    pygame.K_KP8: ("8", pygame.K_UP),
    pygame.K_KP9: ("9", pygame.K_PAGEUP),
    pygame.K_KP_PERIOD: ("", pygame.K_DELETE),
}
_NUMBER_ROW = dict(enumerate("1234567890", start=pygame.KSCAN_1))
# Digits that share their key with "?", each with a place and a symbol that give the layout away.
_QUESTION_DIGITS = {
    "7": (pygame.KSCAN_SLASH, "."),  # Russian, Ukrainian, Belarusian
    "6": (pygame.KSCAN_SLASH, "é"),  # Canadian French
    "2": (pygame.KSCAN_SEMICOLON, "м"),  # Bulgarian
}


def code(key: pygame.Event) -> int:
    """The key's code. Without Num Lock, a keypad key is the arrow or the like printed on it."""
    return _KEYPAD[key.key][1] if key.key in _KEYPAD and not _has_num_lock(key) else key.key


def letter(key: pygame.Event) -> str:
    """The key's capital letter, or "". A layout without Latin letters goes by the key's place."""
    if pygame.K_a <= key.key <= pygame.K_z:
        return chr(key.key).upper()
    if key.key > 127 and pygame.KSCAN_A <= key.scancode <= pygame.KSCAN_Z:
        return chr(ord("A") + key.scancode - pygame.KSCAN_A)
    return ""


def symbol(key: pygame.Event) -> str:
    """A digit, "?" or nothing. Some layouts need Shift for digits, so it makes no difference."""
    if key.key in _KEYPAD:
        return _KEYPAD[key.key][0] if _has_num_lock(key) else ""
    if not pygame.K_SPACE < key.key <= sys.maxunicode or key.key == pygame.K_DELETE:
        return ""
    char = chr(key.key)
    digit = char if "0" <= char <= "9" else _NUMBER_ROW.get(key.scancode, "")
    if char == "?" or (key.mod & pygame.KMOD_SHIFT and _may_shift_to_question(char, digit)):
        return "?"
    return digit


def _may_shift_to_question(char: str, digit: str) -> bool:
    if digit in _QUESTION_DIGITS:
        place, telltale = _QUESTION_DIGITS[digit]
        return native.key_at(place) == ord(telltale)
    if native.key_at(pygame.KSCAN_SLASH) == pygame.K_SLASH:
        return char == "/"
    # Other layouts put "?" over , ' + * ß and more. No other sign is used, so accept them all.
    return not digit


def _has_num_lock(key: pygame.Event) -> bool:
    """Whether the keypad gives digits. On a Mac, which has no Num Lock, it always does."""
    return sys.platform == "darwin" or bool(key.mod & pygame.KMOD_NUM)
