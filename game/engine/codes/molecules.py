"""Molecules as short codes, alone or with a score to beat. The format is in docs/data.md."""

from math import comb

from game.engine.codes.symbols import (
    CHALLENGE_VERSION,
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
from game.engine.game import Game
from game.engine.molecule import Molecule, valid_molecule
from game.engine.setup import Challenge, Lid, Origin, Scoring, Setup
from game.engine.shapes.shape import Shape

# Odd, so that multiplying by it can be undone. It hides the atoms from a glance, no more.
_SCRAMBLE = 0x9E3779B97F4A7C15F39CC0605CEDC835
_MOST_SCORE = 32 ** (GROUP - 1) - 1


def to_code(molecule: Molecule) -> str:
    """The code of a molecule within a game's limits."""
    body = _spelt(valid_molecule(molecule))
    return sealed(MOLECULE_VERSION, molecule.grid, len(molecule.atoms), body)


def to_challenge_code(game: Game) -> str:
    """The code of a finished game's molecule, rules and result."""
    setup = game.setup
    facts = setup.scoring.has_one_check, setup.lid is Lid.GLASS, game.is_solved, game.hints > 0
    flags = sum(fact << bit for bit, fact in enumerate(facts))
    result = spell(flags, 1) + spell(min(game.score, _MOST_SCORE), GROUP - 1)
    return sealed(CHALLENGE_VERSION, setup.grid, setup.atom_count, _spelt(setup.molecule) + result)


def from_code(code: str) -> Molecule:
    """The molecule in a code. Case, spacing, dashes, quotes and invisible marks do not matter."""
    symbols = symbols_of(code)
    if symbols.startswith(PUZZLE_VERSION) and has_its_checksum(symbols):
        raise CodeError(CodeFault.IS_PUZZLE)
    if symbols.startswith(CHALLENGE_VERSION):
        return challenge_in(symbols).molecule
    grid, atom_count = read_header(symbols, MOLECULE_VERSION)
    return _molecule(grid, atom_count, checked_body(symbols, _body_length(grid, atom_count)))


def challenge_in(symbols: str) -> Setup:
    """The game that a challenge's code asks for, under the sender's rules."""
    grid, atom_count = read_header(symbols, CHALLENGE_VERSION)
    body = checked_body(symbols, _body_length(grid, atom_count) + GROUP)
    flags, score = number_in(body[-GROUP]), number_in(body[1 - GROUP :])
    has_one_check, is_glass, is_solved, had_hints = (bool(flags >> bit & 1) for bit in range(4))
    return Setup(
        _molecule(grid, atom_count, body[:-GROUP]),
        Scoring.BOARD_GAME if has_one_check else Scoring.STANDARD,
        Lid.GLASS if is_glass else Lid.CLOSED,
        Origin.CODE,
        challenge=Challenge(score, is_solved, had_hints),
    )


def _spelt(molecule: Molecule) -> str:
    indices = sorted(map(molecule.grid.index, molecule.atoms))
    rank = sum(comb(index, nth) for nth, index in enumerate(indices, start=1))
    length = _body_length(molecule.grid, len(indices))
    return spell((rank + 1) * _SCRAMBLE % 32**length, length)


def _molecule(grid: Shape, atom_count: int, body: str) -> Molecule:
    modulus = 32 ** len(body)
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
