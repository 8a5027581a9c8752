"""What all codes share: their symbols, header and check digits, and what can be wrong."""

import unicodedata
from enum import Enum

from game.engine.shapes.shape import Shape
from game.engine.shapes.square import Grid

MAX_TEXT = 2000
"""The longest text that is searched for a code."""
SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
LOOKALIKES = str.maketrans("OILАВСЕНКМОРТХ", "011ABCEHKM0PTX")  # Latin, then Cyrillic
MOLECULE_VERSION = "B"
CHALLENGE_VERSION = "X"
PUZZLE_VERSION = "P"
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
    NO_CLUES = "the code is mistyped: it holds no clues that a board can show"
    SEVERAL_ANSWERS = "the code is no puzzle: its clues leave several answers"
    NO_ANSWER = "the code is no puzzle: no molecule gives all its clues"
    NO_CODE = "the text holds no code"
    SEVERAL_CODES = "the text holds more than one code: {first} and {second}"
    UNCLEAR_SEED = "the text may hold a run's code, but it is not plain which"
    BAD_SEED = "the code is mistyped: no run has so large a seed"
    TOO_HARD = "the code is too hard: its clues could not be proved to have one answer"


class CodeError(ValueError):
    """The text is not a whole, correct code."""

    def __init__(self, fault: CodeFault, **details: object) -> None:
        super().__init__(fault)
        self.fault, self.details = fault, details

    def __str__(self) -> str:
        return self.fault.value.format(**self.details)


def sealed(version: str, grid: Shape, atom_count: int, body: str) -> str:
    """A whole code: the header, the body and the checksum, in groups."""
    symbols = version + "".join(SYMBOLS[n] for n in (*grid.dimensions, atom_count)) + body
    return grouped(symbols + _checksum(symbols))


def grouped(symbols: str) -> str:
    return "-".join(symbols[start : start + GROUP] for start in range(0, len(symbols), GROUP))


def checked_body(symbols: str, length: int) -> str:
    """What lies between the header and the checksum, which must be `length` symbols."""
    expected = length + 2 * GROUP
    if len(symbols) != expected:
        fault = CodeFault.CUT_OFF if len(symbols) < expected else CodeFault.TOO_LONG
        raise CodeError(fault, length=len(symbols), needed=expected)
    if not has_its_checksum(symbols):
        raise CodeError(CodeFault.MISTYPED)
    return symbols[GROUP:-GROUP]


def plain_text(text: object) -> str:
    """The text in upper case, with one kind of dash and nothing invisible but white space.

    A long dash is set between spaces, since it parts words and does not join them.
    """
    if not isinstance(text, str):
        raise CodeError(CodeFault.NOT_TEXT, kind=type(text).__name__)
    if len(text) > MAX_TEXT:
        raise CodeError(CodeFault.HUGE, most=MAX_TEXT)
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


def read_header(symbols: str, version: str) -> tuple[Shape, int]:
    if not symbols:
        raise CodeError(CodeFault.EMPTY)
    if symbols[0] != version:
        raise CodeError(CodeFault.UNKNOWN_START, start=symbols[0])
    if len(symbols) < GROUP:
        raise CodeError(CodeFault.CUT_OFF, length=len(symbols), needed=3 * GROUP)
    *dimensions, atom_count = map(SYMBOLS.index, symbols[1:GROUP])
    try:
        grid = Grid(*dimensions)
        return grid, grid.valid_atom_count(atom_count)
    except ValueError as error:
        raise CodeError(CodeFault.BAD_SIZE, cause=error, start=symbols[:GROUP]) from error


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
