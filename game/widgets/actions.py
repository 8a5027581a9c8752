"""Everything that can be pressed or chosen, by id, and the one table of their keys."""

import sys
from enum import Enum, auto

from game.system.intents import Key, Shortcut, Typed
from game.text import keys


class Action(Enum):
    """The id of a control, or of what a key does."""

    ACCEPT = auto()
    BACK = auto()
    CONFIRM = auto()
    MUTE = auto()
    RULES = auto()
    FULL_SCREEN = auto()
    PASTE = auto()
    NEXT_CONTROL = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    CONTINUE = auto()
    CHANGE_VARIANT = auto()
    DAILY = auto()
    TWO_PLAYERS = auto()
    PRACTICE = auto()
    ENTER_CODE = auto()
    TUTORIAL = auto()
    PUZZLES = auto()
    RUN = auto()
    RECORDS = auto()
    SETTINGS = auto()
    QUIT = auto()
    PRESS = auto()
    FIRST_SQUARE = auto()
    CROSS_OUT = auto()
    MAYBE = auto()
    LINK = auto()
    LOCK = auto()
    CLEAR_SQUARE = auto()
    CLEAR_MARKS = auto()
    MAIN_MENU = auto()
    CHECK = auto()
    HINT = auto()
    GIVE_UP = auto()
    NEW_GAME = auto()
    UNDO = auto()
    REDO = auto()
    TRY = auto()
    KEEP_TRY = auto()
    DROP_TRY = auto()
    EARLIER_HINT = auto()
    APPLY_HINT = auto()
    PROVE = auto()
    PATTERN_BOOK = auto()
    TRY_AGAIN = auto()
    WHY_NOT = auto()
    PIN = auto()
    STEPS = auto()
    FIRE_ALL = auto()
    SHUFFLE = auto()
    CLEAR = auto()
    SHOW_TWIN = auto()
    CLOSE_LID = auto()
    HURRY = auto()
    DRILL = auto()
    ONWARDS = auto()
    PREVIOUS_LESSON = auto()
    REVIEW = auto()
    REPLAY_PAR = auto()
    COPY_RESULT = auto()
    COPY_CODE = auto()
    PREVIOUS_RAY = auto()
    NEXT_RAY = auto()
    ODDS = auto()
    TRACER = auto()
    PEEK = auto()
    FIRST_OFFER = auto()
    SECOND_OFFER = auto()
    # These have no key of their own, and are reached with Tab or the mouse.
    ATOM_COUNT = auto()
    LID = auto()
    SIZE = auto()
    ROWS = auto()
    COLUMNS = auto()
    SCORING = auto()
    CODE = auto()
    FIRST_NAME = auto()
    SECOND_NAME = auto()
    RIVAL = auto()
    RIVAL_SEAT = auto()
    FOR_A_FRIEND = auto()
    ROUND_COUNT = auto()
    ALLOW_TWINS = auto()
    ALLOW_HINTS = auto()
    BARE = auto()
    LESS_MOTION = auto()
    LARGE_TEXT = auto()
    DOORSTEPS = auto()
    START_AFRESH = auto()
    MORE_OPTIONS = auto()
    SUGGESTED_LINK = auto()
    LANGUAGE = auto()
    VOLUME = auto()
    SPEED = auto()
    SCREEN = auto()
    PAGE = auto()
    LIST = auto()
    STORED_GAME = auto()
    WHOSE_GAME = auto()
    COST = auto()
    ATOM = auto()
    PATTERN = auto()
    CHART = auto()
    TRAY = auto()
    LOG = auto()
    LOGGED_CHECK = auto()
    WHY_NOT_TOOL = auto()
    TOOL = auto()
    DAY = auto()
    STOP = auto()
    BY_HAND = auto()
    PLAY_A_GAME = auto()
    GRADE = auto()
    PREVIOUS_KIND = auto()
    NEXT_KIND = auto()
    TOTAL = auto()
    ENERGY = auto()
    RELIC = auto()
    TWIST = auto()
    STEP = auto()
    NAME = auto()
    BOX = auto()


ControlId = Action | tuple[Action, int]
"""A control's id, with a number where there are many of a kind. Labels change, so are not ids."""

KEYS: dict[Action, Key | Shortcut | Typed] = {
    Action.ACCEPT: Key.ACCEPT,
    Action.BACK: Key.BACK,
    Action.CONFIRM: Shortcut("Y"),
    Action.MUTE: Shortcut("M"),
    Action.RULES: Key.RULES,
    Action.FULL_SCREEN: Key.FULL_SCREEN,
    Action.PASTE: Key.PASTE,
    Action.NEXT_CONTROL: Key.NEXT,
    Action.PAGE_UP: Key.PAGE_UP,
    Action.PAGE_DOWN: Key.PAGE_DOWN,
    # The menu
    Action.CONTINUE: Shortcut("C"),
    Action.CHANGE_VARIANT: Shortcut("S"),
    Action.DAILY: Shortcut("D"),
    Action.TWO_PLAYERS: Shortcut("W"),
    Action.PRACTICE: Shortcut("P"),
    Action.ENTER_CODE: Shortcut("E"),
    Action.TUTORIAL: Shortcut("T"),
    Action.PUZZLES: Shortcut("Z"),
    Action.RUN: Shortcut("U"),
    Action.RECORDS: Shortcut("R"),
    Action.SETTINGS: Shortcut("O"),
    Action.QUIT: Key.QUIT,
    # On the board
    Action.PRESS: Key.SELECT,
    Action.FIRST_SQUARE: Key.FIRST,
    Action.CROSS_OUT: Shortcut("X"),
    Action.MAYBE: Typed("?"),
    Action.CLEAR_SQUARE: Key.DELETE,
    Action.CLEAR_MARKS: Key.ERASE_WORD,
    Action.LINK: Shortcut("J"),
    Action.LOCK: Shortcut("L"),
    Action.MAIN_MENU: Shortcut("Q"),
    Action.CHECK: Shortcut("C"),
    Action.HINT: Shortcut("H"),
    Action.GIVE_UP: Shortcut("G"),
    Action.NEW_GAME: Shortcut("N"),
    Action.UNDO: Key.UNDO,
    Action.REDO: Key.REDO,
    Action.EARLIER_HINT: Shortcut("B"),
    Action.APPLY_HINT: Shortcut("A"),
    Action.PROVE: Shortcut("V"),
    Action.PATTERN_BOOK: Shortcut("I"),
    Action.WHY_NOT: Shortcut("W"),
    Action.PIN: Shortcut("P"),
    Action.TRY: Shortcut("T"),
    Action.KEEP_TRY: Shortcut("K"),
    Action.DROP_TRY: Shortcut("D"),
    # Practice, hiding, lessons and puzzles
    Action.STEPS: Shortcut("S"),
    Action.FIRE_ALL: Shortcut("A"),
    Action.SHUFFLE: Shortcut("R"),
    Action.CLEAR: Shortcut("L"),
    Action.SHOW_TWIN: Shortcut("T"),
    Action.CLOSE_LID: Shortcut("C"),
    Action.HURRY: Shortcut("F"),
    Action.DRILL: Shortcut("D"),
    Action.ONWARDS: Shortcut("N"),
    Action.PREVIOUS_LESSON: Shortcut("P"),
    # A run
    Action.TRACER: Shortcut("R"),
    Action.PEEK: Shortcut("E"),
    Action.FIRST_OFFER: Typed("1"),
    Action.SECOND_OFFER: Typed("2"),
    # The reveal and the review
    Action.REVIEW: Shortcut("R"),
    Action.REPLAY_PAR: Shortcut("P"),
    Action.COPY_RESULT: Shortcut("S"),
    Action.COPY_CODE: Shortcut("C"),
    Action.PREVIOUS_RAY: Key.LEFT,
    Action.NEXT_RAY: Key.RIGHT,
    Action.ODDS: Shortcut("O"),
    Action.TRY_AGAIN: Shortcut("T"),
}
"""Each action's key. Two may share one if no screen shows both, or if both do the same."""


def key_name(action: ControlId) -> str:
    """What is printed on its key, if it has one."""
    match KEYS.get(action) if isinstance(action, Action) else None:
        case Shortcut(symbol) | Typed(symbol):
            return symbol
        case Key() as key:
            return _name_of(key)
    return ""


def _name_of(key: Key) -> str:
    is_mac = sys.platform == "darwin"
    chords = {
        Key.UNDO: "Z",
        Key.REDO: "Y",
        Key.PASTE: "V",
        Key.QUIT: "Q",
        Key.ERASE_WORD: keys.BACKSPACE(),
    }
    if key in chords:
        return (keys.WITH_COMMAND if is_mac else keys.WITH_CONTROL)(key=chords[key])
    if key is Key.FULL_SCREEN and is_mac:
        return keys.WITH_CONTROL(key=keys.WITH_COMMAND(key="F"))
    return _SIGNS[key] if key in _SIGNS else _NAMES[key]()


_SIGNS = {Key.LEFT: "←", Key.RIGHT: "→", Key.RULES: "F1", Key.FULL_SCREEN: "F11"}
_NAMES = {
    Key.FIRST: keys.HOME,
    Key.LAST: keys.END,
    Key.PAGE_UP: keys.PAGE_UP,
    Key.PAGE_DOWN: keys.PAGE_DOWN,
    Key.NEXT: keys.TAB,
    Key.DELETE: keys.DELETE,
    Key.ACCEPT: keys.ENTER,
    Key.SELECT: keys.SPACE,
    Key.BACK: keys.ESCAPE,
}
