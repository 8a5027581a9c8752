"""Molecules as short codes, such as B884-XXXX-XXXX. The format is in docs/data.md."""

import re
import unicodedata
from enum import Enum
from math import comb

from game.engine.grid import Grid
from game.engine.molecule import Molecule, valid_molecule

MAX_TEXT = 2000
"""The longest text that is searched for a code."""

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OILАВСЕНКМОРТХ", "011ABCEHKM0PTX")  # Latin, then Cyrillic
_VERSION = "B"
_GROUP = 4
_CRC_BITS = 20
_CRC_POLYNOMIAL = 0x1C1ACF
# Odd, so that multiplying by it can be undone. It hides the atoms from a glance, no more.
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC835


class CodeFault(Enum):
    """The value is the message for a programmer."""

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


class CodeError(ValueError):
    """The text is not a whole, correct code."""

    def __init__(self, fault: CodeFault, **details: object) -> None:
        super().__init__(fault)
        self.fault, self.details = fault, details

    def __str__(self) -> str:
        return self.fault.value.format(**self.details)


def to_code(molecule: Molecule) -> str:
    """The code of a molecule within a game's limits."""
    grid, atom_count = valid_molecule(molecule).grid, len(molecule.atoms)
    indices = sorted(map(grid.index, molecule.atoms))
    rank = sum(comb(index, nth) for nth, index in enumerate(indices, start=1))
    length = _body_length(grid, atom_count)
    symbols = _VERSION + _SYMBOLS[grid.rows] + _SYMBOLS[grid.cols] + _SYMBOLS[atom_count]
    symbols += _spell((rank + 1) * _SCRAMBLE % 32**length, length)
    symbols += _checksum(symbols)
    return "-".join(symbols[start : start + _GROUP] for start in range(0, len(symbols), _GROUP))


def from_code(code: str) -> Molecule:
    """The molecule in a code. Case, spacing, dashes, quotes and invisible marks do not matter."""
    symbols = _symbols_of(code)
    grid, atom_count = _read_header(symbols)
    length = _body_length(grid, atom_count)
    expected = length + 2 * _GROUP
    if len(symbols) != expected:
        fault = CodeFault.CUT_OFF if len(symbols) < expected else CodeFault.TOO_LONG
        raise CodeError(fault, length=len(symbols), needed=expected)
    if _checksum(symbols[:-_GROUP]) != symbols[-_GROUP:]:
        raise CodeError(CodeFault.MISTYPED)

    modulus = 32**length
    rank = _number(symbols[_GROUP:-_GROUP]) * pow(_SCRAMBLE, -1, modulus) % modulus - 1
    if not 0 <= rank < comb(grid.area, atom_count):
        raise CodeError(CodeFault.NO_MOLECULE)
    atoms = []
    for nth in range(atom_count, 0, -1):
        index = max(index for index in range(grid.area) if comb(index, nth) <= rank)
        rank -= comb(index, nth)
        atoms.append(divmod(index, grid.cols))
    return Molecule(grid, atoms)


def code_in(text: str) -> str:
    """The part of a message that looks like a code; all of it if no part does."""
    plain = _plain(text)
    words = re.findall(r"\bB\w{3}(?:-?\w)+", plain)
    labelled = re.findall(r"\bCODE\W+(B\w{3}(?:[^\w\n]*\w)*)", plain)
    for candidate in (text, *words, *labelled):
        if _is_code(candidate):
            return candidate
    # None is right, so pick the one whose fault the player most likely wants to hear of.
    likely = [word for word in words if re.match(r"B[4-9ABC]{2}\w-", word)]
    return next(iter(likely + labelled), text)


def _is_code(text: str) -> bool:
    try:
        from_code(text)
    except CodeError:
        return False
    return True


def _plain(text: object) -> str:
    """Upper case, with one kind of dash and nothing invisible but white space."""
    if not isinstance(text, str):
        raise CodeError(CodeFault.NOT_TEXT, kind=type(text).__name__)
    if len(text) > MAX_TEXT:
        raise CodeError(CodeFault.HUGE, most=MAX_TEXT)
    return "".join(
        "-" if unicodedata.category(char) == "Pd" or char == "−" else char
        for char in unicodedata.normalize("NFKC", text).upper()
        if char.isspace() or unicodedata.category(char) not in ("Cc", "Cf", "Mn")
    )


def _symbols_of(code: str) -> str:
    symbols = "".join(filter(str.isalnum, _plain(code))).translate(_LOOKALIKES)
    for symbol in symbols:
        if symbol not in _SYMBOLS:
            raise CodeError(CodeFault.STRANGE_SYMBOL, symbol=symbol)
    return symbols


def _read_header(symbols: str) -> tuple[Grid, int]:
    if not symbols:
        raise CodeError(CodeFault.EMPTY)
    if symbols[0] != _VERSION:
        raise CodeError(CodeFault.UNKNOWN_START, start=symbols[0])
    if len(symbols) < _GROUP:
        raise CodeError(CodeFault.CUT_OFF, length=len(symbols), needed=3 * _GROUP)
    rows, cols, atom_count = map(_SYMBOLS.index, symbols[1:_GROUP])
    try:
        grid = Grid(rows, cols)
        return grid, grid.valid_atom_count(atom_count)
    except ValueError as error:
        raise CodeError(CodeFault.BAD_SIZE, cause=error, start=symbols[:_GROUP]) from error


def _body_length(grid: Grid, atom_count: int) -> int:
    length = _GROUP
    while 32**length <= comb(grid.area, atom_count):
        length += _GROUP
    return length


def _checksum(symbols: str) -> str:
    """A CRC, because it is certain to notice any fault within four neighbouring symbols."""
    remainder = _number(symbols) << _CRC_BITS
    while (excess := remainder.bit_length() - _CRC_BITS) > 0:
        remainder ^= _CRC_POLYNOMIAL << (excess - 1)
    return _spell(remainder, _GROUP)


def _spell(number: int, length: int) -> str:
    return "".join(_SYMBOLS[number >> 5 * place & 31] for place in reversed(range(length)))


def _number(symbols: str) -> int:
    return sum(_SYMBOLS.index(symbol) << 5 * place for place, symbol in enumerate(symbols[::-1]))
