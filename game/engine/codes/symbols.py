"""What all codes share: their symbols, header and check digits, and what can be wrong."""

import unicodedata
from enum import Enum

from game.engine.atom_counts import AtomCount, between, fewest, most
from game.engine.shapes.shape import Shape
from game.engine.shapes.sizes import is_large, shape_of
from game.engine.shapes.square import Grid

MAX_TEXT = 2000
"""The longest text that is searched for a code."""
SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
LOOKALIKES = str.maketrans("OILАВСЕНКМОРТХ", "011ABCEHKM0PTX")  # Latin, then Cyrillic
MOLECULE, CHALLENGE, PUZZLE, RUN = "B", "X", "P", "R"
"""The kinds of code. On a box with no trait, each is also its code's version."""
ANY_BOX = "N"
"""The version for a hexagon, a large grid or an unknown count. The kind comes after it."""
GROUP = 4
_CRC_BITS = 20
_CRC_POLYNOMIAL = 0x1C1ACF


class CodeFault(Enum):
    """What can be wrong with a code. Each value is the message for a programmer."""

    NOT_TEXT = "a code must be text, not {kind}"
    HUGE = "that is too long for a code: over {most:,} characters"
    EMPTY = "the code is empty"
    CUT_OFF = "the code is cut off: it has {length} characters, and needs {needed}"
    TOO_LONG = "the code is too long: it has {length} characters, and needs {needed}"
    MISTYPED = "the code is mistyped: a character is wrong, by its checksum"
    NO_MOLECULE = "the code is mistyped: it holds no molecule"
    BAD_SIZE = "the code is mistyped or from a newer version: {cause}"
    STRANGE_SYMBOL = "the code is mistyped: no code contains {symbol!r}"
    UNKNOWN_START = "the code starts with {start}: it is mistyped, cut off or from a newer version"
    IS_PUZZLE = "the code is a puzzle code: it holds clues, and no molecule"
    IS_RUN = "the code is a run's code: it holds a seed, and no molecule"
    NO_CLUES = "the code is mistyped: it holds no clues that a board can show"
    SEVERAL_ANSWERS = "the code is no puzzle: its clues leave several answers"
    NO_ANSWER = "the code is no puzzle: no molecule gives all its clues"
    NO_CODE = "the text holds no code"
    SEVERAL_CODES = "the text holds more than one code: {first} and {second}"
    CLASSIC_RUN = "the code is of a classic run, which the game no longer has"
    ONLY_A_SEED = "the game ID holds only a seed, and no atoms"
    ONLY_A_SIZE = "the game ID holds only a size, and no atoms"
    ANOTHER_GAME = "the save file is of another of Simon Tatham's puzzles"
    SAVE_CUT_OFF = "the save file is cut off"
    ID_MISTYPED = "the game ID is mistyped or cut off"
    ID_SIZE = "the game ID has {rows} rows and {cols} columns; each must be {least} to {most}"
    ID_ATOMS = "the game ID has up to {atoms} atoms; {grid} can hide 1 to {most}"
    TOO_HARD = "the code is too hard: its clues could not be proved to have one answer"
    LETTER_DAMAGED = "the friend's message is cut off or changed"
    LETTER_NEWER = "the friend's message is from a newer version"
    LETTER_SENSELESS = "the friend's message holds no turn of a match"
    FOUL_HUNT = "the hunt in the friend's message breaks the rules"
    TOO_MANY_LETTERS = "the text holds more than {most} replies"


class CodeError(ValueError):
    """The text is not a whole, correct code."""

    def __init__(self, fault: CodeFault, **details: object) -> None:
        super().__init__(fault)
        self.fault, self.details = fault, details

    def __str__(self) -> str:
        return self.fault.value.format(**self.details)


def sealed(kind: str, grid: Shape, atom_count: AtomCount, body: str) -> str:
    """A whole code: the header, the body and the checksum, in groups."""
    return with_checksum(_header(kind, grid, atom_count) + body)


def with_checksum(symbols: str) -> str:
    return grouped(symbols + _checksum(symbols))


def _header(kind: str, grid: Shape, atom_count: AtomCount) -> str:
    if isinstance(grid, Grid) and isinstance(atom_count, int) and not is_large(grid):
        return kind + "".join(SYMBOLS[n] for n in (*grid.dimensions, atom_count))
    numbers = *(*grid.dimensions, 0)[:2], fewest(atom_count), most(atom_count), 0, 0
    return ANY_BOX + kind + "".join(SYMBOLS[n] for n in numbers)


def kind_of(symbols: str) -> str:
    return symbols.removeprefix(ANY_BOX)[:1]


def header_length(symbols: str) -> int:
    return 2 * GROUP if symbols.startswith(ANY_BOX) else GROUP


def grouped(symbols: str) -> str:
    return "-".join(symbols[start : start + GROUP] for start in range(0, len(symbols), GROUP))


def checked_body(symbols: str, length: int) -> str:
    """What lies between the header and the checksum, which must be `length` symbols."""
    expected = header_length(symbols) + length + GROUP
    if len(symbols) != expected:
        fault = CodeFault.CUT_OFF if len(symbols) < expected else CodeFault.TOO_LONG
        raise CodeError(fault, length=len(symbols), needed=expected)
    if not has_its_checksum(symbols):
        raise CodeError(CodeFault.MISTYPED)
    return symbols[header_length(symbols) : -GROUP]


def plain_text(text: object, most: int = MAX_TEXT) -> str:
    """The text in upper case, with one kind of dash and nothing invisible but white space.

    A long dash is set between spaces, since it parts words and does not join them.
    """
    if not isinstance(text, str):
        raise CodeError(CodeFault.NOT_TEXT, kind=type(text).__name__)
    if len(text) > most:
        raise CodeError(CodeFault.HUGE, most=most)
    return "".join(
        "-" if unicodedata.category(char) == "Pd" or char == "−" else char
        for char in unicodedata.normalize("NFKC", text.replace("—", " - ")).upper()
        if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Mn")
    )


def symbols_of(code: str) -> str:
    symbols = "".join(filter(str.isalnum, plain_text(code))).translate(LOOKALIKES)
    for symbol in symbols:
        if symbol not in SYMBOLS:
            raise CodeError(CodeFault.STRANGE_SYMBOL, symbol=symbol)
    return symbols


def read_header(symbols: str, kind: str) -> tuple[Shape, AtomCount]:
    if not symbols:
        raise CodeError(CodeFault.EMPTY)
    if kind_of(symbols) != kind:
        raise CodeError(CodeFault.UNKNOWN_START, start=symbols[: header_length(symbols) // GROUP])
    header = symbols[: header_length(symbols)]
    if len(header) < header_length(symbols):
        needed = header_length(symbols) + 2 * GROUP
        raise CodeError(CodeFault.CUT_OFF, length=len(symbols), needed=needed)
    rows, cols, *counts = map(SYMBOLS.index, header.removeprefix(ANY_BOX)[1:5])
    try:
        grid = shape_of([rows, cols] if cols else [rows])
        atom_count = grid.valid_atom_count(between(counts[0], counts[-1]))
        if _header(kind, grid, atom_count) != header:
            raise ValueError(f"no code for {grid} starts with {header}")
    except ValueError as error:
        raise CodeError(CodeFault.BAD_SIZE, cause=error, start=header) from error
    return grid, atom_count


def has_its_checksum(symbols: str) -> bool:
    return _checksum(symbols[:-GROUP]) == symbols[-GROUP:]


def _checksum(symbols: str) -> str:
    """The check digits: a CRC, which notices any fault within four neighbouring symbols."""
    remainder = number_in(symbols) << _CRC_BITS
    while (excess := remainder.bit_length() - _CRC_BITS) > 0:
        remainder ^= _CRC_POLYNOMIAL << (excess - 1)
    return spell(remainder, GROUP)


def spell(number: int, length: int) -> str:
    return "".join(SYMBOLS[number >> 5 * place & 31] for place in reversed(range(length)))


def number_in(symbols: str) -> int:
    return sum(SYMBOLS.index(symbol) << 5 * place for place, symbol in enumerate(symbols[::-1]))
