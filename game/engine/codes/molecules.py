"""Molecules as short codes, such as B884-XXXX-XXXX. The format is in docs/data.md."""

from math import comb

from game.engine.codes.symbols import (
    GROUP,
    MOLECULE_VERSION,
    PUZZLE_VERSION,
    CodeError,
    CodeFault,
    checked_body,
    has_its_checksum,
    number_in,
    read_header,
    sealed,
    spell,
    symbols_of,
)
from game.engine.molecule import Molecule, valid_molecule
from game.engine.shapes.shape import Shape

# Odd, so that multiplying by it can be undone. It hides the atoms from a glance, no more.
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC835


def to_code(molecule: Molecule) -> str:
    """The code of a molecule within a game's limits."""
    grid, atom_count = valid_molecule(molecule).grid, len(molecule.atoms)
    indices = sorted(map(grid.index, molecule.atoms))
    rank = sum(comb(index, nth) for nth, index in enumerate(indices, start=1))
    length = _body_length(grid, atom_count)
    return sealed(
        MOLECULE_VERSION, grid, atom_count, spell((rank + 1) * _SCRAMBLE % 32**length, length)
    )


def from_code(code: str) -> Molecule:
    """The molecule in a code. Case, spacing, dashes, quotes and invisible marks do not matter."""
    symbols = symbols_of(code)
    if symbols.startswith(PUZZLE_VERSION) and has_its_checksum(symbols):
        raise CodeError(CodeFault.IS_PUZZLE)
    grid, atom_count = read_header(symbols, MOLECULE_VERSION)
    length = _body_length(grid, atom_count)
    body = checked_body(symbols, length)

    modulus = 32**length
    rank = number_in(body) * pow(_SCRAMBLE, -1, modulus) % modulus - 1
    if not 0 <= rank < comb(grid.area, atom_count):
        raise CodeError(CodeFault.NO_MOLECULE)
    atoms = []
    for nth in range(atom_count, 0, -1):
        index = max(index for index in range(grid.area) if comb(index, nth) <= rank)
        rank -= comb(index, nth)
        atoms.append(grid.squares[index])
    return Molecule(grid, atoms)


def _body_length(grid: Shape, atom_count: int) -> int:
    length = GROUP
    while 32**length <= comb(grid.area, atom_count):
        length += GROUP
    return length
